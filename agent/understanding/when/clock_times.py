"""Times of day as people say them: "half past five", "7 oh 5 pm", "noon", "sixish"."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from agent.understanding.chart import Piece
from agent.understanding.words import Words, words_of

Half = Literal["am", "pm"]
Event = Literal["starts", "ends"]
DAY_MINUTES = 24 * 60

_HOUR = r"(?P<hour>2[0-4]|[01]?\d|one|noon|midday|midnight)"
_HALF = r"(?: o ?clock)?(?: (?P<half>am|pm))?(?: ish| sharp| on the dot)?"
_OFFSET = r"(?:(?:a )?(?P<word>quarter|half|1/4|1/2)|(?P<offset>[1-5]?\d)(?: minutes?)?)"
_CLOCKS = [
    re.compile(pattern)
    for pattern in (
        rf"{_HOUR}:(?P<minute>[0-5]\d){_HALF}",
        rf"{_HOUR} (?:(?:oh|o|0) (?P<minute>\d|one)|(?P<tens>[0-5]\d)){_HALF}",
        rf"(?P<hour>2[0-3]|[01]?\d)(?P<minute>[0-5]\d)(?: hours)?{_HALF}",
        rf"{_OFFSET} (?P<side>past|after|to|till|til|before|of) {_HOUR}(?::00)?{_HALF}",
        rf"(?P<word>half) {_HOUR}{_HALF}",
        rf"(?:12 (?:oclock )?)?{_HOUR}{_HALF}",
    )
]
_NAMED_HOURS = {"one": 1, "noon": 12, "midday": 12, "midnight": 0}
_MARKED = re.compile(r":|\b(?:am|pm|o ?clock|noon|midday|midnight|past|quarter|half|hours|ish|sharp|dot)\b")
_LONGEST = 7


@dataclass(frozen=True)
class ClockTime:
    minutes: int
    """Since midnight. Where `either_half` is set, this is the morning reading."""
    either_half: bool
    marked: bool
    """The words can only be a time. "Five" might as well be a route or a count."""
    event: Event | None = None
    """Set if this is the time of something other than the ride."""

    def in_half(self, half: Half) -> int:
        return self.minutes + 720 if self.either_half and half == "pm" else self.minutes

    def is_nearer_as_pm(self, minutes: int) -> bool:
        return abs(self.in_half("pm") - minutes) < abs(self.in_half("am") - minutes)


@functools.lru_cache(maxsize=64)
def time_pieces(words: Words) -> tuple[Piece, ...]:
    """Pieces labelled `clock` (a ClockTime), for every stretch that could be one."""
    return tuple(_time_pieces(words))


def _time_pieces(words: Words) -> Iterator[Piece]:
    words = tuple(map(_with_ish_apart, words))
    for start in range(len(words)):
        for end in range(start + 1, min(len(words), start + _LONGEST) + 1):
            text = " ".join(words[start:end])
            if match := next(filter(None, (pattern.fullmatch(text) for pattern in _CLOCKS)), None):
                yield Piece(start, end, "clock", _clock_time(match))


def _with_ish_apart(word: str) -> str:
    stem = " ".join(words_of(word.removesuffix("ish"))) if word.endswith("ish") else ""
    return f"{stem} ish" if stem.isdigit() or stem in _NAMED_HOURS else word


def _clock_time(match: re.Match[str]) -> ClockTime:
    parts = {name: value for name, value in match.groupdict().items() if value}
    said = parts["hour"]
    hour = _NAMED_HOURS[said] if said in _NAMED_HOURS else int(said)
    minutes = int((parts.get("minute") or parts.get("tens") or parts.get("offset") or "0").replace("one", "1"))
    minutes = {"quarter": 15, "1/4": 15, "half": 30, "1/2": 30}.get(parts.get("word", ""), minutes)
    if parts.get("side", "past") not in ("past", "after"):
        minutes = -minutes
    is_definite = hour == 0 or hour > 12 or said in ("noon", "midday") or said.startswith("0")
    if "half" in parts and 1 <= hour <= 12 and said not in ("noon", "midday"):
        hour = hour % 12 + (12 if parts["half"] == "pm" else 0)
    either_half = not is_definite and "half" not in parts
    return ClockTime(
        (60 * hour + minutes) % (720 if either_half else 1440), either_half, bool(_MARKED.search(match[0]))
    )


def clock(minutes: int) -> str:
    return f"{minutes // 60 % 24:02}:{minutes % 60:02}"


def minutes_of(time: str) -> int:
    hours, minutes = time.split(":")
    return 60 * int(hours) + int(minutes)


def is_likelier_pm(words: Words, held_minutes: int) -> bool:
    """Whether the words' time lacks its half of the day, and is put in place of one nearer to its later reading."""
    longest = max(time_pieces(words), key=lambda piece: piece.end - piece.start, default=None)
    return longest is not None and longest.value.is_nearer_as_pm(held_minutes)
