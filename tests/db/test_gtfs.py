"""What the importer makes of each part of the GTFS Schedule reference."""

import random
import re
from dataclasses import replace
from datetime import date, timedelta

import pytest
from sqlalchemy import func, select

from db.errors import DataError
from db.feeds import remove_feed
from db.importers.gtfs import import_gtfs
from db.sample import import_bus_sample
from db.schema import bus, metadata
from db.transit import Network, load_network, load_translations
from domains.bus.routing.planner import Planner
from tests.feeds import CALENDAR_HEADER, MONDAY, feed, real_feeds, stops_at

DATES = "service_id,date,exception_type\n"
TIMES = "trip_id,stop_sequence,stop_id,arrival_time,departure_time"
FREQUENCIES = "trip_id,start_time,end_time,headway_secs,exact_times\n"
RIDE = ["1/a A 08:00 C 08:20"]


def test_a_feed_with_only_calendar_dates_works(town):
    town.load(feed(calendar=None, calendar_dates=DATES + "daily,20260302,1\ndaily,20260305,1\n"))
    assert town.rides("A", "C", MONDAY) == RIDE
    assert town.rides("A", "C", MONDAY + timedelta(1)) == []
    assert (town.summary.first_day, town.summary.last_day) == (MONDAY, date(2026, 3, 5))


def test_calendar_dates_add_to_and_take_from_the_week(town):
    weekdays = CALENDAR_HEADER + "daily,1,1,1,1,1,0,0,20260301,20260308\n"
    town.load(feed(calendar=weekdays, calendar_dates=DATES + "daily,20260302,2\ndaily,20260307,1\n"))
    days = [date(2026, 3, day) for day in range(1, 12)]
    running = [day for day in days if town.rides("A", "C", day)]
    assert [day.day for day in running] == [3, 4, 5, 6, 7]
    assert town.planner.service_days(None, days[0], days[-1]) == running
    assert (town.summary.first_day, town.summary.last_day) == (running[0], running[-1])


def test_frequencies_become_runs_of_the_same_trip(town):
    town.load(feed(frequencies=FREQUENCIES + "1/a,6:00:00,7:00:00,1800,1\n1/a,7:00:00,7:20:00,600,0\n"))
    assert town.rides("B", "C") == [
        "1/a B 06:10 C 06:20",
        "1/a B 06:40 C 06:50",
        "1/a B 07:10 C 07:20",
        "1/a B 07:20 C 07:30",
    ]
    assert [journey.legs[0].headway_s for journey in town.journeys("B", "C")] == [None, None, 600, 600]
    assert [pattern.trip_count for pattern in town.network.patterns.values()] == [4]


def test_a_template_trip_is_not_offered_when_its_frequency_is_bad(town):
    trips = {"1/a": "A 0:00, B 0:10", "1/b": "A 9:00, B 9:10"}
    town.load(feed(trips, frequencies=FREQUENCIES + "1/a,6:00:00,7:00:00,0,\n"))
    assert town.rides("A", "B") == ["1/b A 09:00 B 09:10"]
    assert "frequencies.txt, line 2: headway_secs is 0" in town.summary.describe(MONDAY)


def test_blank_times_follow_the_distance_between_stops(town):
    town.load(feed({"1/a": "A 8:00, B -, E 8:20"}))
    assert town.rides("B", "E") == ["1/a B 08:05 E 08:20"]
    assert [town.journeys(stop, "E")[0].legs[0].estimated for stop in "AB"] == [False, True]


def test_blank_times_follow_the_shape_when_it_is_given(town):
    rows = "1/a,1,A,8:00:00,8:00:00,0,1\n1/a,2,B,,,7.5,0\n1/a,3,C,8:20:00,,10,0\n1/a,4,D,,8:30:00,12,1\n"
    town.load(feed(stop_times=f"{TIMES},shape_dist_traveled,timepoint\n{rows}"))
    assert town.rides("B", "D") == ["1/a B 08:15 D 08:30"]
    assert town.journeys("C", "D")[0].legs[0].estimated


def test_blank_times_at_one_spot_are_spread_evenly(town):
    town.load(feed({"1/a": "A 8:00, B -, C 8:10"}, stops=stops_at(A=0, B=0, C=0)))
    assert town.rides("B", "C") == ["1/a B 08:05 C 08:10"]


def test_a_clock_that_wraps_at_midnight_goes_on_into_the_next_day(town):
    town.load(feed({"1/a": "A 23:55, B 0:05, C 0:15"}))
    assert town.journeys("B", "C")[0].departs.isoformat() == "2026-03-03T00:05:00-05:00"


def test_stations_lend_their_zone_and_stand_for_their_platforms(town):
    stops = """stop_id,stop_name,stop_lat,stop_lon,location_type,parent_station,stop_timezone,tts_stop_name,stop_code
A,Bay 1,40,-80,0,S,Asia/Tokyo,Bay one,11
door,,,,2,S,,,
front,,,,4,A,,,
S,Central,40,-80,1,,America/Chicago,,
B,B Street,40.1,-80,,,,,
"""
    areas = "area_id,area_name,aliases\nc,the center,town| old town\nzone1,,\n"
    members = "area_id,stop_id\nc,S\nzone1,B\n"
    town.load(feed({"1/a": "front 8:00, B 8:10"}, stops=stops, areas=areas, stop_areas=members))
    by_id = {stop.source_id: stop for stop in town.network.stops.values()}
    assert by_id.keys() == {"A", "B", "S"}
    assert (by_id["A"].parent, by_id["A"].tts_name, by_id["A"].code) == (by_id["S"].id, "Bay one", "11")
    assert town.rides("S", "B") == ["1/a A 07:00 B 08:10"]
    [area] = town.network.areas
    assert (area.name, area.aliases, area.stops) == ("the center", ("town", "old town"), town.stops("A"))


def test_stop_headsigns_and_arranged_stops(town):
    rows = "1/a,1,A,8:00:00,8:00:00,,2\n1/a,2,B,8:10:00,8:12:00,Zoo,3\n1/a,3,C,8:20:00,8:20:00,,\n"
    town.load(feed(stop_times=f"{TIMES},stop_headsign,pickup_type\n{rows}"))
    legs = [town.journeys(stop, "C")[0].legs[0] for stop in "AB"]
    assert [(leg.headsign, leg.must_arrange) for leg in legs] == [("Uptown", True), ("Zoo", False)]
    assert town.rides("A", "B") + town.rides("B", "C") == ["1/a A 08:00 B 08:10", "1/a B 08:12 C 08:20"]


def test_on_demand_rows_are_counted_but_never_break_a_feed(town):
    files = feed()
    files["trips.txt"] += "flex,1,daily,\n"
    fixed = "1/a,1,A,8:00:00,8:00:00,\n1/a,2,C,8:20:00,8:20:00,\n"
    files["stop_times.txt"] = f"{TIMES},location_id\n{fixed}" + "".join(f"flex,{n},,,,zone\n" for n in range(30))
    assert town.load(files).rides("A", "C") == RIDE
    assert "stop_times.txt, 30 rows, from line 4, 5, 6, ...: on-demand" in town.summary.describe(MONDAY)


def test_stop_times_in_any_order_give_the_same_patterns(town):
    files = feed({f"1/{hour}": f"A {hour}:00, B {hour}:10, C {hour}:20" for hour in range(6, 12)})
    expected = town.load(files).rides("A", "C")
    header, *rows = files["stop_times.txt"].replace(",3,C", ",10,C").splitlines()
    random.Random(0).shuffle(rows)
    town.load(files | {"stop_times.txt": "\n".join([header, *rows])})
    assert town.rides("A", "C") == expected
    assert [(each.trip_count, each.headsign) for each in town.network.patterns.values()] == [(6, "Uptown")]
    with town.engine.connect() as connection:
        sequences = select(bus.trips.c.stop_sequences).join(bus.feeds).where(bus.NOT_RETIRED)
        assert set(connection.scalars(sequences)) == {bus.pack([1, 2, 10])}


@pytest.mark.parametrize(
    "restyle",
    [
        pytest.param(lambda text: "\ufeff" + text, id="byte order mark"),
        pytest.param(lambda text: text.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(lambda text: text.replace("\n", "\r"), id="CR"),
        pytest.param(lambda text: text.replace(",", " , "), id="padding"),
        pytest.param(lambda text: text.replace("\n", ",,\n\n,,,\n"), id="empty rows and columns"),
        pytest.param(lambda text: '"' + text.strip().replace(",", '", "').replace("\n", '"\n"') + '"', id="quotes"),
    ],
)
def test_the_style_of_the_files_does_not_matter(town, restyle):
    town.load({name: restyle(text) for name, text in feed().items()})
    assert (town.rides("A", "C"), town.summary.skipped) == (RIDE, ())


def test_numbers_and_dates_as_data_frames_write_them(town):
    town.load(feed(calendar=CALENDAR_HEADER + "daily,1.0,0.0,0.0,0.0,0.0,0.0,0.0,20260301.0,2026-03-10\n"))
    assert (town.summary.first_day, town.summary.last_day) == (MONDAY, MONDAY + timedelta(7))


def test_an_import_replaces_the_sample_and_its_own_earlier_copy_only(town):
    import_bus_sample(town.engine)
    assert "Replaced the sample." in town.load(feed()).summary.describe(MONDAY)
    town.load(feed({"9/a": "D 9:00, E 9:10"}), name="other")
    town.load(feed({"2/a": "A 7:00, B 7:10"}))
    assert "Replaced the earlier copy" in town.summary.describe(MONDAY)
    assert sorted(each.name for each in town.network.feeds.values()) == ["other", "test-transit"]
    assert sorted(route.short_name for route in town.network.routes.values()) == ["2", "9"]


def test_the_digest_follows_the_contents(town):
    [first] = town.load(feed()).network.feeds.values()
    [again] = town.load({f"nested/{name}": text for name, text in feed().items()}).network.feeds.values()
    [changed] = town.load(feed({"1/a": "A 8:01, B 8:10"})).network.feeds.values()
    assert replace(again, id=first.id) == first
    assert changed.digest != first.digest


def test_removing_a_feed_leaves_nothing(town):
    import_bus_sample(town.engine)
    with pytest.raises(DataError, match=r'no feed named "simple".*sample'):
        remove_feed(town.engine, "simple")
    remove_feed(town.engine, "sample")
    assert load_network(town.engine) == Network({}, {}, {}, {}, ())
    with town.engine.connect() as connection:
        assert {connection.scalar(select(func.count()).select_from(each)) for each in metadata.tables.values()} == {0}


@pytest.mark.parametrize(
    ("today", "words"),
    [
        (date(2027, 1, 1), "expired 1 day ago"),
        (date(2026, 12, 31), "1 day of service left"),
        (date(2025, 12, 31), "not started yet"),
        (MONDAY, "1 route, 8 stops, 1 trip, 3 stop times.\nService runs from 2026-01-01 to 2026-12-31."),
        (MONDAY, "only until 2026-06-30"),
    ],
)
def test_the_summary_says_how_current_the_feed_is(town, today, words):
    town.load(feed(feed_info="feed_publisher_name,feed_end_date\nTest,20260630\n"))
    assert words in town.summary.describe(today)


@pytest.mark.parametrize("path", real_feeds())
def test_a_published_feed_imports_and_yields_a_journey(town, path):
    summary = import_gtfs(town.engine, path)
    network = load_network(town.engine)
    planner = Planner(town.engine, network)
    pattern = max(network.patterns.values(), key=lambda pattern: pattern.trip_count)
    board = pattern.can_board.index(True)
    ends = (frozenset([pattern.stops[at]]) for at in (board, pattern.can_alight.index(True, board + 1)))
    origin, destination = ends
    days = planner.service_days(frozenset([pattern.route]), summary.first_day, summary.last_day)
    assert summary.skipped == ()
    assert any(planner.direct(origin, destination, day) for day in days)


@pytest.mark.parametrize(
    ("trips", "day", "note"),
    [
        ({"1/owl": "A 0:30, B 0:40"}, 3, "line 4: .*'1/owl'.* taken to end their service day"),
        ({"1/owl": "A 00:30, B 00:40", "1/late": "C 23:55, D 00:05"}, 3, "taken to end"),
        ({"1/owl": "A 00:30, B 00:40"}, 2, "line 4: .* They start their service day"),
        ({"1/owl": "A 0:30, B 0:40", "1/late": "C 23:55, D 24:05"}, 2, None),
    ],
)
def test_a_night_trip_whose_times_a_spreadsheet_wrapped_ends_its_day(town, trips, day, note):
    said = town.load(feed({"1/day": "C 17:00, D 17:10"} | trips)).summary.describe(MONDAY)
    assert [ride.departs.day for ride in town.journeys("A", "B")] == [day]
    assert re.search(note, said) if note else "24:00" not in said


def test_a_stop_headsign_is_translated_by_its_trip_and_stop_sequence(town):
    times = f"{TIMES},stop_headsign\n1/a,5,A,8:00:00,8:00:00,Harbor\n1/a,9,B,8:10:00,8:10:00,Old Mill\n"
    rows = "table_name,field_name,language,translation,record_id,record_sub_id\n"
    rows += "stop_times,stop_headsign,es,Molino Viejo,1/a,9\nstop_times,stop_headsign,es,Nada,1/a,7\n"
    town.load(feed(stop_times=times, translations=rows))
    assert [(each.original, each.text) for each in load_translations(town.engine)] == [("Old Mill", "Molino Viejo")]
    assert "translations.txt, line 3" in town.summary.describe(MONDAY)
