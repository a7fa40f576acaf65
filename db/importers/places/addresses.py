"""House numbers from OpenAddresses: its CSV, its GeoJSON of one feature a line, or a table with the same columns."""

import gzip
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any, cast

from sqlalchemy import Engine

from db.addresses import AddressList, store_addresses
from db.errors import DataError
from db.importers.csv_tables import CsvTables
from db.importers.limits import MOST_LINES_IN_MEMORY
from db.importers.places.files import (
    GEOJSON,
    TABLES,
    check_bounds,
    degrees,
    features_of,
    position_columns,
    printable,
    properties_of,
)
from db.importers.places.outliers import Position, check_positions
from db.importers.progress import Progress, no_progress
from db.importers.skips import BadRow, SkipLog
from db.importers.source import SourceFile, digest, local_file, unpacked_size
from db.importers.tabular import read_text
from db.sources import replace_source
from db.transactions import writing

_Add = Callable[[str, float, float, str, str, str], None]
"""Takes where in the file, longitude, latitude, number, street and town."""


@dataclass(frozen=True)
class AddressesSummary:
    name: str
    addresses: int
    streets: int
    example: Position
    skipped: list[str]

    def describe(self, today: date) -> str:
        lines = [
            f'Imported addresses as "{self.name}". House numbers: {self.addresses:,}. Streets: {self.streets:,}.',
            f"The first is {self.example.name} ({self.example.lat:.4f}, {self.example.lon:.4f}).",
        ]
        return "\n".join([*lines, *(f"Skipped: {group}" for group in self.skipped)])


def import_addresses(
    engine: Engine, source: str | Path, progress: Progress = no_progress, name: str | None = None
) -> AddressesSummary:
    file, found, positions = _unpacked(Path(source).expanduser()), AddressList(), list[Position]()
    if (suffix := file.path.suffix.lower()) not in (*GEOJSON, *TABLES):
        raise DataError(f"{file.path.name} is not a .geojson, .csv or .xlsx file. If it is an archive, unpack it.")

    def add(where: str, lon: float, lat: float, number: str, street: str, town: str) -> None:
        if not (number and street):
            raise BadRow("no house number or no street", is_fault=False)
        check_bounds(lon, lat, lon, lat, f"{number} {street}")
        if not found.add(number, street, town, lat, lon):
            raise BadRow("not a plain house number, such as 12 or 12A", number, is_fault=False)
        positions.append(Position(lat, lon, f"{number} {street}", where))

    skips = _read_features(file, add) if suffix in GEOJSON else _read_table(file, add, progress)
    if not positions:
        raise skips.failure(f"{file.path.name} has no addresses that can be used.")
    check_positions(engine, positions, file.path.name)
    name = name or file.path.stem.lower()
    with writing(engine) as connection:
        store_addresses(connection, replace_source(connection, "addresses", name, digest([file])), found)
    skipped = [group.describe() for group in skips.groups()]
    return AddressesSummary(name, len(found), len(found.streets), positions[0], skipped)


def _unpacked(path: Path) -> SourceFile:
    file = local_file(path)
    if path.suffix.lower() != ".gz":
        return file
    opener = cast(Callable[[], IO[bytes]], partial(gzip.open, path))
    return SourceFile(PurePosixPath(path.stem), unpacked_size(path, gzip.open), opener)


def _read_table(file: SourceFile, add: _Add, progress: Progress) -> SkipLog:
    name = file.path.name
    tables = CsvTables({name: file}, progress, most_lines=MOST_LINES_IN_MEMORY)
    header = tables.header(name, ("lon", "lat", "longitude", "latitude", "number", "street"))
    if len(position := position_columns(header)) != 2 or not {"number", "street"} <= set(header):
        raise DataError(
            f"{name} needs the columns LON, LAT, NUMBER and STREET. The header row reads {','.join(header)[:120]!r}."
        )

    def add_row(lon: str, lat: str, *address: str) -> None:
        if not (lon and lat):
            raise BadRow("no position", is_fault=False)
        add(f"line {tables.line}", degrees(lon), degrees(lat), *map(printable, address))

    tables.read(name, add_row, (), (*position, "number", "street", "city"), needed=True)
    return tables.skips


def _read_features(file: SourceFile, add: _Add) -> SkipLog:
    name, lines, skips = file.path.name, read_text(file).split("\n"), SkipLog()
    is_one_a_line = _feature(lines[0]).get("type") == "Feature"
    features = (
        ((number, _feature(line)) for number, line in enumerate(lines, start=1) if line.strip())
        if is_one_a_line
        else enumerate(features_of(file), start=1)
    )
    count = 0
    for number, feature in features:
        values, count = properties_of(feature), count + 1
        try:
            match feature:
                case {"geometry": {"type": "Point", "coordinates": [int() | float() as x, int() | float() as y, *_]}}:
                    where = f"{'line' if is_one_a_line else 'feature'} {number}"
                    add(where, x, y, *(values.get(key, "") for key in ("number", "street", "city")))
                case {"geometry": None}:
                    raise BadRow("no position", is_fault=False)
                case _:
                    raise BadRow("not a GeoJSON feature with a point")
        except BadRow as problem:
            skips.add(name, number, problem)
    skips.check(name, count, needed=True)
    return skips


def _feature(line: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(feature := json.loads(line), dict):
            return feature
    return {}
