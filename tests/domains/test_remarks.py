"""What callers say besides their questions, with every domain on."""

import pytest

from agent.runtime.conversation import Conversation
from tests.systems import MONDAY_MORNING

A_RIDE = "bus from Oakland to downtown"
A_BOOKING = "book JetBlue 105 from Pittsburgh to Boston on Thursday"


@pytest.fixture
def call(sample_system_in):
    def last_turn(*said, language="en"):
        conversation = Conversation(sample_system_in(language), "remarks", MONDAY_MORNING)
        conversation.greet()
        return [conversation.turn(text=text) for text in said][-1]

    return last_turn


def keys(record):
    return [message.key for message in record.frame.messages]


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", ["call 911"]),
        ("en", [A_RIDE, "there's a man having a heart attack on the bus"]),
        ("en", [A_RIDE, "someone is following me"]),
        ("en", [A_BOOKING, "this is an emergency"]),
        ("es", ["llame a una ambulancia"]),
        ("cmn", ["救命"]),
    ],
)
def test_an_emergency_is_sent_to_the_emergency_number(call, language, said):
    record = call(*said, language=language)
    assert keys(record) == ["meta.emergency"]
    assert "9 1 1" in record.reply


@pytest.mark.parametrize(
    "said",
    ["bus to the emergency room", "is flight 911 on time", "can I fly with a knife", "I need the police station"],
)
def test_other_talk_is_no_emergency(call, said):
    assert "meta.emergency" not in keys(call(said))


def test_a_service_that_lacks_the_language_says_so(call):
    record = call("el autobús de Oakland al centro", "llámame diez minutos antes", language="es")
    assert keys(record)[0] == "meta.english_only"


@pytest.mark.parametrize(("said", "key"), [("no wait", "meta.waiting"), ("no don't", "meta.scratched")])
def test_a_protest_does_not_end_the_call(call, said, key):
    record = call(A_BOOKING, "cancel my booking", said)
    assert (keys(record)[0], record.ended) == (key, False)


def test_a_protest_still_answers_a_question(call):
    assert "negate" in [act.type for act in call(A_BOOKING, "no wait").acts]


@pytest.mark.parametrize("remark", ["I missed it", "the bus never came", "it was full"])
def test_a_lost_bus_brings_the_next(call, remark):
    assert call(A_RIDE, remark).answer == call(A_RIDE, "the next one").answer


@pytest.mark.parametrize("remark", ["which side of the street", "what street is that on", "I left my bag on the bus"])
def test_a_side_question_keeps_the_trip(call, remark):
    assert call(A_RIDE, remark, "next").answer == call(A_RIDE, "next").answer


@pytest.mark.parametrize(("part", "hour"), [("afternoon", "12"), ("evening", "18")])
def test_the_way_back_starts_with_its_part_of_the_day(call, part, hour):
    record = call("from Oakland to the airport tomorrow by 10:30 am", f"and coming back in the {part}")
    assert record.answer[0]["departs"].startswith(f"2026-03-03T{hour}")


def test_an_umbrella_is_for_the_day_of_the_ride(call):
    record = call("from Oakland to the airport tomorrow by 10:30 am", "will I need an umbrella")
    assert "At the airport tomorrow" in record.reply


def test_the_next_flight_is_a_search_from_now_even_after_a_status(call):
    record = call("is United 109 on time", "when's the next flight from Pittsburgh to Chicago")
    assert record.domain == "flights"
    assert "United 105 leaves at 10 AM" in record.reply


def test_a_ride_from_the_airport_is_no_flight(call):
    record = call("my flight lands at 3 pm, how do I get from the airport to Oakland")
    assert record.answer[0]["departs"].startswith("2026-03-02T15")
    assert "bus.nothing_to_connect_with" not in keys(record)


@pytest.mark.parametrize("party", ["my daughter and I", "me and my husband"])
def test_a_companion_makes_two(call, party):
    assert call(f"{party} need to fly from Pittsburgh to Boston").belief["passengers"][0]["value"] == "2"


def test_a_cafes_hours_are_no_road_closure(call):
    record = call("the nearest coffee shop to Forbes and Craig", "is it open")
    assert keys(record)[0] == "directions.no_hours"


@pytest.mark.parametrize(
    "question", ["is United 197 on time on", "bus from Oakland to downtown on", "flights from Pittsburgh to Boston on"]
)
def test_the_calendars_last_day_is_a_date_that_is_not_known(call, question):
    record = call(f"{question} 12/31/9999")
    assert not record.error
    assert ("unknown", "date") in [(act.type, act.slot) for act in record.acts]


def test_an_operator_reads_which_language_was_asked_for(call):
    english = call("no hablo inglés", language="cmn").english
    assert english["heard"] == "Spanish, please."
    assert english["reply"].startswith("Okay, Spanish.")


@pytest.mark.parametrize("question", ["any detours on the 54", "is it on time", "where is my bus"])
def test_the_live_sample_takes_a_clock_from_before_unix_time(sample_system_in, question):
    conversation = Conversation(sample_system_in("en"), "remarks", MONDAY_MORNING.replace(year=1900))
    conversation.greet()
    assert [conversation.turn(text=text).error for text in (A_RIDE, "yes", question)] == [None] * 3
