"""What callers say around their answers: approval, small talk, party sizes, and both legs in one breath."""

import pytest

from agent.discourse.acts import Act, of_type
from agent.discourse.state import Message, OpenQuestion, Topic
from agent.understanding.context import Context
from tests.systems import MONDAY_MORNING, converse

AT_NINE = Act("confirm", "time", "09:00")


def acts(system, domain, text, *asked):
    topic = Topic(question=OpenQuestion(Message("any"), asked) if asked else None)
    return system.domains[domain].parse(text, Context(MONDAY_MORNING, topic, True, domain)).acts


def slots(system, domain, text, *asked):
    said = of_type(acts(system, domain, text, *asked), "inform", "unknown")
    return {act.slot: act.value for act in said if act.slot != "subject"}


@pytest.mark.parametrize("domain", ["bus", "flights"])
@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("oh that sounds really nice", "affirm"),
        ("yep, that should do", "affirm"),
        ("we love that one", "affirm"),
        ("no problem at all", "affirm"),
        ("hmm, that won't work for us", "negate"),
        ("the timing doesn't work for me", "negate"),
        ("that's not okay", "negate"),
    ],
)
def test_approval_and_refusal_answer_a_confirmation(sample_system, domain, text, answer):
    assert [act.type for act in acts(sample_system, domain, text, AT_NINE) if act.type != "query"] == [answer]


@pytest.mark.parametrize("domain", ["bus", "flights"])
@pytest.mark.parametrize(
    "text",
    [
        "great, that's everything we needed today",
        "cheers, that is it for today",
        "we're okay for now",
        "we don't want to pay for tickets right now",
        "we need to ponder",
    ],
)
def test_small_talk_changes_no_slot(sample_system, domain, text):
    assert slots(sample_system, domain, text) == {}


@pytest.mark.parametrize("text", ["it's for 3 people", "we'd need five tickets", "only for one person", "for my aunt"])
def test_a_party_is_no_time_place_or_call_for_the_operator(sample_system, text):
    assert not of_type(acts(sample_system, "bus", text, AT_NINE), "inform", "unknown", "command")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("no, one", {"time": "13:00"}),
        ("make it ten", {"time": "10:00"}),
        ("no, today", {"date": "2026-03-02"}),
        ("a week from Thursday", {"date": "2026-03-12"}),
        ("make it the 17th", {"date": "2026-03-17"}),
        ("the 2nd day of April", {"date": "2026-04-02"}),
        ("anything for Homestead", {"destination": "Homestead"}),
    ],
)
def test_short_corrections_still_count_on_the_bus(sample_system, text, expected):
    assert slots(sample_system, "bus", text, AT_NINE) == expected


@pytest.mark.parametrize(
    ("asked", "text", "expected"),
    [
        ("return_date", "out on the 10th and back on the 16th", {"date": "2026-03-10", "return_date": "2026-03-16"}),
        ("", "I'm away from March 10th until March 16th", {"date": "2026-03-10", "return_date": "2026-03-16"}),
        ("", "back on March 16th, and I'd go on March 10th", {"date": "2026-03-10", "return_date": "2026-03-16"}),
        ("", "back on March 16th or March 15th", {"return_date": "2026-03-16|2026-03-15"}),
        ("", "something around 4 pm for the return", {"return_depart": "around 16:00"}),
        ("", "on March 5th with a March 7th return date", {"date": "2026-03-05", "return_date": "2026-03-07"}),
        ("", "Friday, with a Monday return", {"date": "2026-03-06", "return_date": "2026-03-09"}),
        ("", "I'd like an evening return", {"return_depart": "evening"}),
        ("", "a Friday morning return flight", {"return_date": "2026-03-06", "return_depart": "morning"}),
        ("return_depart", "in the evening", {"return_depart": "evening"}),
        ("", "change the date to the 3rd", {"date": "2026-03-03"}),
        ("", "switch my departure city to Denver", {"origin": "Denver"}),
        ("", "our party has 5", {"passengers": "5"}),
        ("", "it's me and two colleagues", {"passengers": "3"}),
        ("", "not just me, 4 people", {"passengers": "4"}),
        ("", "I don't really mind which carrier", {"airline": "any"}),
        ("", "it's a business trip", {}),
        ("", "and is that in first class", {}),
        ("", "is that for 2 adults", {}),
        ("", "are our tickets refundable", {}),
        ("", "how much is it in first class", {"cabin": "first"}),
    ],
)
def test_flight_wordings(sample_system, asked, text, expected):
    assert slots(sample_system, "flights", text, *([Act("request", asked)] if asked else [])) == expected


@pytest.mark.parametrize(
    ("before", "words", "domain"),
    [
        ("weather today", "can you help me find a one way flight", "flights"),
        ("weather today", "help me in finding a bus", "bus"),
        ("next 61C from downtown to Homestead", "from where is it leaving", "bus"),
    ],
)
def test_the_domain_that_is_meant_has_the_turn(sample_system, before, words, domain):
    assert converse(sample_system, before, words)[-1].domain == domain
