"""How far names stray on their way to us, typed and spoken."""

from dataclasses import dataclass

import numpy as np

from agent.understanding.gazetteer import Scores
from agent.understanding.utterance import Utterance

_MOST_EVIDENCE = 80


@dataclass(frozen=True)
class Channel:
    """Distances are in sounds. Evidence is in natural-log odds, against the words being something else altogether."""

    readings: int
    """How many ways of cutting up an utterance are weighed against the timetable."""
    widest: float
    """The largest share of a name's sounds that may be wrong."""
    sure: float
    """With a larger share wrong, a place is confirmed however well the trip fits."""
    per_sound: float
    per_wrong_sound: float
    place: float
    exact_place: float
    route: float
    exact_route: float
    per_phrase_sound: float = 1.2
    phrase: float = -1.0
    no_cue: float = -3.0
    """For a place with no "from" or "to" before it, when none was asked for."""

    def odds(self, distances: Scores, length: float, bonus: Scores | float) -> Scores:
        evidence = self.per_sound * length - self.per_wrong_sound * distances + bonus
        return np.exp(evidence - max(0, evidence.max() - _MOST_EVIDENCE))


TYPED = Channel(
    1, 0.25, 0.14, per_sound=1.3, per_wrong_sound=5.0, place=4.0, exact_place=25.0, route=-99.0, exact_route=125.0
)
SPOKEN = Channel(
    24, 0.62, 0.35, per_sound=1.4, per_wrong_sound=2.5, place=3.5, exact_place=1.5, route=3.0, exact_route=3.0
)


def channel_of(utterance: Utterance) -> Channel:
    return TYPED if utterance.context.typed else SPOKEN
