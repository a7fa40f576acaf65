import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.discourse.state import Topic
from agent.understanding.context import Context
from agent.understanding.when.clock_times import DAY_MINUTES, clock
from domains.shared.air.windows import Window
from tests.systems import MONDAY_MORNING, converse


def parse(system, text, typed=True):
    return system.domains["flights"].parse(text, Context(MONDAY_MORNING, Topic(), typed))


def slots(system, text, typed=True):
    informs = sorted((act for act in parse(system, text, typed).acts if act.type == "inform"), key=lambda act: act.p)
    return {act.slot: act.value for act in informs}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("get me to Denver, I'm starting from Boston", {"origin": "Boston", "destination": "Denver"}),
        ("between SF and NYC", {"origin": "San Francisco", "destination": "New York"}),
        ("from J.F.K. to Seattle, WA", {"origin": "JFK", "destination": "Seattle"}),
        ("from Boston to Miami or Denver", {"destination": "Miami|Denver"}),
        ("Boston to Seattle with a layover in Chicago", {"via": "Chicago", "destination": "Seattle"}),
        ("Boston to Seattle but not through Chicago", {"via": "!Chicago"}),
        ("from Boston to Denver and then to Seattle", {"via": "Denver", "destination": "Seattle"}),
        ("flights arriving before noon in Denver", {"destination": "Denver"}),
        ("from Boston and Miami to Denver", {"origin": "Boston|Miami", "destination": "Denver"}),
        ("from Boston to New York, landing at JFK", {"destination": "JFK"}),
        ("from Boston to Denver, no sorry, Seattle", {"origin": "Boston", "destination": "Seattle"}),
        ("from Boston to Miami, no, Denver to Seattle", {"origin": "Denver", "destination": "Seattle"}),
        ("flights on Friday, I mean Saturday", {"date": "2026-03-07"}),
        ("flights on Delta, no, United", {"airline": "UA"}),
        ("flights in coach, no sorry, first class", {"cabin": "first"}),
        ("flights but not on Delta or United", {"airline": "!DL|UA"}),
        ("Boston to Seattle avoiding Chicago", {"via": "!Chicago"}),
        ("a flight around five", {"depart": "around 17:00"}),
        ("a flight at 4:19 p.m.", {"depart": "at 16:19"}),
        ("flights before noon on weekdays", {"depart": "before 12:00", "date": "weekdays"}),
        ("flights between 10 and 2", {"depart": "between 10:00 14:00"}),
        ("fly in the morning and land by 7 in the evening", {"depart": "morning", "arrive": "by 19:00"}),
        ("a late afternoon flight", {"depart": "late afternoon"}),
        ("a flight landing on Friday", {"arrive_date": "2026-03-06"}),
        ("fly out on the 20th, back on the 3rd", {"date": "2026-03-20", "return_date": "2026-04-03"}),
        ("Delta or United flights", {"airline": "DL|UA"}),
        ("flights on neither day, except on Delta", {"airline": "!DL"}),
        ("flights with at most one stop", {"stops": "<=1"}),
        ("three round trip tickets under $1,200", {"passengers": "3", "trip": "round trip", "price": "<1200"}),
        ("the first first class flight", {"rank": "earliest", "cabin": "first"}),
        ("which flight arrives earliest", {"rank": "earliest arrival"}),
        ("what kind of plane is United 104", {"subject": "aircraft", "airline": "UA", "flight_number": "104"}),
        ("flights that serve dinner", {"subject": "flights", "meal": "dinner"}),
        ("is there food on United 104", {"subject": "meals"}),
        ("what does a taxi cost in Denver", {"subject": "ground fares", "transport": "taxi", "place": "Denver"}),
    ],
)
def test_words_become_slots(sample_system, text, expected):
    assert expected.items() <= slots(sample_system, text).items()


def test_a_strange_name_is_not_forced_on_a_known_city(sample_system):
    assert "destination" not in slots(sample_system, "flights to Houghton")


def test_speech_may_stray_further_from_a_name_than_typing(sample_system):
    assert slots(sample_system, "flights to timber", typed=False)["destination"] == "Denver"
    assert slots(sample_system, "flights to Bossed in", typed=False)["destination"] == "Boston"
    assert "destination" not in slots(sample_system, "flights to timber")


@pytest.mark.parametrize(
    ("text", "domain"), [("next bus from downtown to the airport", "bus"), ("is United 109 on time", "status")]
)
def test_another_domains_question_is_left_to_it(sample_system, text, domain):
    assert converse(sample_system, "flights from Boston to Denver", text)[-1].domain == domain


@pytest.mark.parametrize("text", ["I have to be in Seattle on Wednesday", "we need to get to Miami by Saturday"])
def test_a_far_city_and_a_day_are_a_flight(sample_system, text):
    assert converse(sample_system, text)[-1].domain == "flights"


def test_a_route_said_again_leaves_nothing_of_the_first(sample_system):
    assert "via" not in slots(sample_system, "from Boston to Miami, sorry, from Boston to Seattle")


def test_two_questions_in_a_turn_are_both_answered(sample_system):
    found = "JetBlue 105 from Pittsburgh to Boston on Thursday"
    both = converse(sample_system, found, "how long is it and how much is it")[-1].reply
    assert all(converse(sample_system, found, each)[-1].reply in both for each in ("how long is it", "how much is it"))


def test_a_condition_that_is_not_understood_is_named(sample_system):
    reply = converse(sample_system, "flights from Boston to Denver without a long layover")[-1].reply
    assert "without a long layover" in reply


def test_a_new_flight_after_a_cancelled_one_is_a_search(sample_system):
    record = converse(sample_system, "they cancelled my flight, I need another from Pittsburgh to Boston today")[-1]
    assert (record.domain, record.answer[0]["destination"]) == ("flights", "BOS")


@given(st.integers(0, DAY_MINUTES - 1), st.integers(0, DAY_MINUTES - 1))
@settings(derandomize=True, max_examples=200)
def test_around_is_half_an_hour_either_way_even_across_midnight(centre, moment):
    apart = min((centre - moment) % DAY_MINUTES, (moment - centre) % DAY_MINUTES)
    assert Window.read(f"around {clock(centre)}").holds(moment) == (apart <= 30)


FRAGMENTS = [
    "flights", "from Boston", "to Denver", "Chicago", "or", "and", "not", "on United", "any airline", "via", "back",
    "on Friday", "the 31st", "the next day", "weekdays", "after 5", "between", "at 7", "morning", "tonight", "arriving",
    "cheapest", "last", "the second one", "it", "how much", "how many", "which airports", "what cities", "a meal",
    "ground transportation", "how far", "fare code Y", "mean", "aircraft", "schedule", "restrictions", "nonstop",
    "under 200 dollars", "round trip", "anywhere", "yes", "no", "more", "later", "don't care", "zork", "737",
]  # fmt: skip


@given(st.lists(st.lists(st.sampled_from(FRAGMENTS), min_size=1, max_size=5).map(" ".join), min_size=1, max_size=4))
@settings(derandomize=True, max_examples=60, deadline=None)
def test_any_jumble_gets_a_reply(sample_system, turns):
    records = converse(sample_system, "flights from Pittsburgh to Seattle", *turns)
    assert all(record.reply and "None" not in record.reply for record in records)
