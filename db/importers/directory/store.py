"""From a file to the directory's table."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from sqlalchemy import Connection, Engine

from db.directory import KIND, Entry, load_entries
from db.importers.bulk import insert_rows
from db.importers.directory.sheet import read_sheet
from db.importers.progress import Progress, no_progress
from db.importers.replacing import Items, remove_earlier
from db.importers.skips import Skipped
from db.importers.source import SourceFile, digest, local_file
from db.importers.tabular import read_text
from db.importers.workbooks import is_workbook
from db.schema.directory import entries as entry_table
from db.sources import replace_source
from db.transactions import writing

_PEOPLE = Items[Entry](KIND, lambda connection, source: load_entries(connection, [source.id]), lambda entry: entry.name)


@dataclass(frozen=True)
class DirectorySummary:
    name: str
    entries: list[Entry]
    skipped: tuple[Skipped, ...]
    changes: list[str]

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
        return "\n".join([*lines, *self.changes, *(f"Left out: {group.describe()}" for group in self.skipped)])


def import_directory(
    engine: Engine, source: str | Path, *, progress: Progress = no_progress, name: str | None = None, add: bool = False
) -> DirectorySummary:
    path = Path(source).expanduser()
    file = local_file(path)
    name, (found, skipped) = name or path.stem, read_directory(file, progress)
    with writing(engine) as connection:
        changes = remove_earlier(connection, _PEOPLE, name, found, add)
        store_entries(connection, replace_source(connection, KIND, name, digest([file])), found)
    return DirectorySummary(name, found, skipped, changes)


def read_directory(file: SourceFile, progress: Progress = no_progress) -> tuple[list[Entry], tuple[Skipped, ...]]:
    file_name, text = file.path.name, "" if is_workbook(file) else read_text(file)
    if text.lstrip().upper().startswith("BEGIN:VCARD") or file_name.lower().endswith((".vcf", ".vcard")):
        # Imported late: the sample is built at start-up, and needs no vobject.
        from db.importers.directory.vcards import read_vcards

        found, skips = read_vcards(file_name, text)
    else:
        found, skips = read_sheet(file, progress)
    if not found:
        raise skips.failure(f"{file_name} has nobody with a name and a phone, an e-mail address or a room.")
    return list(dict.fromkeys(found)), skips.groups()


def store_entries(connection: Connection, source_id: int, found: list[Entry]) -> None:
    insert_rows(connection, entry_table, (entry._asdict() for entry in found), source_id=source_id)
