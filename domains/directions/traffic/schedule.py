"""When a road event is in force."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta, tzinfo

Period = tuple[datetime, datetime]
Hours = tuple[time, time]
"""An end that is not after the start is on the next day."""

ALWAYS: Period = (datetime(1970, 1, 1, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC))
_DAY = timedelta(days=1)


def moment(text: str, zone: tzinfo) -> datetime:
    read = datetime.fromisoformat(text)
    return read if read.tzinfo else read.replace(tzinfo=zone)


@dataclass(frozen=True)
class Recurrence:
    first_day: date
    last_day: date
    weekdays: frozenset[int]
    """Monday is 1."""
    hours: Hours


@dataclass(frozen=True)
class Schedule:
    zone: tzinfo
    intervals: tuple[Period, ...] = (ALWAYS,)
    recurrences: tuple[Recurrence, ...] = ()
    """If there are any, they decide. DriveBC gives an endless interval beside them."""
    exceptions: Mapping[date, tuple[Hours, ...]] = field(default_factory=dict)

    def first_within(self, start: datetime, end: datetime) -> Period | None:
        """The first period that overlaps these times, joined to any that follow it without a break."""
        periods = self._recurring(start, end) if self.recurrences or self.exceptions else self.intervals
        found: Period | None = None
        for begins, ends in sorted(periods):
            if found and begins <= found[1]:
                found = (found[0], max(found[1], ends))
            elif not found and begins <= end and ends > start:
                found = (begins, ends)
        return found

    def _recurring(self, start: datetime, end: datetime) -> Iterator[Period]:
        day, horizon = start.astimezone(self.zone).date() - _DAY, end.astimezone(self.zone).date() + 7 * _DAY
        while day <= horizon:
            for begins, ends in self._hours_on(day):
                last = datetime.combine(day + _DAY * (ends <= begins), ends, self.zone)
                # What still goes on at the horizon has no end that we know of.
                yield datetime.combine(day, begins, self.zone), ALWAYS[1] if day == horizon else last
            day += _DAY

    def _hours_on(self, day: date) -> tuple[Hours, ...]:
        usual = (
            r.hours for r in self.recurrences if r.first_day <= day <= r.last_day and day.isoweekday() in r.weekdays
        )
        return self.exceptions.get(day, tuple(usual))
