"""The rows of a sheet of labels or scores, and the numbers in them."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from agent.errors import WaylineError
from db.importers import tabular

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


def read_sheet(path: Path, required: Collection[str]) -> list[SheetRow]:
    return [
        SheetRow(f"{path}, line {line}", {column: _FORMULA_GUARD.sub(r"\1", cell) for column, cell in row.items()})
        for line, row in tabular.read_sheet(path, required).rows
    ]
