"""Fits the weights in agent/speech/listening/tune.py, and scores them on other speakers.

    python -m benchmarks.fit_tune SPEECH_FOLDER CALLERS_RECORDINGS_FOLDER

It fits to callers of CMU's GetGoing trip planner and to read sentences in many languages. Each clip is one whole turn.
"""

import csv
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from agent.speech.audio import read_audio
from agent.speech.listening.endpointer import Endpointer
from agent.speech.listening.frames import frames_in
from agent.speech.listening.tune import tune_features
from tests.voices import chain, silence


def pauses(paths: Iterable[Path], least_s: float) -> tuple[np.ndarray, np.ndarray]:
    """The tune before each pause, and whether the pause is its clip's last."""
    features, is_last = [], []
    for path in paths:
        pcm, endpointer = chain(silence(1), read_audio(path).resampled(8000), silence(1)).pcm, Endpointer(8000, 9, 60)
        found = []
        for at in range(0, len(pcm), 320):
            endpointer.feed(pcm[at : at + 320])
            if frames_in(endpointer.pause_s) == frames_in(least_s):
                found.append(tune_features(endpointer.so_far()))
        features += found
        is_last += [at == len(found) for at in range(1, len(found) + 1)]
    return np.array(features), np.array(is_last)


def whole_sentences(speech: Path) -> Iterator[Path]:
    for corpus in ("fleurs-lre", "spanish", "mandarin"):
        with (speech / corpus / "manifest.tsv").open(encoding="utf-8") as manifest:
            rows = csv.DictReader(manifest, delimiter="\t")
            yield from (speech / corpus / row["file"] for row in rows if row.get("cropped", "0") == "0")


def main(speech: Path, callers: Path) -> None:
    features, is_last = pauses([*sorted(callers.glob("*.flac")), *whole_sentences(speech)], 0.12)
    signs = np.where(is_last, 1, -1)
    weights = minimize(lambda each: np.logaddexp(0, -signs * (features @ each)).sum(), np.zeros(features.shape[1])).x
    weights[0] -= np.log(is_last.sum() / (~is_last).sum())
    print("WEIGHTS =", weights.round(3).tolist())
    for corpus in ("harper-valley", "an4"):
        features, is_last = pauses(sorted((speech / corpus).glob("*.flac")), 0.2)
        ends, others = (features @ weights)[is_last], (features @ weights)[~is_last]
        print(f"{corpus}: {len(ends)} ends, {len(others)} other pauses, AUC {(ends[:, None] > others).mean():.2f}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
