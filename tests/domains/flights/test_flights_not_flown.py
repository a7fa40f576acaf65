"""Flights that are cancelled, restricted or cannot be caught are neither listed nor held."""

import pytest

from agent.runtime.conversation import Conversation
from db.importers.flights.ssim import import_ssim
from db.importers.flights.status import import_status
from db.schema.flight_status import statuses
from tests.databases import new_engine
from tests.flight_files import rows, ssim_file, ssim_leg, write
from tests.systems import MONDAY_MORNING, converse, system_over


def restricted(record, codes):
    return record[:149] + codes.ljust(12) + record[161:]


def for_passengers(flight, points, code):
    return f"4 {flight}0101J".ljust(28) + f"{points}170PITORD{code}"


SCHEDULE = (
    ssim_leg("UA 10", "PIT 0900 -0500", "ORD 0930 -0600"),
    ssim_leg("UA 11", "PIT 1500 -0500", "ORD 1530 -0600"),
    ssim_leg("UA 20", "BOS 2200 -0500", "ORD 2330 -0600"),
    ssim_leg("UA 20", "ORD 0005 -0600", "DEN 0130 -0700", leg=2),
    ssim_leg("UA 30", "ORD 1010 -0600", "ATL 1300 -0500"),
    ssim_leg("UA 31", "ORD 1015 -0600", "ATL 1305 -0500"),
    ssim_leg("UA 40", "ORD 1045 -0600", "YYZ 1315 -0500"),
    ssim_leg("UA 50", "MDW 1200 -0600", "MIA 1600 -0500"),
)
BOOK = "book United 10 from Pittsburgh to Chicago today"


@pytest.fixture
def engine(database_url):
    engine = new_engine(database_url)
    yield engine
    engine.dispose()


@pytest.fixture
def start(engine, database_url, tmp_path):
    systems = []

    def start(*records):
        import_ssim(engine, ssim_file(tmp_path / "s", *(records or SCHEDULE)))
        systems.append(system_over(database_url, tmp_path / "logs"))
        return systems[-1]

    yield start
    for system in systems:
        system.close()


@pytest.fixture
def update(engine, tmp_path):
    header = "date,airline,flight,origin,status,departure_gate"
    return lambda *lines: import_status(engine, write(tmp_path / "u.csv", header, *lines))


def listed(system, question):
    return [row["designator"] for row in converse(system, question)[-1].answer]


def test_a_cancelled_flight_is_not_listed_until_it_is_reinstated(start, update):
    system = start()
    update("2026-03-02,UA,10,,cancelled")
    update("2026-03-02,UA,11,,on time,B2")
    assert listed(system, "flights from Pittsburgh to Chicago today") == ["UA11"]
    assert listed(system, "the earliest flight from Pittsburgh to Chicago today") == ["UA11"]
    assert listed(system, "flights from Pittsburgh to Chicago tomorrow") == ["UA10", "UA11"]
    assert "United 10 is cancelled" in converse(system, "morning flights from Pittsburgh to Chicago today")[-1].reply
    update("2026-03-02,UA,10,,on time")
    assert listed(system, "flights from Pittsburgh to Chicago today") == ["UA10", "UA11"]


def test_a_question_with_no_day_hears_of_todays_cancellation(start, update):
    system = start(*(record.replace("29MAR26", "00XXX00") for record in SCHEDULE[:2]))
    update("2026-03-02,UA,10,,cancelled")
    reply = converse(system, "flights from Pittsburgh to Chicago")[-1].reply
    assert "United 10 is cancelled today" in reply
    assert reply.count("cancelled") == 1


def test_a_through_flight_goes_with_its_leg_of_the_next_day(start, update):
    system = start()
    update("2026-03-03,UA,20,ORD,cancelled")
    assert listed(system, "flights from Boston to Denver today") == []
    assert listed(system, "flights from Boston to Chicago today") == ["UA20"]
    assert listed(system, "flights from Boston to Denver tomorrow") == ["UA20"]


def test_a_file_imported_again_is_stored_once(start, update, engine):
    start()
    update("2026-03-02,UA,10,,cancelled")
    update("2026-03-02,UA,11,,delayed")
    update("2026-03-02,UA,11,,delayed", "2026-03-02,UA,11,,departed")
    assert rows(engine, statuses, "number state") == [(10, "cancelled"), (11, "delayed"), (11, "departed")]


@pytest.mark.parametrize("turns_before", [0, 1])
def test_a_cancelled_flight_is_not_held(start, update, turns_before):
    call = Conversation(start(), "caller", MONDAY_MORNING)
    call.greet()
    if turns_before:
        assert "Shall I hold it" in call.turn(text=BOOK).reply
    update("2026-03-02,UA,10,,cancelled")
    record = call.turn(text="yes" if turns_before else BOOK)
    assert "United 10 is cancelled" in record.reply
    assert "Shall I hold" not in record.reply
    call.turn(text="yes")
    assert [(row["designator"], row["status"]) for row in call.turn(text="yes").answer] == [("UA11", "held")]


def test_a_booking_tells_that_its_flight_was_cancelled_since(start, update):
    system = start()
    reference = converse(system, BOOK, "yes")[-1].answer[0]["reference"]
    update("2026-03-02,UA,10,,cancelled")
    assert "United 10 is cancelled" in converse(system, f"look up my booking {reference}")[-1].reply


def test_the_samples_invented_cancellations_count_too(sample_system):
    next_week, tomorrow = (
        set(listed(sample_system, f"nonstop flights from Chicago {day}")) for day in ("on March 10", "tomorrow")
    )
    assert tomorrow < next_week
    for designator in next_week - tomorrow:
        status = converse(sample_system, f"status of {designator[:2]} {designator[2:]} tomorrow")[-1]
        assert status.answer[0]["status"] == "cancelled"


@pytest.mark.parametrize(
    ("onward", "said"),
    [
        ("to Atlanta the same day on United 30", "need 45 minutes"),
        ("to Atlanta the same day on United 31", "Do you want that one"),
        ("to Toronto the same day on United 40", "need 90 minutes"),
        ("to Miami the same day on United 50", "need 180 minutes"),
    ],
)
def test_a_change_of_planes_takes_time(start, onward, said):
    reply = converse(start(), BOOK, f"and then on {onward}")[-1].reply
    assert said in reply
    assert "Shall I hold" not in reply


def test_only_flights_open_to_local_traffic_are_listed(start):
    legs = [ssim_leg(f"UA {number}", "PIT 0900 -0500", "ORD 0930 -0600") for number in range(1, 9)]
    records = [restricted(leg, code) for leg, code in zip(legs, "AIK BFZZ", strict=True)]
    system = start(*records, for_passengers("UA    8", "AB", "K"))
    assert listed(system, "flights from Pittsburgh to Chicago today") == ["UA4", "UA5", "UA6", "UA7"]
    assert "Shall I hold" not in converse(system, "book United 1 from Pittsburgh to Chicago today")[-1].reply


@pytest.mark.parametrize(
    ("first", "second", "on_sale"),
    [("I", " I", ["Boston to Denver"]), (" A", "", ["Boston to Chicago", "Chicago to Denver"])],
)
def test_a_restriction_is_for_one_pair_of_airports(start, first, second, on_sale):
    system = start(restricted(SCHEDULE[2], first), restricted(SCHEDULE[3], second))
    trips = ["Boston to Chicago", "Chicago to Denver", "Boston to Denver"]
    assert [trip for trip in trips if listed(system, f"flights from {trip} tomorrow")] == on_sale
