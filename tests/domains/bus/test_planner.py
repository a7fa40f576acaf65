"""Direct rides, walks and service days."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from db.errors import StaleNetworkError
from db.feeds import remove_feed
from tests.feeds import MONDAY, Town, feed, stops_at


@pytest.fixture
def town(tmp_path, database_url):
    town = Town(tmp_path, database_url)
    yield town
    town.engine.dispose()


def test_at_one_in_the_morning_yesterdays_late_trip_is_still_to_come(town):
    town.load(feed({"1/owl": "A 25:30, B 25:40"}))
    now = datetime(2026, 3, 3, 1, 0, tzinfo=ZoneInfo("America/New_York"))
    [journey] = town.journeys("A", "B", now.date() - timedelta(1))
    assert journey.departs - now == timedelta(minutes=30)


@pytest.mark.parametrize(
    ("day", "departures"),
    [
        (date(2026, 3, 7), ["03-07 00:50 EST", "03-07 01:10 EST", "03-07 08:00 EST", "03-08 03:30 EDT"]),
        (date(2026, 3, 8), ["03-07 23:50 EST", "03-08 00:10 EST", "03-08 08:00 EDT", "03-09 02:30 EDT"]),
        (date(2026, 10, 31), ["10-31 00:50 EDT", "10-31 01:10 EDT", "10-31 08:00 EDT", "11-01 01:30 EST"]),
        (date(2026, 11, 1), ["11-01 01:50 EDT", "11-01 01:10 EST", "11-01 08:00 EST", "11-02 02:30 EST"]),
    ],
)
def test_trips_are_found_in_order_on_the_days_when_clocks_change(town, day, departures):
    town.load(feed({f"1/{clock}": f"A {clock}, B 27:00" for clock in ("26:30", "8:00", "1:10", "0:50")}))
    assert [f"{journey.departs:%m-%d %H:%M %Z}" for journey in town.journeys("A", "B", day)] == departures
    assert [f"{leg.departs:%m-%d %H:%M %Z}" for leg in town.planner.departures(town.stops("A"), day)] == departures


def test_plain_search_keeps_a_slow_bus_and_obeys_direction_and_route(town):
    town.load(feed({"1/slow": "A 8:00, B 9:00", "2/fast": "A 8:05, B 8:15", "1/back": "B 8:00, A 8:10"}))
    assert town.rides("A", "B") == ["1/slow A 08:00 B 09:00", "2/fast A 08:05 B 08:15"]
    assert town.rides("A", "B", walk=True) == ["2/fast A 08:05 B 08:15"]
    assert town.rides("A", "B", routes=town.routes("1"), transfer=True) == ["1/slow A 08:00 B 09:00"]


def test_pickup_and_drop_off_rules(town):
    town.load(feed({"1/a": "A 8:00 no-pickup, B 8:10, C 8:20 no-drop-off, D 8:30"}))
    assert town.rides("A", "D") == town.rides("B", "C") == []
    assert town.rides("A B", "C D") == ["1/a B 08:10 D 08:30"]


def test_a_place_of_several_stops_is_boarded_and_left_at_its_first(town):
    town.load(feed({"1/a": "A 8:00, B 8:10, C 8:20, D 8:30, E 8:40"}))
    assert town.rides("A B", "D E") == ["1/a A 08:00 D 08:30"]


def test_a_loop_gives_its_shortest_ride(town):
    town.load(feed({"1/a": "A 8:00, B 8:10, C 8:20, A 8:30, D 8:40, B 8:50"}))
    assert town.rides("A", "D") == ["1/a A 08:30 D 08:40"]
    assert town.rides("A", "B") == ["1/a A 08:00 B 08:10"]


def test_a_stop_in_both_places_belongs_to_the_smaller(town):
    town.load(feed())
    assert town.rides("A B C", "C") == ["1/a A 08:00 C 08:20"]
    assert town.rides("B", "A B C") == ["1/a B 08:10 C 08:20"]
    assert town.rides("A B", "A B", walk=True, transfer=True) == []


def test_walks_reach_the_nearest_stop_of_a_trip(town):
    stops = stops_at(home=0, far=-400, near=100, beyond=600, stop=5000, work=5200)
    trips = {"1/a": "far 8:00, near 8:02, stop 8:20", "2/a": "beyond 9:00, work 9:10"}
    town.load(feed(trips, stops=stops))
    assert town.rides("home", "work") == []
    assert town.rides("home", "work", walk=True) == ["1/a near 08:02 stop 08:20"]
    [journey] = town.journeys("home", "work", walk=True)
    assert (journey.walk_before_s, journey.walk_after_s) == (100, 200)
    assert town.planner.walk_s(town.stops("home far"), town.stops("beyond work")) == 600


def test_no_bus_is_offered_that_takes_more_walking_than_going_on_foot(town):
    town.load(feed({"1/a": "C 8:00, D 8:02"}, stops=stops_at(A=0, B=200, C=-150, D=350)))
    assert town.rides("A", "B", walk=True, transfer=True) == []


def test_departures_list_each_run_once_to_its_end(town):
    trips = {"1/a": "A 8:00, B 8:10, C 8:20", "2/a": "B 7:00, D 7:30", "2/ends": "D 6:00, B 6:30"}
    town.load(feed(trips | {"2/closed": "B 9:00 no-pickup, D 9:30"}))
    everything = town.planner.departures(town.stops("A B"), MONDAY)
    assert [town.words(leg) for leg in everything] == ["2/a B 07:00 D 07:30", "1/a A 08:00 C 08:20"]
    assert town.planner.departures(town.stops("A B"), MONDAY, routes=town.routes("1")) == everything[1:]
    assert town.planner.departures(town.stops("H"), MONDAY) == []


def test_service_days_are_those_of_the_routes_asked_for(town):
    files = feed({"1/a": "A 8:00, B 8:10", "2/a": "A 9:00, B 9:10"})
    files["calendar.txt"] += "sundays,0,0,0,0,0,0,1,20260101,20261231\n"
    files["trips.txt"] = files["trips.txt"].replace("2,daily", "2,sundays")
    town.load(files)
    assert town.planner.service_days(town.routes("2"), MONDAY, MONDAY + timedelta(9)) == [date(2026, 3, 8)]
    assert len(town.planner.service_days(None, date(2026, 12, 30), date(2027, 2, 1))) == 2


def test_a_planner_never_answers_from_a_feed_that_was_replaced(town):
    planner = town.load(feed()).planner
    remove_feed(town.engine, "test-transit")
    town.load(feed({"2/a": "C 9:00, B 9:10, A 9:20"}))
    with pytest.raises(StaleNetworkError):
        planner.direct(town.stops("A"), town.stops("C"), MONDAY)
