"""Keeping track of imported streets, places, directories and tables."""

from dataclasses import dataclass

from sqlalchemy import Connection, delete, insert, select

from db.schema.sources import sources


@dataclass(frozen=True)
class Source:
    id: int
    kind: str
    name: str
    digest: str
    is_sample: bool


def sources_of(connection: Connection, *kinds: str) -> list[Source]:
    """Oldest first. With no kind, all of them."""
    found = (Source(*row) for row in connection.execute(select(sources).order_by(sources.c.id)))
    return [source for source in found if not kinds or source.kind in kinds]


def replace_source(connection: Connection, kind: str, name: str, digest: str, *, is_sample: bool = False) -> int:
    """The id of a new, empty source. It takes the place of the one of that name, and of that kind's sample."""
    connection.execute(delete(sources).where(sources.c.kind == kind, (sources.c.name == name) | sources.c.is_sample))
    new = insert(sources).values(kind=kind, name=name, digest=digest, is_sample=is_sample)
    return int(connection.execute(new.returning(sources.c.id)).scalar_one())


def delete_source(connection: Connection, source: Source) -> None:
    connection.execute(delete(sources).where(sources.c.id == source.id))
