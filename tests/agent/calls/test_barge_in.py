"""What stops a prompt and what does not, on virtual time."""

import numpy as np
import pytest
from scipy import signal

from agent.speech.audio import Audio
from telephony.line import Key
from tests.echoes import hybrid, loudspeaker, mobile, through_codec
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


@pytest.mark.parametrize("delay_s", [0.053, 0.31])
@pytest.mark.parametrize("path", [hybrid, loudspeaker, mobile])
def test_nor_does_an_echo_that_a_line_or_a_room_has_changed(path, delay_s):
    room = Room(echo=0.5, echo_delay_s=delay_s, echo_path=path)
    assert call(room, talker()).turns == ["silence"]
    assert room.cuts == []


def test_an_echo_garbled_by_a_vocoder_pauses_a_prompt_once_at_most():
    room = Room(echo=0.5, echo_path=lambda audio: through_codec(audio, "lpc10"))
    assert call(room, talker(judge=lambda audio: ("wordless", False))).turns == ["silence"]
    assert len(room.cuts) <= 1


@pytest.mark.parametrize("start_s", [0.2, 0.6])
@pytest.mark.parametrize("voice", ["rms", "awb"])
@pytest.mark.parametrize("path", [None, hybrid, mobile])
def test_a_caller_who_does_not_wait_for_the_greeting_stops_it_and_is_heard_whole(path, voice, start_s):
    said = words("when is the next bus to downtown", voice)
    room = Room((start_s, said), echo=FIFTEEN_DB_DOWN if path else 0.0, echo_path=path)
    [heard] = call(room, talker()).turns
    assert 0 < room.cuts[0] - start_s < 0.35
    start = signal.correlate(heard.samples(), said.samples(), "valid").argmax()
    wrong = heard.samples()[start:][: len(said.samples())] - said.samples()
    assert np.linalg.norm(wrong) < 0.2 * np.linalg.norm(said.samples())


def test_a_caller_who_is_quieter_than_our_echo_stops_the_prompt_and_is_heard_without_it():
    said = Audio.from_samples(words("wait a moment").samples() / 3, RATE_HZ)
    room = Room((2.6, said), echo=1.0, echo_path=hybrid)
    [heard] = call(room, talker()).turns
    assert room.cuts[0] - 2.6 < 0.35
    echo = room.returned[round((2.6 - room.echo_delay_s) * RATE_HZ) : round(room.cuts[0] * RATE_HZ)]
    assert abs((heard.samples() ** 2).sum() - (said.samples() ** 2).sum()) < (echo**2).sum() / 5


def test_an_echo_whose_delay_jumps_does_not_stop_the_prompt():
    class Jumpy(Room):
        async def receive(self):
            self.echo_delay_s = 0.15 if self.frames < 110 else 0.27
            return await super().receive()

    room = Jumpy(echo=0.5, echo_path=hybrid)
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
