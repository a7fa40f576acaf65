"""From the words of one hypothesis to the bus domain's dialogue acts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

import numpy as np

from agent.dialogue.domain import Context
from agent.dialogue.state import Topic
from agent.understanding.acts import Act, Parse, of_type
from agent.understanding.chart import Cover, Piece, best_cover
from agent.understanding.clock_times import time_pieces
from agent.understanding.common import common_acts
from agent.understanding.dates import date_pieces
from agent.understanding.gazetteer import Scores
from agent.understanding.grammar import Grammar
from agent.understanding.words import Words, words_of
from domains.bus.mentions import SPOKEN, TYPED, Mention, place_mentions, route_mentions
from domains.bus.places import Places
from domains.bus.reach import Reach
from domains.bus.route_names import RouteNames
from domains.bus.street_words import street_core
from domains.bus.when import when_acts

ENDS = ("origin", "destination")
_ROLE_OF_CUE = {"from": "origin", "to": "destination", "arrive": "destination"}
_LEADS_TO_TIME = {"at", "by", "after", "leave_by", "arrive", "from", "date", "not", "negate", "correction"}
_LONGEST_UTTERANCE = 60
_MOST_VALUES = 5
_NEGLIGIBLE = 0.01
# How much what is already believed counts, as odds, when weighing a new name against the timetable.
_ODDS_OF_BELIEF = 5.0
_FIT_OF_UNSERVED_TRIP = 0.2
_PLAINLY_SERVED = 0.3


@dataclass
class _Names:
    said: dict[str, Mention] = field(default_factory=dict)
    denied: list[Piece] = field(default_factory=list)


class BusParser:
    def __init__(self, places: Places, routes: RouteNames, reach: Reach) -> None:
        self.grammar = Grammar(Path(__file__).parent / "grammar" / "en.yaml")
        self._places, self._routes, self._reach = places, routes, reach

    def parse(self, text: str, context: Context, now: datetime) -> Parse:
        words, topic = words_of(text)[:_LONGEST_UTTERANCE], context.topic
        cover = best_cover(words, self._pieces(words, context, now))
        names = self._assign_roles(words, cover, topic)
        acts, served = self._name_acts(names, topic)
        acts += self._unknown_places(words, cover, topic, acts)
        acts += when_acts(cover.pieces, now, topic.belief)
        acts += _queries(words, cover, acts)
        acts += common_acts(cover, [act for act in acts if act != Act("query", value="ride")], topic.asked)
        if of_type(acts, "command") and not of_type(acts, "inform"):
            acts = of_type(acts, "command", "affirm", "negate")
        fit = cover.fit * (_FIT_OF_UNSERVED_TRIP + (1 - _FIT_OF_UNSERVED_TRIP) * served)
        return Parse(text, "bus", cover.level, round(fit, 6), tuple(acts))

    def _pieces(self, words: Words, context: Context, now: datetime) -> list[Piece]:
        asked = context.topic.asked
        pieces = self.grammar.pieces(words)
        if not of_type(asked, "choose"):
            pieces = [piece for piece in pieces if piece.label != "ordinal"]
        else:
            pieces = [replace(piece, trust=0.96) if piece.label == "ordinal" else piece for piece in pieces]
        pieces = [piece for piece in pieces if piece.label != "alone" or piece.end - piece.start == len(words)]
        pieces += [replace(piece, trust=0.97) for piece in date_pieces(words, now.date())]
        pieces += _likely_times(words, pieces, context.topic)
        slot = _place_in_question(context.topic)
        channel = TYPED if context.typed else SPOKEN
        return [
            *pieces,
            *route_mentions(words, pieces, self._routes, context.typed),
            *place_mentions(words, pieces, self._places, channel, bool(slot), self._street_in_question(context.topic)),
        ]

    def _street_in_question(self, topic: Topic) -> Words:
        if topic.question and topic.question.message.key == "bus.ask_cross_street":
            return street_core(words_of(topic.question.message.values["street"]))
        return ()

    def _assign_roles(self, words: Words, cover: Cover, topic: Topic) -> _Names:
        """Say which slot each name fills: by the word before it, or else by what was asked and what is missing."""
        names, bare, cue, last_role = _Names(), [], "", ""
        for piece in cover.pieces:
            if piece.label in ("place", "route") and cue == "not":
                names.denied.append(piece)
            elif piece.label == "route" or (piece.label == "route_or_pronoun" and not topic.memory.get("offered")):
                names.said["route"] = piece.value if piece.label == "route" else _faint(piece.value)
            elif piece.label == "place":
                if role := _ROLE_OF_CUE.get(cue) or (last_role if cue in ("negate", "correction") else ""):
                    names.said[last_role := role] = piece.value
                elif cue == "at" and not last_role and not _place_in_question(topic):
                    names.said[last_role := "origin"] = piece.value
                elif words[piece.start - 1 : piece.start] != ("in",) or not (last_role or bare):
                    bare.append(piece)
            is_kept = piece.label in ("filler", "query") or (cue == "not" and piece.label in _ROLE_OF_CUE)
            cue = cue if is_kept or (cue in _ROLE_OF_CUE and piece.label == "at") else piece.label
        open_roles = [role for role in self._roles_by_likelihood(topic, names, len(bare)) if role not in names.said]
        clearest = sorted(bare, key=lambda piece: -piece.value.odds.max())[: len(open_roles)]
        if len(bare) == 2 and bare[0].value.words == bare[1].value.words:
            clearest = clearest[:1]
        names.said |= {
            role: p.value for role, p in zip(open_roles, sorted(clearest, key=lambda p: p.start), strict=False)
        }
        return names

    def _roles_by_likelihood(self, topic: Topic, names: _Names, count: int) -> list[str]:
        denied = [slot for piece in names.denied if piece.label == "place" for slot, _ in self._denied(piece, topic)]
        first = next(iter(denied), None) or _place_in_question(topic)
        if count > 1 and not denied:
            return list(ENDS)
        if first is None:
            missing = [role for role in ENDS if topic.belief.top(role)[0] is None]
            first = missing[0] if missing else topic.memory.get("last_named", "destination")
        return sorted(ENDS, key=lambda role: role != first)

    def _denied(self, piece: Piece, topic: Topic) -> Iterator[tuple[str, str]]:
        """The believed values that "not ..." is aimed at."""
        odds = piece.value.odds
        for slot in ENDS if piece.label == "place" else ("route",):
            value = topic.belief.top(slot)[0]
            if value and odds.max() and odds[self._number(slot, value)] >= 0.01 * odds.max():
                yield slot, value

    def _number(self, slot: str, value: str) -> int:
        return self._routes.names.index(value) if slot == "route" else self._places.numbers[value]

    def _name_acts(self, names: _Names, topic: Topic) -> tuple[list[Act], float]:
        acts = [Act("deny", slot, value) for piece in names.denied for slot, value in self._denied(piece, topic)]
        if not names.said:
            return acts, 1.0
        is_new_trip = all(role in names.said for role in ENDS) and topic.memory.get("offered")
        odds = [
            names.said[slot].odds if slot in names.said else None if is_new_trip else self._believed(slot, topic)
            for slot in ("route", *ENDS)
        ]
        weighed = self._reach.weigh(*odds)
        for slot, mention in names.said.items():
            shares: Scores = getattr(weighed, slot)
            for number in np.argsort(-shares, kind="stable")[:_MOST_VALUES]:
                if shares[number] >= _NEGLIGIBLE:
                    value = self._routes.names[number] if slot == "route" else self._places.all[number].name
                    acts.append(Act("inform", slot, value, round(float(shares[number]), 4)))
            if (unknown := 1 - float(shares.sum())) >= _NEGLIGIBLE and mention.words != ("one",):
                acts.append(Act("unknown", slot, " ".join(mention.words), round(unknown, 4)))
        return acts, min(1.0, weighed.served / _PLAINLY_SERVED) if len(names.said) > 1 else 1.0

    def _believed(self, slot: str, topic: Topic) -> Scores | None:
        if not topic.belief.ranked(slot):
            return None
        odds = np.zeros(len(self._routes.names) if slot == "route" else len(self._places.all))
        for value, p in topic.belief.ranked(slot):
            odds[self._number(slot, value)] = p * _ODDS_OF_BELIEF * len(odds)
        return odds

    def _unknown_places(self, words: Words, cover: Cover, topic: Topic, acts: Sequence[Act]) -> list[Act]:
        """Words that stand where a place should, and match none."""
        covered = {at for piece in cover.pieces for at in range(piece.start, piece.end)}
        starts = [(piece.end, _ROLE_OF_CUE[piece.label]) for piece in cover.pieces if piece.label in ("from", "to")]
        unknown = {}
        for start, slot in starts:
            end = start = start + (words[start : start + 1] == ("the",))
            while end < len(words) and end not in covered:
                end += 1
            if end > start and not any(act.slot == slot for act in acts):
                unknown[slot] = Act("unknown", slot, " ".join(words[start:end]))
        return list(unknown.values())


def _faint(mention: Mention) -> Mention:
    """ "The next one" is route 1 only if route 1 makes the trip."""
    return Mention(mention.words, np.where(mention.odds == mention.odds.max(), 0.5 * len(mention.odds), 0.0))


def _place_in_question(topic: Topic) -> str | None:
    slots = {act.slot for act in of_type(topic.asked, "request", "confirm", "choose") if act.slot in ENDS}
    return slots.pop() if len(slots) == 1 else None


def _likely_times(words: Words, known: Sequence[Piece], topic: Topic) -> list[Piece]:
    """A bare number is a time only after a word that calls for one, or when a time is being put right."""
    has_time = topic.belief.top("time")[0] not in (None, "now")
    cues = _LEADS_TO_TIME if has_time else _LEADS_TO_TIME - {"not", "negate", "correction"}
    cued = {piece.end for piece in known if piece.label in cues}
    cued |= {at + 1 for at, word in enumerate(words) if has_time and word == "about"}
    before_part = {piece.start for piece in known if piece.label in ("part", "date")}
    is_asked = any(act.slot == "time" for act in of_type(topic.asked, "request", "confirm", "choose"))
    times = []
    for piece in time_pieces(words):
        is_pair = piece.end - piece.start > 1 and words[piece.start].isdigit()
        if piece.label == "delay" or piece.value.marked or piece.start in cued or is_asked:
            times.append(replace(piece, trust=0.98))
        elif piece.end in before_part or is_pair:
            times.append(replace(piece, trust=0.74))
    return times


def _queries(words: Words, cover: Cover, acts: Sequence[Act]) -> list[Act]:
    asked = [piece.value for piece in cover.pieces if piece.label == "query"]
    asked += ["unsure" for piece in cover.pieces if piece.label == "unsure"]
    named = {act.slot for act in of_type(acts, "inform")}
    if words[:1] in (("does",), ("do",), ("will",)) and "route" in named and len(named & set(ENDS)) == 1:
        asked.append("serves")
    if words[:1] == ("where",) and named == {"route"} and "next" not in asked:
        asked.append("route")
    if cover.level == "spotted" and not named:
        asked = [name for name in asked if name not in ("next", "unsure")]
    return [Act("query", value=name) for name in dict.fromkeys(asked)]
