"""Trip updates and vehicle positions, message by message."""

from dataclasses import replace
from datetime import date

import pytest
from google.transit.gtfs_realtime_pb2 import TranslatedString, TripUpdate, VehiclePosition

from domains.bus.live.predictions import predict
from domains.bus.live.spoken_text import translations
from domains.bus.live.vehicles import locate
from tests.domains.bus.live_feeds import STOPS, at, text, update
from tests.feeds import MONDAY, Town, feed

TRIPS = {
    "1/a": "A 8:00, B 8:10, C 8:20, D 8:30, E 8:40",
    "2/loop": "A 8:00, B 8:10, C 8:20, B 8:30, A 8:40",
    "3/owl": "A 24:30, B 24:40",
    "4/exact": "A 8:00, B 8:10",
    "5/spaced": "A 8:00, B 8:10",
}
FREQUENCIES = """trip_id,start_time,end_time,headway_secs,exact_times
4/exact,08:00:00,09:00:00,1200,1
5/spaced,08:00:00,09:00:00,1200,0
"""
NO_DATA, SKIPPED = ({"schedule_relationship": name} for name in ("NO_DATA", "SKIPPED"))


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    town = Town(tmp_path_factory.mktemp("town")).load(feed(TRIPS, stops=STOPS, frequencies=FREQUENCIES))
    patterns = list(town.network.patterns.values())
    return lambda trip, day=MONDAY: sorted(town.planner.runs(patterns, day, trip), key=lambda run: run.departures)


def minutes(run, *calls, stamp="08:00", side=1, **fields):
    """How late it leaves each stop; None if the update is not about this run."""
    message = TripUpdate(**update(run.trip_id, *calls, **fields)["trip_update"])
    prediction = predict([message], run, at(stamp) if isinstance(stamp, str) else stamp)
    return prediction and [delay_s and delay_s / 60 for delay_s in prediction.delays(len(run.stops))[side]]


def call(where, **events):
    place = {"stop_sequence": where} if isinstance(where, int) else {"stop_id": where}
    return place | {name: {"time": at(v)} if isinstance(v, str) else {"delay": 60 * v} for name, v in events.items()}


@pytest.mark.parametrize(
    ("calls", "fields", "expected"),
    [
        ([call(2, arrival=5), call(4, arrival=1)], {}, [None, 5, 5, 1, 1]),
        ([call(1, departure=0)], {}, [0, 0, 0, 0, 0]),
        ([call("B", departure="08:14")], {}, [None, 4, 4, 4, 4]),
        ([call(2, arrival=5, departure=2)], {}, [None, 2, 2, 2, 2]),
        ([{"stop_sequence": 2, "departure": {"delay": 60, "time": at("08:13")}}], {}, [None, 3, 3, 3, 3]),
        ([call(1, departure=5), call(3) | NO_DATA], {}, [5, 5, None, None, None]),
        ([call(1, departure=5), call(2) | NO_DATA, call(4, arrival=2)], {}, [5, None, None, 2, 2]),
        ([call(1, departure=5), call(3) | SKIPPED], {}, [5, 5, 5, 5, 5]),
        ([], {"delay": 180}, [3, 3, 3, 3, 3]),
        ([call(4, arrival=1)], {"delay": 180}, [3, 3, 3, 1, 1]),
        ([call(4, arrival=1), call(2, arrival=5)], {}, [None, 5, 5, 1, 1]),
        ([call(99, arrival=9), call("nowhere", arrival=9), call(5, arrival=1)], {}, [None, None, None, None, 1]),
        ([call(1, arrival=2) | {"stop_id": "C"}], {}, [None, None, 2, 2, 2]),
        (
            [call(2, arrival=9) | {"stop_id": "temporary"}, call(3, arrival=2) | {"stop_id": "B"}],
            {},
            [None, 2, 2, 2, 2],
        ),
        ([call(2, arrival=3) | {"stop_id": "another scheme"}], {}, [None, 3, 3, 3, 3]),
        ([call(1, departure=2), call(3, arrival=10**6)], {}, [2, 2, 2, 2, 2]),
        ([call(1, departure=5)], {"timestamp": at("07:40")}, [None] * 5),
        ([call(1, departure=5)], {"trip": {"start_date": "20260303"}}, None),
        ([call(1, departure=5)], {"trip": {"schedule_relationship": "ADDED"}}, None),
    ],
)
def test_delays_carry_down_the_trip(runs, calls, fields, expected):
    assert minutes(runs("1/a")[0], *calls, **fields) == expected


def test_a_late_arrival_is_kept_apart_from_a_punctual_departure(runs):
    assert minutes(runs("1/a")[0], call(2, arrival=5, departure=2), side=0) == [None, 5, 2, 2, 2]


def test_a_bus_that_finished_early_does_not_come_back_when_its_news_grows_old(runs):
    late = minutes(runs("1/a")[0], call(5, arrival=-15), stamp="08:39", timestamp=at("08:25"))
    assert late[-1] == -15


def test_a_stop_that_an_early_bus_has_passed_is_not_still_to_come(runs):
    assert minutes(runs("1/a")[0], call(3, arrival=-3), stamp="08:08") == [None, -3, -3, -3, -3]


@pytest.mark.parametrize(
    ("calls", "stamp", "expected"),
    [
        ([call("B", arrival="08:33")], "08:00", [None, None, None, 3, 3]),
        ([call("B", arrival=2)], "08:05", [None, 2, 2, 2, 2]),
        ([call("B", arrival=2)], "08:25", [None, None, None, 2, 2]),
        ([call("B", arrival=1), call("C", arrival=2), call("B", arrival=3)], "08:25", [None, 1, 2, 3, 3]),
    ],
)
def test_a_stop_id_on_a_loop(runs, calls, stamp, expected):
    assert minutes(runs("2/loop")[0], *calls, stamp=stamp) == expected


@pytest.mark.parametrize(
    ("calls", "trip"),
    [
        ([call(1, departure=4)], {"start_date": "20260302"}),
        ([call(1, departure=4)], {}),
        ([{"stop_sequence": 1, "departure": {"time": at("00:34", 3)}}], {"start_date": "20260303"}),
    ],
)
def test_after_midnight_an_update_is_for_yesterdays_run_alone(runs, calls, trip):
    days = (MONDAY, date(2026, 3, 3))
    assert [minutes(runs("3/owl", day)[0], *calls, stamp=at("00:20", 3), trip=trip) for day in days] == [[4, 4], None]


@pytest.mark.parametrize(
    ("trip_id", "calls", "trip", "expected"),
    [
        ("4/exact", [call(1, departure=3)], {"start_time": "08:20:00"}, [None, [3, 3], None]),
        ("4/exact", [call(1, departure=3)], {}, [None, None, None]),
        ("5/spaced", [call(2, arrival="08:36")], {"start_time": "08:24:00"}, [None, [None, 6], None]),
        ("5/spaced", [call(1, departure="08:37")], {}, [None, None, [-3, -3]]),
    ],
)
def test_one_run_of_a_frequency_is_picked(runs, trip_id, calls, trip, expected):
    assert [minutes(run, *calls, trip=trip) for run in runs(trip_id)] == expected


@pytest.mark.parametrize(
    ("fields", "stamp", "expected"),
    [
        ({"current_stop_sequence": 3}, "08:15", (2, False)),
        ({"stop_id": "B", "current_status": "STOPPED_AT"}, "08:29", (3, True)),
        ({"position": {"latitude": 40.03, "longitude": -80.001}}, "08:14", (2, False)),
        ({"position": {"latitude": 40.03, "longitude": -80.001}}, "08:26", (3, False)),
        ({"position": {"latitude": 40.0201, "longitude": -80}}, "08:10", (1, True)),
        ({"position": {"latitude": 0, "longitude": 0}}, "08:10", None),
        ({"position": {"latitude": float("nan"), "longitude": 0}}, "08:10", None),
        ({"current_stop_sequence": 3, "timestamp": at("07:50")}, "08:15", None),
    ],
)
def test_where_a_bus_is_on_a_loop(runs, fields, stamp, expected):
    vehicle = VehiclePosition(trip={"trip_id": "2/loop"}, **fields)
    assert locate([vehicle], runs("2/loop")[0], at(stamp), [None] * 5) == expected


def test_two_stops_on_one_spot(runs):
    run = runs("1/a")[0]
    run = replace(run, stops=[run.stops[0], *run.stops[:-1]])
    vehicle = VehiclePosition(position={"latitude": 40.01, "longitude": -80})
    assert locate([vehicle], run, at("08:05"), [None] * 5) == (2, False)


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Elm St After Oak Dr (4101) is closed", "Elm Street After Oak Drive is closed."),
        ("No service At St Marys Sq", "No service At St Marys Sq."),
        ("<p>Buses &amp; trams</p>Use\r\n\r\nhttps://example.org/x the hub", "Buses & trams. Use. the hub."),
        ("One. " + "Word " * 40, "One."),
    ],
)
def test_text_for_the_ear(written, spoken):
    assert translations(TranslatedString(**text(written)), TranslatedString(), 100)["en"] == spoken
