"""Phone numbers and lengths of time, as people say them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

from agent.discourse.acts import of_type
from agent.understanding.chart import Piece
from agent.understanding.slots import Mention
from agent.understanding.utterance import Utterance
from agent.understanding.when.delays import length_pieces
from agent.understanding.when.reader import is_correction
from agent.understanding.words import Words

_Run = tuple[int, int, str]
"""Where digits start and end among the words, and what they spell."""

_DIGITS = {"one": "1", "oh": "0", "o": "0"}
# What a recognizer writes for a digit. These count inside a number, or at the start of a reply that is one.
_MISHEARD = {"to": "2", "too": "2", "for": "4", "won": "1", "ate": "8"}
_REPEATS = {"double": 2, "triple": 3}
_SHORTEST_PHONE, _LONGEST_PHONE = 7, 17
_LAST_GROUP, _WITH_AREA_CODE = 4, 10
_MEASURES = re.compile(r"min\w*|hours?|[ap]m|oclock|[b-hj-z]")
# A number with no unit must give way to "Delta 109".
_BARE_NUMBER = 3


def read_phones(utterance: Utterance) -> Iterator[Piece]:
    """Pieces labelled `phone`. In answer to the question, too few digits are still an attempt at one."""
    words, runs = utterance.words, list(_digit_runs(utterance.words))
    shortest = 3 if "phone" in utterance.in_question else _SHORTEST_PHONE
    for start, end, digits in (*runs, *_corrected(words, runs)):
        if shortest <= len(digits) <= _LONGEST_PHONE:
            yield Piece(start, end, "phone", Mention(words[start:end], [(digits, 1.0)], surprisal=0))


def _corrected(words: Words, runs: Sequence[_Run]) -> Iterator[_Run]:
    """In "412 555 0163, no, 64", the digits after the correction are the end of the number."""
    longest = [run for run in runs if not any(a <= run[0] and run[1] <= b and (a, b) != run[:2] for a, b, _ in runs)]
    for (start, stop, first), (resumes, end, second) in pairwise(longest):
        is_local = len(first) == _SHORTEST_PHONE and len(second) <= _LAST_GROUP
        length = len(first) if is_local else max(len(first), _WITH_AREA_CODE)
        digits = first[: max(0, length - len(second))] + second
        is_a_measure = _MEASURES.fullmatch("".join(words[end : end + 1]))
        if is_correction(words[stop:resumes]) and len(digits) >= length and not is_a_measure:
            yield start, end, digits


def _digit_runs(words: Words) -> Iterator[_Run]:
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
                yield start, end, digits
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
