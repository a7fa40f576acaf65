"""From the day and time that a caller gave to stretches of the place's own clock.

A day is "+1" (from today), "W6" (the next such weekday, from Monday as 0), an ISO date, several of these with
commas between them, or one of `SEVERAL_DAYS`.
A time is "now", a part of the day, "17:30", "05:30|17:30" if either half may be meant, or "+90" minutes.
"""

from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

SEVERAL_DAYS = ("weekend", "next_weekend", "week", "next_week")
PARTS = {"day": (6, 18), "morning": (6, 12), "afternoon": (12, 18), "evening": (18, 23), "night": (18, 30)}
_FIRST_WAKING_HOUR = "07:00"
_MOMENT = timedelta(minutes=1)


class Period(NamedTuple):
    day: date
    part: str
    """One of `PARTS`, "now", or a clock time."""
    start: datetime
    end: datetime


def periods_meant(day: str | None, when: str | None, now: datetime) -> list[Period]:
    """`now` is in the place's zone. What is over is left out, so the list may be empty."""
    if when == "now":
        return [Period(now.date(), "now", now, now + _MOMENT)]
    if when and when.startswith("+"):
        return [_at((now.astimezone(UTC) + timedelta(minutes=int(when))).astimezone(now.tzinfo))]
    days = days_meant(day or "+0", now.date())
    periods = [_period(each, when or "day", now) for each in days]
    if when and not day and periods[0].end <= now:
        periods = [_period(now.date() + timedelta(1), when, now)]
    return [each._replace(start=max(each.start, now)) for each in periods if each.end > now]


def days_meant(day: str, today: date) -> list[date]:
    to_monday = 7 - today.weekday()
    match day:
        case "week":
            offsets = range(7)
        case "next_week":
            offsets = range(to_monday, to_monday + 7)
        case "next_weekend" if to_monday <= 2:
            offsets = range(to_monday + 5, to_monday + 7)
        case "weekend" | "next_weekend":
            offsets = range(max(0, to_monday - 2), to_monday)
        case _ if "," in day:
            return sorted({each for code in day.split(",") for each in days_meant(code, today)})
        case _ if day[0] in "+-":
            return [today + timedelta(int(day))]
        case _ if day[0] == "W":
            return [today + timedelta((int(day[1]) - today.weekday()) % 7)]
        case _:
            return [date.fromisoformat(day)]
    return [today + timedelta(offset) for offset in offsets]


def part_of(day: date, part: str, now: datetime) -> Period:
    midnight = datetime.combine(day, time(), now.tzinfo)
    first, last = PARTS[part]
    return Period(day, part, midnight + timedelta(hours=first), midnight + timedelta(hours=last))


def _period(day: date, when: str, now: datetime) -> Period:
    if when not in PARTS:
        clocks = sorted(when.split("|"), key=lambda clock: clock < _FIRST_WAKING_HOUR)
        moments = [datetime.combine(day, time.fromisoformat(clock), now.tzinfo) for clock in clocks]
        return _at(next((moment for moment in moments if moment >= now), moments[0]))
    period, is_today = part_of(day, when, now), day == now.date()
    if is_today and when == "night" and now.hour < PARTS["day"][0] - 2:
        return part_of(day - timedelta(1), when, now)._replace(day=day)
    # All that is left of today is tonight.
    return part_of(day, "night", now) if is_today and when in ("day", "evening") and period.end <= now else period


def _at(moment: datetime) -> Period:
    return Period(moment.date(), f"{moment:%H:%M}", moment, moment + _MOMENT)
