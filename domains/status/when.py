"""The day and the rough time that a caller gives for a flight."""

from collections.abc import Sequence
from datetime import date, timedelta

from agent.discourse.acts import Act
from agent.understanding.chart import Piece
from agent.understanding.when.clock_times import DAY_MINUTES, minutes_of
from agent.understanding.when.dates import MONTHS, WEEKDAYS
from agent.understanding.when.day_parts import readings, whole_part
from agent.understanding.when.tense import is_past
from agent.understanding.words import Words
from domains.shared.air.windows import PARTS, Window

_HALF_A_YEAR = timedelta(183)


def when_acts(words: Words, pieces: Sequence[Piece], today: date) -> list[Act]:
    """A time is a part of the day, "17:30", or "05:30|17:30" when either half of the day may be meant."""
    last = {piece.label: piece for piece in pieces}
    acts = []
    if "date" in last:
        acts.append(Act("inform", "date", _nearest_reading(words, last["date"], today).isoformat()))
    elif "bad_date" in last:
        acts.append(Act("unknown", "date", last["bad_date"].value))
    elif "today" in last or "yesterday" in last:
        acts.append(Act("inform", "date", (today - timedelta("yesterday" in last)).isoformat()))
    part = next((whole_part(last[label].value) for label in ("part", "today", "yesterday") if label in last), "")
    if (
        time := readings(last["clock"].value, pieces)
        if "clock" in last
        else last["hour"].value
        if "hour" in last
        else part
    ):
        acts.append(Act("inform", "time", time))
    return acts


def minutes_off(time: str, minutes: int) -> int:
    """How far a time of day is from the one that the caller gave."""
    if time in PARTS:
        return min(max(first - minutes, minutes - last, 0) for first, last in Window.read(time).spans)
    gaps = [abs(minutes_of(reading) - minutes) for reading in time.split("|")]
    return min(min(gap, DAY_MINUTES - gap) for gap in gaps)


def _nearest_reading(words: Words, piece: Piece, today: date) -> date:
    """Days are read as the next such day, but status is asked about those just past too."""
    day: date = piece.value
    said = words[piece.start : piece.end]
    if said[-1].removesuffix("s") in WEEKDAYS and is_past(words) and day > today:
        return day - timedelta(7)
    names_month = any(month.startswith(word) for word in said for month in MONTHS) or said[0].count("/") == 1
    has_year = any(word.endswith(str(day.year)[2:]) and word != str(day.day) for word in said if "/" not in word)
    if names_month and not has_year and day - today > _HALF_A_YEAR and (day.month, day.day) != (2, 29):
        return day.replace(year=day.year - 1)
    return day
