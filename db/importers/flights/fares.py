"""Imports tables 1 and 1a of the US Department of Transportation's Consumer Airfare Report."""

import re
from calendar import monthrange
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any

from sqlalchemy import Engine

from db.importers.bulk import next_key
from db.importers.csv_tables import CsvTables
from db.importers.flights import fields
from db.importers.flights.dataset import DatasetWriter
from db.importers.flights.files import open_file
from db.importers.flights.summary import FlightSummary
from db.importers.limits import MOST_LINES_IN_MEMORY
from db.importers.progress import Progress, no_progress
from db.importers.skips import BadRow
from db.importers.source import digest
from db.schema.flights import market_fares
from db.transactions import writing

_Reader = Callable[[str, str], object]
_NOTE = "These are averages of what passengers paid, one way. They are not fares that can be booked."


def _city(text: str, column: str) -> str:
    return " ".join(text.split()).removesuffix(" (Metropolitan Area)")


def _rounded(text: str, column: str) -> int:
    return round(fields.decimal(text, column))


def _miles(text: str, column: str) -> int:
    if re.fullmatch(r"\d\.\d{3}", text):
        raise BadRow(f"{column} seems to have a point for its thousands; write it without", text)
    return _rounded(text, column)


def _text(text: str, column: str) -> str:
    return text


# For each of the report's columns, ours and its reader.
_REQUIRED: dict[str, tuple[str, _Reader]] = {
    "year": ("year", fields.whole),
    "city1": ("city_1", _city),
    "city2": ("city_2", _city),
    "fare": ("average_cents", fields.cents),
}
_OPTIONAL: dict[str, tuple[str, _Reader]] = {
    "quarter": ("quarter", fields.whole),
    "airport_1": ("airport_1", fields.airport_code),
    "airport_2": ("airport_2", fields.airport_code),
    "nsmiles": ("miles", _miles),
    "passengers": ("daily_passengers", _rounded),
    "carrier_lg": ("largest_airline", _text),
    "fare_lg": ("largest_airline_cents", fields.cents),
    "carrier_low": ("cheapest_airline", _text),
    "fare_low": ("cheapest_airline_cents", fields.cents),
}
_MARKET_IDS = ("citymarketid_1", "citymarketid_2")


def import_fares(
    engine: Engine, source: str | Path, *, name: str | None = None, progress: Progress = no_progress
) -> FlightSummary:
    """Load either table, in place of its earlier copy."""
    rows: list[dict[str, Any]] = []
    with open_file(source) as file:
        tables = CsvTables({file.path.name: file}, progress, most_lines=MOST_LINES_IN_MEMORY)
        optional = [*_OPTIONAL, *_MARKET_IDS]
        tables.read(file.path.name, lambda *values: rows.append(_row(*values)), list(_REQUIRED), optional, needed=True)
        fingerprint = digest([file])
    name = name or ("fares-airports" if any(row["airport_1"] for row in rows) else "fares-cities")
    spans = [_span(row["year"], row["quarter"]) for row in rows]
    days = min(first for first, _ in spans), max(last for _, last in spans)
    with writing(engine) as connection:
        dataset = DatasetWriter(connection, name, "fares")
        numbered = enumerate(rows, next_key(connection, market_fares))
        count = dataset.insert(market_fares, ({"id": key, **row} for key, row in numbered))
        return dataset.finish(fingerprint, {"market average": count}, tables.skips, days, [_NOTE])


def _row(*values: str) -> dict[str, Any]:
    columns = zip((_REQUIRED | _OPTIONAL).items(), values, strict=False)
    row: dict[str, Any] = {ours: read(text, theirs) if text else None for (theirs, (ours, read)), text in columns}
    if row["quarter"] not in (None, 1, 2, 3, 4):
        raise BadRow("quarter is not from 1 to 4", str(row["quarter"]))
    fields.calendar_day(row["year"], 1, 1, "year")
    # A spreadsheet may have made 30198 into 30,198 or 30198.0.
    cities = [text.replace(",", "").removesuffix(".0") for text in values[-len(_MARKET_IDS) :]]
    market = [row["airport_1"], row["airport_2"]] if row["airport_1"] else cities
    return row | {"source_id": "-".join(str(part) for part in (row["year"], row["quarter"], *market) if part)}


def _span(year: int, quarter: int | None) -> tuple[date, date]:
    first, last = (3 * quarter - 2, 3 * quarter) if quarter else (1, 12)
    return date(year, first, 1), date(year, last, monthrange(year, last)[1])
