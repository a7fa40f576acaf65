import pytest

from tests.feeds import Town


@pytest.fixture
def town(tmp_path):
    town = Town(tmp_path, f"sqlite:///{tmp_path}/town.db")
    yield town
    town.engine.dispose()
