"""Transactions that behave alike on SQLite and PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from sqlalchemy import Connection, Engine, func, select
from sqlalchemy.exc import DBAPIError, OperationalError

from db.errors import DataError
from db.recording import recorded_queries
from db.rehearsal import stand_ins

_WRITER_LOCK = int.from_bytes(b"wayline")
_PATIENT_MS, _HURRIED_MS = 60_000, 2_000
_is_hurried = ContextVar("is_hurried", default=False)


class UnavailableError(DataError):
    """The database is locked, or will take no writes. That may pass."""


class NotWrittenError(UnavailableError):
    """A change was not made."""


@contextmanager
def in_a_hurry(is_so: bool = True) -> Iterator[None]:
    """Someone is on the line, so this thread soon gives up on a lock."""
    token = _is_hurried.set(is_so)
    try:
        yield
    finally:
        _is_hurried.reset(token)


def sqlite_patience() -> str:
    return f"PRAGMA busy_timeout = {_HURRIED_MS if _is_hurried.get() else _PATIENT_MS}"


def location(engine: Engine) -> str:
    """The database as a message names it, without its password."""
    if engine.dialect.name == "sqlite" and engine.url.database:
        return engine.url.database
    return engine.url.set(query={}).render_as_string(hide_password=True)


@contextmanager
def reading(engine: Engine) -> Iterator[Connection]:
    """One snapshot for all queries, whatever an import commits meanwhile."""
    with _explained(engine, "read"), engine.connect() as connection:
        if engine.dialect.name != "sqlite":
            connection.execution_options(isolation_level="REPEATABLE READ")
        _set_patience(connection)
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN")
        yield connection


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    """All or nothing, schema changes included. Writers take turns; readers go on. A rehearsal never commits."""
    if stand_ins() is not None:
        with reading(engine) as connection:
            yield connection
        return
    with _explained(engine, "write to"), engine.begin() as connection:
        _set_patience(connection)
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        elif engine.dialect.name == "postgresql":
            connection.execute(select(func.pg_advisory_xact_lock(_WRITER_LOCK)))
        yield connection


def drop_old_pages(engine: Engine) -> None:
    """SQLite's write-ahead log holds deleted rows until it is emptied."""
    if engine.dialect.name == "sqlite":
        with _explained(engine, "write to"), in_a_hurry(), engine.connect() as connection:
            _set_patience(connection)
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def _set_patience(connection: Connection) -> None:
    with recorded_queries():  # it is no part of a turn's log
        if connection.dialect.name == "sqlite":
            if connection.info.get("patience") != (patience := sqlite_patience()):
                connection.exec_driver_sql(patience)
                connection.info["patience"] = patience
        elif connection.dialect.name == "postgresql" and _is_hurried.get():
            connection.exec_driver_sql(f"SET LOCAL lock_timeout = {_HURRIED_MS}")


@contextmanager
def _explained(engine: Engine, action: str) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        kind = DataError
        if isinstance(error, OperationalError) and action != "read":
            kind = NotWrittenError
        elif cause.endswith(("is locked", "lock timeout")):
            kind = UnavailableError
        raise kind(f"Cannot {action} the database {location(engine)}: {cause}") from error
