"""English names that are written in Chinese characters for their sound."""

import re
from collections.abc import Sequence

# Mandarin has no clusters and few final consonants, so each of these syllables stands for a lone consonant.
_CONSONANTS = {
    "si": "s", "zi": "z", "ci": "ts", "te": "t", "de": "d", "ke": "k", "ge": "g", "bu": "b", "pu": "p", "mu": "m",
    "fu": "f", "er": "l",
}  # fmt: skip
_RESPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        ("^j(?=i$)", "k"), ("^x", "sh"), ("^q", "ch"), ("^zh", "j"), ("^c(?!h)", "ts"), ("(?<=[aeo])i$", "y"),
        ("(?<=[^aeiou])ay$", "y"), ("ie$", "ay"), ("ui$", "wi"), ("i$", "ee"), ("ao$", "o"), ("uo$|ou$", "o"),
        ("u$", "oo"),
    ]
]  # fmt: skip
_FEWEST_SYLLABLES = 3


def in_latin_letters(syllables: Sequence[str]) -> str:
    """ "Ken ni wu de" is spelled as English would read it. A Chinese name, with no such syllable, stays in pinyin."""
    if len(syllables) < _FEWEST_SYLLABLES or _CONSONANTS.keys().isdisjoint(syllables[1:]):
        return "".join(syllables)
    return "".join(_spelled(*pair) for pair in zip(syllables, [*syllables[1:], ""], strict=True))


def _spelled(syllable: str, following: str) -> str:
    if syllable in _CONSONANTS:
        return syllable if syllable.endswith("e") and following in ("te", "de") else _CONSONANTS[syllable]
    for pattern, replacement in _RESPELLINGS:
        syllable = pattern.sub(replacement, syllable)
    return syllable
