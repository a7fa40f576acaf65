"""Which declared question a sentence is like, by kernel ridge regression over the embedded examples.

The fit has a closed form, so a new question needs only its examples. Far from every example all scores are low,
which is how a sentence comes to be like none of them.
"""

import functools
import hashlib
import io
import re
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from agent.errors import WaylineError
from agent.files import write_output
from agent.speech.languages import ENGLISH
from agent.speech.models import cache_folder
from agent.understanding.encoder import Encoder, encoder_for
from agent.understanding.wordings import Wordings
from agent.understanding.words import Words, words_of

Floats = NDArray[np.float32]
Label = tuple[str, str]
"""A domain, and one of its questions."""

# Chosen by leave-one-out accuracy on the examples.
_SHARPNESS, _RIDGE = 1.0, 0.05
_MOST_KEPT, _NOTICEABLE = 40, 1000
_fitting = threading.Lock()


def as_sentence(words: Words, text: str) -> str:
    """The words in one spelling, with the text's apostrophes put back: the encoder does not know "cant"."""
    written = {each.replace("'", ""): each for each in re.findall(r"\w+'\w+", text.lower().replace("’", "'"))}
    return " ".join(written.get(word, word) for word in words)


class Meanings:
    """One language's. The examples are English in all, and the encoder carries the meaning across."""

    def __init__(self, wordings: Mapping[str, Wordings], language: str = ENGLISH) -> None:
        self._language = language
        self.labels: list[Label] = [(domain, name) for domain in sorted(wordings) for name in sorted(wordings[domain])]
        self.examples = [wordings[domain][name].examples for domain, name in self.labels]
        self.follows_up = np.array([wordings[domain][name].follows_up for domain, name in self.labels])
        self.domains = np.array([domain for domain, _ in self.labels])
        self.scores = functools.lru_cache(512)(self._scores)
        self.direction = functools.lru_cache(512)(self._direction)

    def _scores(self, sentence: str) -> Floats:
        """For each label, about the share of such sentences that are that question."""
        *_, vectors, weights = self._fitted
        return dot(weights.T, _kernel(dot(vectors, self.direction(sentence))))

    def _direction(self, sentence: str) -> Floats:
        """A unit vector, without what all sentences have in common, so that cosines tell meanings apart."""
        encoder, centre, *_ = self._fitted
        return unit(encoder.encode(sentence) - centre)

    @property
    def example_vectors(self) -> Floats:
        return self._fitted[2]

    def vectors_of(self, wordings: Sequence[str]) -> Floats:
        """An operator's wordings, in the space of the examples."""
        encoder, centre, *_ = self._fitted
        return unit(_embedded(wordings, encoder, cache_folder() / "meanings" / encoder.version / "taught") - centre)

    def left_out(self) -> Floats:
        """Each example's scores, as if it had been left out of the fit."""
        *_, vectors, weights = self._fitted
        scores: Floats = self._targets() - weights / np.diag(np.linalg.inv(_gram(vectors)))[:, None]
        return scores

    @functools.cached_property
    def _fitted(self) -> tuple[Encoder, Floats, Floats, Floats]:
        with _fitting:
            encoder = encoder_for(self._language)
            key = _digest(repr((self.labels, self.examples, _SHARPNESS, _RIDGE)))
            folder = cache_folder() / "meanings" / encoder.version
            fitted = _read(folder / f"{key}.npz")
            if not fitted:
                vectors = _embedded([each for some in self.examples for each in some], encoder, folder)
                centre = vectors.mean(axis=0)
                vectors = unit(vectors - centre)
                fitted = {"centre": centre, "vectors": vectors, "weights": _solved(_gram(vectors), self._targets())}
                _keep(folder / f"{key}.npz", fitted)
            return encoder, fitted["centre"], fitted["vectors"], fitted["weights"]

    def _targets(self) -> Floats:
        return np.repeat(np.eye(len(self.labels), dtype=np.float32), [len(some) for some in self.examples], axis=0)


def unit(vectors: Floats) -> Floats:
    scaled: Floats = np.divide(vectors, np.linalg.norm(vectors, axis=-1, keepdims=True), dtype=np.float32)
    return scaled


def dot(matrix: Floats, vector: Floats) -> Floats:
    """On this thread. BLAS would share it out, and on a busy machine spin for fifty times as long."""
    product: Floats = np.einsum("ij,j->i", matrix, vector)
    return product


def _kernel(cosines: Floats) -> Floats:
    cosines -= 1
    cosines *= _SHARPNESS
    return np.exp(cosines, out=cosines)


def _gram(vectors: Floats) -> Floats:
    gram = _kernel(vectors @ vectors.T)
    gram[np.diag_indices_from(gram)] += _RIDGE
    return gram


def _solved(gram: Floats, targets: Floats) -> Floats:
    from scipy.linalg import cho_factor, cho_solve

    return np.ascontiguousarray(cho_solve(cho_factor(gram.T, overwrite_a=True, check_finite=False), targets))


def _embedded(examples: Sequence[str], encoder: Encoder, folder: Path) -> Floats:
    """Vectors are kept by a digest of their sentence, so that one new example costs one encoding."""
    stored = _read(folder / "examples.npz")
    known = dict(zip(stored["keys"].tolist(), stored["vectors"], strict=True)) if stored else {}
    keys = {example: _digest(example) for example in examples}
    missing = keys.values() - known.keys()
    if len(missing) > _NOTICEABLE:
        with suppress(OSError):  # a full disk under stderr must not cost a caller the turn
            print("Learning the example sentences. This happens once.", file=sys.stderr)
    for example, key in keys.items():
        if key not in known:
            known[key] = encoder.encode(as_sentence(words_of(example), example))
    if missing:
        _keep(folder / "examples.npz", {"keys": np.array([*known]), "vectors": np.array([*known.values()])})
    return np.array([known[keys[example]] for example in examples], np.float32)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _read(path: Path) -> dict[str, Floats]:
    with suppress(FileNotFoundError), np.load(path) as file:
        return dict(file)
    return {}


def _keep(path: Path, arrays: Mapping[str, Floats]) -> None:
    """The cache only saves time, so a full or read-only disk is no error."""
    packed = io.BytesIO()
    np.savez(packed, allow_pickle=False, **arrays)
    with suppress(OSError, WaylineError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_output(path, packed.getvalue())
        for old in sorted(path.parent.glob("*.npz"), key=lambda each: -each.stat().st_mtime)[_MOST_KEPT:]:
            old.unlink()
