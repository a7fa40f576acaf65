"""Spelling words by their sound, so that an edit distance says how easily two are mistaken."""

import re
from collections.abc import Iterable

from agent.speech.phonemes import phonemes_of
from agent.understanding.words import Words

# Each sound is three letters, from broad to exact: near sounds differ in one letter, far ones in three.
LETTERS_PER_SOUND = 3
_FEATURES = {
    "p": "SPp", "b": "SPb", "t": "STt", "d": "STd", "k": "SKk", "ɡ": "SKg", "ɾ": "STd", "ʔ": "STt", "x": "SKk",
    "f": "FPf", "v": "FPb", "θ": "FTf", "ð": "FTd", "s": "FZs", "z": "FZs", "ʃ": "FCc", "ʒ": "FCj", "h": "FHh",
    "tʃ": "SCc", "dʒ": "SCj", "m": "NNm", "n": "NNn", "ŋ": "NNq",
    "l": "LWl", "ɬ": "LWl", "w": "LWw", "ɹ": "LRr", "r": "LRr", "j": "LIi",
    "i": "VIi", "ɪ": "VIy", "ᵻ": "VIy", "eɪ": "VIe", "ɛ": "VEe", "e": "VEe", "æ": "VEa", "aɪ": "VAi", "aʊ": "VAu",
    "ə": "VEy", "ɐ": "VEy", "ʌ": "VAy", "ɑ": "VAa", "a": "VAa", "ɔ": "VAo", "ɔɪ": "VOi",
    "oʊ": "VOo", "o": "VOo", "ʊ": "VOy", "u": "VOu", "ɚ": "VEyLRr", "ɜ": "VEyLRr",
}  # fmt: skip
_SOUND = re.compile("|".join(sorted(_FEATURES, key=len, reverse=True)))
_DOUBLED = re.compile(r"([A-Z]{2}[a-z])\1+")
_OUTLINE = str.maketrans("EAOWCH", "VVVVZV")
_MOST_REMEMBERED = 200_000

_known: dict[str, str] = {}


def sound_keys(phrases: Iterable[Words]) -> list[str]:
    """Word breaks leave no trace, since a recognizer moves them freely: "Mickey's port", "McKeesport"."""
    phrases = list(phrases)
    # No lock is held for long: a turn must not wait while another thread works through a city's names.
    words = {word for phrase in phrases for word in phrase}
    keys = {word: key for word in words if (key := _known.get(word)) is not None}
    new = list(words - keys.keys())
    for word, ipa in zip(new, phonemes_of(new), strict=True):
        keys[word] = "".join(_FEATURES[sound] for sound in _SOUND.findall(ipa))
    if len(_known) > _MOST_REMEMBERED:
        _known.clear()
    _known.update(keys)
    return [_DOUBLED.sub(r"\1", "".join(keys[word] for word in phrase)) for phrase in phrases]


def outline(key: str) -> str:
    """One letter a sound, with near sounds alike: quick to compare, to rule most names out."""
    return key[1::LETTERS_PER_SOUND].translate(_OUTLINE)
