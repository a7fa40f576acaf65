"""Questions that an operator teaches with a few wordings each, and how like them a sentence is.

The fit of the declared questions takes seconds, and five examples have no say in it against hundreds. So a taught
question is matched by likeness instead, in a space where the ways of rewording one question count for little
(within-class covariance normalization), and by the telling words that it shares with the sentence.
"""

import functools
import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol, runtime_checkable

import numpy as np

from agent.understanding.meaning import Floats, Meanings, as_sentence, dot, unit
from agent.understanding.plain_english import surprisal
from agent.understanding.words import words_of

TAUGHT = "taught"
"""The slot of a query for a taught question."""
# Tuned on half of thirty CLINC150 topics, with five wordings each, and on half of its other talk.
_BY_WORDS, _BY_NEAREST_WORDING, _RIVALRY = 0.25, 0.3, 0.4
_SURE, _LIKELY, _WORTH_ASKING = 0.3, 0.19, 0.14
_CLEAR_LEAD, _CLOSE = 0.05, 0.008
_SHARED = 0.2
_NEIGHBOURS, _STEM = 5, 5
# Surprisals: a word counts from the first, and fully at the second.
_EMPTY, _TELLING = 4.6, 11.5


@runtime_checkable
class IsTaught(Protocol):
    taught: Mapping[str, Sequence[str]]
    """Each question's wordings."""
    matters: Collection[str]
    """The engine's names for what such questions are mostly about."""

    def in_force(self, now: datetime) -> Collection[str]:
        """The questions that have an answer today."""


@dataclass(frozen=True)
class Match:
    questions: tuple[str, ...]
    """The likeliest, and another if it is too close to call."""
    is_likely: bool
    is_sure: bool
    likeness: float
    rivals: Mapping[str, float]
    """The sentence's likeness to the nearest declared examples of each domain."""


class Taught:
    def __init__(self, questions: Mapping[str, Sequence[str]], meanings: Meanings) -> None:
        self._questions, self._meanings = list(questions), meanings
        self._wordings = [each for some in questions.values() for each in some]
        self._counts = [len(some) for some in questions.values()]
        self._starts = np.cumsum([0, *self._counts[:-1]])
        self._sizes = [len(some) for some in meanings.examples]
        owners = np.repeat(meanings.domains, self._sizes)
        self._of = {str(name): np.flatnonzero(owners == name) for name in set(owners)}
        self._words = _WordIndex(list(questions.values()))

    @functools.cached_property
    def _fitted(self) -> tuple[Floats, Floats, Floats, Floats]:
        """The space, and in it the wordings, their questions' centres and the declared examples."""
        own, declared = self._meanings.vectors_of(self._wordings), self._meanings.example_vectors
        spread = _scatter(declared, self._sizes)
        spread += np.trace(spread) / len(spread) * np.eye(len(spread)) + _scatter(own, self._counts)
        values, axes = np.linalg.eigh(spread)
        space = (axes / np.sqrt(values)).astype(np.float32)
        own = unit(own @ space)
        return space, own, unit(np.add.reduceat(own, self._starts)), unit(declared @ space)

    def likeness(self, text: str) -> tuple[dict[str, float], Floats]:
        """To each taught question, and to each declared example."""
        space, own, centres, declared = self._fitted
        vector = unit(dot(space.T, self._meanings.direction(as_sentence(words_of(text), text))))
        nearest = np.maximum.reduceat(dot(own, vector), self._starts)
        meaning = (1 - _BY_NEAREST_WORDING) * dot(centres, vector) + _BY_NEAREST_WORDING * nearest
        scores = (1 - _BY_WORDS) * meaning + _BY_WORDS * self._words.cosines(text)
        return dict(zip(self._questions, scores.tolist(), strict=True)), dot(declared, vector)

    def shares_words(self, text: str) -> bool:
        """Quick, since it needs no encoder."""
        return bool(self._words.cosines(text).max() >= _SHARED)

    def match(self, text: str, among: Collection[str]) -> Match | None:
        """Declared examples count against a taught question only in part, so it takes over the matter it is about."""
        scores, declared = self.likeness(text)
        ranked = heapq.nlargest(2, among, key=scores.__getitem__)
        if not ranked or (evidence := scores[ranked[0]] - _RIVALRY * _nearest(declared)) < _WORTH_ASKING:
            return None
        lead = scores[ranked[0]] - scores[ranked[1]] if ranked[1:] else 1.0
        close = tuple(ranked[: 1 + (lead < _CLOSE)])
        rivals = {name: _nearest(declared[rows]) for name, rows in self._of.items()}
        return Match(close, evidence >= _LIKELY, evidence >= _SURE and lead >= _CLEAR_LEAD, scores[ranked[0]], rivals)


class _WordIndex:
    """TF-IDF over the starts of words. A word's weight also grows with its rarity in plain English."""

    def __init__(self, questions: Sequence[Sequence[str]]) -> None:
        self._count = len(questions)
        self._holders = Counter(stem for some in questions for stem in {s for each in some for s in _stems(each)})
        self._postings: dict[str, dict[int, float]] = defaultdict(dict)
        for at, wordings in enumerate(questions):
            total: dict[str, float] = defaultdict(float)
            for stem, weight in (item for each in wordings for item in self._vector(each).items()):
                total[stem] += weight
            for stem, weight in _normalized(total).items():
                self._postings[stem][at] = weight

    def cosines(self, text: str) -> Floats:
        found = np.zeros(self._count, np.float32)
        for stem, weight in self._vector(text).items():
            for at, own in self._postings.get(stem, {}).items():
                found[at] += weight * own
        return found

    def _vector(self, text: str) -> dict[str, float]:
        idf = {stem: math.log(1 + 2 * self._count / (self._holders[stem] or 1)) for stem in _stems(text)}
        return _normalized({stem: weight * idf[stem] for stem, weight in _stems(text).items()})


def _stems(text: str) -> dict[str, float]:
    weights = {word[:_STEM]: min(surprisal((word,)), _TELLING) - _EMPTY for word in words_of(text)}
    return {stem: weight for stem, weight in weights.items() if weight > 0}


def _normalized(weights: Mapping[str, float]) -> dict[str, float]:
    length = math.hypot(*weights.values())
    return {stem: weight / length for stem, weight in weights.items()}


def _scatter(vectors: Floats, counts: Sequence[int]) -> Floats:
    """The covariance of rows about the means of their groups, which stand one after another."""
    means = np.add.reduceat(vectors, np.cumsum([0, *counts[:-1]])) / np.array(counts, np.float32)[:, None]
    away = vectors - np.repeat(means, counts, axis=0)
    # A few wordings say little about the spread, so they count as if there were more, all alike.
    scatter: Floats = away.T @ away / max(len(vectors) - len(counts), 120)
    return scatter


def _nearest(cosines: Floats) -> float:
    count = min(_NEIGHBOURS, len(cosines))
    return float(np.partition(cosines, -count)[-count:].mean())
