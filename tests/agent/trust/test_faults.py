"""Calls go on through a full disk and a locked database."""

import asyncio
import random
import sqlite3
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import func, select

from agent.errors import WaylineError
from agent.runtime.conversation import Conversation
from agent.service.caretaker import Caretaker
from agent.turnlog import writer
from agent.turnlog.reader import read_session
from agent.turnlog.records import FILE_NAME
from db.engine import open_database
from db.migrations import try_writing
from db.schema.itineraries import itineraries
from db.transactions import NotWrittenError, in_a_hurry, reading, writing
from telephony.audiosocket_wire import encode
from telephony.line import HangUp
from tests.callers import BOOKING, phone, speak
from tests.databases import new_engine
from tests.disks import full_disk
from tests.phone_service import ANY_PORT, Phone, until


@contextmanager
def locked(system):
    with closing(sqlite3.connect(system.engine.url.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def bookings(system):
    with reading(system.engine) as connection:
        return connection.scalar(select(func.count()).select_from(itineraries))


@pytest.mark.parametrize("seed", range(4))
def test_a_disk_that_fills_at_any_byte_loses_no_turn(system_with, caplog, seed):
    system = system_with()
    early = phone(system)
    with full_disk(random.Random(seed).randrange(9000) if seed else 0):
        late = phone(system)
        for call in (early, late):
            assert speak(call, "next 61C from downtown to Homestead").answer
            assert call.turn(text="the one after that").answer
            call.close("caller hung up")
        Caretaker(system).recover()
        assert system.alarms.raised == ["logs"]
    Caretaker(system).recover()
    assert system.alarms.raised == [] and caplog.text.count("Alarm (logs)") == 1
    for session in (read_session(call.log.folder) for call in (early, late)):
        assert [turn.turn for turn in session.turns] == [0, 1, 2] and session.end
        assert bool(session.turns[1].input.audio) == bool(list(session.folder.glob("*.flac")))


def test_what_waits_for_the_disk_is_bounded_and_leaves_no_gap(system_with, monkeypatch):
    monkeypatch.setattr(writer, "MOST_WAITING_BYTES", 100)
    system = system_with()
    call = phone(system)
    with full_disk((call.log.folder / FILE_NAME).stat().st_size + 50):
        call.turn(text="help")
    call.turn(text="help")
    assert not call.log.unwritten and len(read_session(call.log.folder).turns) == 1


def test_a_command_that_cannot_log_says_so(system_with):
    system = system_with()
    with full_disk(), pytest.raises(WaylineError, match="cannot log to"):
        Conversation(system, "a batch")


@pytest.mark.parametrize("fault", [lambda system: full_disk(), locked], ids=["full", "locked"])
def test_a_booking_that_cannot_be_written_is_said_not_to_be_made_and_can_be_tried_again(system_with, fault):
    system = system_with()
    call, before = phone(system, BOOKING), bookings(system)
    with fault(system):
        refused = call.turn(text="yes")
        assert "nothing has been booked" in refused.reply and not refused.ended
        assert phone(system).turn(text="next 61C from downtown to Homestead").answer
        Caretaker(system).recover()
        assert "database" in system.alarms.raised and bookings(system) == before
    Caretaker(system).recover()
    assert system.alarms.raised == []
    assert call.turn(text="yes").answer[0]["reference"] and bookings(system) == before + 1


@pytest.mark.slow
def test_a_database_that_cannot_even_be_read_ends_no_call(system_with):
    system = system_with()
    call = phone(system, BOOKING)
    system.engine.dispose()
    with closing(sqlite3.connect(system.engine.url.database, isolation_level=None)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        assert not Conversation(system, "another", line="sip").greet().error
        refused = call.turn(text="yes")
        assert refused.error and not refused.ended and system.alarms.raised == ["database"]
    assert call.turn(text="yes").answer[0]["reference"]


def test_a_hurried_writer_gives_up_on_either_kind_of_database(database_url):
    ours, theirs = new_engine(database_url), open_database(database_url)
    with writing(theirs), in_a_hurry(), pytest.raises(NotWrittenError, match="lock"):
        try_writing(ours)
    try_writing(ours)
    for engine in (ours, theirs, open_database(database_url)):
        engine.dispose()


def test_the_service_takes_calls_on_a_full_disk_shows_the_alarm_and_recovers(tmp_path):
    async def scene(line):
        async with line.running():
            with full_disk():
                _, caller = await line.call(1)
                assert await line.get("/health") == (200, "degraded: logs\n")
                assert await line.get("/ready") == (200, "ok\n")
                assert 'wayline_alarm{of="logs"} 1.0' in (await line.get("/metrics"))[1]
                caller.write(encode(HangUp("")))
                await until(lambda: not line.switchboard.conversations)
            await until(lambda: not line.system.alarms.raised)
            assert list(line.endings().values()) == ["caller hung up"]

    asyncio.run(scene(Phone(tmp_path, audiosocket={"listen": ANY_PORT})))
