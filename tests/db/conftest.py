import pytest

from tests.databases import new_engine
from tests.feeds import Town


@pytest.fixture
def engine(database_url):
    engine = new_engine(database_url)
    yield engine
    engine.dispose()


@pytest.fixture
def town(tmp_path, database_url):
    town = Town(tmp_path, database_url)
    yield town
    town.engine.dispose()
