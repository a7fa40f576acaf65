"""However a table was saved, it has the same rows."""

import csv
import io
import random
from datetime import date, time, timedelta

import pytest

from db.errors import DataError
from db.importers.tabular import Table, naming
from tests.tables import in_memory, workbook

WESTERN = ["Peña", "Zoë", "O’Brien", "Côté", "–", "40°", "É", "€", "™", "Ann", "Main", "a,b", "c;d", "e|f", '"', "'x'"]
OTHER = ["王小明", "Иван", "Łódź", "👩\u200d🔧", "\u202a", "\x1b[31m"]


def read(content, wanted=("name", "room")):
    table = Table(in_memory("a.csv", content), naming(wanted))
    return [table.header, *(row for _, row in table.rows())]


def test_any_encoding_delimiter_and_title_give_the_same_rows():
    rng = random.Random(1)
    for _ in range(400):
        encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
        words = WESTERN if encoding == "cp1252" else WESTERN + OTHER
        rows = [["Name", rng.choice(["Note", "Job, title", "Job; title", "Two\nlines"]), "Room"]]
        rows += [[" ".join(rng.sample(words, 2)) for _ in range(3)] for _ in range(rng.randint(1, 4))]
        delimiter, text = rng.choice(",;\t|"), io.StringIO()
        text.write(rng.choice(["", f"sep={delimiter}\n", "Staff, 2026; all sites\n\n", "Exported,today\nBy,Ann\n"]))
        csv.writer(text, delimiter=delimiter, quoting=rng.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])).writerows(rows)
        assert read(text.getvalue().encode(encoding)) == rows


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("padding", [65_524, 200_000])
def test_the_first_accent_may_come_late(encoding, padding):
    assert read(("name,room\n" + "\n" * padding + "Aé,1\n").encode(encoding))[1] == ["Aé", "1"]


def test_with_no_known_column_the_header_is_the_first_row_as_wide_as_the_table():
    assert read(b"Hours\nExported,today\n,branch,day\n1,Elm,Mon\n2,Oak,Tue\n", ())[0] == ["", "branch", "day"]


def test_a_workbooks_cells_read_as_they_would_in_csv():
    rows = [["Staff"], [], ["Name", "Room", "Day", "At"], ["Zoë", 12, date(2026, 3, 2), time(17, 30)]]
    rows.append(["", 4125550142, True, timedelta(hours=24, minutes=30)])
    content = workbook("A4:A5", ["Old"], Notes=[["Read", "me"]], Staff=rows, Old=rows)
    assert read(content)[1:] == [["Zoë", "12", "2026-03-02", "17:30:00"], ["Zoë", "4125550142", "TRUE", "24:30:00"]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (workbook(North=[["name", "room"]], South=[["name", "room"]]), "sheet North or South"),
        (workbook(Staff=[["name"]])[:-30], "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "not a workbook that can be read"),
        ("name,room\nИван Петров,1\nМария Иванова,2\n".encode("cp1251"), "Save the file as UTF-8"),
        ("name,room\n王小明,1\n李华,2\n".encode("gbk"), "Save the file as UTF-8"),
        ("name,room\n".encode("utf-16-le"), "Save the file as UTF-8"),
        ("name,room\né,1\n".encode() + b"a,1\n" * 20_000 + b"\xe9,1\n", r"after line \d{5}: .* UTF-8"),
    ],
    ids=range(7),
)
def test_what_cannot_be_read_is_named(content, message):
    with pytest.raises(DataError, match=message):
        read(content)
