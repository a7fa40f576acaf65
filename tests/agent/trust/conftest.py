import sqlite3
from contextlib import closing

import pytest

from agent.alarms import Alarms
from agent.config import Config
from agent.turnlog.writer import Backlog
from db.engine import default_database_path, open_database
from tests.systems import system_over


@pytest.fixture(scope="package")
def own_system(_private_home, tmp_path_factory):
    """On a copy of the sample, which tests may lock and delete from."""
    open_database(None).dispose()
    path = tmp_path_factory.mktemp("db") / "copy.db"
    with closing(sqlite3.connect(default_database_path())) as source, closing(sqlite3.connect(path)) as copy:
        source.backup(copy)
    settings = {"languages": {"served": ["en", "es", "cmn"]}, "domains": {"callback": {"allow": ["US"]}}}
    system = system_over(f"sqlite:///{path}", path.parent, **settings)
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
