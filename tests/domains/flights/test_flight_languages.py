import re
from pathlib import Path

import pytest
import yaml

from agent.discourse.state import Topic
from agent.evaluation.scenarios import read_scenarios
from agent.understanding.context import Context
from tests.systems import MONDAY_MORNING, converse

WORDINGS = yaml.load(Path(__file__).with_name("translated_wordings.yaml").read_text("utf-8"), yaml.CBaseLoader)
BEFORE = {
    "opening": {"en": [], "es": [], "cmn": []},
    "search": {
        "en": ["flights from Pittsburgh to Boston on Thursday morning"],
        "es": ["vuelos de Pittsburgh a Boston el jueves por la mañana"],
        "cmn": ["星期四上午从匹兹堡到波士顿的航班"],
    },
    "booking": {
        "en": ["book JetBlue 105 from Pittsburgh to Boston on Thursday"],
        "es": ["reserve el JetBlue 105 de Pittsburgh a Boston el jueves"],
        "cmn": ["订星期四从匹兹堡到波士顿的捷蓝105"],
    },
}
CASES = [
    pytest.param(code, talk, said, english, id=f"{code}: {english}")
    for code, talks in WORDINGS.items()
    for talk, sentences in talks.items()
    for said, english in sentences.items()
]


def outcome(record):
    """A reference differs from call to call."""
    rows = [{key: value for key, value in row.items() if key != "reference"} for row in record.answer or ()]
    return record.domain, [message.key for message in record.frame.messages], rows


@pytest.mark.parametrize(("code", "talk", "said", "english"), CASES)
def test_a_sentence_gets_the_answer_that_its_english_does(sample_system, sample_system_in, code, talk, said, english):
    theirs = converse(sample_system_in(code), *BEFORE[talk][code], said)[-1]
    assert theirs.domain == "flights"
    assert outcome(theirs) == outcome(converse(sample_system, *BEFORE[talk]["en"], english)[-1])
    assert not re.search(
        "[A-Za-z]{4}" if code == "cmn" else r"\b(the|and|flights?|airport|class|de el)\b", theirs.reply
    )


@pytest.mark.parametrize(
    ("code", "said", "is_held"),
    [
        *(("es", said, True) for said in ("sí", "sí, resérvelo")),
        *(("es", said, False) for said in ("no lo quiero", "no, no reserve", "tal vez", "sí, pero el viernes")),
        *(("cmn", said, True) for said in ("要", "是", "可以")),
        *(("cmn", said, False) for said in ("不要", "不可以", "可以吗", "我想要的是", "好，但是", "要不要订呢")),
    ],
)
def test_only_a_plain_yes_holds_a_trip(sample_system_in, code, said, is_held):
    record = converse(sample_system_in(code), *BEFORE["booking"][code], said)[-1]
    assert any(row.get("status") == "held" for row in record.answer or ()) == is_held


@pytest.mark.parametrize("code", ["es", "cmn"])
def test_every_prompt_is_translated(sample_system_in, code):
    english = sample_system_in(code).generator.in_language("en")
    theirs = english.in_language(code)
    for ours, translated in ((english.prompts, theirs.prompts), (english.keypad_prompts, theirs.keypad_prompts)):
        levels = {key: len(wordings) for key, wordings in ours.items() if key.startswith("flights.")}
        assert {key: len(translated.get(key, ())) for key in levels} == levels


@pytest.mark.parametrize(
    ("code", "said", "meant"),
    [
        ("es", "el vuelo más barato de Miami a Nueva York", "What is the cheapest flight from Miami to New York?"),
        ("cmn", "明天从费城飞芝加哥多少钱", "How much is the flight from Philadelphia to Chicago tomorrow?"),
        ("cmn", "取消我的预订", "Cancel my booking."),
    ],
)
def test_the_meaning_is_said_back_in_english(sample_system_in, code, said, meant):
    assert converse(sample_system_in(code), said)[-1].english["heard"] == meant


def test_every_meaning_can_be_said_back_in_every_language(sample_system):
    flights, context = sample_system.domains["flights"], Context(MONDAY_MORNING, Topic(), True, "flights")
    scenarios = (each for path in flights.prompts.parent.glob("scenarios/*.yaml") for each in read_scenarios(path))
    sentences = {step.say for scenario in scenarios for step in scenario.turns if step.say}
    sentences |= {english for talk in WORDINGS["es"].values() for english in talk.values()}
    messages = [
        message
        for sentence in sorted(sentences)
        for message in flights.paraphrase(flights.parse(sentence, context).acts, MONDAY_MORNING)
    ]
    assert len(messages) > 100
    for code in ("en", "es", "cmn"):
        assert {language for language, _ in sample_system.generator.in_language(code).parts(messages)} == {code}
