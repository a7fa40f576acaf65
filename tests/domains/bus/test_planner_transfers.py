"""Journeys with a change of bus."""

import pytest

from db.timetable import service_day_start
from tests.feeds import MONDAY, Town, feed, stops_at

RULES = "from_stop_id,to_stop_id,transfer_type,min_transfer_time,from_route_id,to_route_id,from_trip_id,to_trip_id\n"
MEETING_AT_B = {
    "1/a": "A 8:00, B 8:10",
    "2/tight": "B 8:11, C 8:21",
    "2/next": "B 8:15, C 8:25",
    "3/later": "B 8:30, C 8:40",
}


@pytest.fixture
def town(tmp_path, database_url):
    town = Town(tmp_path, database_url)
    yield town
    town.engine.dispose()


def second_buses(town, **options):
    return [journey.legs[-1].trip_id for journey in town.journeys("A", "C", transfer=True, **options)]


@pytest.mark.parametrize(
    ("rules", "caught"),
    [
        ("", ["2/next"]),
        ("B,B,0", ["2/next"]),
        ("B,B,1", ["2/tight"]),
        ("B,B,2,600", ["3/later"]),
        ("B,B,3", []),
        ("B,B,3,,1,2", ["3/later"]),
        ("B,B,3,,2,1", ["2/next"]),
        ("B,B,3\nB,B,0,,,3", ["3/later"]),
        ("B,B,3,,1,2\nB,B,1,,,,1/a,2/tight", ["2/tight"]),
        (",,4,,,,1/a,2/tight", ["2/tight"]),
        (",,5,,,,1/a,2/next", ["2/next"]),
    ],
)
def test_the_most_specific_transfer_rule_decides(town, rules, caught):
    assert second_buses(town.load(feed(MEETING_AT_B, transfers=RULES + rules))) == caught


def test_a_route_asked_for_may_be_either_leg(town):
    town.load(feed(MEETING_AT_B | {"4/a": "D 8:00, E 8:10"}))
    assert [second_buses(town, routes=town.routes(route)) for route in "134"] == [["2/next"], ["3/later"], []]


def test_a_change_may_need_a_short_walk_or_a_longer_one_that_the_feed_names(town):
    trips = {
        "1/a": "A 8:00, B 8:10",
        "2/missed": "near 8:14, C 8:30",
        "2/a": "near 8:20, C 8:50",
        "3/a": "far 8:20, C 8:40",
    }
    stops = stops_at(A=0, B=2000, near=2200, far=2400, C=9000)
    [journey] = town.load(feed(trips, stops=stops)).journeys("A", "C", transfer=True)
    assert (journey.legs[1].trip_id, journey.legs[1].walk_before_s) == ("2/a", 200)
    assert second_buses(town.load(feed(trips, stops=stops, transfers=RULES + "B,far,0"))) == ["3/a"]


def test_a_station_joins_its_platforms_and_its_rules_cover_them(town):
    stops = (
        "stop_id,stop_name,stop_lat,stop_lon,location_type,parent_station\n"
        "A,A,40,-80\nC,C,41,-80\nS,S,40.5,-80,1\nP,P,40.498,-80,0,S\nQ,Q,40.502,-80,0,S\n"
    )
    trips = {"1/a": "A 8:00, P 8:10", "2/a": "Q 8:25, C 8:40", "2/b": "Q 8:45, C 9:00"}
    assert second_buses(town.load(feed(trips, stops=stops))) == ["2/a"]
    assert second_buses(town.load(feed(trips, stops=stops, transfers=RULES + "S,S,2,1800"))) == ["2/b"]


@pytest.mark.parametrize(
    ("first", "second", "departs"),
    [("A 24:00, B 24:10", "B 0:20, C 0:30", "03 00:20"), ("A 0:00, B 0:10", "B 24:20, C 24:30", "03 00:20")],
)
def test_the_second_bus_may_belong_to_another_service_day(town, first, second, departs):
    town.load(feed({"1/a": first, "2/a": second}))
    evening = service_day_start(MONDAY, "America/New_York") + 23 * 3600
    [journey] = town.planner.journeys(town.stops("A"), town.stops("C"), evening, evening + 4 * 3600)
    assert f"{journey.legs[1].departs:%d %H:%M}" == departs


def test_a_change_between_feeds_in_different_time_zones(town):
    town.load(feed({"1/a": "A 8:00, B 8:10"}, stops=stops_at(A=0, B=2000)))
    central = "agency_name,agency_timezone\nWest,America/Chicago\n"
    town.load(feed({"2/a": "D 7:20, C 7:30"}, stops=stops_at(D=2010, C=5000), agency=central))
    assert town.rides("A", "C", transfer=True) == ["1/a A 08:00 B 08:10 + 2/a D 07:20 C 07:30"]


def test_no_absurd_wait(town):
    assert second_buses(town.load(feed({"1/a": "A 8:00, B 8:10", "2/a": "B 12:00, C 12:10"}))) == []


def test_a_change_must_save_more_than_its_penalty(town):
    assert second_buses(town.load(feed(MEETING_AT_B | {"5/direct": "A 8:00, C 8:29"}))) == ["5/direct"]
    assert second_buses(town.load(feed(MEETING_AT_B | {"5/direct": "A 8:00, C 8:31"}))) == ["2/next"]


def test_the_change_is_made_at_the_junction_not_beyond_it(town):
    town.load(feed({"1/a": "A 8:00, B 8:10, D 8:15, E 8:20", "2/a": "E 8:25, D 8:30, B 8:35, C 8:45"}))
    assert town.rides("A", "C", transfer=True) == ["1/a A 08:00 B 08:10 + 2/a B 08:35 C 08:45"]


def test_no_ride_away_to_come_back_across_the_street(town):
    trips = {"1/out": "A 8:00, B 8:10", "1/in": "B 8:20, across 8:30, C 8:40"}
    town.load(feed(trips, stops=stops_at(A=0, across=20, B=2000, C=-2000)))
    assert town.rides("A", "C", transfer=True) == ["1/in across 08:30 C 08:40"]
