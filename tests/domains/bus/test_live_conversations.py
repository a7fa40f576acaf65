"""What a rider hears when there is live data."""

from datetime import datetime

import pytest

from agent.discourse.state import Topic
from agent.runtime.conversation import Conversation
from domains.bus.domain import BusDomain
from domains.bus.live.settings import BusSettings
from tests.domains.bus.live_feeds import NOW, LiveTown, alert, at, called_off, late, message, skips, text, update

TRIPS = {
    "1/0745": "A 7:45, B 7:55, N 7:56, C 8:05",
    "1/0805": "A 8:05, B 8:15, N 8:16, C 8:25",
    "1/0825": "A 8:25, B 8:35, N 8:36, C 8:45",
    "1/0845": "A 8:45, B 8:55, N 8:56, C 9:05",
    "2/0830": "C 8:30, D 8:40, E 8:50",
    "2/0840": "C 8:40, D 8:50, E 9:00",
    "2/0915": "C 9:15, D 9:25, E 9:35",
}
DIRECT, WITH_A_CHANGE = "from Birch Square to Cedar Mall", "from Alder Park to Elm Hospital"


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    return LiveTown(tmp_path_factory.mktemp("town"), TRIPS)


def keys(row, names):
    return [row[name] for name in names.split()]


def test_a_late_bus_that_was_due_before_now_is_still_offered(town):
    first, second = town.talk([late("1/0745", 9)], DIRECT, "next")
    assert keys(first.answer[0], "departs scheduled_departs late_minutes is_live") == [
        "2026-03-02T08:04:00", "2026-03-02T07:55:00", 9, True,
    ]  # fmt: skip
    assert "8:04 AM" in first.reply
    assert "running 9 minutes late" in first.reply
    assert keys(second.answer[0], "trip_id is_live") == ["1/0805", False]
    assert "by the timetable" in second.reply


def test_rows_gain_keys_only_with_live_data(town):
    ([plain], [live]) = town.talk([], DIRECT, settings={}), town.talk([], DIRECT)
    assert plain.answer[0].pop("legs")[0].items() < live.answer[0]["legs"][0].items()
    assert plain.answer[0].items() < live.answer[0].items()
    assert len(live.answer[0]) <= 30
    assert "timetable" not in plain.reply


@pytest.mark.parametrize(("how", "is_told"), [("CANCELED", True), ("DELETED", False)])
def test_a_cancelled_bus_is_passed_over(town, how, is_told):
    [turn] = town.talk([called_off("1/0805", how)], DIRECT)
    assert [row["trip_id"] for row in turn.answer] == ["1/0825", "1/0845"]
    assert ("due at 8:15 AM is cancelled" in turn.reply) == is_told


def test_when_the_last_bus_is_cancelled_tomorrows_is_given(town):
    now = datetime(2026, 3, 2, 8, 40)
    [turn] = town.talk([called_off("1/0845")], DIRECT, now=now, stamp=at("08:40"))
    assert "8:55 AM is cancelled. There's no other bus" in turn.reply
    assert turn.answer[0]["departs"] == "2026-03-03T07:55:00"


def test_arriving_in_time_allows_for_the_delay(town):
    [turn] = town.talk([late("1/0825", 10)], f"{DIRECT} by 8:50 am")
    assert turn.answer[0]["trip_id"] == "1/0805"


def test_a_skipped_stop_leads_to_one_nearby(town):
    [turn] = town.talk([skips("1/0805", "B")], DIRECT)
    assert "won't stop at Birch Square" in turn.reply
    assert keys(turn.answer[0], "trip_id from_stop_id") == ["1/0805", "N"]


def test_a_bus_that_skips_the_destination_is_passed_over(town):
    [turn] = town.talk([skips("1/0805", "C")], "from Alder Park to Cedar Mall")
    assert "won't stop at Cedar Mall" in turn.reply
    assert turn.answer[0]["trip_id"] == "1/0825"


@pytest.mark.parametrize(
    ("entities", "second"),
    [
        ([], "2/0830"),
        ([late("1/0805", 6)], "2/0840"),
        ([late("1/0805", 6), late("2/0830", 4)], "2/0830"),
        ([called_off("2/0830")], "2/0840"),
        ([update("1/0805", {"stop_sequence": 3, "schedule_relationship": "NO_DATA"}, delay=360)], "2/0840"),
    ],
)
def test_a_change_that_cannot_be_made_is_not_offered(town, entities, second):
    [turn] = town.talk(entities, WITH_A_CHANGE)
    assert keys(turn.answer[0], "trip_id second_trip_id") == ["1/0805", second]


def later_on(town, before, after, first, second):
    """The live data changes between two turns."""
    conversation = Conversation(town.system(*before), "test", NOW)
    conversation.greet()
    conversation.turn(text=first)
    town.file.write_bytes(message(*after))
    for source in conversation._system.domains["bus"]._sources.values():
        source._outside._entries.clear()
    return conversation.turn(text=second)


def test_next_does_not_give_the_same_bus_when_it_has_lost_time(town):
    assert later_on(town, [late("1/0805", 1)], [late("1/0805", 2)], DIRECT, "next").answer[0]["trip_id"] == "1/0825"


def test_is_it_on_time_gives_the_latest(town):
    turn = later_on(town, [], [late("1/0805", 6)], WITH_A_CHANGE, "is it on time")
    assert "6 minutes late, and should leave Alder Park at 8:11 AM. You may miss the change" in turn.reply


def test_a_bus_cancelled_since_it_was_given_is_replaced(town):
    turn = later_on(town, [], [called_off("1/0805")], DIRECT, "is my bus late")
    assert turn.reply.count("cancelled") == 1
    assert turn.answer[0]["trip_id"] == "1/0825"


@pytest.mark.parametrize(
    ("vehicle", "expected"),
    [
        ({"current_stop_sequence": 2}, "is 2 stops away, coming up to Birch Square"),
        ({"current_stop_sequence": 2, "current_status": "STOPPED_AT"}, "is 1 stop away, at Birch Square"),
        ({"current_stop_sequence": 3, "current_status": "STOPPED_AT"}, "is at your stop now"),
        ({"current_stop_sequence": 4}, "has passed your stop"),
        ({}, "I can't see where the bus is"),
    ],
)
def test_where_is_my_bus(town, vehicle, expected):
    entities = [late("1/0745", 9), {"vehicle": {"trip": {"trip_id": "1/0745"}, **vehicle}}]
    _, turn = town.talk(entities, "where is my bus", "Nutmeg Library")
    assert expected in turn.reply


def test_a_question_about_another_route_leaves_the_trip_alone(town):
    _, aside, again, after = town.talk(
        [late("1/0745", 9)], "from Cedar Mall to Elm Hospital", "is the one late", "and the 2", "next"
    )
    assert "The number 1 is running 9 minutes late" in aside.reply
    assert [row["trip_id"] for row in aside.answer] == ["1/0745"]
    assert "8:30 AM" in again.reply
    assert after.answer[0]["trip_id"] == "2/0840"


@pytest.mark.parametrize(
    ("selector", "fields", "is_told"),
    [
        ({"route_id": "1"}, {}, True),
        ({"route_id": "2"}, {}, False),
        ({"agency_id": "any"}, {}, True),
        ({"route_type": 3}, {}, True),
        ({"route_type": 0}, {}, False),
        ({"stop_id": "C"}, {}, True),
        ({"route_id": "1", "stop_id": "A"}, {}, False),
        ({"route_id": "2", "stop_id": "C"}, {}, False),
        ({"trip": {"trip_id": "1/0805"}}, {}, True),
        ({"trip": {"trip_id": "1/0825"}}, {}, False),
        ({"trip": {"trip_id": "1/0805", "start_date": "20260303"}}, {}, False),
        ({"trip": {"route_id": "1", "start_time": "17:30:00"}}, {}, False),
        ({}, {}, False),
        ({"route_id": "1"}, {"active_period": [{"end": at("08:10")}]}, False),
        ({"route_id": "1"}, {"active_period": [{"start": at("09:00")}]}, False),
        ({"route_id": "1"}, {"active_period": [{"end": at("07:00")}, {"start": at("08:20")}]}, True),
        ({"route_id": "1"}, {"effect": "NO_EFFECT"}, False),
    ],
)
def test_an_alert_is_told_with_the_rides_that_it_concerns(town, selector, fields, is_told):
    [turn] = town.talk([alert("Snow routes are in use", selector, **fields)], DIRECT)
    assert ("Snow routes" in turn.reply) == is_told


def test_an_alert_is_told_once_and_its_details_on_request(town):
    detour = alert("Dtr", {"route_id": "1"}, tts_header_text=text("A detour {{ 7 * 7 }}"))
    detour["alert"]["description_text"] = {
        "translation": [{"text": "Desvío", "language": "es"}, *text("By Oak Ave", "en-US")["translation"]]
    }
    first, more, second = town.talk([detour], DIRECT, "tell me more", "next")
    assert "A detour {{ 7 * 7 }}." in first.reply
    assert "Oak" not in first.reply
    assert more.reply.startswith("By Oak Avenue.")
    assert "detour" not in second.reply


def test_two_alerts_with_one_headline_are_both_kept(town):
    alerts = [alert("Stop closed", {"route_id": "1"}, description_text=text(f"Use {name}")) for name in ("Elm", "Oak")]
    assert "2 notices" in town.talk(alerts, "any detours on the 1?")[0].reply


def test_detours_on_a_route_come_two_at_a_time_and_the_gravest_first(town):
    alerts = [alert(f"Notice {name}", {"route_id": "1", "stop_id": "closed"}) for name in "XY"]
    alerts += [alert("Detour Z", {"trip": {"trip_id": "1/0845"}}, effect="DETOUR")]
    asked, more, other = town.talk(alerts, "any detours on the 1?", "yes", "what about the 2")
    assert "3 notices for the number 1. Detour Z. Notice X. Do you" in asked.reply
    assert more.reply.startswith("Notice Y.")
    assert other.answer == []


def test_by_keys(town):
    conversation = Conversation(town.system(late("1/0805", 4), alert("Snow", {"stop_id": "A"})), "test", NOW)
    conversation.greet()
    *_, ride, status = (conversation.turn(keys=keys) for keys in ("4102#", "4103#", "8"))
    assert "press 8" in ride.reply
    assert "4 minutes late" in status.reply
    assert "Snow" in status.reply


@pytest.mark.parametrize("question", ["is it on time", "where is my bus", "any detours"])
def test_with_none_set_up_it_says_so(town, question):
    _, turn = town.talk([], DIRECT, question, settings={})
    assert turn.reply.startswith(("I only have the timetable", "I have no news of detours"))


@pytest.mark.parametrize(
    ("entity", "expected"),
    [
        (late("1/0805", 4), ("08:19", True, False)),
        (late("1/0825", 4), ("08:15", False, False)),
        (called_off("1/0805"), ("08:15", True, True)),
        (skips("1/0805", "B"), ("08:15", True, True)),
    ],
)
def test_a_watched_ride_follows_the_live_data(town, entity, expected):
    [turn] = town.talk([late("1/0805", 1)], DIRECT)
    town.file.write_bytes(message(entity))
    domain = BusDomain.open(town.engine, BusSettings(**town.settings))
    departure = domain.departure_of(domain.ride_offered(Topic(memory={"offered": turn.answer[0]}), NOW), NOW)
    assert (f"{departure.expected:%H:%M}", departure.is_live, departure.is_cancelled) == expected


@pytest.mark.parametrize("route", ["2", "123"])
@pytest.mark.parametrize("question", ["is {} on time", "is {} running late", "was {} cancelled"])
def test_a_number_that_is_asked_after_is_a_route_even_without_the(town, question, route):
    [bare], [usual] = (town.talk([late("2/0830", 9)], question.format(said)) for said in (route, f"the {route}"))
    assert (bare.reply, bare.answer) == (usual.reply, usual.answer)
    assert route in bare.reply
    assert "origin" not in bare.belief
