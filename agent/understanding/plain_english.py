"""How likely words are as ordinary English, which is what a name has to beat."""

import functools
import math
from collections import defaultdict

from agent.understanding.tables import kept_on_disk
from agent.understanding.words import Words

# Surprisals are in natural-log units: "the" has 3, "can't" 7, "market" 8.5, "airport" 10 and "zoo" 11.5.
_UNLISTED, _A_NUMBER = 17.0, 7.0
_RARE = 12.0
_FUNCTION_WORD = 7.0


@functools.cache
@kept_on_disk("wordfreq")
def _surprisals() -> dict[str, float]:
    from wordfreq import get_frequency_dict

    frequencies: dict[str, float] = defaultdict(float)
    for word, frequency in get_frequency_dict("en", "small").items():
        frequencies[word.replace("'", "")] += frequency
    return {word: -math.log(frequency) for word, frequency in frequencies.items()}


def surprisal(words: Words) -> float:
    """Minus the log probability of the words, each by its frequency in English."""
    known = _surprisals()
    return sum(known.get(word) or (_A_NUMBER if word[0].isdigit() else _UNLISTED) for word in words)


def is_rare(word: str) -> bool:
    return surprisal((word,)) >= _RARE


def is_english(word: str) -> bool:
    return word in _surprisals()


def has_content(word: str) -> bool:
    """False for the few hundred words, such as "they" and "very", that a sentence can lose."""
    return surprisal((word,)) >= _FUNCTION_WORD
