"""Loads the table of an operator's own domain. One bad row refuses the file: a missing row is a wrong answer."""

import hashlib
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Engine

from db.importers.dates import date_order
from db.importers.records_cells import Clock, read_days, read_time
from db.importers.records_sheet import column_name
from db.importers.replacing import Items, remove_earlier
from db.importers.skips import BadRow, SkipLog
from db.importers.tabular import is_total, read_sheet
from db.records import ANY, Cells, Record, find_rows, kind_of, store_table, table_of, takes_samples
from db.transactions import reading, writing

_LONGEST_NAME = 200


@dataclass(frozen=True)
class Layout:
    domain: str
    keys: tuple[str, ...]
    kinds: Mapping[str, str]
    sample: Path


def read_import(layout: Layout, path: Path) -> list[Record]:
    """The columns that the sample has. Any others stay out of the database."""
    sample = read_table(layout, layout.sample)
    # Prompts are checked on the sample, so they may not be ready for a blank day or time that it never has.
    filled = [column for column in layout.kinds if all(row.cells[column] for row in sample)]
    return read_table(layout, path, list(sample[0].cells), filled)


def store_import(engine: Engine, layout: Layout, rows: Sequence[Record]) -> list[str]:
    """Returns what changed."""
    items = Items[Cells](
        kind_of(layout.domain),
        lambda connection, source: find_rows(connection, source, {}),
        lambda cells: ", ".join(cells.get(key) or "*" for key in layout.keys),
    )
    with writing(engine) as connection:
        changes = remove_earlier(connection, items, layout.domain, [row.cells for row in rows], add=False)
        store_table(connection, layout.domain, rows, _digest(repr(rows).encode()), is_sample=False)
    return changes


def ensure_sample(engine: Engine, layout: Layout) -> None:
    """Keep the package's own table in a database of samples."""
    with reading(engine) as connection:
        if not takes_samples(connection):
            return
        stored = table_of(connection, layout.domain)
    content = layout.sample.read_bytes() if layout.sample.is_file() else b""
    digest = _digest(repr((layout.keys, layout.kinds)).encode() + content)
    if stored and stored.digest == digest:
        return
    rows = read_table(layout, layout.sample)
    with writing(engine) as connection:
        # A real import may have landed while we waited for our turn.
        if takes_samples(connection):
            store_table(connection, layout.domain, rows, digest, is_sample=True)


def read_table(layout: Layout, path: Path, columns: Sequence[str] = (), filled: Sequence[str] = ()) -> list[Record]:
    """With no `columns`, all that the file has."""
    sheet = read_sheet(path, columns or list(dict.fromkeys([*layout.keys, *layout.kinds])), column_name)
    records: dict[str, Record] = {}
    spellings: dict[tuple[str, str], str] = {}
    skips = SkipLog()
    days = (column for column, kind in layout.kinds.items() if kind == "day")
    orders = {day: date_order(row[day] for _, row in sheet.rows) for day in days}
    times = [column for column, kind in layout.kinds.items() if kind == "time"]
    clock = Clock([row[column] for _, row in sheet.rows for column in times])
    for line, row in sheet.rows:
        try:
            if is_total(row.values()):
                raise BadRow("this looks like a row of totals; delete it")
            cells = {name: " ".join(row[name].split()) for name in columns or sheet.columns}
            record = _record(layout, dict(cells), spellings, orders)
            clock.check({column: cells[column] for column in times})
            if blank := [column for column in filled if not record.cells[column] and cells[column] != "*"]:
                raise BadRow(f"{blank[0]} is blank, as it never is in the domain's own table.csv", cells[blank[0]])
            records.setdefault(repr(record), record)
        except BadRow as problem:
            skips.add(str(path), line, problem)
    if skips.groups():
        raise skips.failure(f"{path} cannot be loaded as the {layout.domain} table.")
    return list(records.values())


def _record(
    layout: Layout, cells: dict[str, str], spellings: dict[tuple[str, str], str], orders: dict[str, tuple[str, ...]]
) -> Record:
    if not cells[layout.keys[0]]:
        raise BadRow(f"{layout.keys[0]} is blank; fill it in, or write * for a row that fits any")
    keys: dict[str, dict[str, Sequence[str]]] = {}
    for column, cell in cells.items():
        cell = "" if cell == "*" and column in layout.keys else cell
        try:
            if layout.kinds.get(column) == "time":
                cells[column] = read_time(cell)
            elif layout.kinds.get(column) == "day":
                cells[column], days = read_days(cell, orders[column])
                keys[column] = dict.fromkeys(days or [ANY], ())
            elif column in layout.keys:
                name, *aliases = [part.strip() for part in cell.split("|") if part.strip()] or [ANY]
                if len(name) > _LONGEST_NAME or (name and not any(map(str.isalnum, name))):
                    raise BadRow("not a name that a caller could say", name)
                plain = unicodedata.normalize("NFKC", name).casefold().rstrip(".")
                cells[column] = spellings.setdefault((column, plain), name)
                keys[column] = {cells[column]: aliases}
        except BadRow as problem:
            raise BadRow(f"{column}: {problem.cause}", problem.value) from None
    return Record(cells, {column: keys[column] for column in layout.keys})


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
