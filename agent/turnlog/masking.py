"""Keeping the long numbers that callers give, such as those of phones and cards, out of the logs."""

import logging
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from agent.discourse.acts import of_type
from agent.turnlog.records import TurnRecord

MASK = "[digits]"
_SHORTEST_PHONE, _SHORTEST_PART = 7, 3
_ONE_DIGIT = """zero oh o two three four five six seven eight nine double
    cero uno dos tres cuatro cinco seis siete ocho nueve veinte treinta cuarenta cincuenta
    sesenta setenta ochenta noventa twenty thirty forty fifty sixty seventy eighty ninety"""
_TWO_DIGITS = r"""ten eleven twelve (?:thir|four|fif|six|seven|eigh|nine)teen hundred triple
    diez once doce trece catorce quince dieci\w+ veinti\w+ \w*cientos quinientos"""
_ONE = rf"\d|[零〇一幺二两三四五六七八九]|(?<!the )(?<!that )(?<!next )\bone\b|\b(?:{'|'.join(_ONE_DIGIT.split())})\b"
_TWO = rf"\b(?:{'|'.join(_TWO_DIGITS.split())})\b"
# A recognizer writes some digits as other words, and punctuates at will. Callers join groups with words of their own.
_JOINING = """to too for won ate uh um er and then next followed by the my it's is are okay ok so sorry number
    area code phone card dash hyphen space dot y luego después el mi es eh este número área código teléfono guion"""
_JOIN = rf"[\s,.:;!?()/*#，、。–—-]|\b(?:{'|'.join(_JOINING.split())})\b|然后|接着|号码|区号|电话|[是的再转杠嗯]"
_BETWEEN = rf"(?:{_JOIN}){{0,14}}"
_MOMENT = r"(?<![\d-])(?:19|20)\d\d-[01]\d-[0-3]\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:[+-]\d\d:\d\d)?)?(?![\d-])"
_RUN = re.compile(rf"(?P<moment>{_MOMENT})|(?:{_ONE}|{_TWO})(?:{_BETWEEN}(?:{_ONE}|{_TWO}))*", re.IGNORECASE)
_DIGIT = re.compile(rf"{_ONE}|({_TWO})", re.IGNORECASE)
_NO_OTHER_WORDS = re.compile(rf"(?:{_ONE}|{_TWO}|{_JOIN})++", re.IGNORECASE)
_DIGIT_LAST = re.compile(rf"(?:{_ONE}|{_TWO})\W*$", re.IGNORECASE)
# Between two groups of a number, a caller may answer our questions about the first.
_MOST_TURNS_BETWEEN = 2
_UNDERSTOOD, _MAYBE_MEANT = 0.5, 0.2
# Not the date that begins a session's name.
_UNBROKEN = re.compile(rf"(?<!\d)(?!\d{{8}}-\d{{6}}-)\d{{{_SHORTEST_PHONE},}}")
_OUR_OWN = {
    *("kind", "format", "session", "turn", "now", "timings_ms", "gap_ms", "versions"),
    *("tap", "pointing", "audio", "key"),
}


def masked(text: str, shortest: int, parts: Collection[str] = ()) -> str:
    """Runs of at least so many digits, in figures or in the words of any language that we speak, or with a part."""

    def hidden(run: re.Match[str]) -> str:
        is_long = not run["moment"] and _count(run[0]) >= shortest
        return MASK if is_long or any(part in _figures(run[0]) for part in parts) else run[0]

    return _RUN.sub(hidden, text)


def without_numbers(text: str) -> str:
    """For what a line says of a call, where a number is unbroken and an IP address must stay."""
    return _UNBROKEN.sub(MASK, text)


class NumberlessFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return without_numbers(super().format(record))


@dataclass
class _Turn:
    record: TurnRecord
    digits: int
    """How many of the caller's digits may belong to a long number."""
    is_part: bool = False


class Masker:
    """For one session. Until the caller gives a long number nothing is masked, so what we say from our data stays."""

    def __init__(self, shortest: int) -> None:
        self._shortest = shortest
        self._recent: list[_Turn] = []
        """From the turn before the first group of what may yet prove a long number."""
        self._has_heard_one = False
        self._parts: set[str] = set()
        """Its groups in figures, which later turns may hold as a flight or a time."""

    def for_the_log(self, record: TurnRecord) -> tuple[list[TurnRecord], bool]:
        """The turn, after any earlier ones that must be logged again; and whether its audio may be kept."""
        if not self._shortest:
            return [record], True
        before = self._recent[-1].record if self._recent else TurnRecord()
        latest = _Turn(record, _loose_digits(record, before))
        if not any(turn.digits for turn in self._recent[-_MOST_TURNS_BETWEEN - 1 :]):
            self._recent = self._recent[-1:]
            if latest.digits and self._recent and not self._has_heard_one:
                # A first group may pass for a route or a time.
                self._recent[0].digits = max(map(_digits_at_end, _texts(before)), default=0)
        self._recent.append(latest)
        if any(masked(text, self._shortest) != text for text in _texts(record)):
            latest.digits = max(latest.digits, self._shortest)
        if self._has_heard_one:
            self._recent = [latest]
        elif sum(turn.digits for turn in self._recent) < self._shortest:
            return [record], True
        first = next((at for at, turn in enumerate(self._recent) if turn.digits), -1)
        self._has_heard_one, turns = True, self._recent[first:]
        for turn in turns:
            turn.is_part = turn.digits > 0 or (turn is not latest and any(map(_count, _texts(turn.record))))
            if turn.is_part:
                texts = (*_texts(turn.record), *(act.value for act in turn.record.acts))
                runs = (_figures(run[0]) for text in texts for run in _RUN.finditer(text) if not run["moment"])
                self._parts.update(run for run in runs if len(run) >= _SHORTEST_PART)
        return [self._hidden(turn) for turn in turns], not latest.is_part

    def _hidden(self, turn: _Turn) -> TurnRecord:
        """A number's own turn has its parts too, in rival hypotheses and parses. Later turns may say it back."""
        fields = turn.record.model_dump(mode="json")
        shortest = min(turn.digits or _SHORTEST_PART, _SHORTEST_PART) if turn.is_part else _SHORTEST_PHONE
        hidden = _masked_all(fields, min(self._shortest, shortest), self._parts)
        if cut := hidden["input"]["interruption"]:
            cut["heard_text"] = masked(cut["heard_text"], _SHORTEST_PART)
        if turn.is_part:
            hidden["input"]["audio"] = None
        is_same = hidden == fields and not turn.is_part
        return turn.record if is_same else TurnRecord.model_validate(hidden | {"masked": True})


def _texts(record: TurnRecord) -> list[str]:
    wizard = (record.wizard.transcript, record.wizard.reply) if record.wizard else ()
    return list(filter(None, (record.input.text, record.input.keys, *(each.text for each in record.nbest), *wizard)))


def _count(text: str) -> int:
    return sum(2 if digit[1] else 1 for digit in _DIGIT.finditer(text))


def _figures(text: str) -> str:
    return re.sub(r"\D", "", text)


def _digits_at_end(text: str) -> int:
    return _count(list(_RUN.finditer(text))[-1][0]) if _DIGIT_LAST.search(text) else 0


def _loose_digits(record: TurnRecord, before: TurnRecord) -> int:
    """The caller's digits, less those that were a route, a time or a menu's key. A word said in passing is none."""
    meant = [act for act in of_type(record.acts, "inform", "deny") if act.p >= _MAYBE_MEANT]

    def loose(text: str) -> int:
        count, values = _count(text), dict[str, int]()
        if _NO_OTHER_WORDS.fullmatch(text):
            return 0 if _is_answer(record, before, count) else count
        for act in meant:
            if _may_account_for(act.value, _figures(text)):
                values[act.slot] = max(values.get(act.slot, 0), _count(act.value))
        return left if (left := count - sum(values.values())) >= _SHORTEST_PART else 0

    return max(map(loose, _texts(record)), default=0)


def _may_account_for(value: str, figures: str) -> bool:
    """A route that was guessed by sound has digits that the caller did not say. A time or a date is written anew."""
    return (
        not figures or bool(re.search(r"\d[:-]\d", value)) or any(run in figures for run in re.findall(r"\d+", value))
    )


def _is_answer(record: TurnRecord, before: TurnRecord, count: int) -> bool:
    """Whether digits with no other word chose something. Any spoken group may pass for some stop or time."""
    acts = [act for act in record.acts if act.p > _UNDERSTOOD and act.type != "unknown"]
    if not record.input.keys:
        return count < _SHORTEST_PART and any(not act.value.isdigit() for act in acts)
    was_asked, is_asked = ({act.slot for act in of_type(each.system_acts, "request")} for each in (before, record))
    return bool(acts) and (count < _SHORTEST_PART or was_asked.isdisjoint(is_asked))


def _masked_all(value: Any, shortest: int, parts: Collection[str]) -> Any:
    match value:
        case str():
            return masked(value, shortest, parts)
        case int() if len(str(value)) >= _SHORTEST_PHONE or str(value) in parts:
            return MASK
        case list():
            return [_masked_all(each, shortest, parts) for each in value]
        case dict():
            return {
                masked(key, max(shortest, _SHORTEST_PART), parts): (
                    each if key in _OUR_OWN else _masked_all(each, shortest, parts)
                )
                for key, each in value.items()
            }
    return value
