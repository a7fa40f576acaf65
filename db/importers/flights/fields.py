"""Single values as flight files write them. Each raises BadRow, naming the column, for one that it cannot read."""

import re
from datetime import date
from decimal import Decimal

from db.importers.dates import read_date
from db.importers.skips import BadRow

DAY_MIN = 1440
# Bounded, so that every value fits a 32-bit column. Spreadsheets add the dollar sign and the thousands commas.
_NUMBER = re.compile(r"[-+]?\$?(\d{1,7}|\d{1,3},\d{3}|\d,\d{3},\d{3})(\.\d*)?([eE](-\d\d?|\+?0?[0-6]))?", re.ASCII)
_ISO_DATE = re.compile(r"(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[T ]00:00(?::00)?)?", re.ASCII)
_YEARS = range(1900, 2200)


def decimal(text: str, column: str) -> Decimal:
    text = text.replace("\N{MINUS SIGN}", "-")
    # A comma before one or two last digits cannot be a thousands one.
    plain = re.sub(r",(?=\d\d?$)", ".", text) if "," in text else text
    if not _NUMBER.fullmatch(plain) or abs(number := Decimal(plain.replace("$", "").replace(",", ""))) >= 10**7:
        raise BadRow(f"{column} is not a number", text)
    return number


def real(text: str, column: str) -> float:
    return float(decimal(text, column))


def whole(text: str, column: str) -> int:
    number = decimal(text, column)
    if number != int(number):
        raise BadRow(f"{column} is not a whole number", text)
    return int(number)


def cents(text: str, column: str) -> int:
    dollars = decimal(text, column)
    if dollars < 0:
        raise BadRow(f"{column} is negative", text)
    return round(dollars * 100)


def clock(text: str, column: str) -> int:
    """HHMM or HH:MM as minutes since midnight. 2400 gives a whole day."""
    hours, minutes = divmod(whole(re.sub(r":(?=\d\d$)", "", text), column), 100)
    if minutes > 59 or not 0 <= hours * 60 + minutes <= DAY_MIN:
        raise BadRow(f"{column} is not a time like 0730", text)
    return hours * 60 + minutes


def calendar_day(year: int, month: int, day: int, column: str) -> date:
    try:
        if year in _YEARS:
            return date(year, month, day)
    except ValueError:
        pass
    raise BadRow(f"{column} is not a day of the calendar", f"{year}-{month:02}-{day:02}")


def iso_date(text: str, column: str) -> date:
    """The year first or the month by name, since 03/04/2026 is March to some and April to others."""
    if match := _ISO_DATE.fullmatch(text):
        return calendar_day(int(match[1]), int(match[2]), int(match[3]), column)
    if not (day := read_date(text)):
        raise BadRow(f"{column} must be written year-month-day, like 2026-03-04; other orders are ambiguous", text)
    return calendar_day(day.year, day.month, day.day, column)


def airline_code(text: str, column: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9]{2}[A-Za-z]?", text):
        raise BadRow(f"{column} is not an airline code like UA", text)
    return text.upper()


def airport_code(text: str, column: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{3}", text):
        raise BadRow(f"{column} is not a three-letter airport code", text)
    return text.upper()


def flight_number(text: str, column: str) -> int:
    number = whole(text, column)
    if not 0 < number < 10_000:
        raise BadRow(f"{column} is not between 1 and 9999", text)
    return number
