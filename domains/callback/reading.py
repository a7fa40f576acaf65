"""What the shared parser needs to read a request for a call. The flight or bus is read by its own domain."""

import functools
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from agent.discourse.acts import Act, Level, Parse, of_type
from agent.discourse.state import Topic
from agent.understanding.chart import Piece, best_cover
from agent.understanding.context import Context
from agent.understanding.grammar import Grammar
from agent.understanding.parser import Parser
from agent.understanding.plain_english import has_content
from agent.understanding.queries import LIKELY
from agent.understanding.utterance import Reading, Utterance
from agent.understanding.when.clock_times import time_pieces
from agent.understanding.when.delays import delay_pieces
from agent.understanding.words import Words, words_of
from domains.callback.numbers import read_leads, read_phones
from domains.callback.slots import SLOTS
from domains.callback.sources import Source
from domains.callback.terms import EVENTS

NAME = "callback"
_BRIEF = 5
_OURS = {"query", "event", "lead", "phone", "also", "whose", "negate", "affirm"}
_ANY_CHANGE = ("delay", "gate", "cancel")
_REMINDER_OF = {"left": "before", "landed": "before_landing"}
_NEW_CLAUSE = {"when", "once", "if", "soon", "after"}
_STEPS = ("later", "earlier")


@functools.cache
def grammar() -> Grammar:
    return Grammar(Path(__file__).parent / "grammar" / "en.yaml")


def parser_over(sources: Mapping[str, Source]) -> Parser:
    return Parser(
        NAME,
        grammar(),
        SLOTS,
        readers=[read_leads, read_phones, _read_set_times],
        semantics=[_cancelling, functools.partial(_request, sources)],
        words_in=lambda text: words_of(text.replace("+", " plus ")),
    )


def _read_set_times(utterance: Utterance) -> Iterator[Piece]:
    """ "Call me at five" and "call me in an hour"."""
    words, starts = utterance.words, {piece.end for piece in utterance.labelled("query") if piece.value == "call"}
    at_times = [replace(each, start=each.start - 1) for each in time_pieces(words) if words[each.start - 1] == "at"]
    for piece in (*at_times, *(each for each in delay_pieces(words) if each.label == "delay")):
        if piece.start in starts and piece.start + 1 not in utterance.before("phone"):
            yield Piece(piece.start, piece.end, "query", "at_time", piece.trust)


def _cancelling(reading: Reading) -> list[Act]:
    """ "Cancel it" and "cancel the flight one" are about calls after a list. "Cancel my flight" never is."""
    values, utterance = {piece.label: piece.value for piece in reading.pieces}, reading.utterance
    is_ours = utterance.is_active and reading.cover.level == "full"
    points_at_one = "calls" in values or (is_ours and ("kind" not in values or "one" in utterance.words))
    if "every_call" in values or (points_at_one if "cancel_verb" in values else reading.asks("cancel")):
        ordinal = f"#{values['ordinal']}" if values.get("ordinal", "that") != "that" else None
        narrowed = {"watch": "all" if {"every_call", "all"} & values.keys() else ordinal, "kind": values.get("kind")}
        reading.acts = [Act("query", value="cancel"), *(Act("inform", k, v) for k, v in narrowed.items() if v)]
    elif is_ours and "all" in values and any(act.slot == "watch" or act.value == "cancel" for act in utterance.asked):
        reading.acts = [Act("inform", "watch", "all")]
    elif "cancel_verb" in values:
        reading.acts = []
    return []


def _request(sources: Mapping[str, Source], reading: Reading) -> list[Act]:
    """The events, and the flight or bus. They count only in a request, or in a short reply about one."""
    utterance, values = reading.utterance, {piece.label: piece.value for piece in reading.pieces}
    if reading.asks("cancel") or "watch" in reading.named:
        return []
    phrased = {piece.value for piece in reading.pieces if piece.label == "query"}
    is_meant = utterance.context.is_likely and utterance.context.meant(None).get("call", 0) >= LIKELY
    if is_request := "call" in phrased or (is_meant and "list" not in phrased and "asks_now" not in values):
        reading.acts.append(Act("query", value="call"))
    if not (is_request or utterance.asked):
        reading.acts = of_type(reading.acts, "query") if phrased or utterance.context.is_likely else []
        return []
    memory = utterance.topic.memory if utterance.is_active else {}
    held = memory.get("kind") or utterance.context.active
    kind = values.get("kind") or (None if is_request else memory.get("kind"))
    found, described, parse = _subject(reading, {k: each for k, each in sources.items() if kind in (None, k)}, held)
    events = _events(reading, kind or found or held, memory)
    is_brief = len(utterance.words) <= _BRIEF or bool({"negate", "correction"} & values.keys())
    corrects = is_brief and parse and parse.level == "full" and memory.get("subject")
    if events or corrects or reading.named:
        # The words are accounted for, so they are no other question than the one that they spell out.
        meant = {*phrased, "call"} if is_request else phrased
        reading.acts = [act for act in reading.acts if act.type != "query" or act.value in meant]
    elif not (described or kind) and _has_an_object(reading):
        reading.acts = []
    if parse and (is_request or corrects):
        _count_as_explained(reading, parse)
    elif not (is_request or reading.cover.level == "full"):
        # A whole question is for the domain that it belongs to.
        reading.acts = of_type(reading.acts, "query")
        return []
    given = {"kind": values.get("kind") or found, "event": "+".join(events)}
    return [*(Act("inform", slot, value) for slot, value in given.items() if value), *described]


def _has_an_object(reading: Reading) -> bool:
    """ "Call me a cab" and "you can call me Al" ask for something else."""
    words = reading.utterance.words
    ends = (piece.end for piece in reading.pieces if piece.label == "query" and words[piece.end - 1] in ("me", "us"))
    objects = (end + (words[end : end + 1] in (("a",), ("an",))) for end in ends)
    return any(at == len(words) - 1 and at in reading.cover.gaps and has_content(words[at]) for at in objects)


def _subject(
    reading: Reading, sources: Mapping[str, Source], held: str | None
) -> tuple[str | None, list[Act], Parse | None]:
    """The kind whose own parser makes most of the words that are not ours, and what it makes of them."""
    context, words = reading.utterance.context, reading.utterance.words
    ours = {at for piece in reading.pieces if piece.label in _OURS for at in range(piece.start, piece.end)}
    rest = [word for at, word in enumerate(words) if at not in ours]
    readings = []
    for kind, source in sources.items() if reading.cover.gaps else ():
        parse = source.domain.parse(" ".join(rest), Context(context.now, Topic(), context.typed, source.domain.name))
        acts = [act for act in parse.acts if act.type in ("inform", "unknown", "unexplained") or act.value in _STEPS]
        if not acts and Act("query", value="next") in parse.acts and "one" in rest:
            acts = [Act("query", value="later")]
        slots = {act.slot for act in of_type(acts, "inform", "query")}
        # One misheard word sounds like some stop, so it takes more to turn the talk to buses.
        is_faint = kind == "bus" and len(sources) > 1 and held != "bus" and len(slots) < 2
        if slots and not (is_faint and "route" not in slots):
            # A number alone is a route, if there is such a route.
            readings.append(
                ((slots != {"number"} or held == kind, parse.fit), (kind if slots - {""} else None, acts, parse))
            )
    return max(readings, key=lambda each: each[0])[1] if readings else (None, [], None)


def _count_as_explained(reading: Reading, parse: Parse) -> None:
    """The fit is that of our own words, times the other parser's fit of the rest."""
    words, ours = reading.utterance.words, [piece for piece in reading.pieces if piece.label in _OURS]
    own_fit = best_cover(words, [*ours, *(Piece(at, at + 1, "subject") for at in best_cover(words, ours).gaps)]).fit
    level: Level = "full" if parse.level == "full" else "robust"
    fit = max(reading.cover.fit, own_fit * parse.fit)
    reading.cover = replace(reading.cover, fit=fit, level=level, skipped=(), gaps=())


def _events(reading: Reading, kind: str | None, memory: Mapping[str, list[str]]) -> list[str]:
    told = [piece for piece in reading.pieces if piece.label != "filler"]
    # "Not when it lands" rules one out. "If it's not late" does not.
    words = reading.utterance.words
    refused = [b for a, b in pairwise(told) if a.label == "not" and words[a.end] in ("when", "if", "before")]
    named = {piece.value for piece in told if piece.label == "event" and piece not in refused}
    if "any" in named:
        named |= set(_ANY_CHANGE) - ({"gate"} if kind == "bus" else set())
    # A bus "arrives" at the caller's stop.
    if named & {"left", "landed"} and kind == "bus":
        named = named - {"left", "landed"} | {"before"}
    elif "before" in named:
        events = [piece for piece in told if piece.label == "event" and piece not in refused]
        named = named - {"before", "left", "landed"} | _with_reminders(events, words, memory.get("events", []))
    if named and "also" in reading.labels:
        named |= set(memory.get("events", ()))
    return [event for event in EVENTS if event in named]


def _with_reminders(events: list[Piece], words: Words, earlier: list[str]) -> set[str]:
    """ "Before it lands" names one event. A "before" with no verb is of the end that was last spoken of."""
    ends = [piece for piece in events if piece.value in _REMINDER_OF]
    befores = [piece for piece in events if piece.value == "before"]
    led = [
        end
        for end in ends
        if any(each.end <= end.start and _NEW_CLAUSE.isdisjoint(words[each.end : end.start]) for each in befores)
    ]
    if not led and {"and", "also"}.isdisjoint(words):
        led = ends
    is_of_landing = "before" not in earlier and not {"landed", "before_landing"}.isdisjoint(earlier)
    reminders = {_REMINDER_OF[end.value] for end in led} or {"before_landing" if is_of_landing else "before"}
    return reminders | {end.value for end in ends if end not in led}
