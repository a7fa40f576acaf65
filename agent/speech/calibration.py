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
    bonus: float = 0.0
    """From the language model, the length and a closed set of answers."""


@dataclass(frozen=True)
class SearchResult:
    """What a beam search found, best first."""

    wordings: tuple[Scored, ...]
    no_speech_p: float
    is_short_answer: bool
    """A lone word, after a question with a closed set of answers."""


class Calibration(NamedTuple):
    """Two small models: how the list's mass is shared out, and the log-odds that the truth is in the list at all."""

    sharpness: float
    bias: float
    per_list_log_p: float
    per_log_tokens: float
    per_no_speech_p: float
    for_short_answer: float
    per_bonus: float
    """For what the best wording gained on an average token."""

    def nbest(self, search: SearchResult, longest: int) -> list[Hypothesis]:
        return shared_out(self.log_scores(search), self.mass(search), longest)

    def log_scores(self, search: SearchResult) -> list[tuple[str, float]]:
        return [(each.text, self.sharpness * (each.log_p + each.bonus)) for each in search.wordings]

    def mass(self, search: SearchResult) -> float:
        best = max(each.log_p for each in search.wordings)
        list_log_p = best + math.log(sum(math.exp(each.log_p - best) for each in search.wordings))
        log_odds = (
            self.bias
            + self.per_list_log_p * list_log_p
            + self.per_log_tokens * math.log(search.wordings[0].tokens)
            + self.per_no_speech_p * search.no_speech_p
            + self.for_short_answer * search.is_short_answer
            + self.per_bonus * search.wordings[0].bonus / search.wordings[0].tokens
        )
        return LEAST_MASS + (MOST_MASS - LEAST_MASS) * (1 + math.tanh(log_odds / 2)) / 2


# Printed by `benchmarks/nbest_calibration.py --fit`, for base.en.
FITTED = Calibration(
    sharpness=1.05,
    bias=2.95,
    per_list_log_p=0.49,
    per_log_tokens=-0.46,
    per_no_speech_p=2.52,
    for_short_answer=1.8,
    per_bonus=0.93,
)
