"""From a request to the call that it brings, on virtual time and with no line."""

import asyncio
import re
from datetime import timedelta

import pytest
from sqlalchemy import delete

from agent.calls.agenda import Agenda
from agent.calls.call import run_call
from agent.calls.conversation_partner import CallPartner
from agent.dialogue.domain import open_domains
from agent.evaluation.replay.call import replay_call
from agent.runtime.conversation import Conversation
from agent.service.outgoing import Attempt
from agent.speech.audio import Audio
from agent.turnlog.reader import read_session
from agent.turnlog.records import FILE_NAME, Interruption
from db.importers.flights.status import import_status
from db.importers.gtfs import import_gtfs
from db.schema.watches import calls, watches
from db.transactions import writing
from domains.callback.domain import CallbackDomain
from domains.callback.settings import CallbackSettings
from telephony.line import HangUp, Key
from tests.domains.bus import live_feeds
from tests.domains.bus.live_feeds import STOPS, LiveTown, called_off, late, message
from tests.feeds import feed, write_zip
from tests.rooms import SETTINGS, Room
from tests.systems import MONDAY_MORNING, system_over
from tests.virtual_time import InlinePool, run_virtually

ANN, BOB = "+14125550123", "+14125550177"
RULES = {"allow": ["+1412"], "other_numbers": True}
TRIPS = {"1/0825": "A 8:25, B 8:35, C 8:45", "1/0845": "A 8:45, B 8:55, C 9:05"}
RIDE = "from Birch Square to Cedar Mall"
BUS = ("the 9 am 61C from downtown to Homestead", "call me ten minutes before my bus", "yes")


@pytest.fixture(scope="module")
def whole_system(sample_copy, tmp_path_factory):
    system = system_over(sample_copy, tmp_path_factory.mktemp("logs"), domains={"callback": RULES})
    yield system
    system.close()


@pytest.fixture
def system(whole_system):
    with writing(whole_system.engine) as connection:
        connection.execute(delete(watches))
        connection.execute(delete(calls))
    return whole_system


def at(minutes):
    return MONDAY_MORNING + timedelta(minutes=minutes)


def call_in(system, *texts, caller=ANN, now=MONDAY_MORNING, **options):
    conversation = Conversation(system, "test", now, caller=caller, **{"can_call_back": True} | options)
    records = [conversation.greet(), *(conversation.turn(text=text) for text in texts)]
    assert not any(record.error for record in records)
    return conversation, [record.reply for record in records]


def restarted(system, **rules):
    """The domain as another process would have it."""
    system.hub.refresh()
    return CallbackDomain.open(system.engine, CallbackSettings(**RULES | rules)).beside(system.domains)


def due(system, minutes, **rules):
    return restarted(system, **rules).claim_calls(at(minutes), 10)


def pick_up(system, call, minutes, *texts):
    restarted(system).note_outcome(call, "answered", at(minutes))
    return call_in(system, *texts, caller=call.number, now=at(minutes), occasion=call.occasion)


def announce(system, folder, flight, **news):
    row = {"date": "2026-03-02", "airline": flight[:2], "flight": flight[2:]} | news
    (path := folder / "status.csv").write_text(f"{','.join(row)}\n{','.join(map(str, row.values()))}\n")
    import_status(system.engine, path, name=flight)


def test_a_bus_reminder_rings_once_on_time_and_the_talk_goes_on(system):
    call_in(system, *BUS)
    assert not due(system, 54)
    (call,) = due(system, 55)
    assert call.number == ANN and not due(system, 55)
    _, replies = pick_up(system, call, 55, "the next one")
    assert "as you asked" in replies[0] and "in 10 minutes, at 9:05 AM" in replies[0]
    assert "61C leaves Liberty and Wood at 9:2" in replies[1]
    assert not due(system, 60)


def town_system(town, *entities, minutes=0, is_live=True):
    """A new process over a real feed, with fresh live data."""
    town.file.write_bytes(message(*entities, stamp=live_feeds.at("08:00") + 60 * minutes))
    return system_over(
        town.url, town.folder / "logs", domains={"bus": town.settings if is_live else {}, "callback": RULES}
    )


@pytest.fixture
def town(tmp_path):
    return LiveTown(tmp_path, TRIPS)


def test_a_reminder_follows_the_live_prediction_across_an_import(town):
    asking = town_system(town, late("1/0825", 3))
    conversation, replies = call_in(asking, RIDE, "call me ten minutes before", "yes")
    assert "8:38 AM" in replies[2]
    import_gtfs(
        town.engine,
        write_zip(town.folder / "new.zip", feed(TRIPS | {"2/x": "A 9:00, B 9:10"}, stops=STOPS)),
        name="town",
    )
    assert not due(town_system(town, late("1/0825", 7), minutes=31), 31)
    system = town_system(town, late("1/0825", 7), minutes=32)
    ours, replies = pick_up(system, *due(system, 32), 32, "the next one")
    assert "running 7 minutes late" in replies[0] and "in 10 minutes, at 8:42 AM" in replies[0]
    assert "8:55 AM" in replies[1]
    town.file.unlink()
    assert replay_call(asking, read_session(ours.log.folder)).differences == []
    assert replay_call(asking, read_session(conversation.log.folder)).differences == []


@pytest.mark.parametrize(
    ("request_", "news", "words"),
    [
        ("call me ten minutes before", called_off("1/0825"), "won't be picking up"),
        ("call me if it's late", late("1/0825", 6), "running 6 minutes late"),
    ],
)
def test_live_news_of_a_bus_brings_a_call_at_once(town, request_, news, words):
    call_in(town_system(town), RIDE, request_, "yes")
    assert not due(town_system(town, late("1/0825", 4), minutes=1), 1)
    system = town_system(town, news, minutes=2)
    assert words in pick_up(system, *due(system, 2), 2)[1][0]


def test_what_a_real_line_cannot_do_is_said(town):
    system = town_system(town, is_live=False)
    assert "no live times" in call_in(system, RIDE, "call me if it's late")[1][-1]
    assert "only call about a bus" in call_in(system, "call me if my flight is delayed")[1][-1]
    assert "can't call back from this line" in call_in(system, RIDE, "call me back", can_call_back=False)[1][-1]
    assert "callback" not in open_domains(town.engine)


@pytest.mark.parametrize(
    ("flight", "event", "harmless", "news", "words"),
    [
        ("UA109", "is delayed", {"departure_delay": 10}, {"departure_delay": 45}, "delayed by 45 minutes"),
        ("UA106", "gets a new gate", {"departure_delay": 30}, {"departure_gate": "B7"}, "gate B7"),
        ("DL110", "lands", {"status": "departed"}, {"status": "landed"}, "has landed"),
        ("DL109", "is delayed", {"departure_delay": 95}, {"departure_delay": 120}, "delayed by 2 hours"),
        ("B6105", "is cancelled", {"departure_delay": 200}, {"status": "cancelled"}, "is cancelled"),
    ],
)
def test_news_of_a_flight_brings_a_call(system, tmp_path, flight, event, harmless, news, words):
    airline = {"UA": "United", "DL": "Delta", "B6": "JetBlue"}[flight[:2]]
    assert "I will" in call_in(system, f"call me if {airline} {flight[2:]} {event}", "yes")[1][-1]
    announce(system, tmp_path, flight, **harmless)
    assert not due(system, 1)
    announce(system, tmp_path, flight, **news)
    (call,) = due(system, 2)
    _, replies = pick_up(system, call, 2, "the next one")
    assert words in replies[0] and f"{airline} {flight[2:]}" in replies[0]
    assert f"{airline} {flight[2:]}" not in replies[1] and "catch" not in replies[1]


def test_a_cancellation_brings_one_call_however_many_watches_it_ends(system, tmp_path):
    call_in(system, "call me when JetBlue 109 lands", "yes", "call me ten minutes before it leaves", "yes")
    assert len(restarted(system).findings(at(0))) == 3
    announce(system, tmp_path, "B6109", status="cancelled")
    (call,) = due(system, 1)
    pick_up(system, call, 1)
    assert not due(system, 5)


def test_an_unanswered_call_is_tried_a_few_times_and_a_declined_one_is_not(system):
    call_in(system, *BUS)
    call_in(system, *BUS, caller=BOB)
    rung = []
    for minute in range(55, 66):
        for call in due(system, minute):
            rung.append((minute, call.number))
            restarted(system).note_outcome(call, "unanswered" if call.number == ANN else "declined", at(minute))
    assert rung == [(55, ANN), (55, BOB), (57, ANN), (59, ANN)]


def test_a_watch_whose_bus_has_gone_is_dropped(system):
    call_in(system, *BUS)
    assert not due(system, 120)
    assert "no call backs" in call_in(system, "list my call backs", now=at(120))[1][-1]


def test_a_turn_that_is_drafted_again_stores_once(system):
    conversation, _ = call_in(system, *BUS[:2])
    drafts = [conversation.draft(text="yes") for _ in range(3)]
    assert len({draft.record.reply for draft in drafts}) == 1 and conversation.has_acted(drafts[0])
    with system.engine.connect() as connection:
        assert len(connection.execute(watches.select()).all()) == 1


def test_a_later_call_finds_its_own_watches_and_nobody_elses(system):
    call_in(system, *BUS)
    for stranger in (BOB, None):
        assert "61C" not in " ".join(call_in(system, "list my call backs", "stop calling me", caller=stranger)[1])
    replies = call_in(system, "list my call backs", "cancel it", "yes", caller="4125550123")[1]
    assert "61C" in replies[1] and "cancelled" in replies[3] and not due(system, 55)


def test_a_number_is_asked_for_checked_and_read_back(system):
    conversation, replies = call_in(system, *BUS[:2], "900 555 0123", "412 555", caller=None)
    assert "What number" in replies[2] and "can't call that" in replies[3] and "isn't a whole" in replies[4]
    assert "4 1 2, 5 5 5, 0 1 7 7" in conversation.turn(keys="4125550177").reply
    conversation.turn(keys="1")
    (call,) = due(system, 55)
    assert call.number == BOB and "someone asked" in pick_up(system, call, 55)[1][0]


@pytest.mark.parametrize("rules", [{"other_numbers": False}, {"deny": [BOB]}, {"allow": ["CA"]}])
def test_rules_that_were_tightened_hold_for_stored_watches(system, rules):
    assert "I will" in call_in(system, BUS[0], "call me at 412 555 0177 ten minutes before", "yes")[1][-1]
    assert not due(system, 55, **rules)


def test_by_default_only_the_calling_number_is_called(system, monkeypatch):
    monkeypatch.setattr(system.hub.refresh().domains["callback"], "_settings", CallbackSettings(allow=["+1412"]))
    assert "can't see the number" in call_in(system, *BUS[:2], caller=None)[1][-1]
    assert "can't call the number" in call_in(system, *BUS[:2], caller="+12125550123")[1][-1]
    replies = call_in(system, BUS[0], "call me at 412 555 0177 ten minutes before", "yes")[1]
    assert "only call the number you're calling from" in replies[2]
    assert [call.number for call in due(system, 55)] == [ANN]


def test_a_request_made_without_a_line_never_rings(system):
    assert "no call will be made" in call_in(system, *BUS, can_call_back=False)[1][-1]
    assert not due(system, 55)


def test_news_that_was_talked_over_is_still_told(system):
    call_in(system, *BUS)
    conversation, _ = pick_up(system, *due(system, 55), 55)
    record = conversation.turn(text="hello", interruption=Interruption(heard_s=1, heard_text="Hello, this"))
    assert "9:05 AM" in record.reply


def test_both_calls_replay_the_same_and_neither_logs_the_number(system):
    asking, _ = call_in(system, *BUS, "list my call backs")
    (call,) = due(system, 55)
    ours, _ = pick_up(system, call, 55, "the next one", "call me five minutes before", "yes", "stop calling me", "yes")
    with system.engine.connect() as connection:
        stored = connection.execute(watches.select()).all()
    for conversation in (asking, ours):
        assert ANN[-7:] not in (conversation.log.folder / FILE_NAME).read_text()
        assert replay_call(system, read_session(conversation.log.folder)).differences == []
    with system.engine.connect() as connection:
        assert connection.execute(watches.select()).all() == stored


def test_doctor_lists_what_is_pending_without_the_number(system):
    call_in(system, *BUS)
    summary, watch = restarted(system).findings(at(0))
    assert "1 pending" in summary.detail and "61C" in watch.detail and ANN[-7:] not in watch.detail


@pytest.mark.parametrize(
    ("trips", "minutes", "words"),
    [
        ({"1/0825": "A 8:35, B 8:45, C 8:55"}, 35, "timetable has changed.* in 10 minutes, at 8:45 AM"),
        ({"1/0825": "A 8:15, B 8:25, C 8:35"}, 15, "timetable has changed.* in 10 minutes, at 8:25 AM"),
        ({"1/new": "A 8:30, B 8:40, C 8:50"}, 30, "timetable has changed.* at 8:40 AM"),
        ({"1/new": "A 8:25, B 8:35, C 8:45", "1/0825": "A 9:25, B 9:35, C 9:45"}, 25, "asked. The .* at 8:35 AM"),
        ({"1/back": "C 8:25, B 8:35, A 8:45"}, 0, "due at 8:35 AM won't be picking up"),
    ],
)
def test_a_reminder_follows_a_new_timetable(town, trips, minutes, words):
    call_in(town_system(town, is_live=False), RIDE, "call me ten minutes before", "yes")
    import_gtfs(town.engine, write_zip(town.folder / "new.zip", feed(trips, stops=STOPS)), name="town")
    system = town_system(town, is_live=False)
    assert re.search(r"\d:\d\d AM", words)[0] in call_in(system, "list my call backs")[1][1]
    assert not (minutes and due(system, minutes - 1))
    assert re.search(words, pick_up(system, *due(system, minutes), minutes)[1][0])


@pytest.mark.parametrize(
    ("hangs_up_s", "key_s", "is_told"),
    [(0, None, False), (12, None, False), (19.5, None, True), (30, None, True), (5, 2, False), (50, 2, True)],
)
def test_a_call_is_tried_again_unless_its_news_was_played(system, monkeypatch, hangs_up_s, key_s, is_told):
    call_in(system, *BUS)
    (call,) = due(system, 55)
    monkeypatch.setattr(system, "clock", lambda: at(55))
    partner = CallPartner(Conversation(system, "test", at(55), caller=ANN, occasion=call.occasion))
    greeting = Conversation(system, "test", at(55), occasion=call.occasion).greet().reply
    # The greeting takes 20.5 s, of which its closing question is more than the last second.
    partner.voice = lambda phrase: Audio(b"\0\x20" * round(8000 * 20.5 * len(phrase) / len(greeting)), 8000)
    room = Room(*([(key_s, Key("*"))] if key_s else []), (hangs_up_s, HangUp("caller hung up")))
    attempt = Attempt(system, None, restarted(system), call)

    async def hold():
        asyncio.get_running_loop()._default_executor = InlinePool()
        await run_call(
            room,
            partner,
            SETTINGS,
            Agenda(InlinePool(), clock=asyncio.get_running_loop().time),
            on_played=attempt.note_played,
        )
        await attempt.end()
        asyncio.get_running_loop()._default_executor = None

    run_virtually(hold())
    assert not due(system, 56) and bool(due(system, 57)) != is_told


@pytest.mark.parametrize(
    ("turns", "offer"),
    [
        (["call me 30 minutes before it lands"], "30 minutes before United 109 .* lands"),
        (["ring me half an hour before it's due to land"], "30 minutes before United 109 .* lands"),
        (["call me before it arrives", "20 minutes"], "20 minutes before United 109 .* lands"),
        (["call me 30 minutes before it lands", "no, 20 minutes before"], "20 minutes before United 109 .* lands"),
        (["call me 30 minutes before it lands", "no, before it leaves"], "30 minutes before United 109 .* leaves"),
        (
            ["call me 30 minutes before it leaves", "and also when it lands"],
            "30 minutes before .* leaves .* when it lands",
        ),
        ([BUS[0], "call me ten minutes before it arrives"], "10 minutes before the 61C leaves"),
    ],
)
def test_a_reminder_is_for_the_end_that_was_named(system, turns, offer):
    assert re.search(offer, call_in(system, "is United 109 on time", *turns)[1][-1])


def test_a_call_before_landing_follows_the_expected_arrival(system, tmp_path):
    announce(system, tmp_path, "UA109", status="on time")
    call_in(system, "call me 30 minutes before United 109 lands", "yes")
    domain = restarted(system)
    (watch,) = domain._store.pending(domain._aware(at(0)))
    reading = domain._sources["flight"].read(watch.terms["subject"], at(0))
    lands = (reading.arrives - reading.now) // timedelta(minutes=1)
    announce(system, tmp_path, "UA109", status="departed", departure_delay=20, arrival_delay=20)
    assert not due(system, lands - 11)
    assert "due in" in pick_up(system, *due(system, lands - 10), lands - 10)[1][0]
