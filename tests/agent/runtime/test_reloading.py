"""An import while conversations are under way."""

import asyncio
import gc
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from agent.runtime import reloading
from agent.runtime.conversation import Conversation
from agent.service import data_watch
from db.feeds import remove_feed
from db.sample.flights import ensure_flight_sample
from db.schema.flights import datasets
from tests.feeds import Town, feed
from tests.systems import converse, system_over

STOPS = "stop_id,stop_name,stop_lat,stop_lon\nA,Market Square,40,-80\nB,{},40.02,-80\n"
QUESTION = "next bus from Market Square to Union Station"


def timetable(*departures, far_stop="Union Station"):
    trips = {f"1/{minute}": f"A 8:{minute}, B 9:{minute}" for minute in departures}
    return feed(trips, stops=STOPS.format(far_stop))


@pytest.fixture
def town(tmp_path, database_url):
    town = Town(tmp_path, database_url).load(timetable(10, 30))
    town.system = system_over(database_url, tmp_path / "logs")
    town.conversation = Conversation(town.system, "under way")
    town.conversation.greet()
    assert departs(town.conversation.turn(text=QUESTION)) == "08:10"
    yield town
    town.system.close()
    town.engine.dispose()


def departs(record):
    assert not record.error
    return record.answer[0]["departs"][11:16]


def test_old_and_new_conversations_get_the_new_times(town):
    version = town.system.versions()["data.bus"]
    town.load(timetable(15, 45))
    record = town.conversation.turn(text="the one after that")
    assert (departs(record), departs(converse(town.system, QUESTION)[-1])) == ("08:15", "08:15")
    assert record.versions["data.bus"] != version
    assert "changed" not in record.reply


def test_the_same_feed_imported_again_changes_nothing_for_the_caller(town):
    town.load(timetable(10, 30))
    assert departs(town.conversation.turn(text="the one after that")) == "08:30"


def test_a_caller_whose_stop_has_gone_is_told_so_once_and_can_go_on(town):
    town.load(timetable(15, far_stop="Harbor Point"))
    records = [town.conversation.turn(text=text) for text in ("the one after that", "scratch that", "repeat")]
    assert [(record.error, "has just changed" in record.reply) for record in records] == [
        (None, True),
        (None, False),
        (None, False),
    ]
    assert departs(town.conversation.turn(text="next bus from Market Square to Harbor Point")) == "08:15"


def test_an_import_that_lands_in_mid_turn_is_not_a_fault(town, monkeypatch):
    bus = town.system.domains["bus"]
    take_turn = bus.take_turn

    def interrupted(turn):
        remove_feed(town.engine, town.summary.name)
        town.load(timetable(20))
        take_turn(turn)

    monkeypatch.setattr(bus, "take_turn", interrupted)
    assert departs(town.conversation.turn(text=QUESTION)) == "08:20"


def test_domains_come_and_go_and_those_untouched_are_kept(town):
    bus = town.system.domains["bus"]
    ensure_flight_sample(town.engine)
    assert converse(town.system, "flights from Boston to Denver tomorrow")[-1].domain == "flights"
    assert town.system.domains["bus"] is bus
    assert departs(town.conversation.turn(text="the one after that")) == "08:30"
    remove_feed(town.engine, town.summary.name)
    record = town.conversation.turn(text="repeat")
    assert (record.error, record.domain, "bus" in town.system.domains) == (None, None, False)


def test_the_watch_loads_an_import_frees_the_old_data_and_tells_of_a_problem(town, monkeypatch):
    monkeypatch.setattr(data_watch, "EVERY_S", 0.01)
    watch, old = data_watch.DataWatch(town.system, lambda: True), weakref.ref(town.system.domains["bus"])

    async def after(change, condition):
        change()
        while not condition():
            await asyncio.sleep(0.01)

    async def scene():
        following = asyncio.create_task(watch.follow())
        async with asyncio.timeout(30):
            await after(lambda: remove_feed(town.engine, town.summary.name), lambda: watch.problem)
            await after(lambda: town.load(timetable(15)), lambda: not watch.problem and old() is None)
        following.cancel()

    gc.freeze()
    try:
        asyncio.run(scene())
    finally:
        gc.unfreeze()
    assert departs(town.conversation.turn(text=QUESTION)) == "08:15"


def test_a_watched_systems_turns_go_on_with_the_old_timetable_while_the_new_one_loads(town, monkeypatch):
    is_loading, may_finish, open_domains = threading.Event(), threading.Event(), reloading.open_domains

    def slowly(*arguments):
        is_loading.set()
        assert may_finish.wait(30)
        return open_domains(*arguments)

    monkeypatch.setattr(reloading, "open_domains", slowly)
    town.system.hub.is_watched = True
    town.load(timetable(15))
    with ThreadPoolExecutor(1) as pool:
        loading = pool.submit(town.system.hub.refresh)
        assert is_loading.wait(30)
        assert departs(town.conversation.turn(text=QUESTION)) == "08:10"
        may_finish.set()
        loading.result()
    assert departs(town.conversation.turn(text=QUESTION)) == "08:15"


def test_a_turn_whose_own_data_was_replaced_is_not_answered_from_what_is_left(town):
    ensure_flight_sample(town.engine)
    town.system.hub.refresh()
    town.system.hub.is_watched = True
    with town.engine.begin() as connection:
        connection.execute(datasets.update().values(digest="older"))
    ensure_flight_sample(town.engine)
    before = town.system.hub.latest
    assert departs(town.conversation.turn(text=QUESTION)) == "08:10" and town.system.hub.latest is before
    assert converse(town.system, "flights from Boston to Denver tomorrow")[-1].answer
    assert town.system.hub.latest is not before


@pytest.mark.parametrize(
    "settings", [{}, {"languages": {"served": ["en", "es"]}, "domains": {"callback": {"allow": ["US"]}}}]
)
def test_the_old_timetable_is_freed_during_a_call_with_no_help_from_the_collector(
    town, tmp_path, database_url, settings
):
    gc.disable()
    try:
        system = system_over(database_url, tmp_path / "other", **settings)
        system.warm_parsers()
        call = Conversation(system, "open")
        call.greet()
        call.turn(text=QUESTION)
        timetable_ = system.domains["bus"]._timetable
        old = [weakref.ref(part) for part in (timetable_.network, timetable_.places, timetable_.planner)]
        del timetable_
        gc.freeze()
        town.load(timetable(15))
        assert departs(call.turn(text=QUESTION)) == "08:15"
        assert [part() for part in old] == [None] * 3
    finally:
        gc.unfreeze()
        gc.enable()
    system.close()
