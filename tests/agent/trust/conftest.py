import pytest

from agent.alarms import Alarms
from agent.runtime.config import Config
from agent.turnlog.writer import Backlog
from tests.systems import copy_of_the_sample, system_over


@pytest.fixture(scope="package")
def own_system(_private_home, tmp_path_factory):
    """On a copy of the sample, which tests may lock and delete from."""
    folder = tmp_path_factory.mktemp("db")
    settings = {"languages": {"served": ["en", "es", "cmn"]}, "domains": {"callback": {"allow": ["US"]}}}
    system = system_over(copy_of_the_sample(folder), folder, **settings)
    system.warm_parsers()  # as a server does, and before each test swaps in an empty cache
    yield system
    system.close()


@pytest.fixture
def system_with(own_system, tmp_path, monkeypatch):
    """Takes the `[privacy]` table. Logs, the phrase cache and alarms are the test's own."""
    monkeypatch.setenv("WAYLINE_CACHE", str(tmp_path / "cache"))
    own_system.logs, own_system.alarms = tmp_path / "logs", Alarms()
    own_system.backlog = Backlog(own_system.alarms)

    def configured(**privacy):
        own_system.config = own_system.config.model_copy(update={"privacy": Config(privacy=privacy).privacy})
        return own_system

    return configured
