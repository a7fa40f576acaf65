"""How honest Whisper's list probabilities are, before and after calibration, on speakers that were not fitted to.

    python -m benchmarks.nbest_calibration SPEECH_FOLDER [--callers FILE --db URL] [--fit] [--cache FILE]

A wording is right if the parser would read it as the very words of the transcript.
"""

import argparse
import json
import math
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import astuple
from itertools import chain
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np
from scipy.optimize import minimize

from agent.errors import WaylineError
from agent.speech.calibration import FITTED, Calibration, Scored, SearchResult
from agent.speech.hypothesis import Hypothesis
from agent.speech.nbest import shared_out
from agent.speech.settings import SpeechSettings, WhisperModel
from agent.speech.whisper.log_mel import RATE_HZ
from agent.speech.whisper.search import WhisperSearch
from agent.understanding.words import words_of
from benchmarks.speech_clips import all_clips, callers

BINS, LONGEST = 10, 5
NEUTRAL = Calibration(1, 0, 0, 0, 0, 0, 0)
PULL_TO_NEUTRAL = 0.05

Method = Callable[[SearchResult], list[Hypothesis]]


class Case(NamedTuple):
    group: str
    held_out: bool
    said: str
    search: SearchResult

    def is_right(self, hypothesis: Hypothesis) -> bool:
        return _read(hypothesis.text) == _read(self.said)


def _read(text: str) -> str:
    """Spacing is ignored, since "6 1" and "61", or "Shady Side" and "Shadyside", are read alike."""
    return "".join("1" if word == "one" else word for word in words_of(text) if word not in ("uh", "um"))


def recognize_all(asked: argparse.Namespace) -> list[Case]:
    whisper, cases = WhisperSearch(SpeechSettings(whisper_model=asked.model)), []
    with tempfile.TemporaryDirectory() as scratch:
        for clip in chain(
            all_clips(asked.speech, Path(scratch), asked.db), callers(asked.callers, asked.db) if asked.callers else ()
        ):
            if search := whisper.search(clip.audio.resampled(RATE_HZ).samples(), clip.priming):
                cases.append(Case(clip.group, clip.held_out, clip.said, search))
            else:
                print(f"Taken for noise: {clip.said!r} ({clip.group})", file=sys.stderr)
    return cases


def cached_cases(asked: argparse.Namespace) -> list[Case]:
    if (cache := asked.cache) and cache.exists():
        return [
            Case(group, held_out, said, SearchResult(tuple(Scored(*each) for each in wordings), *rest))
            for group, held_out, said, (wordings, *rest) in json.loads(cache.read_text())
        ]
    cases = recognize_all(asked)
    if cache:
        cache.write_text(json.dumps([[*case[:-1], astuple(case.search)] for case in cases]))
    return cases


def uncalibrated(search: SearchResult) -> list[Hypothesis]:
    """The baseline: a softmax over the search's own ranking, which shares out all but Whisper's "no speech"."""
    scores = [(each.text, each.log_p + each.bonus) for each in search.wordings]
    return shared_out(scores, 0.98 * (1 - search.no_speech_p), LONGEST)


def calibrated(calibration: Calibration) -> Method:
    return lambda search: calibration.nbest(search, LONGEST)


def log_loss(cases: Sequence[Case], method: Method) -> float:
    """The mean surprise at the truth, which is one of the wordings or "none"."""
    total = 0.0
    for case in cases:
        nbest = method(case.search)
        p = sum(each.p for each in nbest if case.is_right(each)) or 1 - sum(each.p for each in nbest)
        total -= math.log(p)
    return total / len(cases)


def fit(cases: Sequence[Case]) -> Calibration:
    """Maximum likelihood of the right wording, or of "none" when the list lacks it."""
    # Rightness is fixed beforehand, so that a sharp model cannot turn an unlikely truth into "none" by dropping it.
    rights = [[case.is_right(Hypothesis(each.text, 0)) for each in case.search.wordings] for case in cases]

    def cost(point: np.ndarray) -> float:
        calibration, total = Calibration(*point.tolist()), PULL_TO_NEUTRAL * float(((point - NEUTRAL) ** 2).sum())
        for case, right in zip(cases, rights, strict=True):
            scores = [score for _, score in calibration.log_scores(case.search)]
            weights, mass = [math.exp(score - max(scores)) for score in scores], calibration.mass(case.search)
            share = sum(weight for weight, is_right in zip(weights, right, strict=True) if is_right) / sum(weights)
            total -= math.log(max(mass * share, 1e-9) if any(right) else 1 - mass)
        return total

    return Calibration(*minimize(cost, np.array(NEUTRAL, float), method="L-BFGS-B").x.round(2).tolist())


def calibration_error(claims: Sequence[tuple[float, bool]]) -> float:
    """The gap between the claimed and the true rate in bins of equal width, weighted by their sizes."""
    p, happened = np.array(claims, float).T
    bins = np.minimum(p * BINS, BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, weights=p - happened)).sum() / len(p))


def chance_error(cases: Sequence[Case], method: Method) -> float:
    """The top's calibration error that so few clips would show even if every probability were true."""
    p, chance = np.array([nbest[0].p for case in cases if (nbest := method(case.search))]), np.random.default_rng(0)
    return float(np.mean([calibration_error(list(zip(p, chance.random(len(p)) < p, strict=True))) for _ in range(200)]))


def figures(cases: Sequence[Case], method: Method) -> tuple[float, ...]:
    """How often the top is right, its mean p, its calibration error, that of "none", and the log loss."""
    lists = [(case, method(case.search)) for case in cases]
    top = [(nbest[0].p, case.is_right(nbest[0])) for case, nbest in lists if nbest]
    none = [(1 - sum(each.p for each in nbest), not any(map(case.is_right, nbest))) for case, nbest in lists]
    claimed, right = np.mean(top, axis=0)
    return right, claimed, calibration_error(top), calibration_error(none), log_loss(cases, method)


def report(cases: Sequence[Case], calibration: Calibration) -> None:
    groups = {name: [case for case in cases if case.group == name] for name in sorted({case.group for case in cases})}
    groups |= {f"all {kind}": [case for case in cases if case.group.startswith(kind)] for kind in ("real", "synthetic")}
    print(
        "| Held-out speakers, before -> after | Clips | Top right | Top's p | Top's error | None's error | Log loss |"
    )
    print("|---" * 7 + "|")
    for name, group in (groups | {"all": list(cases)}).items():
        pairs = zip(figures(group, uncalibrated), figures(group, calibrated(calibration)), strict=True)
        print(f"| {name} | {len(group)} | " + " | ".join(f"{old:.3f} -> {new:.3f}" for old, new in pairs) + " |")
    print(f"\nBy chance alone, the top's error over all would be {chance_error(cases, calibrated(calibration)):.3f}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("speech", type=Path, help="holds harper-valley, an4, fsdd, speech-commands and noise")
    parser.add_argument("--callers", type=Path, help="JSON lines with `audio` and `said`: real answers to 'where?'")
    parser.add_argument("--db", help="the database whose names the language model has; the sample by default")
    parser.add_argument("--model", choices=get_args(WhisperModel), default=SpeechSettings().whisper_model)
    parser.add_argument("--fit", action="store_true", help="fit and print new parameters, and measure those")
    parser.add_argument("--cache", type=Path, help="keeps the searches, which take minutes; delete it to search again")
    arguments = parser.parse_args()
    try:
        cases = cached_cases(arguments)
    except (OSError, ValueError, WaylineError) as error:
        sys.exit(f"Cannot get the clips' searches: {error}")
    calibration = FITTED
    if arguments.fit:
        fitted_to = [case for case in cases if not case.held_out]
        calibration = fit(fitted_to)
        print(f"Fitted to {len(fitted_to)} clips: {calibration}\n")
    report([case for case in cases if case.held_out], calibration)


if __name__ == "__main__":
    main()
