"""Weeks and months, which name no one day: "next week", "in May", "the end of the month"."""

from collections.abc import Iterator
from datetime import date, timedelta

from agent.understanding.chart import Piece
from agent.understanding.when.dates import MONTHS
from agent.understanding.when.spans import WordMatch, matches
from agent.understanding.words import Words

_NAME = rf"(?:{'|'.join(MONTHS)})"
_PART = r"(?:(?:the )?(?:(?P<end>end|last week)|start|beginning|middle|(?:1st|2nd|3rd) week) of|early|mid|late|later)"
_PERIOD = (
    rf"(?:(?:in|during|for|around) )?(?:(?P<part>{_PART}) (?:in )?)?"
    rf"(?:the week after (?P<after_next>next)|(?P<which>this|next|(?:this|the) coming|(?(part)the|(?!)))"
    rf" (?P<unit>week|month)|(?:this |next )?(?P<month>{_NAME}))"
)
_WEEK = timedelta(weeks=1)


def period_pieces(words: Words, today: date) -> Iterator[Piece]:
    """Pieces labelled `period`, with its first day."""
    for match in matches(_PERIOD, words):
        # Alone among other words, "may" is a verb and "April" a name.
        if match[0] != match["month"] or len(words) == 1:
            yield Piece(*match.span(), "period", _first_day(match, today))


def _first_day(match: WordMatch, today: date) -> date:
    ahead = 2 if match["after_next"] else int(match["which"] not in ("this", "the"))
    if match["unit"] == "week" or match["after_next"]:
        return today - timedelta(today.weekday()) + ahead * _WEEK
    if match["month"]:
        ahead = (MONTHS.index(match["month"]) + 1 - today.month) % 12
    years, month = divmod(today.month - 1 + ahead + bool(match["end"]), 12)
    return date(today.year + years, month + 1, 1) - _WEEK * bool(match["end"])
