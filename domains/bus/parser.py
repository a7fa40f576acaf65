"""From the words of one hypothesis to the bus domain's dialogue acts."""

import math
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

import numpy as np

from agent.dialogue.domain import Context
from agent.dialogue.state import Topic
from agent.understanding.acts import Act, Parse, of_type
from agent.understanding.chart import Cover, Piece, best_covers
from agent.understanding.common import common_acts
from agent.understanding.gatherer import SPOKEN_TO_US
from agent.understanding.gazetteer import Scores
from agent.understanding.grammar import Grammar
from agent.understanding.words import Words, joined_spelling, spoken_length, words_of
from domains.bus.channel import SPOKEN, TYPED, Channel
from domains.bus.live_cues import is_for_anyone, live_queries, with_route_one
from domains.bus.mentions import place_mentions
from domains.bus.places import Places
from domains.bus.reach import Reach, Weighed
from domains.bus.readers import queries, unknown_places
from domains.bus.roles import ENDS, Roles, assign_roles, place_in_question
from domains.bus.route_mentions import route_mentions
from domains.bus.route_names import RouteNames
from domains.bus.street_words import street_core
from domains.bus.when import when_acts, with_times

_NAMES = ("place", "route", "route_or_pronoun")
_POINTERS = {("that", "one"), ("this", "one"), ("last", "one")}
_SHORT_POINTER = 3
_LONGEST_UTTERANCE = 60
_LONGEST_NUMBER = 6
_MOST_VALUES = 5
_NEGLIGIBLE = 0.01
# How much what is already believed counts, as odds, when weighing a new name against the timetable.
_ODDS_OF_BELIEF = 5.0
_EVIDENCE_OF_DENIAL = 10.0
_FIT_OF_UNSERVED_TRIP = 0.2
_PLAINLY_SERVED = 0.3
_FIT_OF_A_REFUSAL = 0.5
_FIT_OF_ANOTHERS = 0.1
_FIT_OF_ANYONES = 0.5
_FIT_OF_A_MISHEARD_YES = 0.5


@dataclass(frozen=True)
class _Reading:
    """One way of cutting up the words, weighed against the timetable."""

    cover: Cover
    roles: Roles
    weighed: Weighed
    evidence: float


class BusParser:
    def __init__(self, places: Places, routes: RouteNames, reach: Reach) -> None:
        self.grammar = Grammar(Path(__file__).parent / "grammar" / "en.yaml")
        self._places, self._routes, self._reach = places, routes, reach

    def parse(self, text: str, context: Context, now: datetime) -> Parse:
        words, topic, channel = (
            joined_spelling(words_of(text))[:_LONGEST_UTTERANCE],
            context.topic,
            TYPED if context.typed else SPOKEN,
        )
        if self._is_a_long_number(words):
            return Parse(text, "bus", "none", 0.0, ())
        if "one" in words and "1" in self._routes.ids:
            words = with_route_one(words, [piece for piece in self.grammar.pieces(words) if piece.label == "cue"])
        covers = best_covers(words, self._pieces(words, context, channel, now), channel.readings, _NAMES)
        readings = sorted(self._readings(words, covers, topic, channel), key=lambda reading: -reading.evidence)
        best = readings[0]
        weights = [math.exp(reading.evidence - best.evidence) for reading in readings]
        pooled: dict[Act, float] = defaultdict(float)
        for reading, weight in zip(readings, weights, strict=True):
            if (share := weight / sum(weights)) >= _NEGLIGIBLE:
                share *= 1 if context.typed or _is_about_buses(words, reading.cover) else SPOKEN_TO_US
                for act in self._acts(words, reading, topic, now):
                    doubt = _FIT_OF_A_MISHEARD_YES if _is_beside_the_question(words, act, context) else 1
                    pooled[replace(act, p=1.0)] += share * doubt * act.p
        acts = tuple(replace(act, p=round(p, 4)) for act, p in pooled.items() if p >= _NEGLIGIBLE)
        may_be_cities = len(best.roles.said) > 1 and not self._names_both_ends_exactly(best.roles)
        served = min(1.0, best.weighed.served / _PLAINLY_SERVED) if may_be_cities else 1.0
        fit = best.cover.fit * (_FIT_OF_UNSERVED_TRIP + (1 - _FIT_OF_UNSERVED_TRIP) * served)
        is_anothers = _is_for_another_service(best.cover) or _is_anothers_number(words, context)
        fit *= _FIT_OF_ANOTHERS if is_anothers else 1
        # A flight that is being booked has the better claim to "book it".
        fit *= _FIT_OF_A_REFUSAL if Act("query", value="booking") in acts else 1
        if is_for_anyone(words, context) and not best.roles.said:
            fit *= _FIT_OF_ANYONES if any(act.value in ("live", "alerts") for act in acts) else 1
        return Parse(text, "bus", best.cover.level, round(fit, 6), acts)

    def _names_both_ends_exactly(self, roles: Roles) -> bool:
        """Such a trip is ours even if it takes two buses. A street does not count, since many are named for cities."""
        places = self._places
        named = [places.gazetteer.exactly(roles.said[end].words) for end in ENDS if end in roles.said]
        return sum(any(places.all[number].kind != "street" for number in numbers) for numbers in named) == len(ENDS)

    def _is_a_long_number(self, words: Words) -> bool:
        """A reference or a phone number, which would otherwise pass for misheard numbered streets."""
        digits = _run_together(words)
        return digits.isdigit() and len(digits) > _LONGEST_NUMBER and digits not in self._places.by_code

    def _pieces(self, words: Words, context: Context, channel: Channel, now: datetime) -> list[Piece]:
        topic, found = context.topic, self.grammar.pieces(words)
        cues, pieces = [each for each in found if each.label == "cue"], [each for each in found if each.label != "cue"]
        if of_type(topic.asked, "choose"):
            pieces = [replace(piece, trust=0.96) if piece.label == "ordinal" else piece for piece in pieces]
        else:
            pieces = [piece for piece in pieces if piece.label != "ordinal"]
        pieces = [piece for piece in pieces if piece.label != "alone" or piece.end - piece.start == len(words)]
        pieces += self.grammar.misheard_command(words)
        pieces = with_times(words, pieces, topic, now)
        # In answer to a choice, "the first one" is neither a date nor one o'clock.
        picking = {at for piece in pieces if piece.label == "ordinal" for at in range(piece.start, piece.end)}
        pieces = [p for p in pieces if p.label not in ("date", "clock") or {*range(p.start, p.end)} - picking]
        is_asked = bool(place_in_question(topic))
        wants_route = Act("request", "route") in topic.asked
        routes = list(route_mentions(words, pieces, self._routes, channel, wants_route, cues))
        pieces = live_queries(words, cues, routes, context) + pieces if cues else pieces
        return [
            *pieces,
            *routes,
            *place_mentions(words, pieces, self._places, channel, is_asked, _street_in_question(topic)),
        ]

    def _readings(self, words: Words, covers: list[Cover], topic: Topic, channel: Channel) -> list[_Reading]:
        believed = {slot: self._believed(slot, topic) for slot in ("route", *ENDS)}
        readings: dict[object, _Reading] = {}
        for cover in covers:
            roles = assign_roles(words, cover, topic, self._number)
            key = (*roles.said.items(), *roles.denied)
            if key in readings:
                continue
            is_new_trip = all(role in roles.said for role in ENDS) and topic.memory.get("offered")
            context = {slot: None if is_new_trip or slot in roles.said else odds for slot, odds in believed.items()}
            weighed = self._reach.weigh(**context | {slot: mention.odds for slot, mention in roles.said.items()})
            evidence = math.log(weighed.odds) + sum(
                channel.phrase + channel.per_phrase_sound * piece.trust * spoken_length(words[piece.start : piece.end])
                for piece in cover.pieces
                if piece.label not in _NAMES
            )
            evidence -= sum(math.log(1 + odds.mean()) for odds in context.values() if odds is not None)
            evidence += channel.no_cue * max(0, roles.guessed - bool(place_in_question(topic)))
            evidence += _EVIDENCE_OF_DENIAL * len(roles.denied)
            readings[key] = _Reading(cover, roles, weighed, evidence)
        return list(readings.values())

    def _acts(self, words: Words, reading: _Reading, topic: Topic, now: datetime) -> list[Act]:
        cover = reading.cover
        acts = [Act("deny", slot, value) for slot, value in reading.roles.denied] + self._name_acts(reading)
        acts += unknown_places(words, cover, acts)
        acts += when_acts(cover.pieces, now, topic.belief)
        acts += queries(words, cover, acts)
        if _points_at_what_was_heard(words, topic):
            return [Act("query", value="boarding")]
        acts += common_acts(cover, [act for act in acts if act != Act("query", value="ride")], topic.asked)
        if Act("query", value="ride") in acts:
            said_in_passing = (Act("command", value="hello"), Act("command", value="help"))
            acts = [act for act in acts if act not in said_in_passing]
        if of_type(acts, "command") and not of_type(acts, "inform"):
            return of_type(acts, "command", "affirm", "negate")
        return acts

    def _name_acts(self, reading: _Reading) -> list[Act]:
        acts = []
        for slot, mention in reading.roles.said.items():
            shares: Scores = getattr(reading.weighed, slot)
            shares = shares if slot == "route" else self._with_twins_joined(shares)
            for number in sorted(np.flatnonzero(shares >= _NEGLIGIBLE), key=lambda n: -shares[n])[:_MOST_VALUES]:
                value = self._routes.names[number] if slot == "route" else self._places.all[number].name
                acts.append(Act("inform", slot, value, float(shares[number])))
            if (unknown := 1 - float(shares.sum())) >= _NEGLIGIBLE and mention.words != ("one",):
                acts.append(Act("unknown", slot, " ".join(mention.words), unknown))
        return acts

    def _with_twins_joined(self, shares: Scores) -> Scores:
        """Two names for the very same stops are no choice to put to a rider."""
        twins = defaultdict(list)
        for number in np.flatnonzero(shares >= _NEGLIGIBLE):
            twins[frozenset(self._places.all[number].stops)].append(number)
        joined = shares.copy()
        for numbers in twins.values():
            # Of those about as likely, always the first, so that every hypothesis picks the same.
            kept = next(number for number in numbers if shares[number] >= shares[numbers].max() / 2)
            joined[numbers], joined[kept] = 0, shares[numbers].sum()
        return joined

    def _number(self, slot: str, value: str) -> int:
        return self._routes.names.index(value) if slot == "route" else self._places.numbers[value]

    def _believed(self, slot: str, topic: Topic) -> Scores | None:
        if not topic.belief.ranked(slot):
            return None
        odds = np.zeros(len(self._routes.names) if slot == "route" else len(self._places.all))
        for value, p in topic.belief.ranked(slot):
            odds[self._number(slot, value)] = p * _ODDS_OF_BELIEF * len(odds)
        return odds


def _is_about_buses(words: Words, cover: Cover) -> bool:
    """Everyday words make a full parse of much that is said on the side: "and how are you today"."""
    meant = [piece for piece in cover.pieces if piece.label != "filler"]
    if cover.level == "spotted" or any(piece.label in ("query", "from", "to", "affirm", "negate") for piece in meant):
        return True
    when = [piece for piece in meant if piece.label in ("date", "clock", "part", "today", "hour", "now")]
    return not when or 2 * sum(piece.end - piece.start for piece in when) + 2 >= len(words)


def _run_together(words: Words) -> str:
    return "".join({"oh": "0", "one": "1"}.get(word, word) for word in words)


def _is_anothers_number(words: Words, context: Context) -> bool:
    """Half a reference or an extension, said to another domain, may happen to be a stop's code."""
    return context.active not in (None, "bus") and _run_together(words).isdigit()


def _is_for_another_service(cover: Cover) -> bool:
    asks_for_a_bus = any(piece.label == "query" and piece.value in ("ride", "catch", "meet") for piece in cover.pieces)
    return any(piece.label == "elsewhere" and (piece.value or not asks_for_a_bus) for piece in cover.pieces)


def _is_beside_the_question(words: Words, act: Act, context: Context) -> bool:
    """One word, naming something that was not asked about, is likelier a misheard yes or no: "craft" for "correct"."""
    questioned = {act.slot for act in of_type(context.topic.asked, "confirm")}
    return not context.typed and len(words) == 1 and bool(questioned) and act.slot not in ("", *questioned)


def _points_at_what_was_heard(words: Words, topic: Topic) -> bool:
    """Said over a list of departures, "the last one" is not the last of the day."""
    is_cut = topic.question and not topic.question.is_heard and topic.memory.get("intent") == "departures"
    return bool(is_cut and topic.memory.get("cursor")) and words[-2:] in _POINTERS and len(words) <= _SHORT_POINTER


def _street_in_question(topic: Topic) -> Words:
    if topic.question and topic.question.message.key == "bus.ask_cross_street":
        return street_core(words_of(topic.question.message.values["street"]))
    return ()
