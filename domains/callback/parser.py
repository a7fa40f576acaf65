"""From the words of one hypothesis to the call-back domain's dialogue acts."""

import functools
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from agent.dialogue.domain import Context
from agent.dialogue.state import Topic
from agent.understanding.acts import Act, Parse, of_type
from agent.understanding.chart import Cover, Piece, best_cover
from agent.understanding.common import common_acts
from agent.understanding.grammar import Grammar
from agent.understanding.words import Words, words_of
from domains.callback.frame import SLOTS
from domains.callback.numbers import lead_pieces, phone_pieces
from domains.callback.sources import Source
from domains.callback.terms import EVENTS

NAME = "callback"
_CUE = re.compile(r"\b(call|ring|phone|telephone|buzz|remind|notif|alert|warn)", re.IGNORECASE)
_SET_TIME = re.compile(r"\b(me|us|back) (at \d\d?(:\d\d)?(?! \d)|at noon|in (\d+|an|half an) (minutes?|hours?))\b")
_LONGEST_UTTERANCE, _BRIEF = 60, 5
_OURS = {"request", "weak_request", "verb", "event", "lead", "phone", "other_phone", "also"}
_TELLING = {"request", "list", "cancel", "event", "lead", "kind", "other_phone"}
_ANY_CHANGE = ("delay", "gate", "cancel")
_GOES_ON_TO_SAY_WHEN = {"if", "when", "once", "as", "in", "before"}
_STEPS = ("later", "earlier")


@functools.cache
def grammar() -> Grammar:
    return Grammar(Path(__file__).parent / "grammar" / "en.yaml")


class CallbackParser:
    def __init__(self, sources: dict[str, Source]) -> None:
        self._sources = sources

    def parse(self, text: str, context: Context) -> Parse:
        is_active, has_cue = context.active == NAME, bool(_CUE.search(text))
        if not (is_active or has_cue):
            return Parse(text, NAME, "none", 0.0, ())
        topic = context.topic if is_active else Topic()
        words = words_of(text.replace("+", " plus "))[:_LONGEST_UTTERANCE]
        cover = best_cover(words, _pieces(words, topic))
        if acts := _about_calls(words, cover, is_active):
            return Parse(text, NAME, "full", 1.0, (*acts, *of_type(common_acts(cover, acts, ()), "affirm", "negate")))
        if _is_request(words, cover):
            acts = [Act("query", value="call"), *self._request(words, cover, context, topic)[0]]
            polar = of_type(common_acts(cover, acts, ()), "affirm", "negate") if is_active else []
            return Parse(text, NAME, "full", 1.0, (*acts, *polar))
        if not is_active:
            return Parse(text, NAME, "none", 0.0, ())
        if inner := inner_context(context, self._sources):
            source, as_its_own = inner
            return replace(source.domain.parse(text, as_its_own), domain=NAME)
        if any(piece.label == "all" for piece in cover.pieces) and _is_cancelling(topic) and cover.level == "full":
            return Parse(text, NAME, "full", 1.0, (Act("inform", "watch", "all"),))
        acts, is_explained = self._request(words, cover, context, topic) if topic.asked or has_cue else ([], False)
        # Only a short reply corrects an offer. A whole question is for the domain that it belongs to.
        acts = acts if cover.level == "full" or is_explained else []
        acts += common_acts(cover, acts, topic.asked)
        if is_explained:
            return Parse(text, NAME, "full", 1.0, tuple(acts))
        return Parse(text, NAME, cover.level, round(cover.fit, 6), tuple(acts))

    def _request(self, words: Words, cover: Cover, context: Context, topic: Topic) -> tuple[list[Act], bool]:
        """The acts, and whether they are a correction ("no, Delta 140") that another parser has explained."""
        values = {piece.label: piece.value for piece in cover.pieces}
        acts = [Act("inform", slot, values[slot]) for slot in ("lead", "phone") if slot in values]
        acts += [Act("query", value=name) for name in ("also", "other_phone") if name in values]
        if _SET_TIME.search(" ".join(words)) and "event" not in values:
            return [Act("query", value="at_time")], False
        ours = {at for piece in cover.pieces if piece.label in _OURS for at in range(piece.start, piece.end)}
        rest = " ".join(word for at, word in enumerate(words) if at not in ours)
        kind = values.get("kind")
        known = kind or topic.memory.get("kind")
        kinds = [known] if known else list(self._sources)
        found, described, is_whole = self._described(rest, kinds, context) if cover.skipped else (None, [], False)
        if kind := kind or found:
            acts.append(Act("inform", "kind", kind))
        if events := _events(cover, kind or topic.memory.get("kind") or ("bus" if context.active == "bus" else None)):
            acts.append(Act("inform", "event", "+".join(events)))
        is_brief = bool(described) and len(words) <= _BRIEF and not events
        is_correction = is_brief or bool({"negate", "correction"} & values.keys())
        return [*acts, *described], is_correction and is_whole and bool(topic.memory.get("subject"))

    def _described(self, rest: str, kinds: Sequence[str], context: Context) -> tuple[str | None, list[Act], bool]:
        """The kind whose own parser makes most of the remaining words, and what it makes of them."""
        best: tuple[float, str | None, list[Act], bool] = (0.0, None, [], False)
        for kind in (kind for kind in kinds if kind in self._sources):
            domain = self._sources[kind].domain
            # Only as a question of status are a flight's words sure to be read.
            text = f"{rest} status" if kind == "flight" else rest
            parse = domain.parse(text, Context(context.now, Topic(), context.typed, domain.name))
            acts = [act for act in parse.acts if act.type in ("inform", "unknown") or act.value in _STEPS]
            if not acts and Act("query", value="next") in parse.acts and "one" in rest.split():
                acts = [Act("query", value="later")]
            slots = {act.slot for act in acts if act.type != "unknown"}
            # One misheard word sounds like some stop, so it takes more to turn the talk to buses.
            if kind == "bus" and len(kinds) > 1 and context.active != "bus" and len(slots) < 2 and "route" not in slots:
                continue
            # A number alone is a route, if there is such a route.
            score = parse.fit * (0.5 if slots == {"number"} else 1) if slots else 0
            if score > best[0]:
                best = (score, kind if slots - {""} else None, acts, parse.level == "full")
        return best[1:]


def inner_context(context: Context, sources: dict[str, Source]) -> tuple[Source, Context] | None:
    """While another domain is asking which flight or bus is meant: that one, and the context as it would have it."""
    memory = context.topic.memory
    if memory.get("finding") is None or not (source := sources.get(memory["kind"])):
        return None
    topic = replace(context.topic, belief=context.topic.belief.without(*SLOTS), memory=memory["finding"])
    return source, replace(context, topic=topic, active=source.domain.name)


def _is_cancelling(topic: Topic) -> bool:
    return any(act.slot == "watch" or act.value == "cancel" for act in topic.asked)


def _pieces(words: Words, topic: Topic) -> list[Piece]:
    pieces = [replace(each, trust=1.0) if each.label in _TELLING else each for each in grammar().pieces(words)]
    wants_lead = Act("request", "lead") in topic.asked
    changes_lead = bool(topic.memory.get("lead_min")) and bool(of_type(topic.asked, "offer"))
    leads = lead_pieces(words, pieces, wants_lead or (changes_lead and "the" not in words))
    phones = phone_pieces(words, Act("request", "phone") in topic.asked)
    return [*(piece for piece in pieces if piece.label not in ("unit", "half")), *leads, *phones]


def _is_request(words: Words, cover: Cover) -> bool:
    labels = {piece.label for piece in cover.pieces}
    events = {piece.value for piece in cover.pieces if piece.label == "event"}
    leads = {piece.start for piece in cover.pieces if piece.label == "lead"}
    for piece in cover.pieces:
        before, after = " ".join(words[piece.start - 1 : piece.start]), " ".join(words[piece.end : piece.end + 1])
        says_when = after in _GOES_ON_TO_SAY_WHEN or piece.end in leads
        # "Call me a cab" and "you can call me Al" ask for something else.
        if piece.label == "request" and (says_when or after not in ("a", "an")):
            is_about = after in ("about", "at") or "back" in words[piece.start : piece.end]
            if says_when or is_about or cover.level == "full" or labels & {"event", "lead", "phone"}:
                return True
        # "Remind me when it leaves" asks for the time again.
        if piece.label == "weak_request" and (leads or events - {"left", "landed"} or "remind" not in words):
            return bool(events)
        # "Who do I call if it's cancelled" asks for a number.
        if piece.label == "verb" and says_when and events and before not in ("i", "we", "to", "my", "the"):
            return True
    return False


def _about_calls(words: Words, cover: Cover, is_active: bool) -> list[Act]:
    """Listing and cancelling."""
    values = {piece.label: piece.value for piece in cover.pieces}
    # "Cancel it" and "cancel the flight one" are ours after a list. "Cancel my flight" never is.
    points_at_one = is_active and cover.level == "full" and ("kind" not in values or "one" in words)
    if "cancel" in values or ("cancel_verb" in values and ("calls" in values or points_at_one)):
        is_all = values.get("cancel") == "all" or "all" in values
        which = "all" if is_all else f"#{values['ordinal']}" if values.get("ordinal", "that") != "that" else None
        narrowed = {"watch": which, "kind": values.get("kind")}
        return [Act("query", value="cancel"), *(Act("inform", slot, each) for slot, each in narrowed.items() if each)]
    if "list" in values and cover.level != "spotted":
        return [Act("query", value="list")]
    return []


def _events(cover: Cover, kind: str | None) -> list[str]:
    named = {piece.value for piece in cover.pieces if piece.label == "event"}
    if "any" in named:
        named |= set(_ANY_CHANGE) - ({"gate"} if kind == "bus" else set())
    # "Before it leaves" names one event, and a bus "arrives" at the caller's stop.
    if named & {"left", "landed"} and ("before" in named or kind == "bus"):
        named = named - {"left", "landed"} | {"before"}
    return [event for event in EVENTS if event in named]
