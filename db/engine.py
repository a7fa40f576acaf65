"""Opens a database by URL, or the default one with its sample."""

import os
import sqlite3
from pathlib import Path

import platformdirs
from filelock import FileLock
from sqlalchemy import URL, Engine, QueuePool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from db.disk import database_folder, is_full, keep_reserve, use_reserve_if_full
from db.errors import DataError
from db.migrations import migrate
from db.sample import import_bus_sample, refresh_bus_sample
from db.sample.flights import ensure_flight_sample
from db.sample.keeping import drop_samples_if_real
from db.sample.sources import ensure_source_samples
from db.transactions import sqlite_patience

# A caller is waiting: a server whose machine has gone must be noticed in seconds, not after TCP's many minutes.
_POSTGRES_PATIENCE = {
    "connect_timeout": "5",
    "tcp_user_timeout": "10000",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
}
_URL_HINT = "Give one like sqlite:///bus.db or postgresql+psycopg://user@host/name."


def default_database_path() -> Path:
    """Where the default database is, or will be."""
    home = os.environ.get("WAYLINE_HOME")
    return (Path(home).expanduser() if home else platformdirs.user_data_path("wayline")) / "wayline.db"


def open_database(url: str | None, *, create: bool = False) -> Engine:
    """An engine on the current schema, for any number of threads. `create` allows a new SQLite file."""
    try:
        parsed = None if url is None else make_url(url)
    except (ArgumentError, ValueError) as error:
        # The URL is not repeated, since it may hold a password.
        raise DataError(f"That is not a database URL. {_URL_HINT}") from error
    if folder := default_database_path().parent if parsed is None else database_folder(parsed):
        use_reserve_if_full(folder)
    try:
        engine = _open_default() if parsed is None else _open(parsed, create=create)
    except DataError as error:
        if folder and is_full(folder):
            raise DataError(f"The disk that holds {folder} is full. Free a megabyte of it. {error}") from error
        raise
    if folder:
        keep_reserve(folder)
    return engine


def _open(url: URL, *, create: bool) -> Engine:
    try:
        is_sqlite = url.get_backend_name() == "sqlite"
        engine = _sqlite_engine(url, create=create) if is_sqlite else _server_engine(url)
    except ImportError as error:
        raise DataError(
            f"The database driver {error.name} is not installed. For PostgreSQL, install the `postgres` extra "
            "and start the URL with postgresql+psycopg://."
        ) from error
    except (ArgumentError, ValueError) as error:
        raise DataError(f"Cannot use this {url.drivername} database URL. {_URL_HINT}") from error
    try:
        migrate(engine, adopt=create)
    except BaseException:
        engine.dispose()
        raise
    return engine


def _server_engine(url: URL) -> Engine:
    defaults = _POSTGRES_PATIENCE if url.get_backend_name() == "postgresql" else {}
    options = {name: value for name, value in defaults.items() if name not in url.query}
    return create_engine(url, connect_args=options, pool_pre_ping=True)


def _sqlite_engine(url: URL, *, create: bool) -> Engine:
    # db.transactions says BEGIN itself; the driver would leave reads and schema changes outside the transaction.
    options = {"isolation_level": None, "check_same_thread": False}
    if not url.database or url.database == ":memory:":
        # An in-memory database lives in one connection, so threads take turns with it.
        engine = create_engine(url, connect_args=options, poolclass=QueuePool, pool_size=1, max_overflow=0)
    else:
        path = Path(url.database).expanduser().absolute()
        try:
            if create:
                path.parent.mkdir(parents=True, exist_ok=True)
                if not path.exists():  # it will hold callers' numbers; SQLite gives its other files the same mode
                    path.touch(mode=0o600)
            elif not path.exists():
                raise DataError(f"There is no database at {path}. Import a feed into it first, or check the path.")
        except OSError as error:
            raise DataError(f"Cannot use the folder {path.parent}: {error.strerror}") from error
        engine = create_engine(url.set(database=str(path)), connect_args=options, max_overflow=-1)
    event.listen(engine, "connect", _configure_sqlite)
    return engine


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute(sqlite_patience())
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")
    if connection.execute("PRAGMA page_count").fetchone() == (0,):
        # A write-ahead log lets calls go on during an import. The file remembers the setting.
        connection.execute("PRAGMA journal_mode = WAL")


def _open_default() -> Engine:
    path = default_database_path()
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                _build_default(path)
            engine = _open(URL.create("sqlite", database=str(path)), create=False)
            if not drop_samples_if_real(engine):
                refresh_bus_sample(engine)
                ensure_flight_sample(engine)
                ensure_source_samples(engine)
    except OSError as error:
        raise DataError(
            f"Cannot keep a database in {path.parent}: {error.strerror}. Set WAYLINE_HOME to a writable folder."
        ) from error
    return engine


def _build_default(path: Path) -> None:
    """Fill a draft and rename it, so that the default database is either whole or absent."""
    draft = path.with_suffix(".draft")

    def clear_leftovers() -> None:
        # The log of a deleted database would be replayed into the new one.
        for leftover in (*path.parent.glob(f"{draft.name}*"), Path(f"{path}-wal"), Path(f"{path}-shm")):
            leftover.unlink(missing_ok=True)

    clear_leftovers()
    try:
        engine = _open(URL.create("sqlite", database=str(draft)), create=True)
        try:
            import_bus_sample(engine)
        finally:
            engine.dispose()
        draft.replace(path)
    except BaseException:
        clear_leftovers()
        raise
