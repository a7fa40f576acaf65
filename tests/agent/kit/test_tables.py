from pathlib import Path

import pytest

from db.errors import DataError
from db.importers.records import Layout, read_import, read_table
from db.importers.records_cells import read_days, read_time

CLEAN = "branch,day,opens\nCafé Row,Mon-Fri,09:00\nCafé Row,2026-03-02,13:30\n"


@pytest.fixture
def read(tmp_path):
    (tmp_path / "table.csv").write_text(CLEAN, encoding="utf-8")
    layout = Layout("library", ("branch", "day"), {"day": "day", "opens": "time"}, tmp_path / "table.csv")

    def read(content):
        Path(file := tmp_path / "hours.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_import(layout, file)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        "Opening hours, 2026\n\n" + CLEAN + ",,\n",
        CLEAN + CLEAN,
        CLEAN.encode("cp1252"),
        "Opens,Staff note,Branch ,DAY\n9 am,private,Cafe\u0301  Row,weekdays\n1:30 PM,,café row,2 March 2026\n",
    ],
)
def test_a_file_as_people_save_it(read, text):
    assert [row.cells for row in read(text)] == [
        {"branch": "Café Row", "day": "Monday to Friday", "opens": "09:00"},
        {"branch": "Café Row", "day": "2026-03-02", "opens": "13:30"},
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("2026-03-02", "02/03/2026"), "line 3: day: .* two ways"),
        (CLEAN.replace("09:00", "9"), "line 2: opens: not a time"),
        (CLEAN.replace("09:00", ""), "line 2: opens is blank"),
        (CLEAN.replace("Mon-Fri", "Mon, Tue"), "line 2: more values"),
        (CLEAN + ",Sat,10:00\n", "line 4: branch is blank"),
        (CLEAN + '"Elm,Sat,10:00\n', "line 4: .* quotation marks"),
        (CLEAN.replace("opens", "from"), "line 1: no column opens"),
        (CLEAN + "Total,,2\n", "line 4: .* totals"),
        ("branch,day,opens\n", "no rows"),
        ("", "empty"),
    ],
)
def test_a_mistake_is_named(read, content, message):
    with pytest.raises(DataError, match=message):
        read(content)


@pytest.mark.parametrize("dates", ["2/3/2026 25/12/2026", "3/2/26 12/25/26", "02.03.2026 25.12.2026"])
def test_one_plain_date_settles_the_order_for_its_column(read, dates):
    rows = read("branch,day,opens\n" + "".join(f"Elm,{date},09:00\n" for date in dates.split()))
    assert [row.cells["day"] for row in rows] == ["2026-03-02", "2026-12-25"]


@pytest.mark.parametrize(
    ("cell", "days"), [("Sat-Mon", "Sat Sun Mon"), ("Tues & Thurs.", "Tue Thu"), ("Weekends", "Sat Sun")]
)
def test_days(cell, days):
    assert [day[:3] for day in read_days(cell)[1]] == days.split()


@pytest.mark.parametrize(("cell", "time"), [("12 am", "00:00"), ("12:15pm", "12:15"), ("8:00:00", "08:00"), ("-", "")])
def test_times(cell, time):
    assert read_time(cell) == time


@pytest.fixture
def hours(tmp_path):
    def hours(*spans):
        (file := tmp_path / "hours.csv").write_text("branch,opens,closes\n" + "".join(f"Elm,{it}\n" for it in spans))
        rows = read_table(Layout("library", ("branch",), {"opens": "time", "closes": "time"}, file), file)
        return f"{rows[0].cells['opens']} {rows[0].cells['closes']}"

    return hours


@pytest.mark.parametrize(
    "spans", [["9:00,5:00"], ["1:00,4:30"], ["9 am,5:00"], ["9:00,9:00", "9:00,17:00"], ["09:00:00,05:00:00"]]
)
def test_a_time_that_may_be_in_the_afternoon_is_asked_about(hours, spans):
    with pytest.raises(DataError, match=r"line 2: \w+: this could be morning or afternoon; add am or pm"):
        hours(*spans)


@pytest.mark.parametrize(
    ("spans", "first"),
    [
        (["9:00,11:30", "9:00,17:00"], "09:00 11:30"),
        (["20:00,2:00"], "20:00 02:00"),
        (["11:00,02:00", "9:00,17:00"], "11:00 02:00"),
        (["11 am,2 am"], "11:00 02:00"),
    ],
)
def test_mornings_and_small_hours(hours, spans, first):
    assert hours(*spans) == first
