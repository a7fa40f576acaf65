"""A broken feed is refused by file, line and cause; a few bad rows are only counted."""

import random

import pytest

from db.errors import DataError
from db.importers.gtfs import import_gtfs
from db.transit import load_network
from tests.feeds import CALENDAR_HEADER, MONDAY, feed, journeys_on, write_zip

HOURLY = {f"1/{hour}": f"A {hour}:00, B {hour}:10, C {hour}:20" for hour in range(6, 22)}
GOOD = feed(HOURLY)


def edited(name, old, new):
    assert old in GOOD[name]
    return GOOD | {name: GOOD[name].replace(old, new)}


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (feed(stops=None), "stops.txt is missing"),
        (feed(stop_times=None), "has no stop_times.txt"),
        (feed(calendar=None), "calendar.txt and calendar_dates.txt are both missing"),
        (feed(routes=""), "routes.txt has no rows"),
        (feed(calendar=CALENDAR_HEADER + "daily,0,0,0,0,0,0,0,20260101,20261231"), "No trip of this feed runs"),
        (edited("stops.txt", "stop_id", "id"), "stops.txt, line 1: no column stop_id"),
        (
            edited("stop_times.txt", "pickup_type", "stop_id"),
            "stop_times.txt, line 1: the column stop_id appears twice",
        ),
        (edited("stops.txt", "C Street", '"C Street'), "stops.txt, line 4: a quotation mark is never closed"),
        (edited("agency.txt", "America/New_York", "Eastern"), "agency.txt, line 2: agency_timezone is not a time zone"),
        (edited("agency.txt", "0100\n", "0100\nOther,Europe/Paris\n"), "agency.txt, line 3: agency_timezone"),
        (edited("calendar.txt", "20261231", "12/31/2026"), r"calendar.txt, line 2: end_date .*'12/31/2026'"),
        (edited("stop_times.txt", ":10:00", "h10"), "stop_times.txt, 16 rows, from line 3, 6, 9, ...: arrival_time"),
        (edited("stops.txt", "B Street,40", "B Street,140"), "stops.txt, line 3: stop_lat is out of range"),
        (GOOD | {"stops.txt": GOOD["stops.txt"].encode("utf-16-le")}, "stops.txt, line 1: .*UTF-8"),
        (GOOD | {"stop_times.txt": GOOD["stop_times.txt"][:400]}, "trips.txt, .*: fewer than two usable stop times"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_feed_is_named_and_the_old_data_stays_whole(town, files, message):
    before = town.load(GOOD).network
    with pytest.raises(DataError, match=message):
        town.load(files)
    assert load_network(town.engine) == before
    assert len(town.rides("A", "C")) == len(HOURLY)


@pytest.mark.parametrize(
    ("files", "message", "rides_lost"),
    [
        (edited("stop_times.txt", "1/7,2,B", "1/7,2,Z"), "stop_times.txt, line 6: stop_id matches no usable row", 0),
        (edited("stop_times.txt", "1/7,2,B", "1/7,1,B"), "stop_times.txt, line 6: trip_id and stop_sequence repeat", 0),
        (edited("stop_times.txt", "C,7:20:00,7:20:00", "C,,"), "line 7: no time at the start or end of a trip", 1),
        (edited("stop_times.txt", "B,7:10:00", "B,6:10:00"), "3 rows, from line 6, ...: the trip's times run back", 1),
        (edited("trips.txt", "1/7,1,", "1/7,99,"), "trips.txt, line 3: route_id matches no usable row", 1),
        (edited("stops.txt", "H Street", "H Street, North"), "stops.txt, line 9: more values than the header", 0),
        (edited("stops.txt", "H Street", '"H" Street'), "stops.txt, line 9: not valid CSV", 0),
        (edited("stops.txt", "H,H", "A,H"), "stops.txt, line 9: stop_id repeats an earlier row ('A')", 0),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_few_bad_rows_are_skipped_and_counted(town, files, message, rides_lost):
    assert message in town.load(files).summary.describe(MONDAY)
    assert len(town.rides("A", "C")) == len(HOURLY) - rides_lost


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_feed_as_windows_saves_it(town, encoding):
    files = edited("stops.txt", "C Street", "Peña’s Café")
    saved = {name: text.replace(",", ";").replace(".", ",").encode(encoding) for name, text in files.items()}
    assert "Peña’s Café" in [stop.name for stop in town.load(saved).network.stops.values()]


def test_an_interrupted_import_changes_nothing(town):
    def interrupt(label, done, total):
        if label == "Saving trips" and done == total:
            raise KeyboardInterrupt

    before = town.load(GOOD).network
    with pytest.raises(KeyboardInterrupt):
        town.load(feed(), progress=interrupt)
    assert load_network(town.engine) == before


def test_any_damaged_value_gives_a_usable_feed_or_a_clear_error(town):
    whole = feed(
        {"1/a": "A 8:00, B -, C 8:20", "2/a": "C 8:30, D 8:40"},
        calendar_dates="service_id,date,exception_type\ndaily,20260704,2\n",
        frequencies="trip_id,start_time,end_time,headway_secs\n2/a,8:30:00,9:30:00,1200\n",
        transfers="from_stop_id,to_stop_id,transfer_type,min_transfer_time\nC,C,2,60\n",
    )
    junk = ["", "-1", "0", "nan", "1e999", "9" * 30, '"', "\0", "999:59:59", "99991231", "00010101", "../x", "A", "²"]
    rng, outcomes = random.Random(1), set()
    for _ in range(150):
        name = rng.choice(sorted(whole))
        rows = [line.split(",") for line in whole[name].splitlines()]
        row = rng.choice(rows)
        row[rng.randrange(len(row))] = rng.choice(junk)
        try:
            town.load(whole | {name: "\n".join(map(",".join, rows))})
        except DataError as error:
            assert ".txt" in str(error)
            outcomes.add("refused")
        else:
            first, *others = town.network.stops
            journeys = journeys_on(town.planner, frozenset([first]), frozenset(others[2:]), MONDAY, transfer=True)
            assert all(journey.departs <= journey.arrives for journey in journeys)
            outcomes.add("imported")
    assert outcomes == {"refused", "imported"}


def test_a_holiday_under_a_misspelt_service_is_reported(engine, tmp_path):
    dates = "service_id,date,exception_type\ndaily,20260101,2\nDAILY,20260704,2\nextra,20260705,1\n"
    (skipped,) = import_gtfs(engine, write_zip(tmp_path / "feed.zip", feed(calendar_dates=dates))).skipped
    assert (skipped.file, skipped.first_lines, skipped.first_value) == ("calendar_dates.txt", [3], "DAILY")
