"""Imports on-time records of the US Bureau of Transportation Statistics: status history, and the flights it implies."""

import re
from collections import defaultdict
from datetime import date, datetime, time, timedelta
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import Engine

from db.importers.bulk import next_key
from db.importers.csv_tables import CsvTables
from db.importers.flights import fields, reference
from db.importers.flights.dataset import DatasetWriter
from db.importers.flights.fields import DAY_MIN
from db.importers.flights.files import columns_named, open_file
from db.importers.flights.schedule import Leg, ScheduleWriter, Stage, periods_of
from db.importers.flights.summary import FlightSummary
from db.importers.progress import Progress, no_progress
from db.importers.skips import BadRow
from db.importers.source import digest
from db.schema.flight_status import statuses
from db.transactions import writing

# Each field's name in TranStats downloads, in its ready-made monthly files, and in the Kaggle copy.
_REQUIRED = {
    "airline": "op_unique_carrier op_carrier unique_carrier carrier reporting_airline airline_code airline",
    "number": "op_carrier_fl_num fl_num flight_number_reporting_airline fl_number flight_number",
    "origin": "origin origin_airport",
    "destination": "dest destination_airport",
    "departs": "crs_dep_time crsdeptime scheduled_departure",
    "arrives": "crs_arr_time crsarrtime scheduled_arrival",
    "cancelled": "cancelled",
}
_OPTIONAL = {
    "departure_delay": "dep_delay depdelay departure_delay",
    "arrival_delay": "arr_delay arrdelay arrival_delay",
    "diverted": "diverted",
    "diverted_to": "div1_airport div1airport",
    "diverted_delay": "div_arr_delay divarrdelay",
    "cause": "cancellation_code cancellationcode cancellation_reason",
}
_DATE_IN_PARTS = {"year": "year", "month": "month", "day": "day_of_month dayofmonth day"}
_DATE = {"date": "fl_date flightdate"}
# Only TranStats adds this time of day, and it puts the month first.
_TRANSTATS_DATE = re.compile(r"(\d\d?)/(\d\d?)/(\d{4}) 12:00:00 AM", re.ASCII)
_CAUSES = {"A": "a problem at the airline", "B": "weather", "C": "air traffic conditions", "D": "security"}


class _Record(NamedTuple):
    day: date
    airline: str
    number: int
    origin: str
    destination: str
    state: str
    departure_delay_min: int | None
    arrival_delay_min: int | None
    diverted_to: str | None
    reason: str | None


def import_bts(
    engine: Engine, source: str | Path, *, name: str | None = None, progress: Progress = no_progress
) -> FlightSummary:
    """Load one file in place of the one of the same name, and of the sample."""
    with open_file(source) as file:
        tables = CsvTables({file.path.name: file}, progress)
        history = _History(tables, file.path.name)
        fingerprint = digest([file])
    if not history.records:
        raise tables.skips.failure(f"{file.path.name} has no flights that can be used.")
    days = min(record.day for record in history.records), max(record.day for record in history.records)
    progress("Saving", 0, 2)
    with writing(engine) as connection:
        dataset = DatasetWriter(connection, name or f"bts-{days[0]:%Y-%m}", "bts")
        schedule = ScheduleWriter(dataset)
        for leg, flown in history.days.items():
            for period in periods_of(flown):
                schedule.add(f"{leg.airline}{leg.number}/{period.first_day}", [Stage(leg)], period)
        counts = {"flight": schedule.save()}
        progress("Saving", 1, 2)
        numbered = enumerate(history.records, next_key(connection, statuses))
        counts["status record"] = dataset.insert(statuses, ({"id": key, **each._asdict()} for key, each in numbered))
        progress("Saving", 2, 2)
        return dataset.finish(fingerprint, counts, tables.skips, days)


class _History:
    """One file, read."""

    def __init__(self, tables: CsvTables, file: str) -> None:
        self.records: list[_Record] = []
        self.days: dict[Leg, list[date]] = defaultdict(list)
        named = columns_named(tables, file, _REQUIRED)
        in_parts = columns_named(tables, file, _DATE_IN_PARTS)
        has_parts = set(in_parts.values()) <= set(tables.header(file))
        required = (in_parts if has_parts else columns_named(tables, file, _DATE)) | named
        optional = columns_named(tables, file, _OPTIONAL)
        self._columns = required | optional
        tables.read(file, self._add, list(required.values()), list(optional.values()), needed=True)

    def _add(self, *values: str) -> None:
        row, named = dict(zip(self._columns, values, strict=True)), self._columns

        def minutes(field: str) -> int | None:
            return fields.whole(row[field], named[field]) if row[field] else None

        # A departure at 2400 is at the start of the next day.
        days_later, departs = divmod(fields.clock(row["departs"], named["departs"]), DAY_MIN)
        arrives = fields.clock(row["arrives"], named["arrives"]) % DAY_MIN
        day = self._day(row) + timedelta(days_later)
        airline = fields.airline_code(row["airline"], named["airline"])
        number = fields.flight_number(row["number"], named["number"])
        origin, destination = (fields.airport_code(row[end], named[end]) for end in ("origin", "destination"))
        is_cancelled, is_diverted = (_flag(row[flag], named[flag]) for flag in ("cancelled", "diverted"))
        record = _Record(
            *(day, airline, number, origin, destination),
            state="cancelled" if is_cancelled else "diverted" if is_diverted else "flown",
            departure_delay_min=minutes("departure_delay"),
            arrival_delay_min=minutes("diverted_delay" if is_diverted else "arrival_delay"),
            diverted_to=row["diverted_to"].upper() or None,
            reason=_CAUSES.get(row["cause"].upper()),
        )
        zone_change = _utc_offset_min(destination, day) - _utc_offset_min(origin, day)
        elapsed = (arrives - departs - zone_change) % DAY_MIN
        arrival_days_later = (departs + elapsed + zone_change) // DAY_MIN
        self.days[Leg(airline, number, origin, destination, departs, arrives, elapsed, arrival_days_later)].append(day)
        self.records.append(record)

    def _day(self, row: dict[str, str]) -> date:
        if "date" not in row:
            year, month, day = (fields.whole(row[part], self._columns[part]) for part in _DATE_IN_PARTS)
            return fields.calendar_day(year, month, day, "the date")
        if match := _TRANSTATS_DATE.fullmatch(row["date"]):
            return fields.calendar_day(int(match[3]), int(match[1]), int(match[2]), self._columns["date"])
        return fields.iso_date(row["date"], self._columns["date"])


def _flag(text: str, column: str) -> bool:
    if text.lower() in ("true", "false", ""):
        return text.lower() == "true"
    if (number := fields.whole(text, column)) not in (0, 1):
        raise BadRow(f"{column} is neither 0 nor 1", text)
    return bool(number)


@cache
def _utc_offset_min(airport: str, day: date) -> int:
    offset = datetime.combine(day, time(12), ZoneInfo(reference.airport(airport)["tz"])).utcoffset()
    return (offset or timedelta()) // timedelta(minutes=1)
