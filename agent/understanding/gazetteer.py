"""Matching words to the names in a database, by spelling and by sound."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import OSA, Levenshtein
from rapidfuzz.process import cdist

from agent.understanding.sounds import LETTERS_PER_SOUND, sound_keys
from agent.understanding.words import Words, spoken_length

Scores = NDArray[np.float64]

# The same sound spelled another way is as good as right, but an exact spelling wins over it.
_RESPELLED = 0.15
_SOUNDS_PER_TYPO = 0.8


class Gazetteer:
    """Things numbered from 0, each with one or more ways to say it."""

    def __init__(self, names: Sequence[Iterable[Words]]) -> None:
        forms = [sorted(set(ways)) for ways in names]
        flat = [form for ways in forms for form in ways]
        self.size = len(forms)
        self._first_form = np.cumsum([0, *map(len, forms)])[:-1]
        self._spellings = ["".join(form) for form in flat]
        self._sounds = sound_keys(flat)
        self._exact: dict[str, list[int]] = defaultdict(list)
        for number, ways in enumerate(forms):
            for spelling in dict.fromkeys("".join(form) for form in ways):
                self._exact[spelling].append(number)

    def exactly(self, words: Words) -> list[int]:
        return self._exact.get("".join(words), [])

    def distances(self, phrases: Sequence[Words]) -> tuple[Scores, Scores]:
        """How many sounds each phrase (rows) is from each thing (columns), and how many sounds each phrase has."""
        keys = sound_keys(phrases)
        lengths = np.array([_length(phrase, key) for phrase, key in zip(phrases, keys, strict=True)])
        if not self.size or not phrases:
            return np.zeros((len(phrases), self.size)), lengths
        by_sound = cdist(keys, self._sounds, scorer=Levenshtein.distance, dtype=np.float32)
        by_spelling = cdist(["".join(p) for p in phrases], self._spellings, scorer=OSA.distance, dtype=np.float32)
        nearest = np.minimum(by_sound / LETTERS_PER_SOUND + _RESPELLED, by_spelling * _SOUNDS_PER_TYPO)
        return np.minimum.reduceat(nearest, self._first_form, axis=1).astype(np.float64), lengths


def _length(phrase: Words, key: str) -> float:
    """Letters that make no word are spelled out, which takes more sounds than they are worth."""
    return max(1.0, min(len(key) / LETTERS_PER_SOUND, 1.3 * spoken_length(phrase)))
