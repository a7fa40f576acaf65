"""Opening, migrating and sharing databases."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from db.engine import open_database
from db.errors import DataError
from db.feeds import remove_feed
from db.importers.gtfs import import_gtfs
from db.imports import imports_in
from db.migrations import VERSION_TABLE
from db.schema import metadata
from db.transactions import writing
from db.transit import load_network
from tests.feeds import Town, feed, write_zip
from tests.sip_phone import free_port
from tests.systems import wayline


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("WAYLINE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def execute(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def default_feeds():
    engine = open_database(None)
    feeds = list(load_network(engine).feeds.values())
    engine.dispose()
    return feeds


def test_the_migrations_build_the_schema(town):
    with town.engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, metadata) == []


def test_readers_in_other_threads_see_the_old_feed_until_an_import_ends(town):
    town.load(feed({"1/a": "A 8:00, B 8:10", "2/a": "B 8:15, C 8:30"}))
    assert town.planner.service_days(town.routes("1"), town.summary.first_day, town.summary.first_day)
    seen = set()
    with ThreadPoolExecutor(4) as pool:

        def ask(*_):
            for rides in pool.map(lambda _: town.rides("A", "C", transfer=True), range(4)):
                seen.add(tuple(rides))

        town.load(feed({"3/a": "A 9:00, C 9:10"}), progress=ask)
    assert seen == {("1/a A 08:00 B 08:10 + 2/a B 08:15 C 08:30",)}
    assert town.rides("A", "C") == ["3/a A 09:00 C 09:10"]


def test_imports_at_the_same_time_take_turns(town, tmp_path):
    path = write_zip(tmp_path / "same.zip", feed())
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda name: import_gtfs(town.engine, path, name=name), "aba"))
    assert sorted(each.name for each in load_network(town.engine).feeds.values()) == ["a", "b"]


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("sqlite:///{folder}/absent.db", "There is no database at"),
        ("{folder}/bus.db", "not a database URL"),
        ("nosuch://", "Cannot use this nosuch database URL"),
        ("mysql+pymysql://", "driver pymysql is not installed"),
        ("sqlite:///{folder}/notes.txt", "file is not a database"),
        ("sqlite:///{folder}", "unable to open"),
        ("sqlite:///{folder}/other.db", "not a Wayline database"),
    ],
)
def test_an_unusable_database_is_explained_and_left_alone(tmp_path, url, message):
    (tmp_path / "notes.txt").write_text("Not a database. " * 100)
    execute(tmp_path / "other.db", "CREATE TABLE recipes (name TEXT)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(DataError, match=message):
        open_database(url.format(folder=tmp_path))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_database_from_a_newer_version_is_refused(engine, database_url):
    with writing(engine) as connection:
        connection.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = '9999'")
    with pytest.raises(DataError, match=r"test(\.db|\d+) was written by a newer version.*9999"):
        open_database(database_url)


def test_a_server_that_is_down_is_named_without_its_password():
    with pytest.raises(DataError, match=r"wayline:\*\*\*@127.0.0.1.*refused") as raised:
        open_database(f"postgresql+psycopg://wayline:hunter2@127.0.0.1:{free_port()}/bus")
    assert "hunter2" not in str(raised.value)


def test_front_ends_that_start_together_migrate_once(postgres):
    script = "import sys; from db.engine import open_database; open_database(sys.argv[1])"
    url = postgres.new_database()
    starts = [subprocess.Popen([sys.executable, "-c", script, url]) for _ in range(2)]
    assert [start.wait() for start in starts] == [0, 0]


def test_two_first_starts_build_the_default_once_and_only_one_loads_alembic(home):
    script = (
        "import sys; from db.engine import open_database; from db.transit import load_network;"
        "print(*load_network(open_database(None)).feeds, 'alembic' in sys.modules)"
    )
    starts = [subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) for _ in range(2)]
    assert sorted(start.communicate()[0].strip() for start in starts) == ["1 False", "1 True"]


def test_an_interrupted_first_start_leaves_no_database(home, monkeypatch):
    def interrupt(engine):
        raise KeyboardInterrupt

    monkeypatch.setattr("db.engine.import_bus_sample", interrupt)
    with pytest.raises(KeyboardInterrupt):
        open_database(None)
    assert {path.suffix for path in home.iterdir()} <= {".lock"}


def test_an_outdated_sample_is_refreshed_but_never_returns_over_a_real_feed(home, tmp_path):
    [sample] = default_feeds()
    execute(home / "wayline.db", "UPDATE bus_feeds SET digest = 'older'")
    assert [(each.digest, each.is_sample) for each in default_feeds()] == [(sample.digest, True)]
    Town(tmp_path, None).load(feed()).engine.dispose()
    assert [each.name for each in default_feeds()] == ["test-transit"]


def test_a_home_that_cannot_be_made_is_explained(home):
    home.write_text("")
    with pytest.raises(DataError, match="WAYLINE_HOME"):
        open_database(None)


@pytest.mark.parametrize("by_url", [False, True])
def test_no_sample_outlasts_a_real_import_or_returns_when_that_is_removed(home, tmp_path, by_url):
    running = open_database(None)
    db = ("--db", f"sqlite:///{home}/wayline.db") if by_url else ()
    assert wayline("import", "gtfs", write_zip(tmp_path / "feed.zip", feed()), *db).returncode == 0
    assert not imports_in(running).datasets and not imports_in(running).sources
    remove_feed(running, "test-transit")
    open_database(None).dispose()
    left = imports_in(running)
    assert not (left.feeds or left.datasets or left.sources)
    running.dispose()
