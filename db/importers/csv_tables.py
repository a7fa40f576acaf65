"""Hands an import's rows to their handlers, and counts those that are skipped by file and line."""

from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter

from db.errors import DataError
from db.importers import limits
from db.importers.progress import Progress
from db.importers.skips import BadRow, SkipLog
from db.importers.source import SourceFile
from db.importers.tabular import Fit, Table, column_name, naming

_ROWS_PER_REPORT = 10_000


class CsvTables:
    """The tables of one import."""

    def __init__(
        self, files: Mapping[str, SourceFile], progress: Progress, *, most_lines: int = limits.MOST_LINES
    ) -> None:
        self.most_lines = most_lines
        self.files = files
        self.progress = progress
        self.skips = SkipLog()
        self.line = 0
        """Where the row being handled starts."""
        self.files_read: list[SourceFile] = []
        self.notes: list[str] = []
        """For the import's summary."""
        self._tables: dict[str, Table] = {}

    def open(self, name: str, fit: Fit | None) -> Table:
        """A file's header is looked for once, so a later `fit` is not used."""
        if name not in self._tables:
            self.files[name].check_lines(self.most_lines)
            self._tables[name] = Table(self.files[name], fit, name)
        return self._tables[name]

    def header(self, name: str, known: Sequence[str] = ()) -> list[str]:
        """The columns' names in lower case, for a format that has more than one set of them."""
        return [column_name(cell) for cell in self.open(name, naming(known)).header]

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
        wanted, count = [*required, *optional], len(required)
        header = self.header(name, wanted) if name in self.files else []
        if header:
            self._tables[name].check_columns(header, required if {*header} & {*wanted} else required or wanted, wanted)
        # An absent column reads the blank that is appended to every row.
        places = [header.index(column) if column in header else -1 for column in wanted]
        cells = itemgetter(*places) if len(places) > 1 else lambda row: [row[places[0]]]

        def pick(row: list[str]) -> None:
            row.append("")
            values = tuple(map(str.strip, cells(row)))
            if "" in values[:count]:
                raise BadRow(f"{required[values.index('')]} is blank")
            handle(*values)

        return self.read_rows(name, pick, needed=needed)

    def try_read(
        self, name: str, handle: Callable[..., None], required: Sequence[str], optional: Sequence[str] = ()
    ) -> bool:
        """As `read`, for a file that the import can do without. False if it is broken."""
        try:
            self.read(name, handle, required, optional)
        except DataError as error:
            self.leave_out(name, error)
            return False
        return True

    def leave_out(self, name: str, error: DataError) -> None:
        self.files_read = [file for file in self.files_read if file is not self.files[name]]
        self.notes.append(f"{str(error).splitlines()[0]} The file is left out.")

    def read_rows(self, name: str, handle: Callable[[list[str]], None], *, needed: bool = False) -> int:
        """As `read`, but `handle` gets each row as one list, untrimmed. Unless opened first, the file has no header."""
        if name not in self.files:
            if needed:
                raise DataError(f"{name} is missing.")
            return 0
        table, count = self.open(name, None), 0
        self.files_read.append(table.file)
        self.progress(name, 0, table.file.size)
        for self.line, row in table.rows():
            count += 1
            try:
                if isinstance(row, BadRow):
                    raise row
                handle(row)
            except BadRow as problem:
                self.skips.add(name, self.line, problem)
            if count % _ROWS_PER_REPORT == 0:
                self.progress(name, table.bytes_read, table.file.size)
        self.progress(name, table.file.size, table.file.size)
        if needed and not count:
            raise DataError(f"{name} has no rows.")
        self.skips.check(name, count, needed=needed)
        return count
