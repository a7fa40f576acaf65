"""Inserting many rows."""

from collections.abc import Iterable, Mapping
from itertools import islice

from sqlalchemy import Connection, Table, func, select

_BATCH_ROWS = 2000


def next_key(connection: Connection, table: Table) -> int:
    """The first free id. It stays free for the length of a `writing` transaction."""
    return int(connection.scalar(select(func.max(table.c.id))) or 0) + 1


def insert_rows(connection: Connection, table: Table, rows: Iterable[Mapping[str, object]], **shared: object) -> int:
    """Insert in batches, so that `rows` can be a stream. `shared` values go into every row. Returns the count."""
    count = 0
    remaining = iter(rows)
    while batch := [{**row, **shared} for row in islice(remaining, _BATCH_ROWS)]:
        connection.execute(table.insert(), batch)
        count += len(batch)
    return count
