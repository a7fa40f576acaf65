"""Transactions that behave alike on SQLite and PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine, func, select
from sqlalchemy.exc import DBAPIError

from db.errors import DataError
from db.rehearsal import stand_ins

_WRITER_LOCK = int.from_bytes(b"wayline")


def location(engine: Engine) -> str:
    """The database as a message names it, without its password."""
    if engine.dialect.name == "sqlite" and engine.url.database:
        return engine.url.database
    return engine.url.set(query={}).render_as_string(hide_password=True)


@contextmanager
def reading(engine: Engine) -> Iterator[Connection]:
    """One snapshot for all queries, whatever an import commits meanwhile."""
    with _explained(engine, "read"), engine.connect() as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    """All or nothing, schema changes included. Writers take turns; readers go on. A rehearsal never commits."""
    if stand_ins() is not None:
        with reading(engine) as connection:
            yield connection
        return
    with _explained(engine, "write to"), engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        elif engine.dialect.name == "postgresql":
            connection.execute(select(func.pg_advisory_xact_lock(_WRITER_LOCK)))
        yield connection


@contextmanager
def _explained(engine: Engine, action: str) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        raise DataError(f"Cannot {action} the database {location(engine)}: {cause}") from error
