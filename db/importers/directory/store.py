"""From a file to the directory's table."""

import hashlib
import io
from dataclasses import dataclass
from datetime import date
from pathlib import Path, PurePosixPath

from sqlalchemy import Connection, Engine

from db.directory import KIND, Entry
from db.errors import DataError
from db.importers import limits
from db.importers.bulk import insert_rows
from db.importers.directory.sheet import read_sheet
from db.importers.progress import Progress, no_progress
from db.importers.skips import Skipped
from db.importers.source import SourceFile
from db.schema.directory import entries as entry_table
from db.sources import replace_source
from db.transactions import writing

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True)
class DirectorySummary:
    name: str
    entries: list[Entry]
    skipped: tuple[Skipped, ...]

    def describe(self, today: date) -> str:
        found = self.entries
        counts = {
            "People": sum(entry.is_person for entry in found),
            "Departments": len({entry.department.casefold() for entry in found if entry.department}),
            "Departments' own lines": sum(not entry.is_person for entry in found),
            "With a phone or an extension": sum(bool(entry.phone or entry.extension) for entry in found),
            "With a mobile": sum(bool(entry.mobile) for entry in found),
            "With an e-mail address": sum(bool(entry.email) for entry in found),
            "With a room": sum(bool(entry.room) for entry in found),
        }
        lines = [f"Imported {self.name}.", *(f"  {what}: {count:,}" for what, count in counts.items())]
        if counts["With a mobile"]:
            lines.append("Mobile numbers are used only if `mobiles = true` is set under [domains.directory].")
        return "\n".join([*lines, *(f"Left out: {group.describe()}" for group in self.skipped)])


def import_directory(
    engine: Engine, source: str | Path, *, progress: Progress = no_progress, name: str | None = None
) -> DirectorySummary:
    path = Path(source).expanduser()
    try:
        limits.check_size(path.name, path.stat().st_size, limits.LARGEST_DOCUMENT_BYTES)
        content = path.read_bytes()
    except OSError as error:
        raise DataError(f"Cannot open {source}: {error.strerror}") from error
    summary = DirectorySummary(name or path.stem, *read_directory(path.name, content, progress))
    with writing(engine) as connection:
        source_id = replace_source(connection, KIND, summary.name, hashlib.sha256(content).hexdigest())
        store_entries(connection, source_id, summary.entries)
    return summary


def read_directory(
    file_name: str, content: bytes, progress: Progress = no_progress
) -> tuple[list[Entry], tuple[Skipped, ...]]:
    if content.startswith(_WORKBOOKS):
        raise DataError(f"{file_name} is a workbook or a zip file. Save the sheet as CSV UTF-8.")
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise DataError(f"{file_name}, line {line}: the text is not UTF-8. Save the file as UTF-8.") from error
    if "\0" in text:
        raise DataError(f"{file_name} holds NUL bytes, so it is not UTF-8 text. Save the file as UTF-8.")
    if text.lstrip().upper().startswith("BEGIN:VCARD") or file_name.lower().endswith((".vcf", ".vcard")):
        # Imported late: the sample is built at start-up, and needs no vobject.
        from db.importers.directory.vcards import read_vcards

        found, skips = read_vcards(file_name, text)
    else:
        limits.check_lines(file_name, limits.lines_in(content), limits.MOST_LINES_IN_MEMORY)
        file = SourceFile(PurePosixPath(file_name), len(content), lambda: io.BytesIO(content))
        found, skips = read_sheet(file, text, progress)
    if not found:
        raise skips.failure(f"{file_name} has nobody with a name and a phone, an e-mail address or a room.")
    return list(dict.fromkeys(found)), skips.groups()


def store_entries(connection: Connection, source_id: int, found: list[Entry]) -> None:
    insert_rows(connection, entry_table, (entry._asdict() for entry in found), source_id=source_id)
