"""Whole conversations over feeds other than the sample."""

import random
from datetime import datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.runtime.conversation import Conversation
from agent.speech.hypothesis import Hypothesis
from db.importers.gtfs import import_gtfs
from tests.databases import new_engine
from tests.feeds import CALENDAR_HEADER, feed, real_feeds, write_zip
from tests.systems import converse, system_over

STOPS = """stop_id,stop_code,stop_name,tts_stop_name,stop_lat,stop_lon
A,4101,ELM ST NB & OAK DR FS (4101),,40.00,-80
B,4102,St Marys Sq,,40.02,-80
C,4103,Pk Hts TC,Park Heights hub,40.04,-80
D,4104,Quarry Gate,,40.043,-80
E,4105,Lonely Farm,,41.00,-80
F,4106,Windy Hollow,,41.02,-80
"""
TRIPS = {"7/day": "A 8:30, B 8:40, C 8:50", "7/owl": "A 25:30, B 25:40, C 25:50", "9/a": "E 9:00, F 9:10, D 12:00"}


@pytest.fixture
def town(tmp_path):
    def build(source=None, **files):
        url = f"sqlite:///{tmp_path}/town.db"
        source = source or write_zip(tmp_path / "feed.zip", feed(TRIPS, stops=STOPS, **files))
        import_gtfs(new_engine(url), source)
        return system_over(url, tmp_path / "logs")

    return build


def test_names_are_spoken_rightly_and_no_id_is_read_out(town):
    _, first, second = converse(town(), "from Oak and Elm to Saint Mary's Square", "to Park Heights hub")
    assert "Elm and Oak, northbound" in first.reply
    assert "Saint Marys Square" in first.reply
    assert "Park Heights hub" in second.reply
    assert not any(word in first.reply + second.reply for word in ("4101", "FS", "7/day", "Pk"))


def test_a_rapid_is_known_by_its_kind_and_number(town, tmp_path):
    routes = "route_id,route_short_name,route_long_name,route_type\n7,7,Pico Blvd,3\nR7,R7,Pico Blvd Rapid,3\n"
    trips = {"7/a": "A 8:10, B 8:30", "R7/a": "A 8:20, B 8:32"}
    system = town(write_zip(tmp_path / "rapid.zip", feed(trips, stops=STOPS, routes=routes)))
    for said, route in (("Rapid 7", "R7"), ("7 rapid", "R7"), ("7", "7")):
        record = converse(system, f"next {said} from Oak and Elm to Saint Mary's Square")[-1]
        assert record.answer[0]["route"] == route


def test_at_one_in_the_morning_yesterdays_late_trip_is_found(town):
    _, turn = converse(town(), "next 7 from Elm and Oak to St Marys Square", now=datetime(2026, 3, 3, 1))
    assert (turn.answer[0]["trip_id"], turn.answer[0]["departs"]) == ("7/owl", "2026-03-03T01:30:00")


@pytest.mark.parametrize("day", ["2026-03-08", "2026-11-01"])
def test_on_the_days_when_clocks_change(town, day):
    _, turn = converse(town(), "from Elm and Oak to St Marys Square", now=datetime.fromisoformat(f"{day}T08:00"))
    assert turn.answer[0]["departs"] == f"{day}T08:30:00"


def test_the_clock_of_another_zone_is_converted(town):
    now = datetime.fromisoformat("2026-03-02T13:00Z")
    assert converse(town(), "from stop 4101 to stop 4102", now=now)[1].answer[0]["departs"] == "2026-03-02T08:30:00"


def test_a_short_walk_makes_a_ride(town):
    _, turn = converse(town(), "from Elm and Oak to Quarry Gate")
    assert turn.answer[0]["walk_after_minutes"] > 0
    assert "minute walk" in turn.reply


def test_no_way_at_all_is_said_with_the_agencys_number(town):
    _, turn = converse(town(), "from Elm and Oak to Lonely Farm")
    assert turn.answer == []
    assert "555-0100" in turn.reply


def test_with_no_service_that_day_the_next_day_with_some_is_offered(town):
    system = town(calendar=CALENDAR_HEADER + "daily,1,1,1,1,1,0,0,20260101,20261231\n")
    _, turn = converse(system, "7 from Elm and Oak to St Marys Square", now=datetime(2026, 3, 7, 12))
    assert "no number 7 for that trip today" in turn.reply
    assert turn.answer[0]["departs"] == "2026-03-09T08:30:00"


def test_an_expired_feed_is_said_to_be_expired(town):
    system, now = town(), datetime(2027, 6, 7, 8)
    greeting, asked, agreed, later = converse(system, "from Elm and Oak to St Marys Square", "yes", "next", now=now)
    assert "expired" in greeting.reply
    assert "expired on December 31, 2026" in asked.reply
    assert asked.answer == []
    assert "old timetable" in agreed.reply
    assert (agreed.answer[0]["trip_id"], later.answer[0]["trip_id"]) == ("7/day", "7/owl")
    assert "expired" in system.domains["bus"].findings(now)[0].detail


def test_a_day_past_the_end_of_the_feed(town):
    _, turn = converse(town(), "from Elm and Oak to St Marys Square on January 5")
    assert "only goes up to December 31, 2026" in turn.reply


@pytest.mark.parametrize("path", real_feeds())
def test_every_published_feed_answers_in_its_own_words(town, path):
    system = town(path)
    timetable = system.domains["bus"]._timetable
    day = timetable.feed_at(None).last_day - timedelta(10)
    legs = timetable.planner.departures(frozenset(timetable.network.stops), day)
    for leg in random.Random(0).choices(legs, k=10):
        origin, destination = (timetable.places.spoken_stop(stop) for stop in (leg.from_stop, leg.to_stop))
        if origin.split(",")[0] != destination.split(",")[0]:
            texts = f"from {origin} to {destination}", "anywhere", "anywhere"
            turns = converse(system, *texts, now=leg.departs - timedelta(minutes=1))
            if any(act.type == "choose" for act in turns[1].system_acts):  # namesakes far apart
                turns = converse(system, texts[0], "the first one", *texts[1:], now=leg.departs - timedelta(minutes=1))
            assert any(turn.answer for turn in turns), [texts[0], turns[1].reply]


PHRASES = [
    "bus",
    "from",
    "to",
    "not",
    "no",
    "yes",
    "Oakland",
    "Forbes Avenue",
    "Murray",
    "the airport",
    "61C",
    "28X",
    "99",
    "at 5",
    "by noon",
    "tomorrow",
    "Feb 30",
    "last bus",
    "first",
    "next",
    "earlier",
    "the way back",
    "which buses stop here",
    "I don't know",
    "scratch that",
    "start over",
    "does the",
    "how long",
    "where",
    "tonight",
    "in ten minutes",
    "yesterday",
    "any bus",
    "the second one",
    "Kennywood",
    "fnord",
    "{{ 7*7 }}",
    "repeat",
]
UTTERANCES = st.lists(st.sampled_from(PHRASES), min_size=1, max_size=5).map(" ".join)


@settings(derandomize=True, max_examples=120, deadline=None)
@given(st.lists(st.tuples(UTTERANCES, st.booleans()), max_size=7))
def test_any_conversation_gets_replies_and_a_proper_belief(sample_system, turns):
    conversation = Conversation(sample_system, "odd")
    conversation.greet()
    for text, is_typed in [("bus from downtown to Homestead", True), *turns]:
        record = conversation.turn(text=text) if is_typed else conversation.turn(nbest=[Hypothesis(text, 0.7)])
        assert record.error is None
        assert record.reply
        assert all(sum(value["p"] for value in values) <= 1.0001 for values in record.belief.values())
