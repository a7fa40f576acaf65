"""Named places from street maps and from lists of places."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, select

from db.importers.bulk import insert_rows
from db.schema.sources import landmarks, sources

DISTRICTS = frozenset({"neighbourhood", "quarter", "suburb", "borough", "hamlet", "village", "town", "city"})


@dataclass(frozen=True)
class Landmark:
    name: str
    aliases: tuple[str, ...]
    category: str
    """OpenStreetMap's word, such as library or neighbourhood. May be empty."""
    lat: float
    lon: float
    address: str | None = None
    outline: str | None = None
    """WKT in longitude and latitude, for a place that has an extent."""
    source_kind: str = ""
    """Once stored: "streets" or "places"."""
    is_sample: bool = False

    @property
    def is_district(self) -> bool:
        return self.category in DISTRICTS


def load_landmarks(connection: Connection, source_id: int | None = None) -> list[Landmark]:
    """Of one source or of all, oldest first."""
    columns = (landmarks.c[name] for name in ("name", "aliases", "category", "lat", "lon", "address", "outline"))
    query = select(*columns, sources.c.kind, sources.c.is_sample).join(sources).order_by(landmarks.c.id)
    query = query if source_id is None else query.where(sources.c.id == source_id)
    return [Landmark(name, tuple(aliases), *rest) for name, aliases, *rest in connection.execute(query)]


def store_landmarks(connection: Connection, source_id: int, found: Iterable[Landmark]) -> int:
    rows = ({key: value for key, value in asdict(landmark).items() if key in landmarks.c} for landmark in found)
    return insert_rows(connection, landmarks, rows, source_id=source_id)
