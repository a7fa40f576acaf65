"""Fits the language back end, and measures it on clips that the fit did not see.

python -m benchmarks.language_detection SPEECH_FOLDER [--model small] [--fit]

FLEURS names no speakers. So each language's clips are put in three folds by the pitch of the voice, which keeps most
of a speaker's clips together. The figures for noise leave out one third of the recordings at a time.
"""

import argparse
import json
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from agent.evaluation.scores.detection import OPEN_SET_UNKNOWN_SHARE, Trial, detection_costs
from agent.speech.audio import read_audio
from agent.speech.language_back_end import (
    FITTED_FOLDER,
    LONGEST_FITTED_S,
    SHORTEST_FITTED_S,
    USUAL_S,
    LanguageBackEnd,
    LanguageCues,
    Numbers,
    likelihood_ratios,
)
from agent.speech.languages import LANGUAGES, LRE09_TARGETS
from benchmarks.language_clips import TONES, Clip, Listener, clips_of, in_the_street, on_the_phone

FOLDS = 3
# Each is a length and a start, in seconds.
CUTS, NOISE_CUTS = ((1, 0), (3, 0), (3, 3), (10, 0)), ((0.7, 0), (1, 5), (1.5, 2), (2, 11), (3, 0), (3, 8))
PAIRS = ("bs", "hr"), ("yue", "cmn"), ("hi", "ur"), ("pt", "es"), ("ru", "uk")
OFFSET_PENALTY, CANTONESE_PENALTY, NOISE_PENALTY, NOISE_WEIGHT = 1.0, 30.0, 0.02, 4


class Case(NamedTuple):
    cues: LanguageCues
    language: str | None
    fold: int
    cut: tuple[int, int] | None = None


def pitch_hz(clip: Clip) -> float:
    audio = read_audio(clip.path).resampled(16_000)
    frames = np.lib.stride_tricks.sliding_window_view(audio.samples(), 640)[::320]
    loud = frames[frames.var(axis=1) > np.quantile(frames.var(axis=1), 0.6)]
    return float(16_000 / np.median(40 + np.fft.irfft(abs(np.fft.rfft(loud, 1280)) ** 2)[:, 40:240].argmax(axis=1)))


def all_cases(speech: Path, listener: Listener) -> list[Case]:
    """Those with a `cut` fit the languages. The rest serve only the test for noise."""
    clips, folds = list(clips_of(speech, "fleurs-lre")), {}
    for language in {clip.language for clip in clips}:
        voices = sorted((clip for clip in clips if clip.language == language), key=pitch_hz)
        folds |= {clip: rank * FOLDS // len(voices) for rank, clip in enumerate(voices)}
    cases = []
    for cut in CUTS:
        found = listener.cues(clip.cut(*cut) for clip in clips)
        cases += [Case(cues, clip.language, folds[clip], cut) for cues, clip in zip(found, clips, strict=True) if cues]
    noisy = listener.cues(in_the_street((clip.cut(2) for clip in clips[::4]), speech, (5, 10)))
    cases += [Case(cues, clip.language, folds[clip]) for cues, clip in zip(noisy, clips[::4], strict=True) if cues]
    noises = list(clips_of(speech, "noise"))
    groups = [("en", [clip.as_a_turn() for clip in list(clips_of(speech, "speech-commands"))[::3]])]
    groups += [(None, [clip.cut(*cut) for clip in noises]) for cut in NOISE_CUTS]
    groups += [(None, [on_the_phone("-n", *effects.split()) for effects in TONES])]
    for said, sounds in groups:
        cases += [Case(cues, said, number % FOLDS) for number, cues in enumerate(listener.cues(sounds)) if cues]
    return cases


def fit_noise(cases: Sequence[Case]) -> Numbers:
    signs = np.array([case.cues.signs_of_noise() for case in cases])
    is_noise = np.array([case.language is None for case in cases])
    weights, sides = np.where(is_noise, NOISE_WEIGHT, 1), np.where(is_noise, -1, 1)
    return minimize(lambda w: weights @ np.logaddexp(0, sides * (signs @ w)) + NOISE_PENALTY * w @ w, 0 * signs[0]).x


def fit(cases: Sequence[Case]) -> LanguageBackEnd:
    """A language's offset undoes its mean score for other languages' speech, which needs no speech of its own.

    Those that do have speech get a small correction. It, the scale and Cantonese are fitted by logistic regression.
    """
    noise = fit_noise(cases)
    cases = [case for case in cases if case.cut and case.cues.speech_s > SHORTEST_FITTED_S / 2]
    scores, speech_s = np.array([case.cues.scores() for case in cases]), np.array([c.cues.speech_s for c in cases])
    truth = np.array([[case.language == code for code in LANGUAGES] for case in cases])
    usual, seen, size = np.average(scores, axis=0, weights=~truth), truth.any(axis=0), len(LANGUAGES)
    log_length = np.log(speech_s.clip(SHORTEST_FITTED_S, LONGEST_FITTED_S) / USUAL_S)

    def back_end(values: Numbers) -> LanguageBackEnd:
        return LanguageBackEnd(values[2 : 2 + size] - usual, values[2 + size :], np.exp(values[0]), values[1], noise)

    def loss_and_slope(values: Numbers) -> tuple[float, Numbers]:
        model, corrections = back_end(values), values[2 : 2 + size]
        calibrated = model.calibrated(scores, speech_s)
        log_p = log_softmax(np.where(seen, calibrated, -1e9), axis=1)
        errors = np.exp(log_p) - truth
        by_scale = (errors * calibrated).sum(axis=1)
        trust = replace(model, offsets=np.ones(size), cantonese=np.zeros(size)).calibrated(0 * scores, speech_s)
        by_score = errors * trust
        by_offset = seen * (by_score.sum(axis=0) + by_score[:, -1].sum() * model.cantonese)
        by_cantonese = by_score[:, -1] @ (scores + model.offsets)
        penalties = OFFSET_PENALTY * corrections, CANTONESE_PENALTY * model.cantonese
        loss = -log_p[truth].sum() + (penalties[0] @ corrections + penalties[1] @ model.cantonese) / 2
        return loss, np.r_[by_scale.sum(), by_scale @ log_length, by_offset + penalties[0], by_cantonese + penalties[1]]

    return back_end(minimize(loss_and_slope, np.zeros(2 + 2 * size), jac=True, method="L-BFGS-B").x)


def costs(heard: Sequence[tuple[Case, dict[str, float]]], targets: Sequence[str], unknown_share: float = 0) -> str:
    trials = [
        Trial(target, str(case.language), ratio > 0, ratio)
        for case, likelihoods in heard
        for target, ratio in likelihood_ratios(likelihoods, targets, unknown_share).items()
    ]
    result = detection_costs(trials, unknown_share)
    return f"Cavg {result.cavg:.3f} Cllr {result.cllr:.3f}"


def report(cases: Sequence[Case]) -> None:
    models = [fit([case for case in cases if case.fold != fold]) for fold in range(FOLDS)]
    targets = [code for code in LRE09_TARGETS if any(case.language == code for case in cases)]
    for cut in (cut for cut in CUTS if not cut[1]):
        part = [case for case in cases if case.cut == cut]
        stock = [(case, dict(zip(LANGUAGES, case.cues.scores(), strict=True))) for case in part]
        heard = [(case, models[case.fold].log_likelihoods([case.cues])) for case in part]
        print(f"{cut[0]} s, {len(part)} clips, {len(targets)} targets")
        print(f"  closed set: {costs(heard, targets)} (with no back end: {costs(stock, targets)})")
        print(f"  open set: {costs(heard, targets, OPEN_SET_UNKNOWN_SHARE)}")
        for pair in PAIRS:
            print(f"  {'-'.join(pair)}: {costs(heard, pair)}")
    for name, is_noise in ("Noise taken for speech", True), ("Speech taken for noise", False):
        wrong = [models[c.fold].is_noise(c.cues) != is_noise for c in cases if (c.language is None) == is_noise]
        print(f"{name}: {sum(wrong)} of {len(wrong)}")


def save(model: LanguageBackEnd, path: Path) -> None:
    fitted = {"scale": round(model.scale, 3), "growth": round(model.growth, 3), "noise": model.noise.round(3).tolist()}
    for part in ("offsets", "cantonese"):
        fitted[part] = dict(zip(LANGUAGES, getattr(model, part).round(3).tolist(), strict=True))
    lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in fitted.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path)
    parser.add_argument("--model", choices=["base", "small"], default="base")
    parser.add_argument("--fit", action="store_true", help="write the back end that is fitted to every clip")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the model's output between runs")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        cases = all_cases(arguments.speech, Listener(arguments.model, arguments.cache or Path(scratch)))
    report(cases)
    if arguments.fit:
        save(fit(cases), FITTED_FOLDER / f"{arguments.model}.json")


if __name__ == "__main__":
    main()
