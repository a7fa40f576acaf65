"""Days as people say them: "tomorrow", "next Friday", "the third of March", "3/14", "Labor Day"."""

import functools
import re
from collections.abc import Iterator
from datetime import date, timedelta

from agent.understanding.chart import Piece
from agent.understanding.when.holiday_names import next_holidays
from agent.understanding.words import Words

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip
_MONTH_NUMBERS = {form: n for n, name in enumerate(MONTHS, 1) for form in (name, name[:3])} | {"sept": 9}
_DAYS_AHEAD = {"today": 0, "tomorrow": 1, "yesterday": -1, "tomorrows": 1, "yesterdays": -1}

_WEEKDAY = rf"(?P<weekday>{'|'.join(WEEKDAYS)})s?"
_MONTH = rf"(?P<month>{'|'.join(_MONTH_NUMBERS)})"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?: (?P<year>(?:19|20) ?\d\d))?"
_ON_CALENDAR = [
    re.compile(pattern)
    for pattern in (
        rf"(?:{_WEEKDAY} )?{_MONTH} (?:the )?{_DAY}{_YEAR}",
        rf"(?:{_WEEKDAY} )?(?:the )?{_DAY} (?:of |day of )?{_MONTH}{_YEAR}",
        r"(?P<month>\d\d?)/(?P<day>\d\d?)(?:/(?P<year>\d{4}|\d\d))?",
        rf"(?:on |for |{_WEEKDAY} )the (?P<day>\d\d?)(?:st|nd|rd|th)(?: of (?P<which>this|next) month)?",
        r"(?:the )?(?P<day>\d\d?)(?:st|nd|rd|th) (?:of )?(?P<which>this|next) month",
        r"(?:the )?(?P<day>\d\d?)(?:st|nd|rd|th) of the month",
    )
]
_IN_WEEK = re.compile(rf"(?:(?P<which>this|next|this coming|coming) )?{_WEEKDAY}(?: (?:of )?(?P<week>this|next) week)?")
_IN_DAYS = re.compile(
    r"(?:in )(?P<count>\d\d?|a|one) (?P<unit>day|week)s?|(?P<n>\d\d?|a|one) (?P<u>day|week)s? from (?:now|today)"
)
_WEEKS_FROM = re.compile(r"(?P<count>\d|a|one) weeks? (?:from|on) (?P<day>.+)")
_BESIDE_A_DAY = re.compile(r"(?:the )?day (?P<side>after|before) (?P<day>.+)")
_CLOSING_DAY = re.compile(r"the (?:[4-9]th|[1-3]\d(?:st|nd|rd|th))")
# "That's all for today" and "thanks for your help today" are about the call.
_BEFORE_AN_IDLE_TODAY = re.compile(
    r"\b(?:(?:all|everything)(?: that)?(?: (?:i|we) need(?:ed)?)?(?: for)?|(?:thats|is|be) it for"
    r"|your (?:help|assistance)|for helping|not)(?: me)?$"
)
_LONGEST = 7
# Near the calendar's ends, the day before or after cannot be reckoned.
_YEARS = range(1900, 2100)


@functools.lru_cache(maxsize=64)
def date_pieces(words: Words, today: date, zone: str = "") -> tuple[Piece, ...]:
    """Pieces labelled `date` (a date), or `bad_date` (the words) for a day that no calendar has.

    `zone` is the data's time zone, which says whose holidays are meant. The pieces are remembered, since
    every domain asks about the same words.
    """
    return tuple(_date_pieces(words, today, zone))


def _date_pieces(words: Words, today: date, zone: str) -> Iterator[Piece]:
    for start in range(len(words)):
        for end in range(start + 1, min(len(words), start + _LONGEST) + 1):
            text = " ".join(words[start:end])
            if text == "today" and _BEFORE_AN_IDLE_TODAY.search(" ".join(words[:start])):
                continue
            # With words after it, "the fifth" may be part of a name, or an item of a list.
            is_closing_day = end == len(words) and _CLOSING_DAY.fullmatch(text)
            try:
                if day := _date(f"on {text}" if is_closing_day else text, today, zone):
                    yield Piece(start, end, "date", day)
            except ValueError:
                yield Piece(start, end, "bad_date", text)


def _date(text: str, today: date, zone: str) -> date | None:
    if text in _DAYS_AHEAD:
        return today + timedelta(_DAYS_AHEAD[text])
    if holiday := next_holidays(zone, today).get(text):
        return holiday
    if (match := _BESIDE_A_DAY.fullmatch(text)) and (base := _date(match["day"], today, zone)):
        return base + timedelta(1 if match["side"] == "after" else -1)
    if text in ("this weekend", "this coming weekend", "the weekend", "weekends", "next weekend"):
        to_saturday = 5 - today.weekday()
        return today + timedelta(
            to_saturday + 7 if text == "next weekend" and to_saturday <= 0 else max(0, to_saturday)
        )
    if match := _IN_WEEK.fullmatch(text):
        weekday = WEEKDAYS.index(match["weekday"])
        if match["week"] == "next":
            return today + timedelta(7 - today.weekday() + weekday)
        ahead = (weekday - today.weekday()) % 7
        return today + timedelta(ahead or (7 if match["which"] == "next" else 0))
    if (match := _WEEKS_FROM.fullmatch(text)) and (base := _date(match["day"], today, zone)):
        return base + timedelta(weeks=int(match["count"]) if match["count"].isdigit() else 1)
    if match := _IN_DAYS.fullmatch(text):
        count, unit = match["count"] or match["n"], match["unit"] or match["u"]
        return today + timedelta((int(count) if count.isdigit() else 1) * (7 if unit == "week" else 1))
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _ON_CALENDAR)), None)
    return _on_calendar({name: value for name, value in match.groupdict().items() if value}, today) if match else None


def _on_calendar(parts: dict[str, str], today: date) -> date:
    """The first such day from today on, unless the year was given."""
    day = int(parts["day"])
    if "month" not in parts:
        ahead = parts["which"] == "next" if "which" in parts else day < today.day
        years, month = divmod(today.month - 1 + ahead, 12)
        return date(today.year + years, month + 1, day)
    month = _MONTH_NUMBERS.get(parts["month"]) or int(parts["month"])
    if "year" in parts:
        year = int(parts["year"].replace(" ", ""))
        if year > 99 and year not in _YEARS:
            raise ValueError(year)
        return date(year if year > 99 else today.year // 100 * 100 + year, month, day)
    return date(today.year + ((month, day) < (today.month, today.day)), month, day)
