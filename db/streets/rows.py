"""A street network as it is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from sqlalchemy import Connection, select

from db.importers.bulk import insert_rows
from db.schema import streets

NODE = np.dtype([("id", "<i8"), ("lon", "<i4"), ("lat", "<i4")])
UNITS_PER_DEGREE = 10_000_000


class Way(NamedTuple):
    way: int
    name: str
    kind: str
    is_roundabout: bool
    is_tunnel: bool
    is_local_only: bool
    walk_forward: bool
    walk_backward: bool
    drive_forward: bool
    drive_backward: bool
    speed_kmh: float
    nodes: bytes


class Barrier(NamedTuple):
    node: int
    mode: str


class Restriction(NamedTuple):
    ways: list[int]
    via_node: int | None
    is_only: bool


@dataclass
class StreetRows:
    ways: list[Way] = field(default_factory=list)
    barriers: list[Barrier] = field(default_factory=list)
    restrictions: list[Restriction] = field(default_factory=list)


def store_rows(connection: Connection, source_id: int, rows: StreetRows) -> None:
    tables = (streets.ways, streets.barriers, streets.restrictions)
    lists: list[Sequence[NamedTuple]] = [rows.ways, rows.barriers, rows.restrictions]
    for table, records in zip(tables, lists, strict=True):
        insert_rows(connection, table, (record._asdict() for record in records), source_id=source_id)


def load_rows(connection: Connection) -> StreetRows:
    """Where extracts overlap, a way comes from the newest, unless that has only a part of what an older one has."""
    ways: dict[int, list[Way]] = {}
    oldest_first = select(streets.ways).order_by(streets.ways.c.way, streets.ways.c.source_id)
    last_source = 0
    for source, *values in connection.execute(oldest_first):
        way = Way(*values)
        pieces = ways.setdefault(way.way, [])
        if pieces and source != last_source:
            pieces[:] = [piece for piece in pieces if piece.nodes not in way.nodes and _has_more(piece, way)]
        pieces.append(way)
        last_source = source
    return StreetRows(
        [piece for pieces in ways.values() for piece in sorted(pieces)],
        [Barrier(*values) for _, *values in connection.execute(select(streets.barriers))],
        [Restriction(*values) for _, *values in connection.execute(select(streets.restrictions))],
    )


def _has_more(old: Way, new: Way) -> bool:
    ends = np.frombuffer(old.nodes, NODE)["id"][[0, -1]]
    return not np.isin(ends, np.frombuffer(new.nodes, NODE)["id"]).all()
