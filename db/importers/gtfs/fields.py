"""GTFS field types. Each parser raises BadRow, naming the column."""

import math
import re
from collections.abc import Container, Mapping
from datetime import date
from functools import lru_cache
from typing import TypeVar
from zoneinfo import ZoneInfo

from db.importers.skips import BadRow

T = TypeVar("T")

_TIME = re.compile(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d))?")
_DATE = re.compile(r"(\d{8}|\d{4}-\d\d-\d\d)(?:\.0)?")
_WHOLE = re.compile(r"\d{1,10}(\.\d*)?([eE]\+?0?\d)?")
_LARGEST = 2**31 - 1


@lru_cache(maxsize=1 << 16)
def seconds(column: str, text: str) -> int:
    """A time of the service day, which may be past 24:00:00."""
    if not (match := _TIME.fullmatch(text)):
        raise BadRow(f"{column} is not a time like 17:30:00", text)
    return int(match[1]) * 3600 + int(match[2]) * 60 + int(match[3] or 0)


def day(column: str, text: str) -> date:
    try:
        if match := _DATE.fullmatch(text):
            return date.fromisoformat(match[1])
    except ValueError:
        pass
    raise BadRow(f"{column} is not a date like 20260131", text)


@lru_cache(maxsize=1 << 12)
def whole(column: str, text: str, most: int = _LARGEST) -> int:
    """A whole number from 0 to `most`; blank is 0. Data frames write them as "1.0"."""
    value = float(text or 0) if _WHOLE.fullmatch(text or "0") else math.nan
    if not value.is_integer() or value > most:
        raise BadRow(f"{column} is not a whole number" + (f" from 0 to {most}" if most < _LARGEST else ""), text)
    return int(value)


def number(column: str, text: str, limit: float = math.inf) -> float:
    """A finite number no further from zero than `limit`."""
    try:
        # No latitude or longitude is in the thousands, so a comma in one is a decimal comma.
        value = float(text.replace(",", ".").replace("\N{MINUS SIGN}", "-") if limit < 1000 else text)
    except ValueError:
        raise BadRow(f"{column} is not a number", text) from None
    if not math.isfinite(value) or abs(value) > limit:
        raise BadRow(f"{column} is out of range", text)
    return value


def zone(column: str, text: str) -> str:
    try:
        return ZoneInfo(text).key
    except (KeyError, ValueError, OSError):
        raise BadRow(f"{column} is not a time zone like America/New_York", text) from None


def stated(text: str) -> bool | None:
    """1 is yes and 2 is no. The row is worth having whatever else it says."""
    return {"1": True, "2": False}.get(text.removesuffix(".0"))


def words(text: str) -> str:
    """A name with its inner white space tidied."""
    return " ".join(text.split())


def known(column: str, text: str, rows: Mapping[str, T], file: str) -> T:
    """What a foreign id refers to."""
    try:
        return rows[text]
    except KeyError:
        raise BadRow(f"{column} matches no usable row of {file}", text) from None


def check_new(column: str, text: str, seen: Container[str]) -> None:
    if text in seen:
        raise BadRow(f"{column} repeats an earlier row", text)
