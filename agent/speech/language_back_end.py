"""From Whisper's guess at a language to calibrated likelihoods, and to whether it was speech at all."""

import functools
import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from agent.speech.acoustics import STEADIER_THAN_A_VOICE, Samples, above_background_s, contrast_db, steadiness
from agent.speech.languages import LANGUAGES, MANDARIN, WHISPER_LANGUAGES

Numbers = NDArray[np.float64]

FITTED_FOLDER = Path(__file__).parent / "language_back_ends"
# The fit saw speech of these lengths. Shorter speech counts for less in proportion, and longer for no more.
SHORTEST_FITTED_S, USUAL_S, LONGEST_FITTED_S = 0.8, 3.0, 10.0
CLEAR_CONTRAST_DB = 30
# Whisper has learned to call noise English or Nynorsk.
ENGLISH_PLACE, NYNORSK_PLACE = WHISPER_LANGUAGES.index("en"), WHISPER_LANGUAGES.index("nn")


@dataclass(frozen=True)
class LanguageCues:
    """What Whisper makes of a sound before its first word, and what the sound says for itself."""

    log_p: Numbers
    """For each of `WHISPER_LANGUAGES`."""
    no_speech_log_p: float
    speech_s: float
    steadiness: float
    contrast_db: float

    @classmethod
    def of(cls, samples: Samples, log_p: Samples, no_speech_log_p: float) -> "LanguageCues":
        shares = np.asarray(log_p - np.logaddexp.reduce(log_p), np.float64)
        return cls(shares, no_speech_log_p, above_background_s(samples), steadiness(samples), contrast_db(samples))

    def signs_of_noise(self) -> list[float]:
        best_other_p = math.exp(np.delete(self.log_p, [ENGLISH_PLACE, NYNORSK_PLACE]).max())
        contrast = min(self.contrast_db, CLEAR_CONTRAST_DB) / 10
        return [1.0, self.no_speech_log_p, self.log_p[NYNORSK_PLACE], best_other_p, self.steadiness, contrast]

    def scores(self) -> Numbers:
        """For each of `LANGUAGES`, around zero. Cantonese starts as Mandarin."""
        scores = np.append(self.log_p, self.log_p[WHISPER_LANGUAGES.index(MANDARIN)])
        return np.asarray(scores - self.log_p.mean())


@dataclass(frozen=True)
class LanguageBackEnd:
    """Whisper's scores include how much of each language it was trained on. The offsets take that out."""

    offsets: Numbers
    cantonese: Numbers
    """How each score, after its offset, tells Cantonese from Mandarin."""
    scale: float
    growth: float
    """The power of the speech's length by which the scale grows."""
    noise: Numbers
    """From the signs of noise to its log-odds."""

    def is_noise(self, cues: LanguageCues) -> bool:
        return cues.steadiness > STEADIER_THAN_A_VOICE or bool(self.noise @ cues.signs_of_noise() > 0)

    def log_likelihoods(self, pieces: Sequence[LanguageCues]) -> dict[str, float]:
        """Of one speaker's speech, with the best at zero. Empty if every piece is noise."""
        if not (speech := [cues for cues in pieces if not self.is_noise(cues)]):
            return {}
        lengths_s = [cues.speech_s for cues in speech]
        scores = np.average([cues.scores() for cues in speech], axis=0, weights=lengths_s)
        [values] = self.calibrated(scores[None], np.array([sum(lengths_s)]))
        return dict(zip(LANGUAGES, (values - values.max()).round(3).tolist(), strict=True))

    def calibrated(self, scores: Numbers, speech_s: Numbers) -> Numbers:
        """A row for each sound."""
        levelled = scores + self.offsets
        levelled[:, -1] += levelled @ self.cantonese
        fitted_s = speech_s.clip(SHORTEST_FITTED_S, LONGEST_FITTED_S)
        trust = self.scale * (fitted_s / USUAL_S) ** self.growth * np.minimum(1, speech_s / SHORTEST_FITTED_S)
        return np.asarray(levelled * trust[:, None])


@functools.cache
def fitted_back_end(model: str) -> LanguageBackEnd:
    """As written by `benchmarks/language_detection.py --fit`."""
    fitted = json.loads((FITTED_FOLDER / f"{model}.json").read_bytes())
    offsets, cantonese = (np.array([fitted[part][code] for code in LANGUAGES]) for part in ("offsets", "cantonese"))
    return LanguageBackEnd(offsets, cantonese, fitted["scale"], fitted["growth"], np.array(fitted["noise"]))


def likelihood_ratios(
    log_likelihoods: dict[str, float], targets: Sequence[str], unknown_share: float = 0.0
) -> dict[str, float]:
    """Each target against the rest, of which `unknown_share` are languages outside the targets. No speech gives 0."""
    if not log_likelihoods:
        return dict.fromkeys(targets, 0.0)

    def mean(languages: list[str]) -> float:
        return float(np.logaddexp.reduce([log_likelihoods[each] for each in languages])) - math.log(len(languages))

    unknown, ratios = [each for each in log_likelihoods if each not in targets], {}
    for target in targets:
        rivals = [([each for each in targets if each != target], 1 - unknown_share), (unknown, unknown_share)]
        shares, means = zip(*((share, mean(group)) for group, share in rivals if group and share), strict=True)
        ratios[target] = log_likelihoods[target] - float(
            np.logaddexp.reduce(means + np.log(shares) - np.log(sum(shares)))
        )
    return ratios
