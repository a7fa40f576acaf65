"""Keys, barge-in and the closing question, as a line sees them. The scenario files hold whole calls."""

from random import Random

import pytest

from agent.dialogue.keypad import readings_of_time
from agent.runtime.conversation import Conversation
from agent.speech.hypothesis import Hypothesis
from agent.turnlog.records import Interruption
from tests.systems import MONDAY_MORNING, system_over

A_RIDE = "next 61C from downtown to Homestead"


def greeted(system):
    conversation = Conversation(system, "test", MONDAY_MORNING)
    conversation.greet()
    return conversation


@pytest.fixture(scope="module")
def rating_system(tmp_path_factory):
    system = system_over(None, tmp_path_factory.mktemp("logs"), dialogue={"ask_rating": True})
    yield system
    system.close()


def test_the_line_is_told_how_to_collect_keys(sample_system):
    conversation, seen = greeted(sample_system), []
    for keys in ("*", "1", "#", "61", "3"):
        draft = conversation.draft(keys=keys)
        conversation.commit(draft)
        seen.append((draft.run.token["expect"], draft.run.token["one_key"]))
    assert seen == [(None, True), ("digits", False), ("digits", False), (None, True), (None, True)]
    after_speech = greeted(sample_system).draft(text=A_RIDE).run.token
    assert (after_speech["expect"], after_speech["one_key"]) == (None, False)


def test_every_keypad_wording_replaces_a_prompt(sample_system):
    assert sample_system.generator.keypad_prompts.keys() <= sample_system.generator.prompts.keys()


@pytest.mark.parametrize(
    ("digits", "times"),
    [("530", ["05:30", "17:30"]), ("0530", ["05:30"]), ("1730", ["17:30"]), ("12", ["00:00", "12:00"]), ("575", [])],
)
def test_a_keyed_time(digits, times):
    assert readings_of_time(digits) == times


@pytest.mark.parametrize("seed", range(12))
def test_any_keys_get_a_reply_that_keys_can_answer(sample_system, seed):
    chance, conversation = Random(seed), greeted(sample_system)
    entries = [*"1112223345567#", "*", "7045", "7003", "61", "530", "748", "267", "105", "0000", "A", "1#2"]
    for keys in [str(seed % 3 + 1), *chance.choices(entries, k=14)]:
        record = conversation.turn(keys=keys)
        assert not record.error
        if record.ended:
            break
        assert "press" in record.reply.lower() and " say " not in record.reply.lower(), record.reply


def test_no_yes_books_before_the_read_back_is_heard(sample_system):
    conversation = greeted(sample_system)
    conversation.turn(text="book a flight from Pittsburgh to Boston tomorrow morning")
    words = conversation.turn(text="the first one").reply.split()
    for count in range(words.index("dollars.") + 1):
        cut = Interruption(heard_s=1, heard_text=" ".join(words[:count]))
        for given in ({"text": "yes"}, {"text": "yes book it"}, {"keys": "1"}):
            draft = conversation.draft(**given, interruption=cut)
            assert not conversation.has_acted(draft) and "dollars" in draft.record.reply, (count, given)


def test_a_turn_starts_from_ready_made_parses(sample_system):
    first = greeted(sample_system).turn(text=A_RIDE)
    again = greeted(sample_system).turn(nbest=first.nbest, parses=first.parses, typed=True)
    assert (again.reply, again.parses) == (first.reply, first.parses) and "parse" not in again.timings_ms


@pytest.mark.parametrize(
    ("answers", "rating"),
    [
        ([{"keys": "4"}], 4),
        ([{"text": "I'd give it two out of five"}], 2),
        ([{"nbest": [Hypothesis("for", 0.6), Hypothesis("four", 0.3)]}], 4),
        ([{"text": "seven"}, {"text": "one"}], 1),
        ([{"text": "three or four"}, {"keys": "9"}], None),
        ([{"text": "no thanks"}], None),
        ([{}], None),
    ],
)
def test_the_closing_rating(rating_system, answers, rating):
    conversation = greeted(rating_system)
    conversation.turn(text=A_RIDE)
    assert not conversation.turn(text="goodbye").ended
    *earlier, last = (conversation.turn(**answer) for answer in answers)
    assert last.ended and not any(record.ended for record in earlier)
    assert last.model_dump().get("rating") == rating
    assert last.belief["route"][0]["value"] == "61C"


def test_no_rating_is_asked_by_default_or_of_an_empty_call(sample_system, rating_system):
    conversation = greeted(sample_system)
    conversation.turn(text=A_RIDE)
    assert conversation.turn(text="goodbye").ended
    assert greeted(rating_system).turn(text="goodbye").ended
