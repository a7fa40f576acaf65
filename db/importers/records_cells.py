"""Days and times of day, as people write them in a spreadsheet."""

import re
from collections.abc import Iterable, Mapping

from db.importers.dates import EITHER_WAY, read_date
from db.importers.skips import BadRow

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_RUNS = {"weekday": "mon-fri", "weekend": "sat-sun", "daily": "mon-sun", "every day": "mon-sun"}
_NO_TIME = {"", "-", "–", "—", "closed", "n/a"}
_TIME = re.compile(r"(\d\d?)(?:[:.h](\d\d)(?::00)?)? ?(?:([ap])\.? ?m\.?)?")


def read_time(cell: str) -> str:
    """As HH:MM, or empty."""
    text = {"noon": "12:00", "midnight": "0:00", "24:00": "0:00"}.get(cell.lower(), cell.lower())
    if text in _NO_TIME:
        return ""
    if (match := _TIME.fullmatch(text)) and (match[2] or match[3]):
        hour, minute = int(match[1]), int(match[2] or 0)
        if minute < 60 and hour <= (12 if match[3] else 23):
            return f"{hour % 12 + 12 * (match[3] == 'p') if match[3] else hour:02}:{minute:02}"
    raise BadRow("not a time like 17:30 or 5:30 pm", cell)


class Clock:
    """Whether a table's times are on the 24-hour clock, so that 5:00 is in the morning."""

    def __init__(self, cells: Iterable[str]) -> None:
        hours = {hour for cell in cells if (hour := _bare_hour(cell))}
        self._goes_past_12 = any(not 1 <= int(hour) <= 12 for hour in hours)
        self._is_24_hour = self._goes_past_12 or any(hour.startswith("0") for hour in hours)

    def check(self, row: Mapping[str, str]) -> None:
        """Raises BadRow for a time that may be in the afternoon: nothing says otherwise, or it follows a later one."""
        before = ""
        for column, cell in row.items():
            hour, time = _bare_hour(cell), read_time(cell)
            is_sure = self._goes_past_12 and hour.startswith("0")
            if hour and 1 <= int(hour) < 12 and not is_sure and (not self._is_24_hour or time <= before < "13"):
                raise BadRow(f"{column}: this could be morning or afternoon; add am or pm", cell)
            before = time


def _bare_hour(cell: str) -> str:
    """The hour of a time that has no am or pm."""
    return match[1] if (match := _TIME.fullmatch(cell.lower())) and not match[3] else ""


def read_days(cell: str, order: tuple[str, ...] = ()) -> tuple[str, list[str]]:
    """The cell in full, and the ISO date or the weekdays that it stands for."""
    if day := read_date(cell, order):
        return day.isoformat(), [day.isoformat()]
    if EITHER_WAY.match(cell):
        raise BadRow("the dates like this can be read two ways, or neither; write it like 2026-03-02", cell)
    written, days = [], []
    for part in filter(None, map(str.strip, re.split(r"[,;/&|]|\band\b", cell.lower()))):
        run = _RUNS.get(part.removesuffix("s"), part)
        ends = [_weekday(end, cell) for end in re.split(r"[-–—]|\bto\b", run, maxsplit=1)]
        days += [WEEKDAYS[(ends[0] + step) % 7] for step in range((ends[-1] - ends[0]) % 7 + 1)]
        written.append(" to ".join(WEEKDAYS[end] for end in ends))
    return ", ".join(written), days


def _weekday(word: str, cell: str) -> int:
    word = word.strip(" .").removesuffix("s")
    for number, name in enumerate(WEEKDAYS):
        if len(word) > 1 and name.lower().startswith(word):
            return number
    raise BadRow("not a day like Monday, Mon-Fri or 2026-03-02", cell)
