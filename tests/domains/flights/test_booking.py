"""Bookings across turns, conversations and restarts."""

import copy
import random
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime
from itertools import pairwise

import pytest

from agent.runtime.conversation import Conversation
from agent.speech.hypothesis import Hypothesis
from agent.understanding.words import words_of
from db.importers.flights.bts import import_bts
from db.importers.flights.fares import import_fares
from domains.flights.booking.references import digits_in, is_reference, references_for, spoken
from tests.databases import new_engine
from tests.flight_files import write
from tests.systems import MONDAY_MORNING, converse, system_over

ONE_WAY = "book JetBlue 105 from Pittsburgh to Boston on Thursday"
DIGITS = ["oh", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def book(system, *texts):
    return converse(system, *(texts or [ONE_WAY]), "yes")[-1].answer[0]["reference"]


def after(system, *texts):
    conversation = Conversation(system, "caller", MONDAY_MORNING)
    conversation.greet()
    for text in texts:
        conversation.turn(text=text)
    return conversation


def in_words(reference):
    return " ".join(DIGITS[int(digit)] for digit in reference)


def test_references_catch_every_wrong_digit_and_swap():
    for key in range(100):
        reference = next(references_for(str(key)))
        wrong = {reference[:at] + digit + reference[at + 1 :] for at in range(8) for digit in "0123456789"}
        wrong |= {reference[:at] + reference[at + 1] + reference[at] + reference[at + 2 :] for at in range(7)}
        assert list(filter(is_reference, wrong)) == [reference]


def test_references_are_read_however_they_are_written():
    for key in range(200):
        reference = next(references_for(str(key)))
        for text in (spoken(reference), in_words(reference), f"{reference[:4]}-{reference[4:]}", reference):
            assert digits_in(words_of(f"it's {text} please")).value == reference, text


def test_a_flight_without_the_cabin_asked_for_is_named(sample_system):
    reply = converse(sample_system, ONE_WAY, "make it business class")[-1].reply
    assert "JetBlue 105 has no business class fare" in reply


@pytest.mark.parametrize(
    "text",
    ["sign me up for that", "lock that in", "yes zorkum", "book it providing the wedding happens", "yes I think"],
)
def test_a_yes_that_was_only_guessed_at_holds_nothing(sample_system, text):
    conversation = after(sample_system, ONE_WAY)
    assert all(row["status"] != "held" for row in conversation.turn(text=text).answer or ())


def test_a_wish_to_book_in_other_words_is_read_back(sample_system):
    record = converse(sample_system, "JetBlue 105 from Pittsburgh to Boston on Thursday", "sign me up for that")[-1]
    assert record.answer[0]["status"] == "offered"


def test_one_turn_run_in_several_threads_holds_once(sample_system):
    conversation = after(sample_system, ONE_WAY)
    with ThreadPoolExecutor(3) as pool:
        records = list(pool.map(lambda each: each.turn(text="yes"), [copy.copy(conversation) for _ in range(3)]))
    assert len({record.answer[0]["reference"] for record in records}) == 1


def test_a_replay_gets_the_same_reference_and_another_caller_does_not(sample_system):
    original, replay, other = (after(sample_system) for _ in range(3))
    replay.identity = original.identity
    references = []
    for conversation in (original, replay, other):
        conversation.turn(text=ONE_WAY)
        references.append(conversation.turn(text="yes").answer[0]["reference"])
    assert references[0] == references[1] != references[2]


def test_a_misheard_reference_is_found_further_down_the_list(sample_system):
    reference = book(sample_system)
    misheard = reference[:-1] + str((int(reference[-1]) + 1) % 10)
    nbest = [Hypothesis(in_words(misheard), 0.8), Hypothesis(in_words(reference), 0.05)]
    assert after(sample_system, "look up my booking").turn(nbest=nbest).answer[0]["reference"] == reference


def test_a_reference_may_be_keyed_or_come_in_halves(sample_system):
    reference = book(sample_system)
    assert after(sample_system, "check my reservation").turn(keys=f"{reference}#").answer[0]["status"] == "held"
    assert converse(sample_system, "my booking", reference[:4], reference[4:])[-1].answer[0]["status"] == "held"


def test_no_half_of_a_reference_is_taken_for_something_else(sample_system):
    like_stop_codes = ["34237116", "70218756"]
    for reference in like_stop_codes + [next(references_for(f"half {key}")) for key in range(30)]:
        record = converse(sample_system, "my booking", reference[:4], reference[4:])[-1]
        assert f"no booking under {spoken(reference)}" in record.reply


@pytest.mark.parametrize("before", ["directory", "my booking"])
def test_a_number_that_another_domain_can_use_is_a_stop_only_when_called_one(sample_system, before):
    assert converse(sample_system, before, "7021")[-1].reply == converse(sample_system, before, "7921")[-1].reply
    assert converse(sample_system, before, "stop 7021")[-1].reply.startswith("From Forbes and Craft")


def test_a_reference_that_checks_but_is_not_on_file_is_said_back(sample_system):
    reference = next(references_for("never held"))
    record = converse(sample_system, f"cancel booking {reference}")[-1]
    assert record.answer is None
    assert f"no booking under {spoken(reference)}" in record.reply


def test_a_wish_to_cancel_waits_for_the_reference(sample_system):
    texts = ("I need to cancel", f"my reference is {book(sample_system)}", "yes")
    assert converse(sample_system, *texts)[-1].answer[0]["status"] == "cancelled"


def test_a_change_is_stored_only_once_it_is_confirmed(sample_system):
    reference = book(sample_system, f"{ONE_WAY} coming back Sunday", "JetBlue 102")
    change = ("change my booking", reference, "move the return to Monday")
    converse(sample_system, *change, "no", "forget it")
    assert [row["date"] for row in converse(sample_system, reference)[-1].answer] == ["2026-03-05", "2026-03-08"]
    converse(sample_system, *change, "yes")
    assert [row["date"] for row in converse(sample_system, reference)[-1].answer] == ["2026-03-05", "2026-03-09"]


def test_a_leg_that_is_not_changed_keeps_its_advance_fare(sample_system):
    reference = book(
        sample_system, "book JetBlue 105 from Pittsburgh to Boston on March 12 returning March 13", "JetBlue 102"
    )
    texts = (f"change booking {reference}", "the return on March 14")
    rows = converse(sample_system, *texts, now=datetime(2026, 3, 11, 8))[-1].answer
    assert [row["fare_basis"] for row in rows] == ["M", "Y"]


def test_a_change_loses_to_a_cancellation_on_another_call(sample_system):
    reference = book(sample_system)
    slow = after(sample_system, f"change booking {reference}", "Friday")
    converse(sample_system, f"cancel booking {reference}", "yes")
    assert "another call" in slow.turn(text="yes").reply
    assert converse(sample_system, reference)[-1].answer[0]["status"] == "cancelled"


def test_whatever_is_said_only_a_possible_trip_is_read_back(sample_system):
    phrases = [
        "coming back Friday", "the first one", "the last one", "March 3", "the outbound on Sunday", "add a leg",
        "and then on to Denver the same day", "to Chicago", "one way", "round trip", "first class", "no", "yes",
        "the cheapest", "drop the return", "a later one", "change it", "how much", "the return", "tomorrow",
        "scratch that", "cancel it", "book it", "from Miami", "drop the first leg", "on Delta",
    ]  # fmt: skip
    chance = random.Random(1)
    for _ in range(12):
        texts = [ONE_WAY, *chance.choices(phrases, k=10)]
        for record in converse(sample_system, *texts):
            legs = [row for row in record.answer or () if "leg" in row]
            assert all((a["date"], a["arrives"]) < (b["date"], b["departs"]) for a, b in pairwise(legs)), texts
            assert all(date.fromisoformat(leg["date"]) >= MONDAY_MORNING.date() for leg in legs), texts


@pytest.fixture
def no_fares(tmp_path, database_url):
    """The URL of a database with one flight on two days, and an average fare for its route."""
    engine = new_engine(database_url)
    columns = "FL_DATE,OP_UNIQUE_CARRIER,OP_CARRIER_FL_NUM,ORIGIN,DEST,CRS_DEP_TIME,CRS_ARR_TIME,CANCELLED"
    flights = [f"2026-03-0{day},UA,7,BOS,DEN,0900,1130,0" for day in (5, 6)]
    import_bts(engine, write(tmp_path / "bts.csv", columns, *flights))
    market = '2025,1,"Boston, MA (Metropolitan Area)","Denver, CO",900,251.10'
    import_fares(engine, write(tmp_path / "fares.csv", "Year,quarter,city1,city2,passengers,fare", market))
    engine.dispose()
    return database_url


def test_a_booking_with_no_fare_outlives_restarts(no_fares, tmp_path):
    def call(*texts):
        system = system_over(no_fares, tmp_path)
        try:
            return converse(system, *texts)[1:]
        finally:
            system.close()

    fare, cheapest, offer, held = call(
        "how much is Boston to Denver on Thursday", "the cheapest flight", "book it", "yes"
    )
    assert all("average" in record.reply and "251 dollars" in record.reply for record in (fare, cheapest, offer))
    assert "no fare" in offer.reply and held.answer[0]["total"] is None
    reference = held.answer[0]["reference"]
    call(f"change my booking {reference} to Friday", "yes")
    found, _, cancelled = call(in_words(reference), "cancel it", "yes")
    assert (found.answer[0]["date"], cancelled.answer[0]["status"]) == ("2026-03-06", "cancelled")
