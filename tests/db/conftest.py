import pytest

from db.engine import open_database
from tests.feeds import Town


@pytest.fixture
def engine(database_url):
    engine = open_database(database_url, create=True)
    yield engine
    engine.dispose()


@pytest.fixture
def town(tmp_path, database_url):
    town = Town(tmp_path, database_url)
    yield town
    town.engine.dispose()
