"""Turn-taking with the real recognizer, voice and bus domain, on virtual time. The caller is a synthetic voice."""

import numpy as np
import pytest

from agent.calls.conversation_partner import CallPartner
from agent.runtime.conversation import Conversation
from agent.speech.audio import Audio
from agent.turnlog.reader import read_session
from telephony.line import HangUp
from tests.rooms import RATE_HZ, Room, call, words
from tests.systems import system_over
from tests.voices import chain, silence

FIFTEEN_DB_DOWN = 10 ** (-15 / 20)


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    system = system_over(None, tmp_path_factory.mktemp("logs"), "talk")
    yield system
    system.close()


@pytest.fixture(scope="module")
def after_greeting(system):
    room = Room((20, HangUp("done")))
    logged(system, room, no_input_timeout_s=30)
    return np.flatnonzero(room.output)[-1] / RATE_HZ + 0.6


def logged(system, room, **settings):
    conversation = Conversation(system, "test")
    call(room, CallPartner(conversation), **{"longest_utterance_s": 20, "longest_call_s": 200} | settings)
    return read_session(conversation.log.folder)


def tops(turn):
    return {slot: values[0]["value"] for slot, values in turn.belief.items()}


def test_a_pause_after_and_stays_in_the_turn(system, after_greeting):
    said = chain(words("I need a bus from Forbes and"), silence(0.8), words("Murray to downtown"))
    _, turn = logged(system, Room((after_greeting, said), (after_greeting + 7, HangUp("done")))).turns
    assert "Murray" in tops(turn)["origin"] and tops(turn)["destination"] == "downtown"


def test_digits_with_pauses_are_one_turn(system, after_greeting):
    said = chain(words("four"), silence(0.8), words("seven"), silence(0.8), words("nine"))
    _, turn = logged(system, Room((after_greeting, said), (after_greeting + 6, HangUp("done")))).turns
    assert turn.gap_ms > 1000
    assert "9" in turn.nbest[0].text or "nine" in turn.nbest[0].text.lower()


def test_a_question_over_the_greeting_and_its_echo_is_answered_and_the_log_says_what_was_heard(system):
    room = Room((2.0, words("next bus from downtown to Homestead")), (7, HangUp("done")), echo=FIFTEEN_DB_DOWN)
    greeting, turn = logged(system, room).turns
    assert turn.answer and tops(turn) | {"origin": "downtown", "destination": "Homestead"} == tops(turn)
    heard = turn.input.interruption
    assert 2.0 < heard.heard_s < 2.25
    assert heard.heard_text.startswith("Welcome") and greeting.reply.startswith(heard.heard_text + " ")


@pytest.mark.parametrize("text", ["uh huh", "okay", "yeah"])
def test_a_sign_of_listening_is_no_turn(system, after_greeting, text):
    room = Room((2.0, words(text)), (after_greeting + 3, HangUp("done")))
    assert len(logged(system, room).turns) == 1
    assert np.flatnonzero(room.output)[-1] / RATE_HZ > after_greeting - 0.6


def test_a_mumble_then_silence_gets_new_prompts_and_in_the_end_a_goodbye(system, after_greeting):
    session = logged(system, Room((after_greeting, words("mrmble grbl frnd")), seconds=120))
    replies = [turn.reply for turn in session.turns]
    assert session.end.cause == "finished" and replies[-1].endswith("Goodbye.")
    assert len(set(replies)) == len(replies) > 3


def test_endless_music_is_cut_into_capped_turns_and_the_call_ends(system):
    beat = np.arange(RATE_HZ // 2) / RATE_HZ
    notes = [np.sin(2 * np.pi * hz * beat) * np.exp(-9 * beat) * 0.3 for hz in (330, 392, 494, 440)]
    room = Room((0, Audio.from_samples(np.tile(np.concatenate(notes), 100), RATE_HZ)), seconds=240)
    session = logged(system, room, longest_utterance_s=6)
    assert session.end.cause == "finished" and not any(turn.belief for turn in session.turns)
