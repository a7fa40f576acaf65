"""Deleting, by caller and by age."""

import asyncio
import os
import shutil
import subprocess
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from agent.errors import WaylineError
from agent.service.caretaker import Caretaker
from agent.speech.audio import Audio
from agent.speech.voices.phrase_store import PhraseStore
from agent.turnlog.index import FILE_NAME as INDEX
from agent.turnlog.index import CallIndex
from agent.turnlog.reader import SAMPLES
from agent.turnlog.records import FILE_NAME
from agent.web.console.indexing import sweep
from db import itineraries, watches
from db.schema import watches as schema
from db.transactions import reading
from tests.callers import ANN, BOB, phone, speak
from tests.databases import new_engine
from tests.logged_calls import command
from tests.phone_service import Phone, until

CALL_BACK = ("next 61C from downtown to Homestead tomorrow at 9 am", "call me ten minutes before it leaves", "yes")
NOW, DAY = datetime(2026, 3, 2, 13, tzinfo=UTC), timedelta(days=1)


def run(system, *arguments):
    return command(*arguments, "--db", system.config.db, "--logs", system.logs)


def aged(path, days):
    os.utime(path, (moment := time.time() - days * 86400, moment))
    return path


def old_call(system, days=31):
    call = phone(system)
    speak(call, "help")
    return aged(call.log.folder / FILE_NAME, days).parent


def database_bytes(system):
    """Read by a process of its own: closing the file here would drop SQLite's locks on it."""
    path = Path(system.engine.url.database)
    return subprocess.run(["cat", path, f"{path}-wal"], capture_output=True, check=True).stdout


def test_one_caller_is_forgotten_everywhere_and_another_is_not(system_with, tmp_path):
    system = system_with()
    hers, his = phone(system, *CALL_BACK, "zanzibar"), phone(system, *CALL_BACK, caller=BOB)
    sweep(CallIndex(system.logs))
    phrases = PhraseStore(tmp_path / "cache" / "phrases", "a voice", 10**6)
    phrases.put("I don't know zanzibar", Audio(b"12", 8000))
    assert ANN.encode() in database_bytes(system) and b"zanzibar" in (system.logs / INDEX).read_bytes()
    assert run(system, "forget", ANN, "--dry-run").stdout == f"{hers.log.folder}\n"
    assert run(system, "forget", "(412) 268-0101").stdout == "Deleted 1 call, 1 call back, 1 phrase.\n"
    assert (hers.log.folder.exists(), his.log.folder.exists()) == (False, True)
    assert ANN.encode() not in database_bytes(system) and b"zanzibar" not in (system.logs / INDEX).read_bytes()
    assert run(system, "forget", ANN).exit_code == 1
    assert run(system, "forget", his.log.folder.name).stdout == "Deleted 1 call, 1 call back.\n"


@pytest.mark.parametrize("who", ["", "..", "*", "a", "/"])
def test_what_is_not_a_whole_name_deletes_nothing(system_with, who):
    system = system_with()
    folder = old_call(system)
    with pytest.raises(WaylineError, match="neither"):
        run(system, "forget", who)
    assert folder.exists()


def test_nothing_is_deleted_unless_a_period_is_set(system_with):
    system = system_with()
    folder = old_call(system, 4000)
    assert Caretaker(system).tidy()
    with pytest.raises(WaylineError, match="no retention period"):
        run(system, "expire")
    assert folder.exists()


def test_expiry_touches_only_our_own_old_files(system_with, tmp_path):
    system = system_with()
    old, young, shared, linked = (old_call(system, days) for days in (31, 29, 31, 31))
    outside = Path(shutil.copytree(old, tmp_path / "outside"))
    sample = Path(shutil.copytree(old, system.logs / SAMPLES / "one"))
    (system.logs / "link").symlink_to(outside)
    (linked / "turn-002.flac").symlink_to(outside / "turn-001.flac")
    (shared / "notes.txt").touch()
    (foreign := system.logs / "foreign").mkdir()
    (foreign / FILE_NAME).write_text('{"kind": "session"}\n')
    aged(foreign / FILE_NAME, 31)
    store = PhraseStore(tmp_path / "cache" / "phrases", "a voice", 10**6)
    store.put("old", Audio(b"12", 8000))
    aged(next((tmp_path / "cache" / "phrases").iterdir()), 31)
    store.put("new", Audio(b"12", 8000))
    assert run(system, "expire", "--days", 30).stdout.startswith("Deleted 3 calls")
    assert not (old.exists() or linked.exists() or store.get("old")) and store.get("new")
    assert [len(list(each.iterdir())) for each in (young, outside, sample, shared, foreign)] == [2, 2, 2, 1, 1]


def test_the_service_enforces_the_period(system_with):
    system = system_with()
    old, young = old_call(system), old_call(system, 1)

    async def scene():
        async with Phone(system.logs, privacy={"keep_days": 30}).running():
            await until(lambda: not old.exists())

    asyncio.run(scene())
    assert young.exists()


def test_only_finished_bookings_go_and_a_watch_keeps_its_number_only_until_it_is_over(database_url):
    engine, then = new_engine(database_url), NOW.replace(tzinfo=None)
    for name, days in (("flown", 1), ("ahead", 90), ("cancelled", 90)):
        leg = itineraries.Leg("1", "B61", "B6", 1, "PIT", "BOS", then + days * DAY, then + days * DAY)
        itineraries.hold(engine, name, [name], [leg], 1, then)
    itineraries.cancel(engine, "cancelled")
    assert [itineraries.forget_the_finished(engine, NOW + days * DAY) for days in (-1, 30)] == [0, 2]
    store = watches.Watches(engine, watches.Limits(9, 9, 9, 9, 9))
    answered, _, _ = (
        store.add(name, watches.Owner(name, ANN), watches.Wish(ANN, name, {}, NOW + days * DAY), NOW)
        for name, days in (("answered", 3), ("lapsed", 1), ("pending", 3))
    )
    store.close([answered], schema.ANSWERED)
    watches.forget_the_finished(engine, NOW + 1.5 * DAY)
    with reading(engine) as connection:
        assert itineraries.find(connection, "ahead").legs
        rows = connection.execute(schema.watches.select()).all()
    assert [row.request for row in rows if row.number or row.asker] == ["pending"]
    assert watches.forget_caller(engine, ANN, ["lapsed"]) == 2
    engine.dispose()
