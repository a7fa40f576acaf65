"""Landmarks and neighborhoods from GeoJSON or CSV."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from pathlib import Path, PurePosixPath

from sqlalchemy import Engine

from db.errors import DataError
from db.importers import limits
from db.importers.places.files import read_csv, read_geojson
from db.importers.places.naming import landmarks_of
from db.importers.progress import Progress, no_progress
from db.importers.source import SourceFile, digest
from db.landmarks import Landmark, store_landmarks
from db.sources import replace_source
from db.transactions import writing

_READERS = {".geojson": read_geojson, ".json": read_geojson, ".csv": read_csv, ".tsv": read_csv, ".txt": read_csv}
_EXAMPLES = 3


@dataclass(frozen=True)
class PlacesSummary:
    name: str
    name_field: str
    landmarks: tuple[Landmark, ...]
    skipped: tuple[str, ...]

    def describe(self, today: date) -> str:
        kinds = Counter(landmark.category.replace("_", " ") or "no category" for landmark in self.landmarks)
        examples = "; ".join(f"{it.name} ({it.lat:.4f}, {it.lon:.4f})" for it in self.landmarks[:_EXAMPLES])
        lines = [
            f'Imported {len(self.landmarks):,} place{"s" * (len(self.landmarks) > 1)} as "{self.name}".',
            "By kind: " + ", ".join(f"{kind} {count:,}" for kind, count in kinds.most_common(10)) + ".",
            f'The names come from "{self.name_field}": {examples}.',
        ]
        return "\n".join([*lines, *(f"Skipped: {group}" for group in self.skipped)])


def import_places(
    engine: Engine, source: str | Path, progress: Progress = no_progress, name: str | None = None
) -> PlacesSummary:
    path = Path(source).expanduser()
    try:
        file = SourceFile(PurePosixPath(path.name), path.stat().st_size, lambda: path.open("rb"))
    except OSError as error:
        raise DataError(f"Cannot open {source}: {error.strerror}") from error
    if path.suffix.lower() not in _READERS:
        raise DataError(f"{path.name} is not a .geojson or .csv file. Export it as one of those.")
    limits.check_size(path.name, file.size, limits.LARGEST_DOCUMENT_BYTES)
    found = _READERS[path.suffix.lower()](file, progress)
    landmarks = landmarks_of(found.records, found.name_field, path.stem)
    if not landmarks:
        raise DataError("\n  ".join([f"{path.name} has no places that can be used.", *found.skipped]))
    name = name or path.stem.lower()
    with writing(engine) as connection:
        store_landmarks(connection, replace_source(connection, "places", name, digest([file])), landmarks)
    return PlacesSummary(name, found.name_field, tuple(landmarks), found.skipped)
