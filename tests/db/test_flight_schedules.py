"""Importing SSIM and BTS files."""

import gzip
import zipfile
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from db.errors import DataError
from db.flight_legs import legs_numbered
from db.importers.flights.bts import import_bts
from db.importers.flights.schedule import periods_of
from db.importers.flights.ssim import import_ssim
from db.schema import flights
from db.schema.flight_status import statuses
from db.transactions import reading
from tests.flight_files import BTS_HEADER, rows, ssim_file, ssim_leg, ssim_segment, write

MONDAY = date(2026, 3, 2)
MORNING = ssim_leg("UA 10", "PIT 0800 -0500", "ORD 0830 -0600")
TIMES = "departs_min arrives_min elapsed_min arrival_days_later"
RED_EYE = "2026-03-02,UA,7,SFO,BOS,2230,0705,12.00,-3.00,0.00,,0.00,"


def days_flown(engine, airline, number):
    with reading(engine) as connection:
        march = [date(2026, 3, 1) + timedelta(n) for n in range(31)]
        return [leg.day.day for leg in legs_numbered(connection, airline, number, march)]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.sets(st.integers(0, 40)), st.integers(-8, 8))
def test_periods_hold_exactly_their_days_however_shifted(offsets, shift):
    periods = [period.shifted(shift) for period in periods_of(MONDAY + timedelta(n) for n in offsets)]
    spans = [(first + timedelta(n), mask) for first, last, mask in periods for n in range((last - first).days + 1)]
    held = [day for day, mask in spans if mask >> day.weekday() & 1]
    assert held == [MONDAY + timedelta(n + shift) for n in sorted(offsets)]


def test_codes_get_names_and_cities(engine, tmp_path):
    import_ssim(engine, ssim_file(tmp_path / "s", MORNING, ssim_leg("UA 11", "MDW 0800 -0600", "CVG 1000 -0500")))
    assert rows(engine, flights.airlines, "code name") == [("UA", "United Airlines")]
    assert sorted(rows(engine, flights.cities, "name")) == [("Chicago",), ("Cincinnati",), ("Pittsburgh",)]
    assert ("ORD", "America/Chicago") in rows(engine, flights.airports, "code zone")
    assert rows(engine, flights.aircraft, "description") == [("Boeing 737-800",)]


def test_utc_times_and_days_become_local(engine, tmp_path):
    leg = ssim_leg("UA 10", "SFO 0600 -0800", "BOS 1130 -0500", days=" 2     ")
    import_ssim(engine, ssim_file(tmp_path / "s", leg, mode="U"))
    assert rows(engine, flights.flights, TIMES) == [(22 * 60, 6 * 60 + 30, 330, 1)]
    assert days_flown(engine, "UA", 10) == [2, 9, 16, 23]


@pytest.mark.parametrize("dates", ["  ", "02"])
def test_a_flight_over_the_date_line(engine, tmp_path, dates):
    import_ssim(engine, ssim_file(tmp_path / "s", ssim_leg("UA 1", "SFO 2300 -0800", "SYD 0900 +1100", dates=dates)))
    assert rows(engine, flights.flights, "elapsed_min arrival_days_later") == [(900, 2)]


def test_a_fortnightly_flight_and_an_open_ended_one(engine, tmp_path):
    ends = "PIT 0800 -0500", "ORD 0830 -0600"
    legs = ssim_leg("UA 1", *ends, days="1   5  ", rate="2"), ssim_leg("UA 2", *ends, period="29MAR2600XXX00")
    assert import_ssim(engine, ssim_file(tmp_path / "s", *legs)).last_day is None
    assert (days_flown(engine, "UA", 1), days_flown(engine, "UA", 2)) == ([2, 6, 16, 20], [29, 30, 31])


@pytest.mark.parametrize("dates", [("  ", "  "), ("00", "11")])
def test_two_legs_make_a_through_flight_even_overnight(engine, tmp_path, dates):
    first = ssim_leg("UA 5", "PIT 2300 -0500", "ORD 2330 -0600", days="1      ", dates=dates[0])
    second = ssim_leg("UA 5", "ORD 0030 -0600", "DEN 0200 -0700", days=" 2     ", leg=2, dates=dates[1])
    import_ssim(engine, ssim_file(tmp_path / "s", first, second))
    assert rows(engine, flights.flights, "origin destination weekdays stops elapsed_min arrival_days_later") == [
        ("PIT", "ORD", 1, 0, 90, 0),
        ("ORD", "DEN", 2, 0, 150, 0),
        ("PIT", "DEN", 1, 1, 300, 1),
    ]
    assert rows(engine, flights.stops, "airport ground_min") == [("ORD", 60)]


def test_a_codeshare_listed_by_both_airlines_is_one_leg(engine, tmp_path):
    sold = ssim_leg("LH 9010", "PIT 0800 -0500", "ORD 0830 -0600"), ssim_segment("LH 9010", "050", "UA   10")
    import_ssim(engine, ssim_file(tmp_path / "s", MORNING, ssim_segment("UA 10", "010", "LH 9010 /AC 5010"), *sold))
    with reading(engine) as connection:
        for airline, number in [("LH", 9010), ("AC", 5010), ("UA", 10)]:
            assert [(leg.airline, leg.number) for leg in legs_numbered(connection, airline, number, [MONDAY])] == [
                ("UA", 10)
            ]


def test_bad_and_cargo_legs_are_counted_by_line(engine, tmp_path):
    bad, cargo = MORNING.replace("02MAR26", "31FEB26"), MORNING.replace("01J", "01F")
    summary = import_ssim(engine, ssim_file(tmp_path / "s.ssim", bad, MORNING, cargo)).describe(MONDAY)
    assert "s.ssim, line 4: a date is not a day of the calendar" in summary
    assert "s.ssim, line 6: not a scheduled passenger flight" in summary
    assert "2026-03-02 to 2026-03-29" in summary


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["2LUA", MORNING], "line 2: .* cut short"),
        (["2XUA", MORNING, "5"], "line 1: the time mode"),
        (["date,airline"], "line 1: .*SSIM file"),
        (["2LUA", MORNING, *[MORNING.replace("0800", "2575")] * 6, "5"], "6 of its 7 rows"),
        ([], "no passenger flights"),
    ],
)
def test_a_broken_schedule_leaves_the_old_one(engine, tmp_path, lines, cause):
    import_ssim(engine, ssim_file(tmp_path / "s", MORNING))
    with pytest.raises(DataError, match=cause):
        import_ssim(engine, write(tmp_path / "s", *lines))
    assert rows(engine, flights.flights, "designator") == [("UA10",)]


def test_an_import_replaces_only_its_own_earlier_copy(engine, tmp_path):
    import_ssim(engine, ssim_file(tmp_path / "s", MORNING))
    import_bts(engine, write(tmp_path / "b.csv", BTS_HEADER, RED_EYE))
    import_ssim(engine, ssim_file(tmp_path / "s", ssim_leg("UA 12", "BOS 0800 -0500", "DEN 1030 -0700")))
    assert rows(engine, flights.flights, "designator") == [("UA7",), ("UA12",)]
    assert rows(engine, flights.airports, "code") == [("BOS",), ("DEN",), ("SFO",)]


@pytest.mark.parametrize(
    "lines",
    [
        [BTS_HEADER, RED_EYE],
        [BTS_HEADER, RED_EYE.replace("2026-03-02", "3/2/2026 12:00:00 AM").replace("0705", "705")],
        [
            "YEAR,MONTH,DAY,AIRLINE,FLIGHT_NUMBER,ORIGIN_AIRPORT,DESTINATION_AIRPORT,SCHEDULED_DEPARTURE,"
            "SCHEDULED_ARRIVAL,DEPARTURE_DELAY,ARRIVAL_DELAY,CANCELLED",
            "2026,3,2,UA,7,SFO,BOS,2230,0705,12,-3,0",
        ],
    ],
)
def test_each_style_of_on_time_file(engine, tmp_path, lines):
    import_bts(engine, write(tmp_path / "b.csv", *lines))
    assert rows(engine, flights.flights, TIMES) == [(22 * 60 + 30, 7 * 60 + 5, 335, 1)]
    assert rows(engine, statuses, "day state departure_delay_min arrival_delay_min") == [(MONDAY, "flown", 12, -3)]


def test_packed_files_are_read_and_damaged_ones_refused(engine, tmp_path):
    text = f"{BTS_HEADER}\n{RED_EYE}\n"
    (tmp_path / "b.csv.gz").write_bytes(gzip.compress(text.encode()))
    (tmp_path / "cut.csv.gz").write_bytes(gzip.compress(text.encode())[:-20])
    with zipfile.ZipFile(tmp_path / "b.zip", "w") as archive:
        archive.writestr("readme.html", "")
        archive.writestr("b.csv", text)
    for name in ("b.csv.gz", "b.zip"):
        assert import_bts(engine, tmp_path / name).counts == {"flight": 1, "status record": 1}
    with pytest.raises(DataError, match="damaged"):
        import_bts(engine, tmp_path / "cut.csv.gz")


def test_an_ambiguous_date_is_refused(engine, tmp_path):
    with pytest.raises(DataError, match=r"line 2: fl_date .*ambiguous"):
        import_bts(engine, write(tmp_path / "b.csv", BTS_HEADER, RED_EYE.replace("2026-03-02", "03/02/2026")))


def test_real_schedules(real_data, engine):
    assert import_ssim(engine, real_data / "flights/ssim/sample.ssim").counts["flight"] == 561
    summary = import_bts(engine, real_data / "flights/bts-native-header/ontime_1989_11_AA.csv.gz")
    assert (summary.counts["status record"], summary.skipped) == (4999, ())
    assert all(0 < elapsed < 1440 for (elapsed,) in rows(engine, flights.flights, "elapsed_min"))
