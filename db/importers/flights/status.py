"""Imports a CSV file of status updates for flights of the schedule. docs/flight-data.md describes the columns."""

from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, bindparam, select

from db.flight_legs import DatedLeg, legs_numbered
from db.importers.bulk import next_key
from db.importers.csv_tables import CsvTables
from db.importers.flights import fields, reference
from db.importers.flights.dataset import DatasetWriter
from db.importers.flights.files import open_file
from db.importers.flights.summary import FlightSummary
from db.importers.limits import MOST_LINES_IN_MEMORY
from db.importers.progress import Progress, no_progress
from db.importers.skips import BadRow
from db.importers.source import digest
from db.schema.flight_status import statuses
from db.schema.flights import datasets
from db.transactions import writing

_REQUIRED = ("date", "airline", "flight")
_DELAYS = ("departure_delay", "arrival_delay")
_WORDS = ("reason", "departure_gate", "departure_terminal", "arrival_gate", "arrival_terminal")
_OPTIONAL = ("origin", "status", "diverted_to", *_DELAYS, *_WORDS)
_STATES = {
    "on time": "scheduled",
    "delayed": "scheduled",
    "departed": "departed",
    "landed": "landed",
    "arrived": "landed",
    "cancelled": "cancelled",
    "canceled": "cancelled",
    "diverted": "diverted",
}
_LIKELY_DELAY_MIN = range(-180, 2 * fields.DAY_MIN)


def import_status(
    engine: Engine, source: str | Path, *, name: str | None = None, progress: Progress = no_progress
) -> FlightSummary:
    """Add updates to those that are stored, as the latest word."""
    rows: list[dict[str, Any]] = []
    with open_file(source) as file, writing(engine) as connection:
        tables = CsvTables({file.path.name: file}, progress, most_lines=MOST_LINES_IN_MEMORY)

        def add(*values: str) -> None:
            rows.append(_update(connection, dict(zip(_REQUIRED + _OPTIONAL, values, strict=True))))

        tables.read(file.path.name, add, _REQUIRED, _OPTIONAL, needed=True)
        if not rows:
            raise tables.skips.failure(f"{file.path.name} names no flight of the schedule. Import the schedule first.")
        dataset = DatasetWriter(connection, name or "status", "status")
        _delete_earlier_copies(connection, rows)
        numbered = enumerate(rows, next_key(connection, statuses))
        count = dataset.insert(statuses, ({"id": key, **row} for key, row in numbered))
        days = min(row["day"] for row in rows), max(row["day"] for row in rows)
        # A misspelt column would otherwise lose its gates or delays without a word.
        unused = [column for column in tables.header(file.path.name) if column not in ("", *_REQUIRED, *_OPTIONAL)]
        notes = [f"These columns were not used: {', '.join(unused)}."] if unused else []
        return dataset.finish(digest([file]), {"status update": count}, tables.skips, days, notes)


def _delete_earlier_copies(connection: Connection, rows: list[dict[str, Any]]) -> None:
    """So that a file that is appended to, and imported again and again, is stored once."""
    names, stated = list(rows[0]), {tuple(row.values()) for row in rows}
    own = statuses.c.dataset_id.in_(select(datasets.c.id).where(datasets.c.format == "status"))
    query = select(statuses.c.id, *(statuses.c[name] for name in names))
    stored = connection.execute(query.where(own, statuses.c.day.in_({row["day"] for row in rows})))
    if copies := [{"key": key} for key, *values in stored if tuple(values) in stated]:
        connection.execute(statuses.delete().where(statuses.c.id == bindparam("key")), copies)


def _update(connection: Connection, row: dict[str, str]) -> dict[str, Any]:
    status = " ".join(row["status"].lower().replace("-", " ").replace("_", " ").split())
    if status and status not in _STATES:
        raise BadRow(f"status is none of {', '.join(_STATES)}", row["status"])
    departure_delay, arrival_delay = (_delay(row[column], column) for column in _DELAYS)
    if status == "on time" and departure_delay is None:
        departure_delay = 0
    diverted_to = fields.airport_code(row["diverted_to"], "diverted_to") if row["diverted_to"] else None
    if diverted_to and not reference.known_airport(diverted_to):
        raise BadRow("diverted_to is not a known airport", diverted_to)
    news = {
        "state": _STATES.get(status, "diverted" if diverted_to else None),
        "departure_delay_min": departure_delay,
        "arrival_delay_min": arrival_delay,
        "diverted_to": diverted_to,
        **{column: row[column] or None for column in _WORDS},
    }
    if status == "delayed" and departure_delay is None:
        # Late, by nobody knows how much. With an arrival delay, it may well have left on time.
        news["state"] = "delayed" if arrival_delay is None else None
    if all(value is None for value in news.values()):
        raise BadRow("gives no status, delay, gate or terminal")
    leg = _leg(connection, row)
    return news | {name: getattr(leg, name) for name in ("day", "airline", "number", "origin", "destination")}


def _delay(text: str, column: str) -> int | None:
    minutes = fields.whole(text, column) if text else None
    if minutes is not None and minutes not in _LIKELY_DELAY_MIN:
        raise BadRow(f"{column} is not a number of minutes from -180 to two days", text)
    return minutes


def _leg(connection: Connection, row: dict[str, str]) -> DatedLeg:
    day = fields.iso_date(row["date"], "date")
    airline, number = fields.airline_code(row["airline"], "airline"), fields.flight_number(row["flight"], "flight")
    origin = fields.airport_code(row["origin"], "origin") if row["origin"] else None
    legs = [leg for leg in legs_numbered(connection, airline, number, [day]) if origin in (None, leg.origin)]
    flight = f"{airline} {number} on {day}"
    if not legs:
        raise BadRow("the schedule has no such flight on that day", flight, is_fault=False)
    if len(legs) > 1:
        raise BadRow("the flight has several legs, so origin is needed", flight)
    return legs[0]
