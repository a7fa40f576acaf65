"""A test that takes `database_url` or `new_database` runs on SQLite and on PostgreSQL."""

import pytest

from db.engine import open_database
from tests.servers import Postgres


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
