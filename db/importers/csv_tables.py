"""Reads UTF-8 CSV files row by row, and blames each problem on a file and a line."""

import csv
import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import IO

from db.errors import DataError
from db.importers import limits
from db.importers.progress import Progress
from db.importers.skips import BadRow, SkipLog
from db.importers.source import SourceFile

_ROWS_PER_REPORT = 10_000
_MOST_ROWS_ABOVE_HEADER = 20


class CsvTables:
    """The CSV files of one import."""

    def __init__(
        self,
        files: Mapping[str, SourceFile],
        progress: Progress,
        delimiter: str = ",",
        *,
        most_lines: int = limits.MOST_LINES,
    ) -> None:
        self.most_lines = most_lines
        self.files = files
        self.delimiter = delimiter
        self.progress = progress
        self.skips = SkipLog()
        self.line = 0
        """Where the row being handled starts."""
        self.files_read: list[SourceFile] = []
        self._first_line = 1

    def find_header(self, name: str, required: Sequence[str]) -> None:
        """For a lone file that is kept in a spreadsheet, which may put a title above it and semicolons within."""
        usual = self.delimiter
        for delimiter in ",;\t":
            self.delimiter = delimiter
            with self.files[name].open() as stream:
                for row in islice(self._rows(name, stream), _MOST_ROWS_ABOVE_HEADER):
                    if isinstance(row, list) and set(required) <= set(_column_names(row)):
                        self._first_line = self.line
                        return
        self.delimiter = usual

    def read(
        self,
        name: str,
        handle: Callable[..., None],
        required: Sequence[str],
        optional: Sequence[str] = (),
        *,
        needed: bool = False,
    ) -> int:
        """Call `handle` with each row's trimmed values, in the order asked for, and return the number of rows.

        A row is skipped when a `required` value is blank or `handle` raises BadRow. A `needed` file must have rows.
        """
        rows = partial(self._values, required=required, optional=optional)
        return self._each(name, rows, lambda values: handle(*values), needed)

    def header(self, name: str) -> list[str]:
        """The columns' names in lower case, for a format that has more than one set of them."""
        with self.files[name].open() as stream:
            first = next(self._rows(name, stream), None)
        return _column_names(first) if isinstance(first, list) else []

    def read_headless(self, name: str, handle: Callable[[list[str]], None], *, needed: bool = False) -> int:
        """As `read`, for a file with no header line. `handle` gets each row as one list, untrimmed."""
        return self._each(name, self._rows, handle, needed)

    def _each(
        self,
        name: str,
        rows: Callable[[str, IO[bytes]], Iterator[list[str] | BadRow]],
        handle: Callable[[list[str]], None],
        needed: bool,
    ) -> int:
        if name not in self.files:
            if needed:
                raise DataError(f"{name} is missing.")
            return 0
        file = self.files[name]
        file.check_lines(self.most_lines)
        self.files_read.append(file)
        self.progress(name, 0, file.size)
        count = 0
        with file.open() as stream:
            for values in rows(name, stream):
                count += 1
                try:
                    if isinstance(values, BadRow):
                        raise values
                    handle(values)
                except BadRow as problem:
                    self.skips.add(name, self.line, problem)
                if count % _ROWS_PER_REPORT == 0:
                    self.progress(name, stream.tell(), file.size)
        self.progress(name, file.size, file.size)
        if needed and not count:
            raise DataError(f"{name} has no rows.")
        self.skips.check(name, count, needed=needed)
        return count

    def _values(
        self, name: str, stream: IO[bytes], required: Sequence[str], optional: Sequence[str]
    ) -> Iterator[list[str] | BadRow]:
        rows = self._rows(name, stream)
        first = next(rows, None)
        if first is None:
            return
        if isinstance(first, BadRow):
            raise DataError(f"{name}, line {self.line}: {first.cause}.")
        header = _column_names(first)
        self._check_header(name, header, required, optional)
        width = len(header)
        # An absent column reads the blank that is appended to every row.
        places = [header.index(column) if column in header else width for column in (*required, *optional)]
        for row in rows:
            if isinstance(row, BadRow):
                yield row
            elif len(row) > width and "".join(row[width:]).strip():
                yield BadRow("more values than the header has columns; a comma may need quotes", ",".join(row))
            else:
                row += [""] * (width + 1 - len(row))
                values = [row[place].strip() for place in places]
                yield values if all(values[: len(required)]) else BadRow(f"{required[values.index('')]} is blank")

    def _check_header(self, name: str, header: list[str], required: Sequence[str], optional: Sequence[str]) -> None:
        missing = [column for column in required if column not in header]
        if missing or not set(header) & {*required, *optional}:
            raise DataError(
                f"{name}, line {self.line}: no column {', '.join(missing or optional[:1])}. The first line must name "
                f"the columns, with commas between them, but reads {','.join(header)[:120]!r}."
            )
        if repeated := [column for column in (*required, *optional) if header.count(column) > 1]:
            raise DataError(f"{name}, line {self.line}: the column {repeated[0]} appears twice.")

    def _rows(self, name: str, stream: IO[bytes]) -> Iterator[list[str] | BadRow]:
        text = io.TextIOWrapper(stream, encoding="utf-8-sig", newline="")
        reader = csv.reader(_lines(name, text), delimiter=self.delimiter, skipinitialspace=True, strict=True)
        while True:
            self.line = reader.line_num + 1
            try:
                row = next(reader)
            except StopIteration:
                return
            except UnicodeDecodeError as error:
                line = reader.line_num + 1 + error.object.count(b"\n", 0, error.start)
                raise DataError(f"{name}, line {line}: the text is not UTF-8. Save the file as UTF-8.") from error
            except csv.Error as error:
                if reader.line_num > self.line:
                    # The open quote has swallowed other rows, so this is more than one bad row.
                    raise DataError(f"{name}, line {self.line}: a quotation mark is never closed.") from error
                too_long = f"a value is longer than the limit of {csv.field_size_limit():,} characters"
                yield BadRow(too_long if "field limit" in str(error) else "not valid CSV; check its quotation marks")
            else:
                joined = "".join(row)
                if "\0" in joined:
                    yield BadRow("holds NUL bytes, so it is not UTF-8 text")
                elif joined.strip() and self.line >= self._first_line:
                    yield row


def _lines(name: str, text: IO[str]) -> Iterator[str]:
    for number, line in enumerate(iter(partial(text.readline, limits.LONGEST_LINE + 1), ""), 1):
        if len(line) > limits.LONGEST_LINE:
            raise DataError(f"{name}, line {number}: longer than the limit of {limits.LONGEST_LINE:,} characters.")
        yield line


def _column_names(header: list[str]) -> list[str]:
    """People retype departure_gate as Departure Gate."""
    return ["_".join(column.lower().split()) for column in header]
