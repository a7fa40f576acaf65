"""The flight sample, ATIS tables, and average fares."""

import tarfile
from datetime import date

import pytest

from db.errors import DataError
from db.flight_averages import average_between_airports, average_between_cities
from db.importers.flights.atis import import_atis
from db.importers.flights.atis_tables import TABLES
from db.importers.flights.fares import import_fares
from db.importers.flights.ssim import import_ssim
from db.sample.flights import ensure_flight_sample
from db.schema import flights
from db.transactions import reading, writing
from tests.flight_files import rows, ssim_file, ssim_leg, write
from tests.systems import wayline

TINY_ATIS = {
    "CITY.TAB": ['"PPIT", "PITTSBURGH", "PA", "USA", "EST"'],
    "AIRPORT.TAB": [f'"{code}", "{code} FIELD  ", "", "", "USA", "EST", 40' for code in ("PIT", "QQQ")],
    "AIRPTSVC.TAB": ['"PPIT", "PIT", 18.0, "W", ""'],
    "AIRLINE.TAB": ['"US", "USAIR", ""'],
    "FLIGHT.TAB": ['"77", "NOT SA SU", "PIT", "QQQ", 2330, 0030, "US5", "US", 5, "D9S", "", 0, 0, "NO", 0060'],
    "FLT_LEG.TAB": ['"77", 1, "77"'],
}


def atis_folder(folder, **changes):
    for each in TABLES:
        write(folder / each.file, *changes.get(each.file[:-4], TINY_ATIS.get(each.file, [])))
    return folder


def test_atis_values_get_clean_types(engine, tmp_path):
    import_atis(engine, atis_folder(tmp_path))
    columns = "source_id weekdays departs_min arrives_min arrival_days_later meal_code"
    assert rows(engine, flights.flights, columns) == [("77", 0b11111, 1410, 30, 1, None)]
    assert rows(engine, flights.airports, "name zone")[1] == ("QQQ FIELD", "America/New_York")


def test_a_broken_atis_table_leaves_the_old_data(engine, tmp_path):
    import_atis(engine, atis_folder(tmp_path))
    with pytest.raises(DataError, match=r"FLIGHT.TAB, line 1: origin is not in AIRPORT.TAB \('XXX'\)"):
        import_atis(engine, atis_folder(tmp_path, FLIGHT=[TINY_ATIS["FLIGHT.TAB"][0].replace("PIT", "XXX")]))
    (tmp_path / "FARE.TAB").unlink()
    with pytest.raises(DataError, match=r"missing: FARE\.TAB"):
        import_atis(engine, tmp_path)
    assert rows(engine, flights.flights, "source_id") == [("77",)]


def test_the_command_imports_and_explains(tmp_path, database_url):
    db = "--db", database_url
    assert "1 flight, 0 fares" in wayline("import", "atis", atis_folder(tmp_path), *db).stdout
    failed = wayline("import", "bts", tmp_path / "none.csv", *db)
    assert (failed.returncode, "Cannot open" in failed.stderr) == (1, True)


def test_the_sample_is_whole_and_gives_way_to_a_real_schedule(engine, tmp_path):
    ensure_flight_sample(engine)
    journeys = rows(engine, flights.flights, "id elapsed_min")
    parts = rows(engine, flights.legs, "flight_id leg_id")
    elapsed, summed = dict(journeys), dict.fromkeys(dict(journeys), 0)
    for flight, minutes in [
        *((f, elapsed[leg]) for f, leg in parts),
        *rows(engine, flights.stops, "flight_id ground_min"),
    ]:
        summed[flight] += minutes
    assert summed == elapsed
    assert {flight for (flight,) in rows(engine, flights.fare_links, "flight_id")} == elapsed.keys()

    with writing(engine) as connection:
        connection.execute(flights.datasets.update().values(digest="of an older version"))
    ensure_flight_sample(engine)
    assert rows(engine, flights.datasets, "id is_sample last_day") == [(2, True, None)]
    assert rows(engine, flights.flights, "id elapsed_min") == journeys

    real = ssim_file(tmp_path / "s", ssim_leg("UA 10", "PIT 0800 -0500", "ORD 0830 -0600"))
    assert import_ssim(engine, real).replaced == ("the flight sample",)
    ensure_flight_sample(engine)
    assert rows(engine, flights.flights, "designator") == [("UA10",)]


def test_both_fare_tables_are_kept_as_averages(engine, tmp_path):
    market = '"Dallas/Fort Worth, TX","New York City, NY (Metropolitan Area)"'
    by_city = [
        "Year,quarter,city1,city2,passengers,fare,,",
        f'2025,1,{market},"1,955",$208.52,,',
        f"2024,4,{market},9,190,,",
    ]
    by_airport = ["Year,city1,city2,airport_1,airport_2,fare", f"2025,{market},DFW,LGA,251.1"]
    summary = import_fares(engine, write(tmp_path / "1.csv", *by_city)).describe(date(2026, 1, 1))
    import_fares(engine, write(tmp_path / "1a.csv", *by_airport))
    assert "2024-10-01 to 2025-03-31" in summary and "not fares that can be booked" in summary
    assert rows(engine, flights.fares, "id") == []
    with reading(engine) as connection:
        assert average_between_cities(connection, ("NEW YORK", "NY"), ("Fort Worth", "TX")).average_cents == 20852
        assert average_between_cities(connection, ("York", "NY"), ("Dallas", "TX")) is None
        assert average_between_airports(connection, ["LGA", "JFK"], ["DFW"]).average_cents == 25110


def test_real_atis_and_fares_lose_no_row(engine, real_data, tmp_path):
    with tarfile.open(real_data / "atis/atis-rdb4-tab.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    summary = import_atis(engine, tmp_path)
    assert (summary.counts["flight"], summary.counts["fare"], summary.skipped) == (23457, 16252, ())
    for name, count in {"table1_city_pairs.csv.gz": 14004, "table1a_airport_pairs_2025.csv": 1974}.items():
        assert import_fares(engine, real_data / "flights/fares-dot" / name).counts == {"market average": count}
