import gc
import os
from pathlib import Path

import pytest

from agent.runtime.memory import spare_the_processor

spare_the_processor()
pytest_plugins = ["tests.databases", "tests.suites"]


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _private_home(tmp_path_factory):
    """Tests never touch the user's own database or settings."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WAYLINE_HOME", str(tmp_path_factory.mktemp("home")))
        patch.delenv("WAYLINE_CONFIG", raising=False)
        yield


@pytest.fixture(scope="session")
def sample_system(_private_home, tmp_path_factory):
    from tests.systems import system_over

    system = system_over(None, tmp_path_factory.mktemp("logs"))
    yield system
    system.close()


@pytest.fixture(scope="session")
def sample_system_in(_private_home, tmp_path_factory):
    """Gives a system with all three languages, whose calls open in the one asked for."""
    from tests.systems import system_over

    systems = {}

    def opening_in(code):
        if code not in systems:
            served = [code, "en", "es", "cmn"]
            systems[code] = system_over(None, tmp_path_factory.mktemp("logs"), languages={"served": served})
        return systems[code]

    yield opening_in
    for system in systems.values():
        system.close()


@pytest.fixture(scope="session")
def real_data():
    if "WAYLINE_TEST_DATA" not in os.environ:
        pytest.skip("set WAYLINE_TEST_DATA to the folder of real feeds and speech, which may not be redistributed")
    return Path(os.environ["WAYLINE_TEST_DATA"])
