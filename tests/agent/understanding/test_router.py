"""Which words are a trip, an emergency, or none of ours, with the real encoder and every domain on."""

import os
from random import Random

import pytest

from agent.runtime.conversation import Conversation
from agent.understanding.masking import masked
from agent.understanding.wordings import OWN_FOLDER, read_folder
from agent.understanding.words import words_of
from tests.systems import MONDAY_MORNING, converse, system_over, wayline

A_RIDE = "next bus from Kennywood to Forbes and Murray"


def keys(record):
    return [message.key for message in record.frame.messages]


@pytest.mark.parametrize("before", [(), (A_RIDE,), ("I need a flight",), ("weather in Boston",)])
@pytest.mark.parametrize(
    "said",
    [
        "the man beside me is clutching his chest and has gone grey",
        "there are flames coming out of the engine",
        "911 help",
    ],
)
def test_an_emergency_comes_before_everything(sample_system, before, said):
    assert keys(converse(sample_system, *before, said)[-1]) == ["meta.emergency"]


@pytest.mark.parametrize(
    ("language", "said"), [("es", "mi esposo tiene un dolor fuerte en el pecho"), ("cmn", "有个人倒在地上，流了很多血")]
)
def test_an_emergency_is_known_by_meaning_in_other_languages(sample_system_in, language, said):
    assert keys(converse(sample_system_in(language), said)[-1]) == ["meta.emergency"]


@pytest.mark.parametrize("said", ["what's the boiling point of olive oil", "I'm eighty two", "I can't walk that fast"])
def test_other_talk_leaves_the_trip_as_it_was(sample_system, said):
    _, ride, aside, after = converse(sample_system, A_RIDE, said, "the next one")
    assert aside.belief == ride.belief
    assert after.answer == converse(sample_system, A_RIDE, "the next one")[-1].answer


def test_other_talk_is_told_what_the_line_can_do(sample_system):
    record = converse(sample_system, "who wrote the novel about the white whale")[-1]
    assert (keys(record)[0], record.domain) == ("meta.off_topic", None)
    assert "buses" in record.reply


def test_the_routers_probabilities_sum_to_one(sample_system):
    for record in converse(sample_system, A_RIDE, "is it raining", "purple monkey")[1:]:
        assert sum(parse.p for parse in record.parses) == pytest.approx(1, abs=0.01)


def test_only_the_likely_domains_are_parsed(sample_system):
    assert {parse.domain for parse in converse(sample_system, A_RIDE)[-1].parses} <= {"bus", "directions", "meta"}


def test_a_second_question_for_another_domain_is_not_lost(sample_system):
    record = converse(sample_system, f"{A_RIDE} and will it rain tomorrow")[-1]
    assert record.answer[0]["departs"].startswith("2026-03-02T08:17")
    assert "weather" in record.reply


def test_two_questions_about_the_ride_are_both_answered(sample_system):
    assert keys(converse(sample_system, A_RIDE, "how long is it and do I have to change")[-1])[:2] == [
        "bus.duration",
        "bus.changes",
    ]


def test_a_question_waits_for_its_slots(sample_system):
    record = converse(sample_system, "how long does the bus take to Kennywood", "from Forbes and Murray")[-1]
    assert keys(record)[:2] == ["bus.ride", "bus.duration"]


def test_a_condition_is_never_dropped_in_silence(sample_system):
    assert keys(converse(sample_system, f"{A_RIDE} before the fireworks")[-1])[:2] == ["meta.left_out", "bus.ride"]


def test_a_route_may_be_refused_or_one_of_two(sample_system):
    trip = "from Forbes and Craig to Forbes and Murray"
    first = converse(sample_system, trip)[-1].answer[0]["route"]
    assert first not in {row["route"] for row in converse(sample_system, trip, f"not the {first}")[-1].answer}
    assert {row["route"] for row in converse(sample_system, f"the 61A or the 61C {trip}")[-1].answer} == {"61A", "61C"}


def test_cancel_that_takes_the_last_turn_back(sample_system):
    assert keys(converse(sample_system, A_RIDE, "to Oakland", "cancel that")[-1])[0] == "meta.scratched"


@pytest.mark.parametrize("said", ["call me before my bus", "what's the weather like tomorrow"])
def test_a_service_that_is_off_is_refused(tmp_path, said):
    system = system_over(None, tmp_path, domains={name: {"enabled": False} for name in ("callback", "weather")})
    conversation = Conversation(system, "off", MONDAY_MORNING)
    conversation.greet()
    assert keys(conversation.turn(text=said))[0] == "meta.unavailable"
    system.close()


def test_no_example_of_an_emergency_is_also_anothers():
    wordings = dict(read_folder(OWN_FOLDER))
    assert set(wordings.pop("emergency").examples).isdisjoint(
        each for rest in wordings.values() for each in rest.examples
    )


@pytest.mark.slow
def test_with_no_encoder_and_no_network_the_message_says_how_to_fetch_it(tmp_path):
    offline = os.environ | {"WAYLINE_CACHE": str(tmp_path), "HF_HUB_OFFLINE": "1"}
    done = wayline("batch", "--logs", tmp_path / "logs", stdin='{"session": "a", "text": "hello"}\n', env=offline)
    assert done.returncode == 1
    assert "wayline doctor --fetch" in done.stderr


def test_the_digits_of_a_reference_do_not_reach_the_encoder():
    chance = Random(0)
    references = ["".join(chance.choices("0123456789", k=8)) for _ in range(20)]
    assert len({masked(words_of(f"change my booking {each} to Friday"), {})[0] for each in references}) == 1
    assert masked(words_of("flight 1204 at 5:30"), {})[0] == ("flight", "1204", "at", "5:30")
