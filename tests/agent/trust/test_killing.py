"""SIGKILL at seeded moments. Each job first runs whole, to learn how long it is."""

import random

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine, func, inspect, select

from agent.turnlog.reader import LogReader, read_session, session_folders
from db import itineraries, migrations
from db.engine import open_database
from db.importers.gtfs.feed import import_gtfs
from db.schema import metadata
from db.schema.itineraries import itineraries as held
from db.transactions import reading, writing
from tests import killing
from tests.feeds import feed, write_zip

pytestmark = pytest.mark.slow


def moments(whole_s, count=6):
    """One in each equal part of the job."""
    chance = random.Random(11)
    return [whole_s * (part + chance.random()) / count for part in range(count)]


def row_counts(engine):
    with reading(engine) as connection:
        if engine.dialect.name == "sqlite":
            assert connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
        return {name: connection.scalar(select(func.count()).select_from(t)) for name, t in metadata.tables.items()}


def test_no_finished_turn_or_confirmed_booking_is_lost(own_system, tmp_path):
    job = (killing.book, own_system.config.db, tmp_path)
    whole, whole_s = killing.run_for(None, *job)
    runs = [killing.run_for(seconds, *job)[0] for seconds in moments(whole_s, 4)]
    assert any(len(sent) < len(whole) for sent in runs)
    with reading(own_system.engine) as connection:
        for folder, turn, reference in (each for sent in (whole, *runs) for each in sent):
            assert read_session(folder).turns[turn].turn == turn
            assert reference is None or itineraries.find(connection, reference)
        assert all(itineraries.find(connection, each).legs for each in connection.scalars(select(held.c.reference)))
    reader = LogReader()
    assert list(reader.read(session_folders(tmp_path))) and not reader.refused


def test_a_feed_is_the_old_one_or_the_new_one(database_url, tmp_path):
    trips = {f"{n % 40}/{n}": f"A {n % 20}:00, B {n % 20}:10, C {n % 20}:{20 + n % 30}" for n in range(4000)}
    old, new = write_zip(tmp_path / "old.zip", feed()), write_zip(tmp_path / "new.zip", feed(trips))
    engine = open_database(database_url, create=True)
    _, whole_s = killing.run_for(None, killing.load, database_url, new)
    after, found = row_counts(engine), []
    for seconds in moments(whole_s):
        import_gtfs(engine, old, name="town")
        before = row_counts(engine)
        sent, _ = killing.run_for(seconds, killing.load, database_url, new)
        found.append(row_counts(engine))
        assert found[-1] == after or (found[-1] == before and not sent)
    assert before != after and before in found
    engine.dispose()


@pytest.mark.parametrize("start", [None, "0002"])
def test_a_migration_is_whole_or_not_begun_and_the_next_start_finishes_it(tmp_path, start):
    def tables(url):
        engine = create_engine(url)
        names = set(inspect(engine).get_table_names())
        engine.dispose()
        return names

    def database(name):
        engine, config = create_engine(url := f"sqlite:///{tmp_path}/{name}.db"), Config()
        config.set_main_option("script_location", migrations.__path__[0])
        if start:
            with writing(engine) as config.attributes["connection"]:
                command.upgrade(config, start)
        engine.dispose()
        return url

    before = tables(whole := database("whole"))
    _, whole_s = killing.run_for(None, killing.migrate, whole)
    found = []
    for number, seconds in enumerate(moments(whole_s)):
        killing.run_for(seconds, killing.migrate, url := database(number))
        found.append(tables(url))
        assert found[-1] in (before, tables(whole))
        engine = open_database(url)
        assert row_counts(engine).keys() == metadata.tables.keys()
        engine.dispose()
    assert before in found
