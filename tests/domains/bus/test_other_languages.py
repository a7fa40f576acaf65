"""Riders' sentences in Spanish and Mandarin that are in no scenario."""

from pathlib import Path

import pytest
import yaml

from agent.runtime.conversation import Conversation
from agent.speech.hypothesis import Hypothesis
from tests.systems import MONDAY_MORNING, converse

CASES = yaml.safe_load(Path(__file__).with_name("other_languages.yaml").read_text(encoding="utf-8"))
A_RIDE = {"es": "el 61C del centro a Homestead", "cmn": "61C从市中心到Homestead"}


@pytest.mark.parametrize("code", A_RIDE)
@pytest.mark.parametrize("case", CASES, ids=lambda case: " ".join(case["means"]))
def test_a_sentence_is_understood(sample_system_in, code, case):
    system = sample_system_in(code)
    conversation = Conversation(system, "test", MONDAY_MORNING)
    conversation.greet()
    if case.get("follows_a_ride"):
        conversation.turn(text=A_RIDE[code])
    given = {"nbest": [Hypothesis(case[code], 1.0)]} if case.get("as_recognized") else {"text": case[code]}
    record = conversation.turn(**given)
    meant = {f"{act.slot or act.type}={act.value}" for act in record.acts if act.p > 0.5 and act.type != "deny"}
    assert meant >= set(case["means"]), (case[code], system._interpreter.english(case[code], code, "bus"), record.reply)
    assert (record.domain, record.frame.language) == ("bus", code)


@pytest.mark.parametrize(
    ("code", "said", "english"),
    [
        ("es", "el próximo 61C del centro a McKeesport", "When is the next 61C from downtown to McKeesport?"),
        ("cmn", "从Oakland到机场的末班车", "When is the last bus from Oakland to the airport?"),
        ("cmn", "54路有没有绕行", "The number 54. Are there any detours or notices?"),
        ("es", "necesito un autobús", "I need a bus."),
    ],
)
def test_an_operator_is_shown_the_meaning_in_english(sample_system_in, code, said, english):
    assert converse(sample_system_in(code), said)[-1].english["heard"] == english
