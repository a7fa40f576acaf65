"""Imports the ATIS tables: CSV files with no header line."""

from pathlib import Path

from sqlalchemy import Engine

from db.errors import DataError
from db.importers.bulk import next_key
from db.importers.csv_tables import CsvTables
from db.importers.flights.atis_tables import TABLES, AtisTable, Row
from db.importers.flights.dataset import DatasetWriter
from db.importers.flights.fields import DAY_MIN
from db.importers.flights.reference import known_airport
from db.importers.flights.summary import FlightSummary
from db.importers.progress import Progress, no_progress
from db.importers.skips import BadRow
from db.importers.source import digest, open_source
from db.schema import flights
from db.transactions import writing

# For an airport that has closed since, and so is missing from the reference table.
_ZONES = {"EST": "America/New_York", "CST": "America/Chicago", "MST": "America/Denver", "PST": "America/Los_Angeles"}
_COUNTED = {"flight": "FLIGHT.TAB", "fare": "FARE.TAB", "airport": "AIRPORT.TAB", "airline": "AIRLINE.TAB"}


def import_atis(engine: Engine, source: str | Path, *, progress: Progress = no_progress) -> FlightSummary:
    """Load a folder or zip file of .TAB files in place of the earlier copy, and of the sample."""
    with open_source(source, "flight.tab", progress) as files, writing(engine) as connection:
        tables = CsvTables({name.upper(): file for name, file in files.items()}, progress)
        dataset = DatasetWriter(connection, "atis", "atis")
        keys = store_tables(dataset, tables)
        counts = {noun: len(keys[file]) for noun, file in _COUNTED.items()}
        return dataset.finish(digest(tables.files_read), counts, tables.skips)


def store_tables(dataset: DatasetWriter, tables: CsvTables) -> dict[str, dict[str, object]]:
    """Returns, by file, our key for each of its keys."""
    if missing := [each.file for each in TABLES if each.file not in tables.files]:
        raise DataError(f"These ATIS tables are missing: {', '.join(missing)}.")
    keys: dict[str, dict[str, object]] = {}
    for each in TABLES:
        dataset.insert(each.table, _read(each, dataset, tables, keys))
    return keys


def _read(spec: AtisTable, dataset: DatasetWriter, tables: CsvTables, keys: dict[str, dict[str, object]]) -> list[Row]:
    read_row = spec.row_reader()
    first_id = next_key(dataset.connection, spec.table) if "id" in spec.table.c else None
    identity = ["source_id"] if first_id else [column.name for column in spec.table.primary_key]
    rows: dict[tuple[object, ...], Row] = {}

    def add(values: list[str]) -> None:
        row = read_row(values)
        for column, file in spec.links.items():
            if row[column] is not None:
                if row[column] not in keys[file]:
                    raise BadRow(f"{column} is not in {file}", row[column])
                row[column] = keys[file][row[column]]
        key = tuple(row[column] for column in identity)
        if key in rows:
            raise BadRow("repeats an earlier row's key", values[0])
        if first_id:
            row["id"] = first_id + len(rows)
        if spec.table is flights.airports:
            row |= _whereabouts(row)
        elif spec.table is flights.flights:
            # No change of zone is as much as half a day, so the nearest whole number of days is the right one.
            row["arrival_days_later"] = round((row["departs_min"] + row["elapsed_min"] - row["arrives_min"]) / DAY_MIN)
        rows[key] = row

    tables.read_rows(spec.file, add, needed=spec.needed)
    keys[spec.file] = {str(key[0]): row.get("id", key[0]) for key, row in rows.items()}
    return list(rows.values())


def _whereabouts(airport: Row) -> Row:
    if known := known_airport(airport["code"]):
        return {"zone": known["tz"], "lat": known["lat"], "lon": known["lon"]}
    if airport["zone_code"] not in _ZONES:
        raise BadRow("the airport's time zone is unknown", airport["code"])
    return {"zone": _ZONES[airport["zone_code"]], "lat": None, "lon": None}
