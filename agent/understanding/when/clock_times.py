"""Times of day as people say them: "half past five", "7 oh 5 pm", "noon", "in twenty minutes"."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from agent.understanding.chart import Piece
from agent.understanding.words import Words

Half = Literal["am", "pm"]

_HOUR = r"(?P<hour>2[0-4]|[01]?\d|one|noon|midday|midnight)"
_HALF = r"(?: o ?clock)?(?: (?P<half>am|pm))?"
_OFFSET = r"(?:(?:a )?(?P<word>quarter|half)|(?P<offset>[1-5]?\d)(?: minutes?)?)"
_CLOCKS = [
    re.compile(pattern)
    for pattern in (
        rf"{_HOUR}:(?P<minute>[0-5]\d){_HALF}",
        rf"{_HOUR} (?:(?:oh|o|0) (?P<minute>\d|one)|(?P<tens>[0-5]\d)){_HALF}",
        rf"(?P<hour>2[0-3]|[01]?\d)(?P<minute>[0-5]\d)(?: hours)?{_HALF}",
        rf"{_OFFSET} (?P<side>past|after|to|till|til|before|of) {_HOUR}{_HALF}",
        rf"(?P<word>half) {_HOUR}{_HALF}",
        rf"(?:12 (?:oclock )?)?{_HOUR}{_HALF}",
    )
]
_AMOUNT = r"(?:about |around )?(?:(?P<count>\d{1,3}|an?|one|a couple of|a few|half an|a half|a quarter of an) )"
_LENGTH = rf"{_AMOUNT}(?P<unit>min|mins|minutes?|hours?)(?P<half> and a half)?"
_DELAYS = [re.compile(rf"in {_LENGTH}(?: from now)?"), re.compile(rf"{_LENGTH} from now")]
_COUNTS = {"a couple of": 2, "a few": 5, "half an": 0.5, "a half": 0.5, "a quarter of an": 0.25}
_NAMED_HOURS = {"one": 1, "noon": 12, "midday": 12, "midnight": 0}
_MARKED = re.compile(r":|\b(?:am|pm|o ?clock|noon|midday|midnight|past|quarter|half|hours)\b")
_LONGEST = 7


@dataclass(frozen=True)
class ClockTime:
    minutes: int
    """Since midnight. Where `either_half` is set, this is the morning reading."""
    either_half: bool
    marked: bool
    """The words can only be a time. "Five" might as well be a route or a count."""

    def in_half(self, half: Half) -> int:
        return self.minutes + 720 if self.either_half and half == "pm" else self.minutes


@functools.lru_cache(maxsize=64)
def time_pieces(words: Words) -> tuple[Piece, ...]:
    """Pieces labelled `clock` (a ClockTime) and `delay` (a timedelta from now)."""
    return tuple(_time_pieces(words))


def _time_pieces(words: Words) -> Iterator[Piece]:
    for start in range(len(words)):
        for end in range(start + 1, min(len(words), start + _LONGEST) + 1):
            text = " ".join(words[start:end])
            if match := next(filter(None, (pattern.fullmatch(text) for pattern in _CLOCKS)), None):
                yield Piece(start, end, "clock", _clock_time(match))
            elif match := next(filter(None, (pattern.fullmatch(text) for pattern in _DELAYS)), None):
                yield Piece(start, end, "delay", _delay(match))


def _clock_time(match: re.Match[str]) -> ClockTime:
    parts = {name: value for name, value in match.groupdict().items() if value}
    said = parts["hour"]
    hour = _NAMED_HOURS[said] if said in _NAMED_HOURS else int(said)
    minutes = int((parts.get("minute") or parts.get("tens") or parts.get("offset") or "0").replace("one", "1"))
    minutes = {"quarter": 15, "half": 30}.get(parts.get("word", ""), minutes)
    if parts.get("side", "past") not in ("past", "after"):
        minutes = -minutes
    is_definite = hour == 0 or hour > 12 or said in ("noon", "midday") or said.startswith("0")
    if "half" in parts and 1 <= hour <= 12 and said not in ("noon", "midday"):
        hour = hour % 12 + (12 if parts["half"] == "pm" else 0)
    either_half = not is_definite and "half" not in parts
    return ClockTime(
        (60 * hour + minutes) % (720 if either_half else 1440), either_half, bool(_MARKED.search(match[0]))
    )


def _delay(match: re.Match[str]) -> timedelta:
    count = int(match["count"]) if match["count"].isdigit() else _COUNTS.get(match["count"], 1)
    return timedelta(minutes=(count + (0.5 if match["half"] else 0)) * (60 if match["unit"][0] == "h" else 1))
