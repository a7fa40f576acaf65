"""Weighing each way of cutting up a hypothesis against the timetable."""

import math
from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from agent.discourse.state import Topic
from agent.understanding.gazetteer import Scores
from agent.understanding.roles import slot_in_question
from agent.understanding.utterance import Reading
from agent.understanding.words import spoken_length
from domains.bus.places import Places
from domains.bus.reach import Reach
from domains.bus.route_names import RouteNames
from domains.bus.slots import DESTINATION, ENDS, ORIGIN
from domains.shared.places.channel import channel_of
from domains.shared.places.index import generic_length
from domains.shared.places.mentions import WeighedMention, likeliest, with_doubt

# How much what is already believed counts, as odds, when weighing a new name against the timetable.
_ODDS_OF_BELIEF = 5.0
_EVIDENCE_OF_DENIAL = 10.0
_NEGLIGIBLE = 0.01
_BORNE_OUT, _FIT_RESTORED = 0.9, 0.75


@dataclass(frozen=True)
class TimetablePrior:
    """A route and two half-heard corners vouch for each other."""

    places: Places
    routes: RouteNames
    reach: Reach

    def __call__(self, reading: Reading) -> None:
        utterance, roles = reading.utterance, reading.roles
        topic, channel = utterance.topic, channel_of(utterance)
        named = {slot: first for slot, (first, *_) in roles.said.items() if slot != "via"}
        said = {slot: first.odds for slot, first in named.items() if isinstance(first, WeighedMention)}
        is_new_trip = said.keys() >= set(ENDS) and topic.memory.get("offered")
        believed = {
            slot: None if is_new_trip or slot in said else self._believed(slot, topic) for slot in ("route", *ENDS)
        }
        weighed = self.reach.weigh(**believed | said)
        reading.evidence = math.log(weighed.odds) + sum(
            channel.phrase + channel.per_phrase_sound * piece.trust * spoken_length(utterance.said(piece))
            for piece in reading.pieces
            if piece.label not in ("place", "route")
        )
        reading.evidence += channel.per_sound * sum(
            generic_length(utterance.said(piece)) for piece in reading.pieces if piece.label == "place"
        )
        reading.evidence -= sum(math.log(1 + odds.mean()) for odds in believed.values() if odds is not None)
        is_asked = bool(slot_in_question(utterance, (ORIGIN, DESTINATION)))
        reading.evidence += channel.no_cue * max(0, roles.guessed - is_asked) + _EVIDENCE_OF_DENIAL * len(roles.denied)
        # A route and two names that one bus joins are no accident, however badly each was heard.
        if len(said) > len(ENDS) and min(weighed.served, *(getattr(weighed, slot).max() for slot in said)) > _BORNE_OUT:
            reading.plausibility = reading.cover.fit**-_FIT_RESTORED
        for slot in said:
            shares: Scores = getattr(weighed, slot)
            if slot == "route":
                reading.shares[slot] = likeliest(shares, self.routes.names)
            elif isinstance(mention := roles.said[slot][0], WeighedMention):
                likely = likeliest(self._with_twins_joined(shares), self.places.names, mention.stand_ins)
                reading.shares[slot] = with_doubt(reading, mention, likely)

    def _with_twins_joined(self, shares: Scores) -> Scores:
        """Two names for the very same stops are no choice to put to a rider."""
        twins = defaultdict(list)
        for number in np.flatnonzero(shares >= _NEGLIGIBLE):
            twins[frozenset(self.places.all[number].stops)].append(number)
        joined = shares.copy()
        for numbers in twins.values():
            # Of those about as likely, always the first, so that every hypothesis picks the same.
            kept = next(number for number in numbers if shares[number] >= shares[numbers].max() / 2)
            joined[numbers], joined[kept] = 0, shares[numbers].sum()
        return joined

    def _believed(self, slot: str, topic: Topic) -> Scores | None:
        if not topic.belief.ranked(slot):
            return None
        odds = np.zeros(len(self.routes.names if slot == "route" else self.places.names))
        for value, p in topic.belief.ranked(slot):
            for name in value.split("|") if slot == "route" else [value]:
                number = (
                    self.routes.names.index(name) if slot == "route" else self.places.number_near(self.places[name])
                )
                odds[number] = p * _ODDS_OF_BELIEF * len(odds)
        return odds
