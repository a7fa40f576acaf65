"""Status from imported files, and what the status parser leaves to other domains."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from num2words import num2words

from agent.discourse.acts import Act
from agent.discourse.state import Topic
from agent.understanding.context import Context
from db.errors import DataError
from db.importers.flights.bts import import_bts
from db.importers.flights.ssim import import_ssim
from db.importers.flights.status import import_status
from domains.status.domain import StatusDomain
from tests.databases import new_engine
from tests.flight_files import BTS_HEADER, STATUS_HEADER, ssim_file, ssim_leg, ssim_segment, write
from tests.systems import MONDAY_MORNING, converse, system_over

EASTERN = ZoneInfo("America/New_York")
SCHEDULE = (
    ssim_leg("UA 10", "PIT 0900 -0500", "ORD 0930 -0600"),
    ssim_segment("UA 10", "010", "LH 9010"),
    ssim_leg("UA 20", "BOS 1000 -0500", "ORD 1130 -0600"),
    ssim_leg("UA 20", "ORD 1230 -0600", "DEN 1400 -0700", leg=2),
)


@pytest.fixture
def engine(tmp_path, database_url):
    engine = new_engine(database_url)
    import_ssim(engine, ssim_file(tmp_path / "s", *SCHEDULE))
    yield engine
    engine.dispose()


@pytest.fixture
def ask(engine, database_url, tmp_path):
    def ask(*texts, updates=(), now=MONDAY_MORNING):
        if updates:
            import_status(engine, write(tmp_path / "u.csv", STATUS_HEADER, *(f"2026-03-02,{row}" for row in updates)))
        system = system_over(database_url, tmp_path / "logs")
        records = converse(system, *texts, now=now)[1:]
        system.close()
        return records

    return ask


def acts_of(system, text, active=None):
    return system.domains["status"].parse(text, Context(MONDAY_MORNING, Topic(), True, active)).acts


def test_it_is_off_with_only_a_schedule(engine):
    assert StatusDomain.open(engine) is None


@pytest.mark.parametrize(
    ("updates", "expected", "said"),
    [
        (["UA,10,,delayed,30,50,,weather,B4", "UA,10,,,45"], {"departs": "09:45", "arrives": "10:15"}, "gate B4"),
        (["UA,10,,cancelled,,,,weather", "UA,10,,on time"], {"status": "on_time", "reason": None}, "is on time"),
        (["UA,10,,delayed,30", "UA,10,,delayed"], {"status": "delayed", "departs": None}, "no new time"),
        (["UA,10,,delayed", "UA,10,,,20"], {"status": "delayed", "departs": "09:20"}, "20 minutes"),
        (["LH,9010,,Canceled"], {"status": "cancelled"}, "cancelled"),
        (["UA,10,,,,,,,C2"], {"status": "unknown", "departure_gate": "C2"}, "no status"),
        (["UA,10,,diverted,,,MKE", "UA,10,,landed"], {"status": "diverted"}, "Milwaukee"),
        (["UA,10,,diverted,,,MKE"], {"status": "diverted"}, "Milwaukee"),
        (["UA,10,,departed"], {"status": "departed", "departs": None}, "has left"),
        (["UA,20,BOS,on time"], {"status": "unknown"}, "no status"),
    ],
)
def test_later_updates_supersede(ask, updates, expected, said):
    (record,) = ask("is United ten on time", updates=updates, now=datetime(2026, 3, 2, 9, tzinfo=EASTERN))
    assert {key: record.answer[0][key] for key in expected} == expected
    assert said in record.reply


def test_no_news_is_not_taken_for_a_departure(ask):
    (record,) = ask(
        "has Lufthansa ninety ten left", updates=["UA,10,,on time"], now=datetime(2026, 3, 2, 9, 40, tzinfo=EASTERN)
    )
    assert record.answer[0]["sold_as"] == "LH9010"
    assert "no word that it has" in record.reply


def test_a_flight_with_two_legs_gets_one_question(ask):
    asked, told = ask("is United 20 on time", "from Chicago", updates=["UA,20,ORD,delayed,60"])
    assert asked.answer is None
    assert (told.answer[0]["destination"], told.answer[0]["arrives"]) == ("DEN", "15:00")


def test_bad_updates_are_named_by_line(engine, tmp_path):
    lines = ["UA,10,,on time", "UA,20,,delayed,5", "UA,99,,on time", "UA,10,,lost"]
    path = write(
        tmp_path / "u.csv", f"{STATUS_HEADER},gate".replace("_", " ").title(), *(f"2026-03-02,{line}" for line in lines)
    )
    summary = import_status(engine, path).describe(MONDAY_MORNING.date())
    for words in ("line 3: the flight has several legs", "line 4: the schedule has no", "line 5: status", "used: gate"):
        assert words in summary
    with pytest.raises(DataError, match="ambiguous"):
        import_status(engine, write(path, STATUS_HEADER, "03/02/2026,UA,10,,on time"))


@pytest.mark.parametrize(("utc_hour", "status"), [(7, "delayed"), (10, "departed"), (15, "landed")])
def test_history_is_told_as_it_stood_on_the_night_the_clocks_change(ask, engine, tmp_path, utc_hour, status):
    import_bts(engine, write(tmp_path / "b.csv", BTS_HEADER, "2026-03-07,DL,7,SFO,BOS,2230,0805,60,60,0,,0,"))
    (record,) = ask("status of Delta 7", now=datetime(2026, 3, 8, utc_hour, tzinfo=UTC))
    row = record.answer[0]
    assert (row["status"], row["date"], row["departs"], row["arrives"]) == (status, "2026-03-07", "23:30", "09:05")


def test_a_day_outside_the_data_is_said_to_be(ask):
    (record,) = ask("is United 10 on time", updates=["UA,10,,on time"], now=datetime(2027, 1, 5, 8))
    assert "March 29, 2026" in record.reply


@settings(derandomize=True, max_examples=60, deadline=None)
@given(number=st.integers(100, 9999))
def test_a_number_is_read_however_it_is_said(sample_system, number):
    head, tail = divmod(number, 100)
    in_pairs = f"{num2words(head)} {'hundred' if not tail else 'oh ' * (tail < 10) + num2words(tail)}"
    by_digit = " ".join(num2words(int(digit)) for digit in str(number))
    for said in (number, num2words(number).replace(",", ""), by_digit, *[in_pairs] * bool(tail or head % 10)):
        assert Act("inform", "number", str(number)) in acts_of(sample_system, f"is United {said} on time"), said


@pytest.mark.parametrize("before", [(), ("next bus to Oakland",), ("flights to Denver",), ("is United 197 on time",)])
@pytest.mark.parametrize(
    "text",
    [
        "flights from Boston to Denver",
        "I need a late flight to Denver on United",
        "what is the cheapest fare on United 109",
        "next bus from downtown to the airport",
        "is the 61C on time",
        "cancel my booking",
    ],
)
def test_searches_and_buses_are_left_alone(sample_system, text, before):
    record = converse(sample_system, *before, text)[-1]
    assert max(record.parses, key=lambda parse: parse.p).domain != "status"


@pytest.mark.parametrize("before", [(), ("is United 109 on time",), ("next bus from downtown to Oakland",)])
@pytest.mark.parametrize(
    "airline", ["Air Canada", "Frontier", "Frontier Airlines", "Qantas Airways", "US Air", "Porter", "Air Tahiti"]
)
def test_an_airline_that_we_lack_is_named_and_its_number_finds_nothing(sample_system, airline, before):
    told, then = converse(sample_system, *before, f"is {airline} 197 on time", "what gate")[-2:]
    assert (told.domain, told.answer, then.answer) == ("status", None, None)
    assert airline.lower() in told.reply.lower()


@pytest.mark.parametrize("text", ["my son is 5", "I live at 109 Maple", "she weighs about 109 pounds"])
def test_a_number_in_other_talk_is_no_flights(sample_system, text):
    assert not [act for act in acts_of(sample_system, text, "status") if act.slot == "number"]


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("was United 109 on time on Friday", "2026-02-27"),
        ("United 109 last Friday", "2026-02-27"),
        ("I was wondering if United 109 is on time on Friday", "2026-03-06"),
    ],
)
def test_the_tense_says_which_friday(sample_system, text, day):
    assert converse(sample_system, text)[-1].answer[0]["date"] == day
