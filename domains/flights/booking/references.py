"""References: eight digits, so that they can be said or keyed, of which the last checks the others."""

import hashlib
import re
from collections.abc import Iterator
from itertools import count

from agent.understanding.chart import Piece
from agent.understanding.words import Words

LENGTH, GROUP = 8, 4
# Damm's quasigroup, which catches every wrong digit and every swap of two neighbours.
_CHECK = (
    "0317598642", "7092154863", "4206871359", "1750983426", "6123045978",
    "3674209581", "5869720134", "8945362017", "9438617205", "2581436790",
)  # fmt: skip
_SOUNDS_LIKE = {"one": "1", "won": "1", "oh": "0", "o": "0", "to": "2", "too": "2", "for": "4", "ate": "8"}
_REPEATS = {"double": 2, "triple": 3}


def _check_digit(digits: str) -> str:
    check = "0"
    for digit in digits:
        check = _CHECK[int(check)][int(digit)]
    return check


def is_reference(digits: str) -> bool:
    return bool(re.fullmatch(f"[0-9]{{{LENGTH}}}", digits)) and _check_digit(digits) == "0"


def references_for(key: str) -> Iterator[str]:
    """An endless series that follows from the key alone. None starts with 0, which is the key for an operator."""
    lowest = 10 ** (LENGTH - 2)
    for attempt in count():
        digest = hashlib.sha256(f"{key}/{attempt}".encode()).digest()
        digits = str(lowest + int.from_bytes(digest) % (9 * lowest))
        yield digits + _check_digit(digits)


def spoken(reference: str) -> str:
    """Digit by digit, with a pause between the groups."""
    return ", ".join(" ".join(reference[at : at + GROUP]) for at in range(0, len(reference), GROUP))


def digits_in(words: Words) -> Piece | None:
    """The stretch that is likeliest to be a reference: one that checks, else one as long, else the most digits."""
    stretches = []
    for start in range(len(words)):
        digits, times = "", 1
        for end, word in enumerate(words[start:], start + 1):
            if word in _REPEATS:
                times = _REPEATS[word]
                continue
            said = _SOUNDS_LIKE.get(word) or word.replace(":", "")
            if not (said.isascii() and said.isdigit()):
                break
            digits, times = digits + said[0] * times + said[1:], 1
            # "To" and "for" at either end are digits only if that makes the reference check.
            if is_reference(digits) or {words[start], word}.isdisjoint(("to", "too", "for")):
                stretches.append(Piece(start, end, "digits", digits))
    return max(stretches, key=_promise, default=None)


def _promise(piece: Piece) -> tuple[bool, bool, int]:
    return is_reference(piece.value), len(piece.value) == LENGTH, len(piece.value)
