"""The shared parser, on a made-up domain of a few names."""

from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.discourse.acts import Act
from agent.discourse.belief import Belief
from agent.discourse.state import Message, OpenQuestion, Topic
from agent.understanding.chart import Piece
from agent.understanding.context import Context
from agent.understanding.grammar import Grammar
from agent.understanding.parser import Parser
from agent.understanding.slots import Mention, Slot

PIERS = ("Zelnick", "Orvieto", "Market", "Quarles")
SLOTS = (
    Slot("origin", reads="pier", cues=("from",)),
    Slot("destination", reads="pier", cues=("to",)),
    Slot("boat", reads="boat", takes_several=True),
)


def read_names(utterance):
    for at, word in enumerate(utterance.words):
        if label := "pier" if word.title() in PIERS else "boat" if word in ("12", "14") else None:
            yield Piece(
                at, at + 1, label, Mention((word,), [(word.title(), 1.0)], surprisal=8 if label == "pier" else 3)
            )


@pytest.fixture(scope="module")
def parse(tmp_path_factory):
    grammar = tmp_path_factory.mktemp("grammar") / "en.yaml"
    grammar.write_text("from: [from]\nto: [to]\nquery.length: [how long]\nquery.price: [how much]\n")
    parser = Parser("ferry", Grammar(grammar), SLOTS, [read_names])

    def acts(text, topic=None, meant=None):
        context = Context(datetime(2026, 3, 2), topic or Topic(), True, "ferry", meant=lambda clause: meant or {})
        return {(act.type, act.slot, act.value): act.p for act in parser.parse(text, context).acts}

    return acts


def values(acts):
    return {slot: value for kind, slot, value in acts if kind == "inform"}


@pytest.mark.parametrize(
    ("text", "origin", "destination"),
    [
        ("to Orvieto from Zelnick", "Zelnick", "Orvieto"),
        ("Zelnick Orvieto", "Zelnick", "Orvieto"),
        ("from Quarles, no sorry, Zelnick, to Orvieto", "Zelnick", "Orvieto"),
        ("from Zelnick to Quarles, I mean to Orvieto", "Zelnick", "Orvieto"),
        ("from Zelnick, sorry, to Orvieto", "Zelnick", "Orvieto"),
        ("from Market to Orvieto", "Market", "Orvieto"),
    ],
)
def test_names_take_their_roles(parse, text, origin, destination):
    acts = parse(text)
    assert values(acts) == {"origin": origin, "destination": destination}
    assert not {"negate", "unexplained"} & {kind for kind, _, _ in acts}


def test_a_bare_name_answers_the_open_question(parse):
    asked = Topic(question=OpenQuestion(Message("ask"), (Act("request", "destination"),)))
    assert values(parse("Zelnick", asked)) == {"destination": "Zelnick"}


def test_not_denies_what_is_believed_and_puts_the_other_in_its_place(parse):
    topic = Topic(Belief().with_slot("origin", {"Quarles": 1.0}).with_slot("destination", {"Market": 1.0}))
    assert parse("not Quarles, Zelnick", topic).keys() == {
        ("deny", "origin", "Quarles"),
        ("inform", "origin", "Zelnick"),
    }


def test_or_keeps_both_where_the_slot_can_and_else_leaves_a_choice(parse):
    assert values(parse("12 or 14")) == {"boat": "12|14"}
    assert parse("from Zelnick or Quarles") == {
        ("inform", "origin", "Zelnick"): 0.5,
        ("inform", "origin", "Quarles"): 0.5,
    }


@pytest.mark.parametrize("text", ["the stock market crashed", "my nephew is 12"])
def test_plain_english_beats_a_name_among_other_talk(parse, text):
    assert not values(parse(text))


@pytest.mark.parametrize(("text", "quoted"), [("to Zorblat", {"zorblat"}), ("I need to lie down", set())])
def test_only_what_looks_like_a_name_is_read_back(parse, text, quoted):
    assert {value for kind, _, value in parse(text) if kind == "unknown" and value} == quoted


def test_a_condition_that_is_not_understood_is_reported(parse):
    assert ("unexplained", "", "avoiding rough water") in parse("from Zelnick to Orvieto avoiding rough water")


def test_two_questions_are_both_kept(parse):
    assert [value for _, _, value in parse("how long is it and how much is it")] == ["length", "price"]


def test_meaning_overrules_a_scrap_of_a_phrase(parse):
    meant = {"queue": 0.9, "length": 0.001}
    assert [value for _, _, value in parse("how long do people queue", meant=meant)] == ["queue"]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PIERS, "12", "14", "from", "to", "no", "not", "or", "sorry", "and", "how", "blue"])))
def test_a_slots_values_never_share_more_than_certainty(parse, words):
    acts = parse(" ".join(words))
    for slot in SLOTS:
        assert sum(p for (kind, name, _), p in acts.items() if name == slot.name and kind != "deny") <= 1.001
