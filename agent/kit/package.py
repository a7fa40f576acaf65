"""Writes the package that a new domain starts from."""

import csv
import io
import json
import re
from collections.abc import Sequence
from datetime import date
from importlib.util import find_spec
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from agent.errors import WaylineError
from agent.installed import installed
from db.importers.records import Layout, read_table
from db.importers.records_cells import read_days, read_time
from db.importers.records_sheet import column_name
from db.importers.skips import BadRow
from db.importers.tabular import read_sheet
from db.records import Record

_TEMPLATE = Path(__file__).parent / "template"
_NAME = re.compile(r"(?=.{2,30}$)[a-z][a-z0-9]*(_[a-z0-9]+)*")
_IDENTIFIER = re.compile(r"(^|_)(id|ref|reference)(_|$)|^no$")
_MOST_KEYS = 3


def write_package(name: str, folder: Path, table: Path | None, keys: Sequence[str], today: date) -> Layout:
    """Nothing is written unless all of it can be."""
    package = f"wayline_{name}"
    if not _NAME.fullmatch(name):
        raise WaylineError(
            f"{name!r} is no name for a domain. Use 2 to 30 small letters, digits and _, as in bin_days."
        )
    if name in ("meta", *installed()) or find_spec(package):
        raise WaylineError(f"the name {name} is in use. Choose another.")
    if folder.exists() or folder.is_symlink():
        raise WaylineError(f"{folder} exists already. Choose another name, or another place with --folder.")
    table = table or _TEMPLATE / "table.csv"
    keys = list(dict.fromkeys(map(column_name, keys)))
    sheet = read_sheet(table, keys, column_name)
    columns = {column: [row[column] for _, row in sheet.rows] for column in sheet.columns}
    kinds = {column: kind for column, cells in columns.items() if (kind := _kind(cells))}
    layout = Layout(name, tuple(keys or _likely_keys(columns, kinds)), kinds, table)
    key_kinds = [kinds.get(key) for key in layout.keys]
    if not layout.keys or key_kinds[0] or "time" in key_kinds or key_kinds.count("day") > 1:
        raise WaylineError(
            f"{table}: give --key for each column that callers name. The first must hold names, one may hold days, "
            "and none may hold times."
        )
    files = _files(layout, package, read_table(layout, table), today) | {Path(package, "table.csv"): _as_csv(columns)}
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return layout


def _as_csv(columns: dict[str, list[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([columns, *zip(*columns.values(), strict=True)])
    return text.getvalue().encode()


def _kind(cells: list[str]) -> str | None:
    """By most of the cells, so that the odd one out is reported rather than taken for text."""
    filled = [cell for cell in cells if cell not in ("", "*")]
    kinds = [kind for kind in map(_kind_of_cell, filled) if kind != "no time"]
    return next((kind for kind in ("day", "time") if kinds.count(kind) > 0.7 * len(kinds)), None)


def _kind_of_cell(cell: str) -> str | None:
    try:
        # 3.50 is more likely a price.
        return "no time" if not read_time(cell) else None if re.fullmatch(r"[\d.]+", cell) else "time"
    except BadRow:
        pass
    try:
        return "day" if read_days(cell)[1] else None
    except BadRow:
        return "day" if re.fullmatch(r"\d\d?([/.-])\d\d?\1(\d{4}|\d\d)", cell) else None


def _likely_keys(columns: dict[str, list[str]], kinds: dict[str, str]) -> list[str]:
    """From the left, as many as it takes to tell the rows apart."""
    usable = [column for column in columns if kinds.get(column) != "time" and not _IDENTIFIER.search(column)]
    keys = [column for column in usable if column not in kinds][:1]

    def groups(among: list[str]) -> int:
        return len(set(zip(*(columns[column] for column in among), strict=True)))

    for column in usable if keys else ():
        is_second_day = column in kinds and any(key in kinds for key in keys)
        if len(keys) < _MOST_KEYS and not is_second_day and groups([*keys, column]) > groups(keys):
            keys.append(column)
    return keys


def _files(layout: Layout, package: str, records: list[Record], today: date) -> dict[Path, bytes]:
    def spoken(column: str) -> str:
        is_date = layout.kinds.get(column) == "day" and all(each.cells[column][:1].isdigit() for each in records)
        style = " | clock" if layout.kinds.get(column) == "time" else " | calendar" if is_date else ""
        return f"{{{{ {column}{style} }}}}"

    record = max(records, key=lambda record: sum(bool(record.cells[key]) for key in layout.keys))
    row = {key: value for key in layout.keys if (value := next(iter(record.keys[key])))}
    if layout.keys[0] not in row:
        raise WaylineError(f"{layout.sample}: the column {layout.keys[0]} has no names in it.")
    values = {
        "name": layout.domain,
        "package": package,
        "distribution": package.replace("_", "-"),
        "class_name": layout.domain.title().replace("_", "") + "Domain",
        "subject": layout.domain.replace("_", " "),
        "keys": layout.keys,
        "kinds": layout.kinds,
        "others": [column for column in record.cells if column not in layout.keys],
        "row": row,
        "today": today,
        "spoken": spoken,
    }
    environment = Environment("<%", "%>", "<<", ">>", "<#", "#>", undefined=StrictUndefined, keep_trailing_newline=True)
    environment.trim_blocks = True
    environment.filters["json"] = lambda value: json.dumps(value, ensure_ascii=False)
    files = {Path(package, "__init__.py"): b""}
    for template in sorted(_TEMPLATE.rglob("*.jinja")):
        path = template.relative_to(_TEMPLATE).with_suffix("")
        text = environment.from_string(template.read_text(encoding="utf-8")).render(values)
        files[path if path.suffix == ".toml" else package / path] = text.encode()
    return files
