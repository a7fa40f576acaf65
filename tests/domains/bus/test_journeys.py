"""Staying aboard, long journeys, preferences and walks along streets."""

import csv
import os
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

from agent.runtime.conversation import Conversation
from db.importers.streets import import_osm
from db.timetable import service_day_start
from domains.bus.routing.preferences import Preferences
from domains.bus.shapes import bends_between
from tests.feeds import MONDAY, Town, feed, stops_at
from tests.osm_maps import at, osm_xml, street
from tests.systems import MONDAY_MORNING, converse, system_over

NAMES = ("Alder Park", "Birch Square", "Cedar Mall", "Dover Beach", "Elm Hospital", "Fulton Market", "Garnet College")
STOPS = "stop_id,stop_name,stop_lat,stop_lon\n" + "".join(
    f"{name[0]},{name},{40 + number / 50},-80\n" for number, name in enumerate(NAMES)
)
CHAIN = {
    f"{route}/a": f"{start} {8 + route // 3}:{route % 3 * 20:02}, {end} {8 + route // 3}:{route % 3 * 20 + 10}"
    for route, (start, end) in enumerate(zip("ABCDEF", "BCDEFG", strict=True), 1)
}
IN_SEAT = "from_trip_id,to_trip_id,transfer_type\n1/a,2/a,"


@pytest.fixture
def town(tmp_path):
    return Town(tmp_path, f"sqlite:///{tmp_path}/town.db")


@pytest.fixture
def talk(town, tmp_path):
    def talk(files, *turns):
        town.load(files)
        return converse(system_over(str(town.engine.url), tmp_path / "logs"), *turns)[1:]

    return talk


def with_columns(trips, columns, values, **files):
    rows = "".join(f"{trip},{trip.split('/')[0]},daily,{values.get(trip, '')}\n" for trip in trips)
    return feed(trips, **files) | {"trips.txt": f"trip_id,route_id,service_id,{columns}\n{rows}"}


def in_one_block(trips, **files):
    return with_columns(trips, "block_id", dict.fromkeys(trips, "x"), **files)


def test_up_to_four_changes(town):
    town.load(feed(CHAIN))
    assert [len(journey.changes) for journey in town.journeys("A", "F", transfer=True)] == [4]
    assert town.journeys("A", "G", transfer=True) == []


@pytest.mark.parametrize(
    ("files", "stays"),
    [
        (in_one_block({"1/a": "A 8:00, B 8:10", "2/a": "B 8:15, C 8:25"}), True),
        (in_one_block({"1/a": "A 8:00, B 8:10", "2/a": "B 8:45, C 8:55"}), False),
        (in_one_block({"1/a": "A 8:00, B 8:10", "2/a": "B 8:15, C 8:25"}, transfers=IN_SEAT + "5"), False),
        (feed({"1/a": "A 8:00, B 8:10", "2/a": "B 8:45, C 8:55"}, transfers=IN_SEAT + "4"), True),
        (feed({"1/a": "A 8:00, B 8:10", "2/a": "B 8:15, C 8:25"}), False),
    ],
)
def test_the_block_or_transfers_txt_says_whether_one_stays_aboard(town, files, stays):
    [journey] = town.load(files).journeys("A", "C", transfer=True)
    assert ([leg.stays_aboard for leg in journey.legs], bool(journey.changes)) == ([False, stays], not stays)


def test_nobody_stays_aboard_a_bus_that_drives_empty_to_its_next_trip(town):
    town.load(in_one_block({"1/a": "A 8:00, B 8:10", "2/a": "D 8:15, C 8:25"}))
    assert town.journeys("A", "C", transfer=True) == []


def test_a_bus_that_becomes_another_route_is_no_change(talk):
    files = in_one_block({"1/a": "A 8:10, B 8:20", "2/a": "B 8:20, C 8:30"}, stops=STOPS)
    ride, changes = talk(files, "from Alder Park to Cedar Mall", "do I have to change")
    assert "Stay on board at Birch Square, where it becomes the number 2" in ride.reply
    assert (ride.answer[0]["second_route"], ride.answer[0]["to_stop_id"]) == (None, "C")
    assert "don't need to change" in changes.reply


def test_a_named_loop_is_ridden_past_its_end(talk):
    trips = {"1/a": "A 8:00, B 8:10, C 8:20, A 8:30", "1/b": "A 8:30, B 8:40, C 8:50, A 9:00"}
    [ride] = talk(in_one_block(trips, stops=STOPS), "the number 1 from Cedar Mall to Birch Square")
    assert [(leg["trip_id"], leg["stays_aboard"]) for leg in ride.answer[0]["legs"]] == [("1/a", False), ("1/b", True)]
    assert "Stay on board at Alder Park" in ride.reply


def test_either_of_two_routes_will_do(talk):
    trips = {"3/a": "A 8:05, B 8:15", "2/a": "A 8:10, B 8:20", "1/a": "A 8:20, B 8:30"}
    [ride] = talk(feed(trips, stops=STOPS), "route 1 or route 2 from Alder Park to Birch Square")
    assert [row["route"] for row in ride.answer] == ["2", "1"]


def test_a_long_journey_is_a_gist_and_then_a_step_at_a_time(talk):
    turns = ("from Alder Park to Dover Beach", "yes", "next", "go back a step", "go on", "okay")
    gist, first, second, again, _, last = talk(feed(CHAIN, stops=STOPS), *turns)
    assert "change twice" in gist.reply and "Birch Square" not in gist.reply
    assert "Get off at Birch Square" in first.reply and "Cedar Mall" not in first.reply
    assert "number 2 at 8:40 AM" in second.reply
    assert again.reply == first.reply
    assert "Get off at Dover Beach at 9:10 AM" in last.reply and "whole trip" in last.reply


def test_declining_the_steps_does_not_end_the_call(talk):
    _, declined, off = talk(feed(CHAIN, stops=STOPS), "from Alder Park to Dover Beach", "no", "where do I get off")
    assert not declined.ended
    assert all(name in off.reply for name in NAMES[1:4])


CHOICES = {"1/a": "A 8:05, B 8:15", "2/a": "B 8:20, D 8:30", "3/a": "A 8:10, C 8:40, D 9:10", "4/a": "A 8:40, D 8:50"}


@pytest.mark.parametrize(
    ("wish", "routes"),
    [
        ("", ["1", "2"]),
        (" with no transfers", ["4"]),
        (" on the shortest ride", ["4"]),
        (" avoiding route 2", ["4"]),
        (" by way of Cedar Mall", ["3"]),
    ],
)
def test_a_preference_picks_the_journey(talk, wish, routes):
    [ride] = talk(feed(CHOICES, stops=STOPS), f"from Alder Park to Dover Beach{wish}")
    assert [leg["route"] for leg in ride.answer[0]["legs"]] == routes


def test_a_much_quicker_way_is_mentioned_and_can_be_had(talk):
    slow, quick = talk(feed(CHOICES, stops=STOPS), "route 3 from Alder Park to Dover Beach", "fastest")
    assert slow.answer[0]["route"] == "3" and "40 minutes sooner" in slow.reply
    assert quick.answer[0]["arrives"].endswith("08:30:00")


def test_a_long_wait_is_mentioned(talk):
    [ride] = talk(feed({"1/a": "A 8:05, B 8:15", "2/a": "B 9:00, C 9:10"}, stops=STOPS), "Alder Park to Cedar Mall")
    assert "wait of 45 minutes at Birch Square" in ride.reply


@pytest.mark.parametrize(
    ("column", "wish"), [("wheelchair_accessible", "I use a wheelchair"), ("bikes_allowed", "I have my bike")]
)
def test_what_a_rider_brings_holds_for_the_whole_call(talk, column, wish):
    trips = {"1/no": "A 8:05, B 8:15, C 8:25", "1/silent": "A 8:20, B 8:30, C 8:40", "2/no": "A 8:05, D 8:15"}
    files = with_columns(trips, column, {"1/no": "2", "2/no": "2"}, stops=STOPS)
    asked = ("from Alder Park to Birch Square", "from Birch Square to Cedar Mall", "from Alder Park to Dover Beach")
    *_, one, other, none = talk(files, "I need a bus", wish, *asked)
    assert [turn.answer[0]["trip_id"] for turn in (one, other)] == ["1/silent"] * 2
    assert "doesn't say" in one.reply
    assert none.answer == [] and "That's with a" in none.reply


def first_trip(town, origin, destination, clock, **preferences):
    start = service_day_start(MONDAY, "America/New_York") + clock
    ends = town.stops(origin), town.stops(destination)
    return town.planner.journeys(*ends, start, start + 7200, preferences=Preferences(**preferences))[0].legs[0].trip_id


def test_walks_decide_which_bus_can_be_reached_and_which_is_wanted(town):
    trips = {"1/a": "far 8:04, B 8:20", "1/b": "far 8:07, B 8:23", "1/c": "far 8:10, B 8:26", "2/a": "A 8:20, B 8:45"}
    town.load(feed(trips, stops=stops_at(A=0, far=300, B=5000)))
    assert first_trip(town, "A", "B", 8 * 3600) == "1/b"
    assert first_trip(town, "A", "B", 8 * 3600, walks_slowly=True) == "1/c"
    assert first_trip(town, "A", "B", 8 * 3600, aim="least_walking") == "2/a"


def test_a_wheelchair_user_is_sent_past_a_stop_that_is_not_accessible(town):
    stops = "stop_id,stop_name,stop_lat,stop_lon,wheelchair_boarding\nA,A,40,-80,2\nN,N,40.001,-80,1\nB,B,40.1,-80,1\n"
    town.load(feed({"1/a": "A 8:00, N 8:02, B 8:20"}, stops=stops))
    needs = Preferences(wheelchair=True)
    assert town.rides("A", "B", preferences=needs) == []
    assert town.rides("A", "B", preferences=needs, walk=True) == ["1/a N 08:02 B 08:20"]


@pytest.mark.parametrize(("bridge_m", "walks_s"), [(100, [231]), (1000, [])])
def test_a_walk_follows_an_imported_map(town, tmp_path, bridge_m, walks_s):
    spots = {"A": (0, 0), "N": (0, 100), "B": (9000, 9000)}
    rows = "".join("{0},{0},{1},{2}\n".format(stop, *at(*spot)) for stop, spot in spots.items())
    nodes = {"a": (-50, 0), "b": (bridge_m, 0), "c": (bridge_m, 100), "d": (-50, 100)}
    (tmp_path / "banks.osm").write_bytes(osm_xml({way: street(way) for way in ("ab", "bc", "cd")}, nodes))
    import_osm(town.engine, tmp_path / "banks.osm")
    town.load(feed({"1/a": "N 8:00, B 8:20"}, stops="stop_id,stop_name,stop_lat,stop_lon\n" + rows))
    assert [journey.walk_before_s for journey in town.journeys("A", "B", walk=True)] == walks_s


def test_a_shape_that_passes_a_stop_twice_is_cut_in_order():
    shape = [at(*spot) for spot in ((0, 0), (500, 0), (1000, 0), (1000, 20), (500, 20), (0, 20))]
    stops = [at(*spot) for spot in ((10, 0), (400, 15), (1000, 10), (400, 5))]
    assert bends_between(shape, stops) == [[], shape[1:3], shape[3:5]]


def test_a_card_shows_every_leg_on_the_feeds_shape(town, tmp_path):
    shapes = "shape_id,shape_pt_sequence,shape_pt_lat,shape_pt_lon\ns,1,40,-80\ns,2,40.01,-80.01\ns,3,40.02,-80\n"
    town.load(with_columns(CHAIN, "shape_id", {"1/a": "s"}, stops=STOPS, shapes=shapes))
    system = system_over(str(town.engine.url), tmp_path / "logs")
    _, ride = converse(system, "from Alder Park to Dover Beach")
    [card] = system.domains["bus"].screen().display(ride.answer).cards
    assert [[point.label[:1] for point in leg] for leg in card.legs] == [["A", "", "B"], ["B", "C"], ["C", "D"]]
    assert sum(line.startswith("Change to") for line in card.lines) == 2


def open_trip_planners_cases():
    table = Path(os.environ.get("WAYLINE_TEST_DATA", "absent"), "gtfs/planner-tests/expected.tsv")
    if not table.exists():
        return [pytest.param(None, None, marks=pytest.mark.skip(reason="set WAYLINE_TEST_DATA for gtfs/planner-tests"))]
    cases = csv.DictReader(table.read_text().splitlines(), delimiter="\t")
    return [pytest.param(table.parent / "mmri" / case["feed"], case, id=case["feed"]) for case in cases]


def stretched(clock):
    """A minute becomes five, from 8:00."""
    return datetime(2014, 1, 1, 8) + timedelta(minutes=5 * int(clock.split(":")[1]))


def spread_out(path):
    """Its stops are a few hundred meters apart and its changes take a minute, so that walking would always win."""
    rows = list(csv.DictReader(path.read_text().splitlines()))
    for row in rows:
        row |= {key: str(20 * float(row[key])) for key in row.keys() & {"stop_lat", "stop_lon"}}
        row |= {key: f"{stretched(row[key]):%H:%M:%S}" for key in row.keys() & {"arrival_time", "departure_time"}}
        row.pop("parent_station", None)
    return "\n".join(",".join(each) for each in (rows[0], *(row.values() for row in rows)))


@pytest.mark.parametrize(("folder", "case"), open_trip_planners_cases())
def test_open_trip_planners_own_cases(town, folder, case):
    town.load({path.name: spread_out(path) for path in folder.iterdir()})
    start = service_day_start(date(2014, 1, 1), "Europe/Amsterdam")
    start += (stretched(case["leave_from"]) - datetime(2014, 1, 1)).seconds
    ends, needs = (
        (town.stops(case[key]) for key in ("from_stop", "to_stop")),
        Preferences(wheelchair=bool(case["note"])),
    )
    best = town.planner.journeys(*ends, start, start + 7200, preferences=needs)[0]
    assert [each.replace(tzinfo=None) for each in (best.departs, best.arrives)] == [
        stretched(case[key]) for key in ("departs", "arrives")
    ]
    assert [town.network.stops[leg.to_stop].source_id for leg, _ in best.changes] == case["change_at"].split()


def test_the_phone_number_is_that_of_the_agency_meant(talk):
    agencies = (
        "agency_id,agency_name,agency_timezone,agency_phone\nh,Hill Lines,UTC,555-0101\nr,River Lines,UTC,555-0147\n"
    )
    routes = "route_id,agency_id,route_short_name,route_type\n1,h,1,3\n2,r,2,3\n"
    files = feed({"1/a": "A 8:10, B 8:20", "2/a": "C 8:10, D 8:20"}, stops=STOPS, agency=agencies, routes=routes)
    _, own, named = talk(files, "Cedar Mall to Dover Beach", "who do I call", "what's the phone number for Hill Lines")
    assert ("555-0147" in own.reply, "555-0101" in own.reply, "555-0101" in named.reply) == (True, False, True)


def test_a_call_back_asked_for_partway_is_for_that_steps_bus(town, tmp_path):
    town.load(feed(CHAIN, stops=STOPS))
    system = system_over(str(town.engine.url), tmp_path / "logs")
    call, watched = Conversation(system, "steps", MONDAY_MORNING), []
    call.greet()
    for text in ("from Alder Park to Dover Beach", "yes", "yes", "yes"):
        call.turn(text=text)
        watched.append(
            system.domains["bus"].ride_offered(call.state.discourse.topics["bus"], MONDAY_MORNING)["trip_id"]
        )
    assert watched == ["1/a", "1/a", "2/a", "1/a"]


@pytest.mark.parametrize(
    ("turns", "said"),
    [
        (("español", "de Alder Park a Dover Beach", "sí", "siguiente paso"), "Bájese en Cedar Mall"),
        (("中文", "从 Alder Park 到 Dover Beach", "是", "下一步"), "Cedar Mall"),
        (("español", "de Alder Park a Dover Beach", "camino despacio"), "más tiempo para caminar"),
        (("中文", "从 Alder Park 到 Dover Beach", "我坐轮椅"), "无障碍"),
        (("中文", "从 Alder Park 到 Dover Beach 避开2路"), "条件是：不坐2路。"),
        (("español", "de Alder Park a Dover Beach evitando el 2"), "sin el 2"),
    ],
)
def test_steps_and_preferences_in_other_languages(town, tmp_path, turns, said):
    town.load(feed(CHAIN, stops=STOPS))
    system = system_over(str(town.engine.url), tmp_path / "logs", languages={"served": ["en", "es", "cmn"]})
    assert said in converse(system, *turns)[-1].reply
