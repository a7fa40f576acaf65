"""Keeping the long numbers that callers give, such as those of phones and cards, out of the logs."""

import logging
import re
from typing import Any

from agent.turnlog.records import TurnRecord

MASK = "[digits]"
_SHORTEST_PHONE, _SHORTEST_PART = 7, 3
_ONE_DIGIT = """zero oh o one two three four five six seven eight nine double
    cero uno dos tres cuatro cinco seis siete ocho nueve veinte treinta cuarenta cincuenta
    sesenta setenta ochenta noventa twenty thirty forty fifty sixty seventy eighty ninety"""
_TWO_DIGITS = r"""ten eleven twelve (?:thir|four|fif|six|seven|eigh|nine)teen hundred triple
    diez once doce trece catorce quince dieci\w+ veinti\w+ \w*cientos quinientos"""
_ONE = rf"\d|[零〇一幺二两三四五六七八九]|\b(?:{'|'.join(_ONE_DIGIT.split())})\b"
_TWO = rf"\b(?:{'|'.join(_TWO_DIGITS.split())})\b"
# A recognizer writes some digits as other words, and punctuates at will.
_BETWEEN = r"(?:[\s,.:()/*，、–-]|\b(?:to|too|for|won|ate|y|dash)\b){0,6}"
_MOMENT = r"(?<![\d-])(?:19|20)\d\d-[01]\d-[0-3]\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:[+-]\d\d:\d\d)?)?(?![\d-])"
_RUN = re.compile(rf"(?P<moment>{_MOMENT})|(?:{_ONE}|{_TWO})(?:{_BETWEEN}(?:{_ONE}|{_TWO}))*", re.IGNORECASE)
_DIGIT = re.compile(rf"{_ONE}|({_TWO})", re.IGNORECASE)
# Not the date that begins a session's name.
_UNBROKEN = re.compile(rf"(?<!\d)(?!\d{{8}}-\d{{6}}-)\d{{{_SHORTEST_PHONE},}}")
_OUR_OWN = {"kind", "format", "session", "turn", "now", "timings_ms", "versions", "tap", "pointing", "audio", "key"}


def masked(text: str, shortest: int) -> str:
    """Runs of at least so many digits, in figures or in the words of any language that we speak."""

    def hidden(run: re.Match[str]) -> str:
        digits = sum(2 if digit[1] else 1 for digit in _DIGIT.finditer(run[0]))
        return run[0] if run["moment"] or digits < shortest else MASK

    return _RUN.sub(hidden, text)


def without_numbers(text: str) -> str:
    """For what a line says of a call, where a number is unbroken and an IP address must stay."""
    return _UNBROKEN.sub(MASK, text)


class NumberlessFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return without_numbers(super().format(record))


class Masker:
    """For one session. Until the caller gives a long number nothing is masked, so what we say from our data stays."""

    def __init__(self, shortest: int) -> None:
        self._shortest = shortest
        self._has_heard_one = False

    def hears_number(self, record: TurnRecord) -> bool:
        wizard = (record.wizard.transcript, record.wizard.reply) if record.wizard else ()
        texts = (record.input.text, record.input.keys, *(each.text for each in record.nbest), *wizard)
        return self._shortest > 0 and any(text and masked(text, self._shortest) != text for text in texts)

    def for_the_log(self, record: TurnRecord) -> TurnRecord:
        """A number's own turn has its parts too, in rival hypotheses and parses. Later turns may say it back."""
        is_here = self.hears_number(record)
        self._has_heard_one |= is_here
        if not self._has_heard_one:
            return record
        fields = record.model_dump(mode="json")
        hidden = _masked_all(fields, min(self._shortest, _SHORTEST_PART if is_here else _SHORTEST_PHONE))
        if cut := hidden["input"]["interruption"]:
            cut["heard_text"] = masked(cut["heard_text"], _SHORTEST_PART)
        return record if hidden == fields else TurnRecord.model_validate(hidden | {"masked": True})


def _masked_all(value: Any, shortest: int) -> Any:
    match value:
        case str():
            return masked(value, shortest)
        case int() if len(str(value)) >= _SHORTEST_PHONE:
            return MASK
        case list():
            return [_masked_all(each, shortest) for each in value]
        case dict():
            return {
                masked(key, shortest): each if key in _OUR_OWN else _masked_all(each, shortest)
                for key, each in value.items()
            }
    return value
