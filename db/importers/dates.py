"""Dates as people write them in a spreadsheet."""

import re
from collections.abc import Iterable
from datetime import date, datetime

EITHER_WAY = re.compile(r"\d\d?[/.-]\d\d?[/.-]\d{2,4}")
_PLAIN = (
    *("%Y-%m-%d", "%Y/%m/%d", "%d %B %Y", "%d %b %Y", "%d %b %y", "%B %d %Y", "%b %d %Y", "%d-%b-%Y", "%d-%b-%y"),
    *("%d%b%y", "%d%b%Y", "%A %B %d %Y", "%A %d %B %Y", "%a %b %d %Y", "%a %d %b %Y"),
)
_ORDERS = (("%d", "%m"), ("%m", "%d"))


def date_order(cells: Iterable[str]) -> tuple[str, ...]:
    """The patterns for a column's dates like 3/2/2026, if only day first or only month first fits them all."""
    dates = {cell for cell in cells if EITHER_WAY.match(cell)}
    orders = [tuple(mark.join([*order, year]) for mark in "/.-" for year in ("%Y", "%y")) for order in _ORDERS]
    fitting = [patterns for patterns in orders if all(read_date(cell, patterns) for cell in dates)]
    return fitting[0] if len(fitting) == 1 else ()


def read_date(cell: str, order: tuple[str, ...] = ()) -> date | None:
    """A date that has its year first or its month by name, or else fits `order`."""
    text = re.sub(r"(?i)(?<=\d)(st|nd|rd|th)\b|,|(?<=[a-z])\.|(?<=sep)t\b|[ T]0?0:00(:00)?$", "", cell)
    for pattern in (order if EITHER_WAY.match(cell) else _PLAIN) if any(map(str.isdigit, text)) else ():
        try:
            return datetime.strptime(text, pattern).date()
        except ValueError:
            continue
    return None
