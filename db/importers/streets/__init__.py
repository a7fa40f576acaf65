"""Streets and landmarks from an OpenStreetMap extract."""

import bz2
import gzip
import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import IO, Any

import osmium
from sqlalchemy import Connection, Engine

from db.addresses import store_addresses
from db.errors import DataError
from db.importers import limits
from db.importers.progress import Progress, no_progress
from db.importers.source import unpacked_size
from db.importers.streets.extract import Extract
from db.landmarks import store_landmarks
from db.sources import replace_source
from db.streets.rows import store_rows
from db.transactions import writing

_FORMATS = {".osm": "osm", ".xml": "osm", ".pbf": "pbf", ".gz": "osm.gz", ".bz2": "osm.bz2"}
_UNPACKERS: dict[str, Callable[[IO[bytes]], Any]] = {".gz": gzip.open, ".bz2": bz2.open}


@dataclass(frozen=True)
class StreetsSummary:
    name: str
    ways: int
    street_names: int
    restrictions: int
    landmarks: int
    districts: int
    cut_ways: int
    addresses: int

    def describe(self, today: date) -> str:
        lines = [
            f'Imported streets as "{self.name}".',
            f"Ways: {self.ways:,}. Street names: {self.street_names:,}. Turn restrictions: {self.restrictions:,}. "
            f"Landmarks: {self.landmarks:,}. Neighborhoods and towns: {self.districts:,}. "
            f"House numbers: {self.addresses:,}.",
        ]
        if self.cut_ways:
            lines.append(f"Ways that lack some of their nodes, as at the edge of an extract: {self.cut_ways:,}.")
        return "\n".join(lines)


def import_osm(
    engine: Engine, source: str | Path, progress: Progress = no_progress, name: str | None = None
) -> StreetsSummary:
    path = Path(source).expanduser()
    try:
        limits.check_size(path.name, path.stat().st_size, limits.LARGEST_ARCHIVE_BYTES)
        if unpack := _UNPACKERS.get(path.suffix.lower()):
            unpacked_size(path, unpack)
        with path.open("rb") as stream:
            digest = hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError as error:
        raise DataError(f"Cannot open {source}: {error.strerror}") from error
    if path.suffix.lower() not in _FORMATS:
        raise DataError(f"{path.name} is not an OpenStreetMap extract: its name must end in .osm or .pbf.")
    try:
        # An absolute path, since osmium would take some names for URLs or for standard input.
        extract = Extract(osmium.io.File(str(path.absolute()), _FORMATS[path.suffix.lower()]), progress)
    except (RuntimeError, ValueError, osmium.InvalidLocationError) as error:
        raise DataError(f"Cannot read {path.name} as OpenStreetMap data: {error}") from error
    if not extract.rows.ways:
        hint = " Their nodes are missing: export the ways together with their nodes." if extract.cut_ways else ""
        raise DataError(f"{path.name} has no streets that can be used.{hint}")
    name = name or path.name.lower().removesuffix(path.suffix.lower()).removesuffix(".osm")
    with writing(engine) as connection:
        store_extract(connection, replace_source(connection, "streets", name, digest), extract)
    ways, districts = extract.rows.ways, sum(landmark.is_district for landmark in extract.landmarks)
    return StreetsSummary(
        name,
        len({way.way for way in ways}),
        len({way.name for way in ways} - {""}),
        len(extract.rows.restrictions),
        len(extract.landmarks) - districts,
        districts,
        extract.cut_ways,
        len(extract.addresses),
    )


def store_extract(connection: Connection, source_id: int, extract: Extract) -> None:
    store_rows(connection, source_id, extract.rows)
    store_landmarks(connection, source_id, extract.landmarks)
    store_addresses(connection, source_id, extract.addresses)
