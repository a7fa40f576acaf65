"""The sample directory: made-up staff of a made-up transit agency, with numbers that are reserved for fiction."""

from pathlib import Path

from sqlalchemy import Connection

INGREDIENTS: tuple[str, ...] = ("directory.csv",)


def store(connection: Connection, source_id: int) -> None:
    # Imported late: nearly every start finds the sample already there.
    from db.importers.directory.store import read_directory, store_entries
    from db.importers.source import local_file

    file = Path(__file__).with_name(INGREDIENTS[0])
    store_entries(connection, source_id, read_directory(local_file(file))[0])
