"""Landmarks and neighborhoods from GeoJSON or a table."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from sqlalchemy import Connection, Engine

from db.errors import DataError
from db.geo import distance_m
from db.importers.places.files import GEOJSON, TABLES, read_geojson, read_table
from db.importers.places.naming import landmarks_of
from db.importers.places.outliers import Position, check_positions
from db.importers.progress import Progress, no_progress
from db.importers.replacing import Items, remove_earlier
from db.importers.source import digest, local_file
from db.landmarks import Landmark, load_landmarks, store_landmarks
from db.sources import Source, replace_source
from db.transactions import writing

_EXAMPLES = 3
_ONE_PLACE_M = 1000


def _stored(connection: Connection, source: Source) -> list[Landmark]:
    return [replace(landmark, source_kind="") for landmark in load_landmarks(connection, source.id)]


def _is_same(old: Landmark, new: Landmark) -> bool:
    """Two towns have a City Hall each, and a park may be named after its neighborhood."""
    return old.category == new.category and distance_m(old.lat, old.lon, new.lat, new.lon) < _ONE_PLACE_M


_PLACES = Items[Landmark]("places", _stored, lambda landmark: landmark.name, _is_same)


@dataclass(frozen=True)
class PlacesSummary:
    name: str
    name_field: str
    landmarks: tuple[Landmark, ...]
    skipped: tuple[str, ...]
    changes: list[str]

    def describe(self, today: date) -> str:
        kinds = Counter(landmark.category.replace("_", " ") or "no category" for landmark in self.landmarks)
        examples = "; ".join(f"{it.name} ({it.lat:.4f}, {it.lon:.4f})" for it in self.landmarks[:_EXAMPLES])
        lines = [
            f'Imported {len(self.landmarks):,} place{"s" * (len(self.landmarks) > 1)} as "{self.name}".',
            "By kind: " + ", ".join(f"{kind} {count:,}" for kind, count in kinds.most_common(10)) + ".",
            f'The names come from "{self.name_field}": {examples}.',
        ]
        return "\n".join([*lines, *self.changes, *(f"Skipped: {group}" for group in self.skipped)])


def import_places(
    engine: Engine, source: str | Path, progress: Progress = no_progress, name: str | None = None, add: bool = False
) -> PlacesSummary:
    path = Path(source).expanduser()
    file, suffix = local_file(path), path.suffix.lower()
    if suffix not in (*GEOJSON, *TABLES):
        raise DataError(f"{path.name} is not a .geojson, .csv or .xlsx file. Export it as one of those.")
    found = (read_geojson if suffix in GEOJSON else read_table)(file, progress)
    middles = ((each.shape.centroid, each.properties[found.name_field], each.where) for each in found.records)
    check_positions(engine, [Position(middle.y, middle.x, *rest) for middle, *rest in middles], path.name)
    landmarks = landmarks_of(found.records, found.name_field, path.stem)
    if not landmarks:
        raise DataError("\n  ".join([f"{path.name} has no places that can be used.", *found.skipped]))
    name = name or path.stem.lower()
    with writing(engine) as connection:
        changes = remove_earlier(connection, _PLACES, name, landmarks, add)
        store_landmarks(connection, replace_source(connection, "places", name, digest([file])), landmarks)
    return PlacesSummary(name, found.name_field, tuple(landmarks), found.skipped, changes)
