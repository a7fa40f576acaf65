"""Flight files as a spreadsheet saves them give what the clean file gives."""

import gzip
from datetime import date

import pytest

from db.importers.flights.fares import import_fares
from db.importers.flights.ssim import import_ssim
from db.importers.flights.status import import_status
from db.schema.flight_status import statuses
from db.schema.flights import market_fares
from tests.flight_files import rows, ssim_file, ssim_leg, write

LEG = ssim_leg("UA 10", "PIT 0800 -0500", "ORD 0845 -0600")


@pytest.mark.parametrize(
    "lines",
    [
        ["date;airline;flight;departure_delay;reason", "2026-03-02;UA;10;45;snow, ice"],
        ["date\tairline\tflight\tdeparture_delay\treason", "2026/3/2\tUA\t10\t45\tsnow, ice"],
        ["Delays,,,,", "", "Date,Airline,Flight,Departure Delay,Reason", '2026-03-02,UA,10,45,"snow, ice"'],
        ["date;airline;flight;departure_delay;reason", "2026-03-02;UA;1.0E+01;45,00;snow,\u00a0ice"],
        ["sep=;", "date;airline;flight;departure_delay;reason", "2026-03-02;UA;10;45;snow, ice"],
        *(
            ["date;airline;flight;departure_delay;reason", f"{day};UA;10;45;snow, ice"]
            for day in ("2 Mar 2026", "March 2nd, 2026", "02-Mar-26", "02MAR26", "Monday, March 2, 2026")
        ),
    ],
)
def test_status_from_a_spreadsheet(engine, tmp_path, lines):
    import_ssim(engine, ssim_file(tmp_path / "a.ssim", LEG))
    import_status(engine, write(tmp_path / "status.csv", *lines))
    assert rows(engine, statuses, "day departure_delay_min reason") == [(date(2026, 3, 2), 45, "snow, ice")]


def test_a_markets_id_is_the_same_however_its_numbers_were_formatted(engine, tmp_path):
    header = "year,quarter,citymarketid_1,citymarketid_2,city1,city2,fare"
    import_fares(engine, write(tmp_path / "fares.csv", header, '2024,1,"30,198",30977.0,Pittsburgh,Chicago,201.5'))
    assert rows(engine, market_fares, "source_id") == [("2024-1-30198-30977",)]


def test_a_long_gzipped_schedule_with_no_line_ends_keeps_its_columns(engine, tmp_path):
    first, *rest = (line.ljust(200) for line in ssim_file(tmp_path / "a.ssim", LEG).read_text().splitlines())
    (tmp_path / "a.ssim.gz").write_bytes(gzip.compress("".join([first, "0" * 200 * 6000, *rest]).encode()))
    assert import_ssim(engine, tmp_path / "a.ssim.gz").counts["flight"] == 1
