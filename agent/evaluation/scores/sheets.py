"""Reading a CSV file as a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from agent.errors import WaylineError
from agent.evaluation.scores.trn import read_text

_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d{1,2})?")
_THOUSANDS_OR_DECIMALS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+\.\d+")
# What an export puts before a cell so that a spreadsheet does not run it.
_FORMULA_GUARD = re.compile(r"(^|;)'(?=[\s\"]*[=+\-@＝＋－＠])")


@dataclass(frozen=True)
class SheetRow:
    where: str
    cells: dict[str, str]
    """By column, in lower case with underscores. Every column is present."""

    def number(self, column: str) -> float | None:
        """None for a blank."""
        text = _plain_number(self.cells.get(column, ""))
        if _THOUSANDS_OR_DECIMALS.fullmatch(text):
            spellings = f"{text.replace(',', '')} or {text.replace(',', '.')}"
            raise WaylineError(f"{self.where}: {column} is {text}, which is ambiguous; write {spellings}")
        if text and not is_number(text):
            raise WaylineError(f"{self.where}: {column} should be a number or blank, not {text!r}")
        return float(text.replace(",", ".")) if text else None


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(_plain_number(text)))


def _plain_number(text: str) -> str:
    text = text.replace("\N{MINUS SIGN}", "-")
    return text.replace(",", "") if _GROUPED.fullmatch(text) else text


def column_name(text: str) -> str:
    return "_".join(text.lower().split())


def read_sheet(path: Path, required: Collection[str]) -> list[SheetRow]:
    """The header is the first row that names the required columns, with commas, semicolons or tabs between."""
    text = read_text(path)
    for delimiter in ",;\t":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        header: list[str] = []
        rows, line = [], 1
        try:
            for cells in reader:
                if not header and set(required) <= set(names := [column_name(cell) for cell in cells]):
                    header = _checked(names, f"{path}, line {line}")
                elif header and "".join(cells).strip() and [column_name(cell) for cell in cells] != header:
                    rows.append(_row(header, cells, f"{path}, line {line}"))
                line = reader.line_num + 1
        except csv.Error as error:
            if header:
                raise WaylineError(f"{path}, line {line}: not valid CSV; check its quotation marks") from error
        if header and not rows:
            raise WaylineError(f"{path} has no rows")
        if header:
            return rows
    raise WaylineError(f"{path} needs a header row that names {' and '.join(required)}")


def _checked(header: list[str], where: str) -> list[str]:
    if repeated := [name for name in header if name and header.count(name) > 1]:
        raise WaylineError(f"{where}: the column {repeated[0]} appears twice")
    return header


def _row(header: list[str], cells: list[str], where: str) -> SheetRow:
    if "".join(cells[len(header) :]).strip():
        raise WaylineError(f"{where}: more values than the header has columns; a comma may need quotes")
    values = [_FORMULA_GUARD.sub(r"\1", cell.strip()) for cell in cells] + [""] * len(header)
    return SheetRow(where, {name: value for name, value in zip(header, values, strict=False) if name})
