"""Flight numbers as people say them: "one oh nine", "eleven fifty two", "two double seven"."""

import re
from collections.abc import Iterator

from agent.understanding.chart import Piece
from agent.understanding.words import Words

_DIGITS = {"one": "1", "oh": "0", "o": "0"}
# What a recognizer writes for a digit. These count only between two that are certain.
_MISHEARD_DIGITS = {"to": "2", "too": "2", "for": "4", "won": "1", "ate": "8"}
_REPEATS = {"double": 2, "triple": 3}
_MOST_WORDS = 4


def number_pieces(words: Words) -> Iterator[Piece]:
    """Pieces labelled `number`, each holding the digits with no leading zero."""
    for start in range(len(words)):
        for end in range(start + 1, min(len(words), start + _MOST_WORDS) + 1):
            digits = _digits(words[start:end])
            if re.fullmatch(r"[0-9]{1,4}", digits) and int(digits):
                yield Piece(start, end, "number", str(int(digits)))


def _digits(words: Words) -> str:
    if words[0] in ("oh", "o") or words[-1] in _REPEATS:
        return ""
    digits, times = "", 1
    for at, word in enumerate(words):
        if word in _REPEATS:
            times = _REPEATS[word]
            continue
        known = _DIGITS | _MISHEARD_DIGITS if 0 < at < len(words) - 1 else _DIGITS
        # "Eleven fifty two" is often written down as 11:52.
        digits += known.get(word, word.replace(":", "")) * times
        times = 1
    return digits
