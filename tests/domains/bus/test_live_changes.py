"""Runs that the live feed adds, replaces, detours or closes."""

from datetime import datetime

import pytest

from agent.discourse.state import Topic
from agent.evaluation.replay.runner import Plan, replay_folder
from db.importers.gtfs import import_gtfs
from domains.bus.domain import BusDomain
from domains.bus.live.settings import BusSettings
from tests.domains.bus.live_feeds import NOW, STOPS, LiveTown, alert, at, late, message, update
from tests.feeds import CALENDAR_HEADER, feed, write_zip

TRIPS = {
    "1/0805": "A 8:05, B 8:15, N 8:16, C 8:25",
    "1/0825": "A 8:25, B 8:35, N 8:36, C 8:45",
    "1/back": "C 8:05, N 8:14, B 8:15, A 8:25",
    "2/0830": "C 8:30, D 8:40, E 8:50",
    "2/0915": "C 9:15, D 9:25, E 9:35",
}
DIRECTIONS = "trip_id,route_id,service_id,direction_id\n" + "".join(
    f"{trip},{trip[0]},daily,{trip == '1/back':d}\n" for trip in TRIPS
)
OUT, BACK = "from Birch Square to Cedar Mall", "from Birch Square to Alder Park"
WHOLE_WAY = "from Alder Park to Cedar Mall"


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    return LiveTown(tmp_path_factory.mktemp("town"), TRIPS, {"trips.txt": DIRECTIONS})


def first(town, entities, question, **options):
    """The trip, stop and times of the ride given."""
    row = town.talk(entities, question, **options)[0].answer[0]
    return f"{row['trip_id']} {row['from_stop_id']} {row['departs'][11:16]} {row['arrives'][11:16]}"


def stating(how, trip_id, calls, route_id="1", **fields):
    """`calls` is like "A 08:00, B 08:10"."""
    pairs = (call.split() for call in calls.split(","))
    events = [{"stop_id": stop, "arrival": {"time": at(clock)}} for stop, clock in pairs]
    return update(trip_id, *events, trip={"schedule_relationship": how, "route_id": route_id}, **fields)


def detour(start, end, *stops, delay_s=0, day="20260302"):
    change = {"start_stop_selector": start, "replacement_stops": stops, "propagated_modification_delay": delay_s}
    change |= {"end_stop_selector": end} if end else {}
    selected = [{"trip_ids": ["1/0805"]}]
    return {"trip_modifications": {"selected_trips": selected, "service_dates": [day], "modifications": [change]}}


BY_DOGWOOD = detour(
    {"stop_sequence": 2},
    {"stop_id": "N"},
    {"stop_id": "temporary"},
    {"stop_id": "D", "travel_time_to_stop": 840},
    delay_s=300,
)


def no_service(*selectors, **fields):
    return alert("Closed", *selectors, effect="NO_SERVICE", **fields)


def test_a_replacement_takes_the_place_of_its_trip(town):
    replaced = [stating("REPLACEMENT", "1/0805", "A 08:07, D 08:18, C 08:30")]
    [turn] = town.talk(replaced, OUT)
    assert turn.answer[0]["trip_id"] == "1/0825"
    assert "8:15 AM won't stop at Birch Square" in turn.reply
    ride, status = town.talk(replaced, WHOLE_WAY, "is it on time")
    assert [row["departs"][11:16] for row in ride.answer] == ["08:07", "08:25"]
    assert "should leave Alder Park at 8:07 AM" in status.reply
    assert first(town, replaced, "from Dogwood School to Cedar Mall") == "1/0805 D 08:18 08:30"


@pytest.mark.parametrize(
    ("rule", "from_there", "to_there"), [("pickup_type", "1/0825", "1/0805"), ("drop_off_type", "1/0805", "1/0825")]
)
def test_a_stop_may_be_only_for_getting_on_or_off(town, rule, from_there, to_there):
    calls = [{"stop_id": stop, "stop_time_properties": {rule: "NONE"}} for stop in "BN"]
    entities = [update("1/0805", *calls, delay=0)]
    assert first(town, entities, OUT).startswith(from_there)
    assert first(town, entities, "from Alder Park to Birch Square").startswith(to_there)


def test_a_detour_moves_stops_and_delays_the_rest(town):
    assert first(town, [BY_DOGWOOD], OUT) == "1/0825 B 08:35 08:45"
    assert first(town, [BY_DOGWOOD], "from Dogwood School to Cedar Mall") == "1/0805 D 08:19 08:30"
    row = town.talk([BY_DOGWOOD], WHOLE_WAY)[0].answer[0]
    assert (row["arrives"][11:16], row["is_live"]) == ("08:30", False)
    assert first(town, [BY_DOGWOOD], OUT, stamp=at("07:00")).startswith("1/0825")
    assert first(town, [BY_DOGWOOD], OUT, settings={"trip_modifications": str(town.file)}).startswith("1/0825")


def test_a_detour_holds_only_on_its_days(town):
    assert first(town, [detour({"stop_id": "B"}, {"stop_id": "N"}, day="20260303")], OUT) == "1/0805 B 08:15 08:25"


def test_a_detour_with_no_end_only_adds_stops(town):
    added = [detour({"stop_id": "B"}, None, {"stop_id": "E"}, delay_s=120)]
    assert first(town, added, "from Elm Hospital to Birch Square") == "1/0805 E 08:11 08:17"


def test_a_detoured_bus_is_predicted_by_either_kind_of_update(town):
    own = {"modified_trip": {"affected_trip_id": "1/0805", "modifications_id": "0"}}
    of_detour = update("", {"stop_sequence": 3, "arrival": {"delay": 120}}, trip=own)
    assert first(town, [BY_DOGWOOD, of_detour], "from Dogwood School to Cedar Mall") == "1/0805 D 08:21 08:32"
    assert first(town, [BY_DOGWOOD, late("1/0805", 7)], WHOLE_WAY) == "1/0805 A 08:12 08:32"


@pytest.mark.parametrize("how", ["NEW", "ADDED"])
def test_an_extra_bus_is_offered_and_followed(town, how):
    ride, status, following = town.talk([stating(how, "x", "B 08:04, C 08:12")], OUT, "is it on time", "next")
    assert [row["trip_id"] for row in ride.answer] == ["x", "1/0805", "1/0825"]
    assert "That's a live time" in ride.reply
    assert "It should leave Birch Square at 8:04 AM" in status.reply
    assert following.answer[0]["trip_id"] == "1/0805"


def test_an_extra_bus_is_listed_once_and_can_be_changed_to(town):
    twice = [stating(how, "x", "C 08:28, E 08:38", route_id="2") for how in ("ADDED", "NEW")]
    assert [row["trip_id"] for row in town.talk(twice, "from Cedar Mall to Elm Hospital")[0].answer][:2] == [
        "x",
        "2/0830",
    ]
    assert town.talk(twice, "from Alder Park to Elm Hospital")[0].answer[0]["second_trip_id"] == "x"


@pytest.mark.parametrize(
    ("trip", "properties", "name"),
    [
        ({"schedule_relationship": "DUPLICATED"}, {"trip_id": "x", "start_time": "08:01:00"}, "x"),
        ({"schedule_relationship": "ADDED", "start_time": "08:01:00"}, {}, "1/0825"),
    ],
)
def test_a_copy_of_a_trip_runs_beside_it(town, trip, properties, name):
    [turn] = town.talk([update("1/0825", trip=trip, trip_properties=properties, delay=60)], OUT)
    assert [(row["trip_id"], row["departs"][11:16]) for row in turn.answer] == [
        (name, "08:12"), ("1/0805", "08:15"), ("1/0825", "08:35"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    "entity",
    [
        stating("NEW", "x", "B 08:04, C 08:12", route_id="unknown"),
        stating("NEW", "x", "B 08:04, unknown 08:12"),
        update("x", trip={"schedule_relationship": "NEW", "route_id": "1"}),
        update(
            "x",
            *({"stop_id": stop, "arrival": {"time": 1000 * at("08:04")}} for stop in "BC"),
            trip={"schedule_relationship": "NEW", "route_id": "1"},
        ),
        update("1/0825", trip={"schedule_relationship": "DUPLICATED"}),
        detour({"stop_id": "unknown"}, {"stop_id": "N"}),
    ],
)
def test_a_message_that_describes_no_ride_changes_nothing(town, entity):
    assert first(town, [entity], OUT) == "1/0805 B 08:15 08:25"


def test_a_bus_leaves_from_the_stop_assigned(town):
    moved = update("1/0805", {"stop_sequence": 1, "stop_time_properties": {"assigned_stop_id": "E"}}, delay=60)
    assert first(town, [moved], "from Elm Hospital to Birch Square") == "1/0805 E 08:06 08:16"
    assert first(town, [moved], WHOLE_WAY).startswith("1/0825")


def test_a_trip_may_be_named_by_route_direction_and_start(town):
    named = {"route_id": "1", "direction_id": 0, "start_time": "08:05:00", "start_date": "20260302"}
    cancelled = [update("", trip=named | {"schedule_relationship": "CANCELED"})]
    assert first(town, cancelled, OUT).startswith("1/0825")
    assert first(town, cancelled, BACK).startswith("1/back")
    vehicle = {"vehicle": {"trip": named, "stop_id": "A", "current_status": "STOPPED_AT"}}
    ride, where = town.talk([update("", trip=named, delay=180), vehicle], OUT, "where is it")
    assert ride.answer[0]["late_minutes"] == 3
    assert "Alder Park" in where.reply


@pytest.mark.parametrize(("stops", "late_minutes"), [("", [None, None]), ("BC", [3, None]), ("BA", [None, 3])])
def test_with_no_direction_only_the_stops_can_tell_two_trips_apart(town, stops, late_minutes):
    calls = ({"stop_id": stop, "arrival": {"delay": 180}} for stop in stops)
    entities = [update("", *calls, trip={"route_id": "1", "start_time": "08:05:00"}, delay=180)]
    assert [town.talk(entities, each)[0].answer[0]["late_minutes"] for each in (OUT, BACK)] == late_minutes


@pytest.mark.parametrize(
    ("entities", "ride"),
    [
        ([no_service({"stop_id": "B"})], "1/0805 N"),
        ([no_service({"stop_id": "B"}), late("1/0805", 1)], "1/0805 N"),
        ([no_service({"stop_id": "B"}, {"route_id": "1"})], "1/0805 N"),
        ([no_service({"stop_id": "B", "route_id": "2"})], "1/0805 B"),
        ([no_service({"stop_id": "B", "route_id": "1", "direction_id": 1})], "1/0805 B"),
        ([no_service({"stop_id": "B"}, active_period=[{"start": at("08:20")}])], "1/0805 B"),
        ([no_service({"stop_id": "C"}, active_period=[{"end": at("08:30")}])], "1/0825 B"),
        ([no_service({"trip": {"trip_id": "1/0805"}})], "1/0825 B"),
        ([no_service({"trip": {"trip_id": "1/0805", "start_date": "20260303"}})], "1/0805 B"),
        ([no_service({"route_id": "1"}, active_period=[{"end": at("08:20")}])], "1/0825 B"),
        ([no_service({"route_id": "1"}), late("1/0805", 1)], "1/0805 B"),
        ([alert("Moved", {"stop_id": "B"}, effect="STOP_MOVED")], "1/0805 B"),
    ],
)
def test_an_alert_closes_what_it_names_while_it_is_active(town, entities, ride):
    assert first(town, entities, OUT).startswith(ride)


def test_a_closed_stop_needs_no_trip_updates(town):
    [turn] = town.talk([no_service({"stop_id": "B"})], OUT, settings={"alerts": str(town.file)})
    assert turn.answer[0]["from_stop_id"] == "N"
    assert "Birch Square" in turn.reply


def test_an_alert_for_one_direction_is_not_told_for_the_other(town):
    entities = [alert("Snow", {"route_id": "1", "direction_id": 1})]
    assert ["Snow" in town.talk(entities, each)[0].reply for each in (OUT, BACK)] == [False, True]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ([stating("NEW", "x", "B 08:04, C 08:12")], stating("NEW", "x", "B 08:09, C 08:17"), ("08:09", False)),
        ([], stating("REPLACEMENT", "1/0805", "B 08:19, C 08:30"), ("08:19", False)),
        ([], stating("REPLACEMENT", "1/0805", "A 08:05, C 08:30"), ("08:15", True)),
        ([], no_service({"stop_id": "B"}), ("08:15", True)),
    ],
)
def test_a_watched_ride_follows_the_change(town, before, after, expected):
    topic = Topic(memory={"offered": town.talk(before, OUT)[0].answer[0]})
    ride = BusDomain.open(town.engine, BusSettings(**town.settings)).ride_offered(topic, NOW)
    town.file.write_bytes(message(after))
    departure = BusDomain.open(town.engine, BusSettings(**town.settings)).departure_of(ride, datetime(2026, 3, 2, 8, 1))
    assert (f"{departure.expected:%H:%M}", departure.is_cancelled) == expected


def test_an_extra_bus_runs_once_when_the_next_timetable_is_loaded(tmp_path):
    town = LiveTown(tmp_path, TRIPS)
    later = feed(TRIPS, stops=STOPS, calendar=CALENDAR_HEADER + "daily,1,1,1,1,1,1,1,20260601,20270531\n")
    import_gtfs(town.engine, write_zip(tmp_path / "next.zip", later), name="town")
    [turn] = town.talk([stating("NEW", "x", "B 08:04, C 08:12"), BY_DOGWOOD], OUT)
    assert [row["trip_id"] for row in turn.answer] == ["x", "1/0825"]


def test_extra_runs_replay_without_the_feed(tmp_path):
    town = LiveTown(tmp_path, TRIPS)
    turns = town.talk([stating("NEW", "x", "B 08:04, C 08:12"), BY_DOGWOOD], OUT, "is it on time", "next")
    assert [turn.answer[0]["trip_id"] for turn in turns] == ["x", "x", "1/0825"]
    town.file.unlink()
    [log] = (town.folder / "logs").rglob("turns.jsonl")
    assert replay_folder(Plan(town.folder / "logs", db=town.url), log.parent).verdict == "same"
