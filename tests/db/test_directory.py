import re
from datetime import date

import pytest

from db.directory import Entry, load_entries
from db.errors import DataError
from db.importers.directory import import_directory
from db.importers.directory.store import read_directory
from db.sources import sources_of
from db.transactions import reading
from tests.tables import in_memory

ZOE = Entry(
    "Dr.", "Zoë", "van Sample", (), "Planner", "Scheduling", "", "B-12", "+14125550142", "", "", "zoe@example.org"
)
EXPORTS = {
    "outlook.csv": "Title,First Name,Middle Name,Last Name,Company,Department,Job Title,Business Fax,Business Phone,"
    "Home Phone,E-mail Address,E-mail Display Name,Office Location\r\nDr.,Zoë,Q,van Sample,Transit,Scheduling,Planner,"
    "412-555-0100,+1 (412) 555-0142,412-555-0101,/o=Transit/cn=zoe,Zoë van Sample (zoe@example.org),B-12\r\n",
    "google.csv": "Name Prefix,First Name,Last Name,Organization Name,Organization Title,Organization Department,"
    "E-mail 1 - Label,E-mail 1 - Value,E-mail 2 - Label,E-mail 2 - Value,Phone 1 - Label,Phone 1 - Value,"
    "Phone 2 - Label,Phone 2 - Value,Room\nDr.,Zoë,van Sample,Transit,Planner,Scheduling,* Home,z@example.net,Work,"
    "Zoe@Example.org,Work Fax,412-555-0100,Work,+1 412-555-0142 ::: +1 412-555-0143,B-12\n",
    "powershell.csv": '#TYPE Selected.Microsoft.ActiveDirectory.Management.ADUser\n"DisplayName","Title","Department",'
    '"telephoneNumber","mail","physicalDeliveryOfficeName","Enabled"\n"van Sample, Dr. Zoë Q.","Planner","Scheduling",'
    '"+1.412.555.0142","zoe@example.org","B-12","True"\n"Left, Lee","","","4100","","","False"\n',
    "excel.csv": "\ufeffStaff list;;;\n\nName;Position;Dept.;Room No.;Tel;E-Mail\n;;;\n"
    "Dr. Zoe\u0308 van Sample, PhD ;Planner;Scheduling;B-12;'+1\u00a0412\u2011555\u20110142;zoe@example.org\n",
    "2.1.vcf": "BEGIN:VCARD\r\nVERSION:2.1\r\nN;CHARSET=UTF-8;QUOTED-PRINTABLE:van Sample;Zo=C3=\r\n=AB;;Dr.\r\n"
    "ORG:Transit;Scheduling\r\nTITLE:Planner\r\nTEL;HOME;VOICE:412-555-0101\r\nTEL;WORK;FAX:412-555-0100\r\n"
    "TEL;WORK;VOICE:+1 412 555 0142\r\nADR;WORK:;B-12;1 Main St\r\nPHOTO;ENCODING=BASE64;JPEG:AAA\r\n BBB\r\n\r\n"
    "EMAIL;PREF;INTERNET:zoe@example.org\r\nEND:VCARD\r\n",
    "3.0.vcf": "BEGIN:VCARD\nVERSION:3.0\nN:van Sample;Zoë;;Dr.;\nFN:Zoë\nORG:Transit;Scheduling;\nTITLE:Plan\n ner\n"
    "item1.TEL:412-555-0101\nitem1.X-ABLabel:_$!<Home>!$_\nTEL;type=MAIN:+14125550142\nADR;type=WORK:;B-12;;;;;\n"
    "EMAIL;type=INTERNET;type=WORK:zoe@example.org\nEND:VCARD",
    "4.0.vcf": "BEGIN:VCARD\nVERSION:4.0\nFN:Dr. Zoë van Sample\nORG:Transit;Scheduling\nTITLE:Planner\n"
    'TEL;VALUE=uri;TYPE="voice,work":tel:+1-412-555-0142\nADR;TYPE=work:;B-12;;;;;\n'
    "PHOTO:data:image/png;base64,AAAA\nEMAIL:zoe@example.org\nEND:VCARD\n",
}


def read(text, name="staff.csv"):
    return read_directory(in_memory(name, text.encode()))


@pytest.mark.parametrize("name", EXPORTS)
def test_every_export_gives_the_same_person(name):
    assert read(EXPORTS[name], name)[0] == [ZOE]


@pytest.mark.parametrize(
    ("written", "phone", "extension"),
    [
        ("(412) 555-0100 x42", "4125550100", "42"),
        ("412-555-0100, ext. 42", "4125550100", "42"),
        ("tel:+1-412-555-0100;ext=42", "+14125550100", "42"),
        ("x4142", "", "4142"),
        ("4142", "", "4142"),
        ("4125550142.0", "4125550142", ""),
        ("+44 (0)20 7946 0000", "+442079460000", ""),
        ("412-555-0142 or 412-555-0143", "4125550142", ""),
        ("\u202a412 555 0142\u202c (desk)", "4125550142", ""),
        ("n/a", "", ""),
    ],
)
def test_numbers_as_people_write_them(written, phone, extension):
    (entry,), skipped = read(f'Name,Phone,Room\nAnn Example,"{written}",1\n')
    assert (entry.phone, entry.extension, skipped) == (phone, extension, ())


@pytest.mark.parametrize(
    ("written", "parts"),
    [
        ("Robert (Bob) J. Sample Jr.", ("Robert", "Sample", ("Bob",))),
        ("SAMPLE, ROBERT", ("Robert", "Sample", ())),
        ("Sample, Jr., Robert", ("Robert", "Sample", ())),
        ("Mary Ann de la Sample (contractor)", ("Mary Ann", "de la Sample", ())),
        ("Mr. Sample", ("", "Sample", ())),
    ],
)
def test_whole_names_are_split(written, parts):
    assert read(f'Name,Room\n"{written}",1\n')[0][0][1:4] == parts


def test_a_row_or_card_with_no_person_is_a_departments_line():
    card = "BEGIN:VCARD\nVERSION:4.0\nKIND:org\nFN:Lost Property\nTEL:4100\nEND:VCARD\n"
    sheet = "Name,Department,Extension\n,Lost Property,4100\nLost Property,Lost Property,4100\n"
    assert read(card)[0] == read(sheet)[0] == [Entry(department="Lost Property", extension="4100")]


@pytest.mark.parametrize(("phone", "cause"), [("4.12556E+09", "rounded"), ("sip:desk@example.org", "cannot be read")])
def test_a_bad_number_is_reported_and_the_person_kept(phone, cause):
    (ann, _), (skipped,) = read(f"Name,Phone,Room\nAnn Example,{phone},1\nBob Sample,4100,2\n")
    assert (ann.phone, ann.room, skipped.first_lines) == ("", "1", [2])
    assert cause in skipped.cause


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no line names the columns"),
        (b"Name,Phone\n", "has nobody"),
        (b"Name,Phone,Phone\nAnn,1,2\n", "appears twice"),
        (b"PK\x03\x04", "seems damaged"),
        (b"BEGIN:VCARD\nVERSION:3.0\nFN:Ann Example\n", "line 1: the card has no END"),
        (b"BEGIN:VCARD\nnonsense here\nEND:VCARD\n", "not a valid vCard"),
        (b"Name,Phone\n" + b"Ann Example,4.1E+09\n" * 9, "format the column as text"),
    ],
)
def test_a_bad_file_names_its_cause(content, cause):
    with pytest.raises(DataError, match=cause):
        read_directory(in_memory("staff.csv", content))


def test_an_import_replaces_its_earlier_copy_or_changes_nothing(engine, tmp_path):
    file = tmp_path / "staff.csv"
    for text in ("Name,Room\nAnn Example,1\n", EXPORTS["outlook.csv"]):
        file.write_text(text)
        assert "People: 1" in import_directory(engine, file).describe(date.min)
    file.write_text("Name,Room\n")
    with pytest.raises(DataError):
        import_directory(engine, file)
    with reading(engine) as connection:
        assert load_entries(connection, [source.id for source in sources_of(connection)]) == [ZOE]


def card(*lines):
    return "\n".join(["BEGIN:VCARD", "VERSION:3.0", "FN:Ann Example", "EMAIL:ann@example.org", *lines, "END:VCARD\n"])


def row(headings, cells, name="Ann Example"):
    return f"Name,Room,{headings}\n{name},1,{cells}\n"


MARKINGS = [
    *(row("Phone", f'"{cell}"') for cell in ("N (L)", "L: N", "N L", "N - L", "[L] N", "N; L", "N x12 (L)")),
    *(row(f"Phone,{heading}", "N,L") for heading in ("Phone Type", "Type", "Notes", "Number label")),
    *(row(heading, "N") for heading in ("Phone (L)", "L Phone")),
    row("Phone 1 - Label,Phone 1 - Value", "L,N"),
    row("Phone 1,Phone 1 Type", "N,L"),
    row("Phone,L Phone", "N,N"),
    ",Work,L,\n" + row("Street,Phone", "1 Elm St,N"),
    row("Phone,Is L?", "N,yes"),
    row("Phone", "N", "Ann Example (L)"),
    card("TEL;TYPE=L:N"),
    card("TEL;TYPE=WORK,L:N"),
    card("TEL:N (L)"),
    card("item1.TEL:N", "item1.X-ABLabel:L"),
    card("TEL;TYPE=PREF:N", "TEL;TYPE=L:+1 N"),
]


def marked(text, label):
    text = re.sub(r"\bN\b", "412-555-0145", re.sub(r"\bL\b", label, text))
    return read(text)[0][0]


@pytest.mark.parametrize("label", ["Home", "FAX", "personal", "Mobile", "cell"])
def test_a_private_number_is_withheld_however_it_is_marked(label):
    for text in MARKINGS:
        ann = marked(text, label)
        assert (ann.name, ann.phone, ann.extension) == ("Ann Example", "", ""), text
        assert ann.mobile.endswith("4125550145") == (label in ("Mobile", "cell")), text


@pytest.mark.parametrize("label", ["h", "F", "casa", "传真", "at her mother's", "personal cell"])
def test_a_label_that_is_short_foreign_or_unknown_withholds_too(label):
    for text in (row("Phone", "N (L)"), row("Phone,Phone Type", "N,L"), card("item1.TEL:N", "item1.X-ABLabel:L")):
        assert marked(text, label)[-4:-1] == ("", "", ""), text


def test_the_work_number_is_kept_beside_a_private_one():
    for text in (
        row("Phone", "412-555-0101 (home) / N (work)"),
        row("Phone (home),Phone (work)", "412-555-0101,N"),
        row("Phone,Notes,Type,Gender", "N,fax is 412-555-0101,Full time,M"),
        row("Phone,Home Department", "N,Payroll"),
        ",Work,,Home\n" + row("Phone,Phone", "N,412-555-0101"),
        "Phone and fax list,,\n" + row("Phone", "N"),
    ):
        assert marked(text, "").phone == "4125550145", text


def test_a_withheld_number_is_reported_by_its_line_and_not_shown():
    (skipped,) = read(row("Phone", "412-555-0145 (home)"))[1]
    assert skipped.describe() == "staff.csv, line 2: a home, fax or other private number"


@pytest.mark.parametrize(
    ("phone", "mobile", "is_mobile"),
    [("4125550145", "+14125550145", True), ("+447400123456", "", True), ("4125550145", "4125550146", False)],
)
def test_a_stored_phone_that_is_a_mobile_is_told_apart(phone, mobile, is_mobile):
    entry = Entry(phone=phone, mobile=mobile).with_mobile_apart("US")
    assert (entry.phone, entry.mobile) == ("" if is_mobile else phone, mobile or phone)


def test_a_row_of_totals_is_no_person():
    found, (skipped,) = read("Name,Room,Extension\nSum Li,1,4100\nTotal,1,4100\n")
    assert ([entry.name for entry in found], skipped.first_lines) == (["Sum Li"], [3])


@pytest.fixture
def load(engine, tmp_path):
    def load(file, people, **options):
        (tmp_path / file).write_text(
            "Name,Extension\n" + "".join(f"{it[0]}a Example,41{it[1]}\n" for it in people.split())
        )
        changes = import_directory(engine, tmp_path / file, **options).changes
        with reading(engine) as connection:
            return [source.name for source in sources_of(connection)], changes

    return load


def test_a_newer_copy_under_another_name_replaces_the_old(load):
    load("staff.csv", "A1 B2 C3")
    assert load("depot.csv", "C3 X1 Y2") == (["staff", "depot"], [])
    assert load("newer.csv", "A9 B2 D4") == (
        ["depot", "newer"],
        ["Replaced staff: 1 added (Da Example), 1 changed (Aa Example), 1 removed (Ca Example)."],
    )


def test_a_few_corrections_do_not_replace_a_whole_list_unasked(load):
    load("staff.csv", "A1 B2 C3 D4")
    with pytest.raises(DataError, match=r"give --name staff\. To keep both, give --add"):
        load("few.csv", "A9")
    assert load("few.csv", "A9", add=True) == (["staff", "few"], [])
    with pytest.raises(DataError, match="sources remove staff"):
        load("few.csv", "A1 B2 C3 D4")
