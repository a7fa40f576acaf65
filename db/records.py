"""Storing and finding the rows of operators' own domains."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, select

from db.errors import StaleNetworkError
from db.importers.bulk import insert_rows
from db.schema.bus import feeds
from db.schema.records import record_keys, records
from db.schema.sources import sources
from db.sources import Source, replace_source, sources_of

Cells = dict[str, str]
ANY = ""


@dataclass(frozen=True)
class Record:
    cells: Cells
    keys: Mapping[str, Mapping[str, Sequence[str]]]
    """For each key column, the values that find this row, and their aliases."""


def kind_of(domain: str) -> str:
    """Each domain's table is a kind of source, so that it replaces that domain's sample alone."""
    return f"table.{domain}"


def table_of(connection: Connection, domain: str) -> Source | None:
    return next(iter(sources_of(connection, kind_of(domain))), None)


def takes_samples(connection: Connection) -> bool:
    """It holds the built-in samples and nothing real."""
    is_sample = list(connection.scalars(select(feeds.c.is_sample)))
    others = (source.is_sample for source in sources_of(connection) if source.kind != "places")
    return bool(is_sample) and all(is_sample) and all(others)


def store_table(connection: Connection, domain: str, rows: Sequence[Record], digest: str, is_sample: bool) -> None:
    source_id = replace_source(connection, kind_of(domain), domain, digest, is_sample=is_sample)
    cells = ({"number": number, "cells": row.cells} for number, row in enumerate(rows))
    insert_rows(connection, records, cells, source_id=source_id)
    keys = (
        {"field": field, "value": value, "number": number, "aliases": list(aliases)}
        for number, row in enumerate(rows)
        for field, values in row.keys.items()
        for value, aliases in values.items()
    )
    insert_rows(connection, record_keys, keys, source_id=source_id)


def key_values(connection: Connection, source: Source, fields: Iterable[str]) -> dict[str, dict[str, set[str]]]:
    """For each key column, its values in the order of the file, with their aliases."""
    _still_there(connection, source)
    found: dict[str, dict[str, set[str]]] = {field: {} for field in fields}
    keys = record_keys.c
    query = select(keys.field, keys.value, keys.aliases).where(keys.source_id == source.id)
    for field, value, aliases in connection.execute(query.order_by(keys.number, keys.value)):
        if field in found:
            found[field].setdefault(value, set()).update(aliases)
    return found


def find_rows(
    connection: Connection, source: Source, wanted: Mapping[str, Collection[str]], limit: int | None = None
) -> list[Cells]:
    """The rows that have one of the wanted values in each of those columns, in the order of the file."""
    query, keys = select(records.c.cells).where(records.c.source_id == source.id), record_keys.c
    for field, values in wanted.items():
        having = (keys.source_id == source.id, keys.field == field, keys.value.in_([*values, ANY]))
        query = query.where(records.c.number.in_(select(keys.number).where(*having)))
    rows = list(connection.scalars(query.order_by(records.c.number).limit(limit)))
    if not rows:
        _still_there(connection, source)
    return rows


def _still_there(connection: Connection, source: Source) -> None:
    if connection.scalar(select(sources.c.id).where(sources.c.id == source.id)) is None:
        raise StaleNetworkError(f"The {source.name} table has just been replaced.")
