"""From Whisper's scores to the probability that each wording is exactly what was said."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from agent.speech.hypothesis import Hypothesis
from agent.speech.nbest import shared_out

MOST_MASS = 0.99
# However unsure the wording, it was speech, and its best guesses must stay in the list.
LEAST_MASS = 0.05


class Scored(NamedTuple):
    text: str
    log_p: float
    tokens: int


@dataclass(frozen=True)
class SearchResult:
    """What a beam search found, best first."""

    wordings: tuple[Scored, ...]
    no_speech_p: float
    is_short_answer: bool
    """Ranked by total log-probability, and not by its mean for a token."""


class Calibration(NamedTuple):
    """Two small models: how the list's mass is shared out, and the log-odds that the truth is in the list at all."""

    short_answer_sharpness: float
    sentence_sharpness: float
    sharpness_growth: float
    """The power of a sentence's length by which a difference in mean log-probability counts for more."""
    bias: float
    per_list_log_p: float
    per_log_tokens: float
    per_no_speech_p: float
    for_short_answer: float

    def nbest(self, search: SearchResult, longest: int) -> list[Hypothesis]:
        return shared_out(self.log_scores(search), self.mass(search), longest)

    def log_scores(self, search: SearchResult) -> list[tuple[str, float]]:
        if search.is_short_answer:
            return [(each.text, self.short_answer_sharpness * each.log_p) for each in search.wordings]
        sharpness = self.sentence_sharpness * math.pow(search.wordings[0].tokens, self.sharpness_growth)
        return [(each.text, sharpness * each.log_p / each.tokens) for each in search.wordings]

    def mass(self, search: SearchResult) -> float:
        best = max(each.log_p for each in search.wordings)
        list_log_p = best + math.log(sum(math.exp(each.log_p - best) for each in search.wordings))
        log_odds = (
            self.bias
            + self.per_list_log_p * list_log_p
            + self.per_log_tokens * math.log(search.wordings[0].tokens)
            + self.per_no_speech_p * search.no_speech_p
            + self.for_short_answer * search.is_short_answer
        )
        return LEAST_MASS + (MOST_MASS - LEAST_MASS) * (1 + math.tanh(log_odds / 2)) / 2


# Printed by `benchmarks/nbest_calibration.py --fit`, for base.en.
FITTED = Calibration(
    short_answer_sharpness=1.11,
    sentence_sharpness=0.55,
    sharpness_growth=1.32,
    bias=2.17,
    per_list_log_p=2.27,
    per_log_tokens=1.46,
    per_no_speech_p=3.24,
    for_short_answer=2.52,
)
