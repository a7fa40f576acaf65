"""Phone numbers and lengths of time, as people say them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from agent.understanding.acts import of_type
from agent.understanding.chart import Piece
from agent.understanding.slots import Mention
from agent.understanding.utterance import Utterance
from agent.understanding.words import Words

_DIGITS = {"one": "1", "oh": "0", "o": "0"}
# What a recognizer writes for a digit. These count inside a number, or at the start of a reply that is one.
_MISHEARD = {"to": "2", "too": "2", "for": "4", "won": "1", "ate": "8"}
_REPEATS = {"double": 2, "triple": 3}
_SHORTEST_PHONE, _LONGEST_PHONE = 7, 17
# A number with no unit must give way to "Delta 109".
_BARE_NUMBER = 3


def read_phones(utterance: Utterance) -> Iterator[Piece]:
    """Pieces labelled `phone`. In answer to the question, too few digits are still an attempt at one."""
    words, is_asked_for = utterance.words, "phone" in utterance.in_question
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
                    yield Piece(start, end, "phone", Mention(words[start:end], [(digits, 1.0)], surprisal=0))
            else:
                break


def read_leads(utterance: Utterance) -> Iterator[Piece]:
    words, known = utterance.words, utterance.pieces
    changes_it = utterance.topic.memory.get("lead_min") and of_type(utterance.asked, "offer") and "the" not in words
    utterance.pieces = [piece for piece in known if piece.label not in ("unit", "half", "lead")]
    for piece in _leads(words, known, "lead" in utterance.in_question or bool(changes_it)):
        surprisal = _BARE_NUMBER if piece.end - piece.start == 1 else 0
        yield replace(piece, value=Mention(utterance.said(piece), [(piece.value, 1.0)], surprisal=surprisal))


def _leads(words: Words, known: Sequence[Piece], may_be_bare: bool) -> Iterator[Piece]:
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
