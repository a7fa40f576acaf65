"""A stand-in for a recognizer: it mistakes words for ones that sound alike, and gives a list with probabilities.

For each word it first draws how sure it is, and only then, by those odds, where the truth falls: on top, lower
down, or off the list. So its probabilities are honest, and the list often lacks what was said.
"""

import functools
import heapq
import math
import re
from collections.abc import Iterable
from random import Random

import numpy as np
from num2words import num2words
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import extract
from scipy.optimize import brentq
from scipy.special import betaincinv
from spacy.lang.en.stop_words import STOP_WORDS

from agent.speech.hypothesis import Hypothesis
from agent.speech.nbest import merged
from agent.understanding.sounds import LETTERS_PER_SOUND, sound_keys
from agent.understanding.when.dates import MONTHS, WEEKDAYS

LONGEST_LIST = 5
# Of the errors, these are insertions; of the rest, these are deletions.
_INSERTED, _DELETED = 0.12, 0.2
# Where the truth is when the top word is wrong: second, third, or among neither.
_RUNNERS_UP, _OFF_THE_LIST = (0.4, 0.15), 0.45
# Low, so that a word is mostly either clear or lost.
_EVENNESS = 1.5
_QUANTILES = 400
_NEIGHBOURS = 10
_ODDS_PER_SOUND = 0.2
_LEAST_ERROR, _MOST_WRONG = 0.001, 0.59
_INSERTIONS = ("a", "the", "and", "uh", "to", "i", "it", "in", "you", "so", "of", "is")

Rivals = list[tuple[str, float]]


def spelled_out(text: str) -> list[str]:
    """The words as they are said: "61C at 5:05 PM" is "sixty one c at five oh five pm"."""
    text = re.sub(r"(\d):0(\d)", r"\1 oh \2", text.lower().replace(":00", ""))
    text = re.sub(r"(\d+)(?:st|nd|rd|th)\b", lambda found: num2words(found[1], to="ordinal"), text)
    return re.findall(r"[^\W\d_]+(?:'[a-z]+)?", re.sub(r"\d+", lambda found: f" {num2words(found[0])} ", text))


@functools.cache
def _shape(error: float) -> tuple[float, float]:
    """The beta distribution of doubt under which the top word is wrong this often. A runner-up may be on top."""
    quantiles = (np.arange(_QUANTILES) + 0.5) / _QUANTILES

    def excess(mean: float) -> float:
        doubt = betaincinv(_EVENNESS * mean, _EVENNESS * (1 - mean), quantiles)
        return float(np.minimum(doubt, 1 - _RUNNERS_UP[0] * doubt).mean()) - error

    mean = brentq(excess, 1e-6, 1 - 1e-6, xtol=1e-4)
    return _EVENNESS * mean, _EVENNESS * (1 - mean)


class NoisyChannel:
    def __init__(self, phrases: Iterable[str]) -> None:
        """Mistakes are drawn from the words of `phrases`, numbers, dates and common English."""
        known = {word for phrase in phrases for word in phrase.split() if word.isalpha()}
        numbers = {word for n in range(101) for word in spelled_out(f"{n} {n}th")}
        self._words = sorted({w.lower() for w in (*known, *numbers, *MONTHS, *WEEKDAYS, *STOP_WORDS) if w.isalpha()})
        self._sounds = sound_keys((word,) for word in self._words)
        self._neighbours = functools.cache(self._find_neighbours)

    def hear(self, words: list[str], word_error: float, chance: Random) -> list[Hypothesis]:
        paths: list[tuple[tuple[str, ...], float]] = [((), 1.0)]
        for word in words:
            for truth, share in ((word, 1 - _INSERTED), ("", _INSERTED)):
                rivals = self._rivals(truth, min(_MOST_WRONG, word_error * share), chance)
                longer = (((*path, rival), p * q) for path, p in paths for rival, q in rivals)
                paths = heapq.nlargest(LONGEST_LIST, longer, key=lambda path: path[1])
        listed = merged(Hypothesis(" ".join(filter(None, path)), p) for path, p in paths)
        return [Hypothesis(each.text, float(f"{each.p * 0.9999:.5g}")) for each in listed]

    def _rivals(self, truth: str, error: float, chance: Random) -> Rivals:
        if error < _LEAST_ERROR:
            return [(truth, 1.0)]
        doubt = chance.betavariate(*_shape(round(error, 3)))
        odds = [1 - doubt, *(doubt * share for share in _RUNNERS_UP)]
        place = chance.choices(range(len(odds) + 1), [*odds, doubt * _OFF_THE_LIST])[0]
        words = self._mistakes(truth, len(odds), chance)
        words.insert(place, truth)
        return list(zip(words, odds, strict=False))

    def _mistakes(self, truth: str, count: int, chance: Random) -> list[str]:
        if not truth:
            return chance.sample(_INSERTIONS, count)
        odds, drawn = {**self._neighbours(truth), "": _DELETED}, []
        for _ in range(count):
            drawn.append(chance.choices(list(odds), list(odds.values()))[0])
            del odds[drawn[-1]]
        return drawn

    def _find_neighbours(self, word: str) -> dict[str, float]:
        nearest = extract(sound_keys([(word,)])[0], self._sounds, scorer=Levenshtein.distance, limit=_NEIGHBOURS + 1)
        odds = {
            self._words[at]: math.pow(_ODDS_PER_SOUND, distance / LETTERS_PER_SOUND)
            for _, distance, at in nearest
            if self._words[at] != word.replace("'", "")
        }
        return {other: (1 - _DELETED) * each / sum(odds.values()) for other, each in odds.items()}
