"""What stops a prompt and what does not, on virtual time."""

import numpy as np
import pytest

from agent.speech.audio import Audio
from telephony.line import Key
from tests.rooms import GOODBYE, RATE_HZ, Agent, Room, call, words
from tests.voices import hiss

PROMPT = ("there are three buses this morning,", "the first leaves at nine,", "and the last leaves at eleven.")
FIFTEEN_DB_DOWN = 10 ** (-15 / 20)


def talker(**options):
    return Agent(GOODBYE, greeting=PROMPT, **options)


def cough():
    burst = hiss(0.35, 0.3).samples()
    return Audio.from_samples(burst * np.exp(-np.arange(len(burst)) / 1000), RATE_HZ)


@pytest.mark.parametrize("delay_s", [0.04, 0.15, 0.4, 0.7])
@pytest.mark.parametrize("gain", [0.02, FIFTEEN_DB_DOWN, 1.0])
def test_our_own_echo_never_stops_the_prompt(gain, delay_s):
    room = Room(echo=gain, echo_delay_s=delay_s)
    assert call(room, talker()).turns == ["silence"]
    assert room.cuts == []


@pytest.mark.parametrize("echo", [0.0, FIFTEEN_DB_DOWN])
@pytest.mark.parametrize("text", ["no", "the next one", "wait a moment"])
def test_speech_stops_the_prompt_and_none_of_the_rest_is_played(text, echo):
    room = Room((2.6, words(text)), echo=echo)
    agent = call(room, talker())
    [cut], [heard], [interruption] = room.cuts, agent.turns, agent.interruptions
    assert cut - 2.6 < 0.25
    assert heard.duration_s > words(text).duration_s
    assert not room.output[round(cut * RATE_HZ) + 1 : round(agent.times[0] * RATE_HZ) - 1].any()
    assert interruption.heard_s == pytest.approx(cut, abs=0.03)
    assert interruption.heard_text.startswith(PROMPT[0]) and "nine" not in interruption.heard_text


def test_a_cough_does_not_stop_the_prompt():
    room = Room((2.6, cough()))
    assert call(room, talker()).turns == ["silence"]
    assert room.cuts == []


def test_uh_huh_loses_none_of_the_prompt():
    room = Room((2.6, words("uh huh")))
    assert call(room, talker(judge=lambda audio: ("complete", False))).turns == ["silence"]
    assert all(room.has_played(words(phrase, "slt")) for phrase in PROMPT)


def test_a_street_full_of_talk_cannot_keep_the_prompt_from_its_end():
    room = Room(*((2 + 1.3 * n, words("look")) for n in range(12)))
    call(room, talker(judge=lambda audio: ("complete", False)))
    assert len(room.cuts) <= 3 and room.has_played(words(PROMPT[-1], "slt"))


def test_with_barge_in_off_only_a_key_stops_the_prompt():
    room = Room((2.0, words("no")), (3.5, Key("1")), (3.6, Key("#")))
    agent = call(room, talker(), barge_in=False)
    assert agent.turns == ["1"] and room.cuts == pytest.approx([3.5], abs=0.03)
    assert agent.interruptions[0].heard_s == pytest.approx(3.5, abs=0.03)
