"""Counts the rows that an import leaves out, and decides when they are too many."""

from dataclasses import dataclass, field

from db.errors import DataError

TOLERATED_ROWS = 5
TOLERATED_SHARE = 0.1
_LINES_SHOWN = 3


class BadRow(Exception):
    """One row cannot be used. Rows are counted by `cause`, so the offending value goes in `value`."""

    def __init__(self, cause: str, value: str = "", *, is_fault: bool = True) -> None:
        super().__init__(cause)
        self.cause = cause
        self.value = value
        self.is_fault = is_fault
        """False for a valid row of a kind that is not imported; any number of those may be skipped."""


@dataclass
class Skipped:
    """The rows of one file that were left out for one cause."""

    file: str
    cause: str
    first_value: str
    is_fault: bool
    count: int = 0
    first_lines: list[int] = field(default_factory=list)

    def describe(self) -> str:
        lines = ", ".join(map(str, self.first_lines)) + (", ..." if self.count > len(self.first_lines) else "")
        example = f" ({self.first_value[:60]!r})" if self.first_value else ""
        if self.count == 1:
            return f"{self.file}, line {lines}: {self.cause}{example}"
        return f"{self.file}, {self.count:,} rows, from line {lines}: {self.cause}{example}"


class SkipLog:
    """Everything that one import skipped."""

    def __init__(self) -> None:
        self._groups: dict[tuple[str, str], Skipped] = {}

    def add(self, file: str, line: int, problem: BadRow, rows: int = 1) -> None:
        key = (file, problem.cause)
        if key not in self._groups:
            self._groups[key] = Skipped(file, problem.cause, problem.value, problem.is_fault)
        group = self._groups[key]
        group.count += rows
        if len(group.first_lines) < _LINES_SHOWN:
            group.first_lines.append(line)

    def groups(self) -> tuple[Skipped, ...]:
        return tuple(self._groups.values())

    def faults(self, file: str) -> int:
        return sum(group.count for group in self._groups.values() if group.file == file and group.is_fault)

    def check(self, file: str, rows: int, *, needed: bool) -> None:
        """Refuse a file with more than a few bad rows, or a `needed` one with nothing else."""
        bad = self.faults(file)
        if bad > max(TOLERATED_ROWS, TOLERATED_SHARE * rows) or (needed and bad >= rows > 0):
            raise self.failure(f"{file} is broken: {bad:,} of its {rows:,} rows cannot be used.")

    def failure(self, headline: str) -> DataError:
        """An error that lists all skips so far, since one in an earlier file is often the root cause."""
        return DataError("\n  ".join([headline, *(group.describe() for group in self._groups.values())]))
