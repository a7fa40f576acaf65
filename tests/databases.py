"""A test that takes `database_url` or `new_database` runs on SQLite and on PostgreSQL."""

import functools
from unittest import mock

import pytest
from sqlalchemy import inspect

import db.migrations
from db.engine import open_database
from tests.servers import Postgres

_upgrade = db.migrations._upgrade


def new_engine(url="sqlite://"):
    """As `open_database` with `create`, but an empty SQLite database is copied from one that has been migrated."""
    migrated = _migrated_sqlite()

    def copy(engine):
        if engine.name != "sqlite" or inspect(engine).get_table_names():
            return _upgrade(engine)
        with migrated.connect() as source, engine.connect() as target:
            source.connection.backup(target.connection.driver_connection)

    with mock.patch.object(db.migrations, "_upgrade", copy):
        return open_database(url, create=True)


@functools.cache
def _migrated_sqlite():
    return open_database("sqlite://", create=True)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def migrated(postgres):
    """Copying this is quicker than migrating each new database."""
    url = postgres.new_database()
    open_database(url).dispose()
    return url


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Makes empty databases, and gives their URLs."""
    if request.param == "sqlite":
        yield lambda: f"sqlite:///{tmp_path_factory.mktemp('db')}/test.db"
        return
    postgres, migrated, made = request.getfixturevalue("postgres"), request.getfixturevalue("migrated"), []
    yield lambda: made.append(postgres.new_database(copy_of=migrated)) or made[-1]
    for url in made:
        postgres.drop(url)


@pytest.fixture
def database_url(new_database):
    return new_database()
