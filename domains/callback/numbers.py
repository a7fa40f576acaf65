"""Phone numbers and lengths of time, as people say them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from agent.discourse.acts import of_type
from agent.understanding.chart import Piece
from agent.understanding.slots import Mention
from agent.understanding.utterance import Utterance
from agent.understanding.when.delays import length_pieces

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
    """Pieces labelled `lead`, in minutes. A bare number is one if it was asked for, or may correct the offer."""
    words = utterance.words
    days = (replace(piece, value=timedelta(days=1)) for piece in utterance.labelled("day"))
    for piece in (*length_pieces(words), *days):
        minutes = str(piece.value // timedelta(minutes=1))
        yield Piece(piece.start, piece.end, "lead", Mention(utterance.said(piece), [(minutes, 1.0)], surprisal=0))
    may_correct = utterance.topic.memory.get("lead_min") and of_type(utterance.asked, "offer") and "the" not in words
    for at, word in enumerate(words if may_correct or "lead" in utterance.in_question else ()):
        if re.fullmatch("[0-9]{1,4}", word):
            yield Piece(at, at + 1, "lead", Mention((word,), [(word, 1.0)], surprisal=_BARE_NUMBER))
