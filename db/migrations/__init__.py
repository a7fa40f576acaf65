"""Brings a database to the current schema. A migration is `versions/NNNN_topic.py`, and NNNN is its revision."""

import threading
from pathlib import Path

from sqlalchemy import Engine, column, inspect, select, table, update

from db.errors import DataError
from db.transactions import location, reading, writing

VERSION_TABLE = "wayline_version"
_FOLDER = Path(__file__).parent
_alembic_in_use = threading.Lock()  # Alembic keeps its context in module globals.


def revisions() -> list[str]:
    """Oldest first. Read from file names, since importing Alembic would slow every start."""
    return sorted(path.name[:4] for path in (_FOLDER / "versions").glob("[0-9][0-9][0-9][0-9]_*.py"))


def migrate(engine: Engine, *, adopt: bool) -> None:
    """Upgrade if needed. A database that holds only another program's tables is touched only with `adopt`."""
    with reading(engine) as connection:
        tables = inspect(connection).get_table_names()
        ours = VERSION_TABLE in tables
        current = connection.scalar(select(column("version_num")).select_from(table(VERSION_TABLE))) if ours else None
    known = revisions()
    if current == known[-1]:
        return
    if current is not None and current not in known:
        raise DataError(
            f"The database {location(engine)} was written by a newer version of Wayline (schema {current}; "
            f"this version knows up to {known[-1]}). Upgrade Wayline, or use another database."
        )
    if tables and not ours and not adopt:
        raise DataError(f"{location(engine)} is not a Wayline database. Import a feed into it, or check the URL.")
    _upgrade(engine)


def try_writing(engine: Engine) -> None:
    """A real write that changes nothing, to learn whether the database takes any."""
    versions = table(VERSION_TABLE, column("version_num"))
    with writing(engine) as connection:
        for value in ("", connection.scalar(select(versions))):
            connection.execute(update(versions).values(version_num=value))


def _upgrade(engine: Engine) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    with _alembic_in_use, writing(engine) as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
