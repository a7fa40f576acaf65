"""A CSV file whose columns are the operator's own: finding its header, and naming its columns."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from db.errors import DataError
from db.importers import limits

_MOST_LINES_ABOVE_HEADER = 20
# A column is a variable in a prompt, where these mean something already.
RESERVED = {
    *("and", "or", "not", "in", "is", "if", "else", "true", "false", "none", "self", "loop"),
    *("prompt", "spoken", "item_end", "domain", "examples", "is_sample", "rows", "wanted", "when"),
}


@dataclass(frozen=True)
class Sheet:
    columns: list[str]
    """A column with no heading has an empty name."""
    rows: list[tuple[int, list[str]]]
    """With their line numbers."""


def column_name(heading: str) -> str:
    """ "Opens at" is `opens_at`."""
    name = "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", heading).lower()))
    return f"{name}_" if name in RESERVED else f"_{name}" if name[:1].isdigit() else name


def read_sheet(path: Path, wanted: Collection[str] = ()) -> Sheet:
    """The header is the line that has most of the `wanted` columns, or else the first of the widest."""
    try:
        limits.check_size(path, path.stat().st_size, limits.LARGEST_DOCUMENT_BYTES)
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise DataError(f"Cannot open {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise DataError(f"{path} is not UTF-8 text. Save it as CSV UTF-8.") from error
    if "\0" in text:
        raise DataError(f"{path} is not UTF-8 text. Save it as CSV UTF-8.")
    limits.check_lines(path, text.count("\n"), limits.MOST_LINES_IN_MEMORY)
    candidates = [
        (len({column_name(cell) for cell in row} & {*wanted}), sum(map(bool, row)), -line, delimiter)
        for delimiter in ",;\t"
        for line, row in islice(_rows(path, text, delimiter, strict=False), _MOST_LINES_ABOVE_HEADER)
    ]
    if not candidates:
        raise DataError(f"{path} is empty.")
    *_, above, delimiter = max(candidates, key=lambda each: (each[0], min(each[1], 2), *each[2:3], each[1]))
    (line, header), *rows = ((line, row) for line, row in _rows(path, text, delimiter) if line >= -above)
    columns = [column_name(cell) for cell in header]
    if repeated := [name for name in columns if name and columns.count(name) > 1]:
        raise DataError(f"{path}, line {line}: the column {repeated[0]} appears twice.")
    if missing := [name for name in wanted if name not in columns]:
        found = ", ".join(filter(None, columns))[:200]
        raise DataError(f"{path}, line {line}: no column {', '.join(missing)}. The columns are {found}.")
    if not (rows := [(number, row) for number, row in rows if row != header]):
        raise DataError(f"{path} has no rows.")
    return Sheet(columns, rows)


def _rows(path: Path, text: str, delimiter: str, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            if any(cells := [" ".join(unicodedata.normalize("NFC", cell).split()) for cell in row]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise DataError(f"{path}, line {line}: not valid CSV; check its quotation marks.") from error
