"""The one reader of CSV files and workbooks. docs/data.md says what it accepts."""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, chain, dropwhile, islice
from pathlib import Path
from statistics import median_low
from typing import IO, NamedTuple

from db.errors import DataError
from db.importers import limits
from db.importers.skips import BadRow
from db.importers.source import SourceFile, local_file
from db.importers.workbooks import is_workbook, sheets_of

TOTAL = re.compile(r"(grand |sub-?)?(totals?|sum|mean|average)( ?\(.*\))?:?", re.IGNORECASE)
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
"""The first that fits is used. A guess among more code pages turns Peña into Peńa."""
_MOST_CHAOS = 0.5
"""Text in another script is noise when read as Windows-1252."""
_DELIMITERS = ",;\t|"
_SAMPLE_BYTES = 1 << 16
_BLOCK_CHARACTERS = 1 << 13
_SNIFFED_CHARACTERS = 2000
_MOST_LINES_ABOVE_HEADER = 30

Fit = Callable[[list[str]], int]
"""How many of a format's columns a row names."""


def column_name(heading: str) -> str:
    """People retype departure_gate as Departure Gate."""
    return "_".join(heading.lower().split())


def naming(columns: Collection[str], name: Callable[[str], str] = column_name) -> Fit:
    return lambda row: len({*map(name, row)} & {*columns})


def is_total(row: Iterable[str]) -> bool:
    """True for a spreadsheet's row of sums: a word such as Total, and otherwise only numbers."""
    words = [cell.strip() for cell in row if not re.fullmatch(r"\s*[-+$]?[\d\s.,]*", cell)]
    return len(words) == 1 and bool(TOTAL.fullmatch(words[0]))


def read_text(file: SourceFile) -> str:
    """The whole file, with \\n for line ends."""
    with _open_text(file, _encoding(file), newline=None) as stream:
        return stream.read()


class _Header(NamedTuple):
    fit: int
    line: int
    cells: list[str]
    delimiter: str
    above: tuple[str, ...] = ()


class Table:
    """A table in a file. Its header is the first row that `fit` rates highest; with no `fit`, it has none."""

    def __init__(self, file: SourceFile, fit: Fit | None, name: str = "", comments: tuple[str, ...] = ()) -> None:
        self.file, self.name, self._comments = file, name or file.path.name, comments
        self._fit = fit
        self._sheet: list[list[str]] | None = None
        self._stream: IO[str] | None = None
        if is_workbook(file):
            self._sheet, header = self._choose_sheet(sheets_of(file))
        else:
            self._encoding = _encoding(file)
            with _open_text(file, self._encoding) as stream:
                header = self._find_header(_first_rows(list(islice(self._lines(stream), _MOST_LINES_ABOVE_HEADER))))
        if fit and "\0" in "".join(header.cells):
            raise _not_text(f"{self.name}, line {header.line}")
        self._delimiter = header.delimiter
        self.header, self.header_line = (header.cells, header.line) if fit else ([], 0)
        """An empty file has no header."""
        self.groups = list(accumulate(header.above, _own_or_left))
        """For each column, from the first, the name over it in a header of two rows."""

    def rows(self) -> Iterator[tuple[int, list[str] | BadRow]]:
        """Each row under the header, with the line that it starts on. Its cells are untrimmed, one for each column."""
        header, width = self.header, len(self.header)
        rows = self._csv_rows() if self._sheet is None else enumerate(self._sheet, 1)
        for line, row in dropwhile(lambda each: each[0] <= self.header_line, rows):
            if isinstance(row, BadRow):
                yield line, row
            elif "\0" in (joined := "".join(row)):
                yield line, BadRow("holds NUL bytes, so it is not text")
            elif len(row) > width > 0 and "".join(row[width:]).strip():
                cause = f"more values than the header has columns; a {self._delimiter!r} may need quotes"
                yield line, BadRow(cause, self._delimiter.join(row))
            elif joined.strip() and row != header:
                if len(row) != width and width:
                    row = (row + [""] * width)[:width]
                yield line, row if joined.isascii() else [_composed(cell) for cell in row]

    @property
    def bytes_read(self) -> int:
        """So far, by `rows`."""
        return self._stream.buffer.tell() if isinstance(self._stream, io.TextIOWrapper) else 0

    def check_columns(self, columns: list[str], required: Iterable[str], used: Iterable[str]) -> None:
        """`columns` are the names that the caller gives to the header's cells."""
        where = f"{self.name}, line {self.header_line}"
        if missing := [column for column in required if column not in columns]:
            found = ", ".join(filter(None, columns))[:200]
            raise DataError(f"{where}: no column {', '.join(missing)}. The header row reads {found!r}.")
        if repeated := [column for column in used if column and columns.count(column) > 1]:
            raise DataError(f"{where}: the column {repeated[0]} appears twice.")

    def _find_header(self, rows: Iterable[tuple[int, list[str], str]]) -> _Header:
        """A title or an export's details may stand above it. They are narrower than the table."""
        found = [
            (_Header(self._fit(cells) if self._fit else 0, line, cells, delimiter), filled)
            for line, cells, delimiter in rows
            if (filled := [at for at, cell in enumerate(cells) if cell.strip()])
        ]
        if not found or not self._fit:
            return found[0][0] if found else _Header(0, 0, [], ",")
        last_column = median_low(filled[-1] for _, filled in found)
        header, _ = max(found, key=lambda each: (each[0].fit, len(each[1]) > 1, each[1][-1] >= last_column))
        # A title fills the first cell alone.
        above = [row.cells for row, filled in found if row.line == header.line - 1 and filled != [0]]
        return header._replace(above=tuple(above[0])) if above else header

    def _choose_sheet(self, sheets: dict[str, list[list[str]]]) -> tuple[list[list[str]], _Header]:
        headers = {
            name: self._find_header((line, row, ",") for line, row in enumerate(rows[:_MOST_LINES_ABOVE_HEADER], 1))
            for name, rows in sheets.items()
        }
        most = max((header.fit for header in headers.values()), default=0)
        best = [name for name, header in headers.items() if header.fit == most and header.cells]
        if len(best) > 1:
            raise DataError(f"{self.name}: the table could be on the sheet {' or '.join(best)}. Save one by itself.")
        return (sheets[best[0]], headers[best[0]]) if best else ([], self._find_header([]))

    def _csv_rows(self) -> Iterator[tuple[int, list[str] | BadRow]]:
        above = max(self.header_line - 1, 0)
        with _open_text(self.file, self._encoding) as self._stream:
            lines = islice(self._lines(self._stream), above, None)
            reader = csv.reader(lines, delimiter=self._delimiter, skipinitialspace=True, strict=True)
            line = above + 1
            while True:
                try:
                    for row in reader:
                        yield line, row
                        line = above + reader.line_num + 1
                    return
                except csv.Error as error:
                    if above + reader.line_num > line or line == self.header_line:
                        # The open quote has swallowed other rows, so this is more than one bad row.
                        raise DataError(f"{self.name}, line {line}: a quotation mark is never closed.") from error
                    too_long = f"a value is longer than the limit of {csv.field_size_limit():,} characters"
                    quotes = "not valid CSV; check its quotation marks"
                    yield line, BadRow(too_long if "field limit" in str(error) else quotes)
                    line += 1

    def _lines(self, text: IO[str]) -> Iterator[str]:
        lines = chain.from_iterable(self._blocks(text))
        return (
            ("\n" if line.lstrip().startswith(self._comments) else line for line in lines) if self._comments else lines
        )

    def _blocks(self, text: IO[str]) -> Iterator[list[str]]:
        """Many lines at a time, which is quicker, and none of them beyond the limit."""
        count, longest = 0, limits.LONGEST_LINE
        try:
            while lines := io.StringIO(text.read(_BLOCK_CHARACTERS) + text.readline(longest), newline="").readlines():
                count += len(lines)
                if len(lines[-1]) >= longest:
                    raise DataError(f"{self.name}, line {count}: longer than the limit of {longest:,} characters.")
                yield lines
        except UnicodeDecodeError as error:
            raise _not_text(f"{self.name}, at or soon after line {count + 1}") from error


@dataclass(frozen=True)
class Sheet:
    """A small table, read whole."""

    columns: list[str]
    rows: list[tuple[int, dict[str, str]]]
    """With their lines. The cells are trimmed, and by column."""


def read_sheet(path: Path, required: Collection[str] = (), name: Callable[[str], str] = column_name) -> Sheet:
    """For a table in which every row counts, so one that cannot be read refuses the file."""
    file = local_file(path)
    file.check_lines(limits.MOST_LINES_IN_MEMORY)
    table = Table(file, naming(required, name), str(path))
    if not table.header:
        raise DataError(f"{path} is empty.")
    columns, rows = [name(cell) for cell in table.header], []
    table.check_columns(columns, required, columns)
    width = max((at for at, column in enumerate(columns, 1) if column), default=0)
    for line, row in table.rows():
        if isinstance(row, BadRow):
            raise DataError(f"{path}, line {line}: {row.cause}.")
        if "".join(row[width:]).strip():
            raise DataError(f"{path}, line {line}: more values than the header has names; a comma may need quotes.")
        rows.append((line, {column: cell.strip() for column, cell in zip(columns, row, strict=True) if column}))
    if not rows:
        raise DataError(f"{path} has no rows.")
    return Sheet([column for column in columns if column], rows)


def _own_or_left(left: str, cell: str) -> str:
    return cell.strip() or left


def _composed(cell: str) -> str:
    """macOS keeps accents apart from their letters, and text from a web page has no-break spaces."""
    return unicodedata.normalize("NFC", cell).replace("\N{NO-BREAK SPACE}", " ")


def _first_rows(lines: list[str]) -> Iterator[tuple[int, list[str], str]]:
    """Each line's number, cells and delimiter, were it the header. A title need not share the table's delimiter."""
    sniffer = csv.Sniffer()
    for at, line in enumerate(lines):
        sniffer.preferred = sorted(_DELIMITERS, key=line.count, reverse=True)
        try:
            delimiter = sniffer.sniff(line[:_SNIFFED_CHARACTERS].strip("\r\n"), _DELIMITERS).delimiter
        except csv.Error:
            delimiter = ","  # One column.
        try:
            yield at + 1, next(csv.reader(lines[at:], delimiter=delimiter, skipinitialspace=True)), delimiter
        except csv.Error:
            continue


def _encoding(file: SourceFile) -> str:
    """Told from the first stretch that is not ASCII, which may come late in a large file."""
    with file.open() as stream:
        sample = next((chunk for chunk in iter(partial(stream.read, _SAMPLE_BYTES), b"") if not chunk.isascii()), b"")
        if not sample:
            return "utf-8"
        for _ in range(_SAMPLE_BYTES):  # Finish the last character.
            if sample[-1] < 0x80 or not (more := stream.read(2)):
                break
            sample += more
    from charset_normalizer import from_bytes

    matches = from_bytes(sample, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    match = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None or (match.encoding == "cp1252" and match.chaos > _MOST_CHAOS):
        raise _not_text(file.path.name)
    return "utf-8-sig" if match.encoding == "utf_8" else match.encoding


@contextmanager
def _open_text(file: SourceFile, encoding: str, newline: str | None = "") -> Iterator[IO[str]]:
    with file.open() as stream:
        try:
            yield io.TextIOWrapper(stream, encoding, newline=newline)
        except UnicodeError as error:
            raise _not_text(file.path.name) from error


def _not_text(where: str) -> DataError:
    return DataError(f"{where}: the text is not all in UTF-8, UTF-16 or Windows-1252. Save the file as UTF-8.")
