"""calendar.txt and calendar_dates.txt: the days on which trips run."""

from dataclasses import dataclass, field
from datetime import date
from itertools import islice

from db.errors import DataError
from db.importers.csv_tables import CsvTables
from db.importers.gtfs import fields
from db.importers.skips import BadRow

_WEEK = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


@dataclass
class Service:
    id: int
    source_id: str
    weekdays: int = 0
    first_day: date | None = None
    last_day: date | None = None
    exceptions: dict[date, bool] = field(default_factory=dict)

    def outer_days(self) -> list[date]:
        """Days on which it runs, the very first and the very last among them."""
        days = [day for day, runs in self.exceptions.items() if runs]
        if self.weekdays and self.first_day and self.last_day:
            span = range(self.first_day.toordinal(), self.last_day.toordinal() + 1)
            for ordinals in (span, reversed(span)):
                days += islice(filter(self._runs_weekly, map(date.fromordinal, ordinals)), 1)
        return days

    def _runs_weekly(self, day: date) -> bool:
        return bool(self.weekdays >> day.weekday() & 1) and self.exceptions.get(day, True)


def read_services(tables: CsvTables) -> dict[str, Service]:
    """Services by service_id, from either file or both."""
    services: dict[str, Service] = {}
    first_lines: dict[str, int] = {}

    def add_week(service_id: str, start: str, end: str, *flags: str) -> None:
        fields.check_new("service_id", service_id, services)
        weekdays = sum(fields.whole(_WEEK[index], flag, 1) << index for index, flag in enumerate(flags))
        first, last = fields.day("start_date", start), fields.day("end_date", end)
        if last < first:
            raise BadRow("end_date is before start_date", end)
        services[service_id] = Service(len(services), service_id, weekdays, first, last)

    def add_date(service_id: str, text: str, kind: str) -> None:
        day = fields.day("date", text)
        if not (exception_type := fields.whole("exception_type", kind)) or exception_type > 2:
            raise BadRow("exception_type is neither 1 nor 2", kind)
        service = services.setdefault(service_id, Service(len(services), service_id))
        if day in service.exceptions:
            raise BadRow("service_id and date repeat an earlier row", text)
        service.exceptions[day] = exception_type == 1
        first_lines.setdefault(service_id, tables.line)

    if not {"calendar.txt", "calendar_dates.txt"} & tables.files.keys():
        raise DataError("calendar.txt and calendar_dates.txt are both missing; a feed needs at least one.")
    weekly = tables.read("calendar.txt", add_week, ("service_id", "start_date", "end_date", *_WEEK))
    tables.skips.check("calendar.txt", weekly, needed=True)
    tables.read("calendar_dates.txt", add_date, ("service_id", "date", "exception_type"))
    for service_id, line in first_lines.items():
        service = services[service_id]
        # With a misspelt id, buses would be offered on a holiday without a word.
        if not service.first_day and not any(service.exceptions.values()):
            cause = "takes a day from a service that has none; check service_id against calendar.txt"
            problem = BadRow(cause, service_id, is_fault=False)
            tables.skips.add("calendar_dates.txt", line, problem, len(service.exceptions))
    if not services:
        raise tables.skips.failure("Neither calendar.txt nor calendar_dates.txt has a usable row.")
    return services
