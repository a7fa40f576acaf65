"""Matching words to the names in a database, by spelling and by sound."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import OSA, Levenshtein
from rapidfuzz.process import cdist

from agent.understanding.sounds import LETTERS_PER_SOUND, outline, sound_keys
from agent.understanding.words import Words, spoken_length

Scores = NDArray[np.float64]

# The same sound spelled another way is as good as right, but an exact spelling wins over it.
_RESPELLED = 0.15
_SOUNDS_PER_TYPO = 0.8
_SHORTLIST = 250
_BITS = 32
_FAR = 99.0
_MOST_REMEMBERED = 1000


class Match(NamedTuple):
    things: NDArray[np.intp]
    distances: Scores
    length: float


class Gazetteer:
    """Things numbered from 0, each with one or more ways to say it."""

    def __init__(self, names: Sequence[Iterable[Words]]) -> None:
        forms = [sorted(set(ways)) for ways in names]
        flat = [form for ways in forms for form in ways]
        self.size = len(forms)
        self._owners = np.repeat(np.arange(self.size), [len(ways) for ways in forms])
        self._spellings = np.array(["".join(form) for form in flat], dtype=object)
        self._sounds = np.array(sound_keys(flat), dtype=object)
        self._outlines = Outlines([outline(key) for key in self._sounds])
        self._recent: dict[Words, Match] = {}
        self._exact: dict[str, list[int]] = defaultdict(list)
        for number, ways in enumerate(forms):
            for spelling in dict.fromkeys("".join(form) for form in ways):
                self._exact[spelling].append(number)

    def exactly(self, words: Words) -> list[int]:
        return self._exact.get("".join(words), [])

    def distances(self, phrases: Sequence[Words]) -> tuple[Scores, Scores]:
        """How many sounds each phrase (rows) is from each thing (columns), and how many sounds each phrase has.

        Only the few hundred names whose outline is nearest are measured. The rest are simply far.
        """
        things, near, lengths = self.nearby(phrases)
        distances = np.full((len(phrases), self.size), _FAR)
        distances[:, things] = near
        return distances, lengths

    def nearby(self, phrases: Sequence[Words]) -> tuple[NDArray[np.intp], Scores, Scores]:
        """The things that some phrase is not far from, and then `distances` with a column for only those."""
        matches, is_near = self.matches(phrases), np.zeros(self.size, bool)
        for match in matches:
            is_near[match.things] = True
        things, columns = np.flatnonzero(is_near), np.cumsum(is_near) - 1
        distances = np.full((len(phrases), len(things)), _FAR)
        for row, match in zip(distances, matches, strict=True):
            np.minimum.at(row, columns[match.things], match.distances)
        return things, distances, np.array([match.length for match in matches])

    def matches(self, phrases: Sequence[Words]) -> list[Match]:
        """For each phrase, its nearest forms. The hypotheses of a list share most words, so these are remembered."""
        recent = self._recent
        new = [phrase for phrase in dict.fromkeys(phrases) if phrase not in recent]
        keys = sound_keys(new)
        for phrase, key, forms in zip(new, keys, self._shortlists(keys), strict=True):
            by_sound = cdist([key], self._sounds[forms].tolist(), scorer=Levenshtein.distance)[0]
            by_spelling = cdist(["".join(phrase)], self._spellings[forms].tolist(), scorer=OSA.distance)[0]
            nearest = np.minimum(by_sound / LETTERS_PER_SOUND + _RESPELLED, by_spelling * _SOUNDS_PER_TYPO)
            recent[phrase] = Match(self._owners[forms], nearest, _length(phrase, key))
        # Replaced rather than cleared, since another thread may be reading it.
        if len(recent) > _MOST_REMEMBERED:
            self._recent = {}
        return [recent[phrase] for phrase in phrases]

    def _shortlists(self, keys: list[str]) -> list[NDArray[np.intp]]:
        if len(self._sounds) <= _SHORTLIST:
            return [np.arange(len(self._sounds))] * len(keys)
        return [_least(self._outlines.distances(outline(key))) for key in keys]


class Outlines:
    """Insertions and deletions from one text to many, by Hyyrö's bit-parallel longest common subsequence.

    RapidFuzz reads its list anew at every call, which for a region's names takes longer than the measuring.
    """

    def __init__(self, texts: Sequence[str]) -> None:
        letters = np.array(texts, f"S{_BITS}").view(np.uint8).reshape(-1, _BITS)
        self._lengths = np.count_nonzero(letters, axis=1).astype(np.uint8)
        self._positions = {
            chr(letter): np.packbits(letters == letter, bitorder="little").view("<u4") for letter in np.unique(letters)
        }

    def distances(self, text: str) -> NDArray[np.uint8]:
        """Only the first 32 letters of each count."""
        unmatched = np.full(len(self._lengths), 2**_BITS - 1, np.uint32)
        for letter in filter(self._positions.__contains__, text[:_BITS]):
            matched = unmatched & self._positions[letter]
            unmatched = (unmatched + matched) | (unmatched - matched)
        return np.asarray(self._lengths + len(text[:_BITS]) - 2 * np.bitwise_count(~unmatched))


def _least(apart: NDArray[np.uint8]) -> NDArray[np.intp]:
    """The start of a stable sort, without sorting all of a region's names."""
    most = int(apart.min())
    while np.count_nonzero(is_close := apart <= most) < _SHORTLIST:
        most += 1
    close = np.flatnonzero(is_close)
    return close[np.argsort(apart[close], kind="stable")[:_SHORTLIST]]


def _length(phrase: Words, key: str) -> float:
    """Letters that make no word are spelled out, which takes more sounds than they are worth."""
    return max(1.0, min(len(key) / LETTERS_PER_SOUND, 1.3 * spoken_length(phrase)))
