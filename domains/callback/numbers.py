"""Phone numbers and lengths of time, as people say them."""

import re
from collections.abc import Iterator, Sequence

from agent.understanding.chart import Piece
from agent.understanding.words import Words

_DIGITS = {"one": "1", "oh": "0", "o": "0"}
# What a recognizer writes for a digit. These count inside a number, or at the start of a reply that is one.
_MISHEARD = {"to": "2", "too": "2", "for": "4", "won": "1", "ate": "8"}
_REPEATS = {"double": 2, "triple": 3}
_SHORTEST_PHONE, _LONGEST_PHONE = 7, 17
_TRUST = 0.95


def phone_pieces(words: Words, is_asked_for: bool) -> Iterator[Piece]:
    """Pieces labelled `phone`. In answer to the question, too few digits are still an attempt at one."""
    for start in range(len(words)):
        digits, times = "", 1
        for end, word in enumerate(words[start:], start + 1):
            is_inside = (bool(digits) or start == 0) and end < len(words)
            word = (_DIGITS | _MISHEARD if is_inside else _DIGITS).get(word, word).replace(":", "")
            if word == "plus" and not digits:
                digits = "+"
            elif word in _REPEATS:
                times = _REPEATS[word]
            elif re.fullmatch("[0-9]+", word):
                digits, times = digits + word * times, 1
                if (3 if is_asked_for else _SHORTEST_PHONE) <= len(digits) <= _LONGEST_PHONE:
                    yield Piece(start, end, "phone", digits, _TRUST)
            else:
                break


def lead_pieces(words: Words, known: Sequence[Piece], may_be_bare: bool) -> Iterator[Piece]:
    """Pieces labelled `lead`, holding minutes: "10 minutes", "2 and a half hours", "an hour and 20 minutes"."""
    units = {piece.start: piece for piece in known if piece.label == "unit"}
    halves = {piece.start: piece.end for piece in known if piece.label == "half"}
    leads = [piece for piece in known if piece.label == "lead"]
    for at, word in enumerate(words):
        if not re.fullmatch("[0-9]{1,4}", count := "1" if word == "one" else word):
            continue
        if unit := units.get(halves.get(at + 1, at + 1)):
            minutes = (int(count) + 0.5 * (at + 1 in halves)) * int(unit.value)
            leads.append(Piece(at, unit.end, "lead", str(int(minutes)), 1.0))
        elif may_be_bare and word != "one":
            yield Piece(at, at + 1, "lead", count, 0.85)
    yield from leads
    for hours in (piece for piece in leads if int(piece.value) % 60 == 0):
        start = hours.end + (words[hours.end : hours.end + 1] == ("and",))
        for rest in (piece for piece in leads if piece.start == start):
            yield Piece(hours.start, rest.end, "lead", str(int(hours.value) + int(rest.value)), 1.0)
