"""Turn-taking on virtual time, with the real endpointer and a synthetic caller."""

import asyncio

import numpy as np
import pytest

from agent.calls.call import run_call
from agent.calls.partner import Utterance
from agent.calls.settings import CallSettings
from agent.speech.audio import Audio
from telephony.line import HangUp, Key, Sound
from tests.virtual_time import InlinePool, now, run_virtually
from tests.voices import chain, silence, spoken, tight

GOODBYE = Utterance(("goodbye",), ends_call=True)
KEEP_LISTENING = Utterance(())
SETTINGS = CallSettings(no_input_timeout_s=5, longest_utterance_s=4, longest_call_s=60)


def words(text):
    return tight(spoken(text, rate_hz=8000))


def prompt_s():
    return words("where are you leaving from").duration_s


class Room:
    """A line on which sounds and events happen at set times. What we play comes back at `echo` gain, 150 ms late."""

    rate_hz = 8000

    def __init__(self, *script, echo=0.0, stops_at=np.inf):
        self.track = np.zeros(70 * 8000)
        self.events = [(at, event) for at, event in script if not isinstance(event, Audio)]
        self.echo, self.stops_at, self.frames, self.playing_until, self.hung_up_at = echo, stops_at, 0, 0.0, None
        for at, sound in script:
            if isinstance(sound, Audio):
                self.mix(at, sound.samples())

    def mix(self, at, samples):
        self.track[round(at * 8000) :][: len(samples)] += samples

    async def receive(self):
        if self.events and self.events[0][0] <= now():
            return self.events.pop(0)[1]
        self.frames += 1
        await asyncio.sleep(self.frames * 0.02 - now() if now() < self.stops_at else 1000)
        return Sound(Audio.from_samples(self.track[(self.frames - 1) * 160 :][:160], 8000).pcm, 8000)

    def play(self, sound):
        audio, start = Audio(sound.pcm, sound.rate_hz), max(now(), self.playing_until)
        self.mix(start + 0.15, self.echo * audio.samples())
        self.playing_until = start + audio.duration_s

    async def played(self):
        await asyncio.sleep(self.playing_until - now())

    async def hang_up(self):
        self.hung_up_at = now()


class Agent:
    """Gives its replies in order, the last one for ever, and notes what it was told and when."""

    def __init__(self, *replies, expect=None):
        self.replies, self.expect, self.turns, self.times, self.causes = list(replies), expect, [], [], []

    def greet(self):
        return Utterance(("where are you leaving from",), expect=self.expect)

    def hear(self, turn):
        self.turns.append(turn)
        self.times.append(now())
        reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        if isinstance(reply, Exception):
            raise reply
        return reply

    hear_keys = hear

    def hear_silence(self):
        self.turns.append("silence")
        self.times.append(now())
        return GOODBYE

    def voice(self, phrase):
        return chain(words(phrase), silence(0.25))

    def close(self, cause):
        self.causes.append(cause)


def call(room, agent):
    run_virtually(run_call(room, agent, SETTINGS, InlinePool()))
    return agent


def test_a_turn_is_heard_whole_and_the_line_drops_after_the_last_phrase():
    said, reply = words("leaving from downtown"), Utterance(("thank you", "goodbye"), ends_call=True)
    room = Room((3, said))
    agent = call(room, Agent(reply))
    [heard] = agent.turns
    assert said.pcm in heard.pcm
    assert agent.times[0] == pytest.approx(3 + said.duration_s + SETTINGS.end_of_turn_silence_s, abs=0.15)
    assert room.hung_up_at == pytest.approx(agent.times[0] + sum(agent.voice(p).duration_s for p in reply.phrases))
    assert agent.causes == ["finished"]


@pytest.mark.parametrize("echo", [0.0, 0.18, 1.0])
def test_our_own_prompt_is_not_the_caller_and_silence_is_timed_from_its_end(echo):
    agent = call(Room(echo=echo), Agent(GOODBYE))
    assert agent.turns == ["silence"]
    assert agent.times == pytest.approx([prompt_s() + 5])


@pytest.mark.parametrize(("text", "delay_s"), [("no", 0.0), ("no", 0.1), ("downtown", 0.0), ("to the airport", -0.1)])
def test_a_caller_who_starts_as_the_prompt_ends_loses_nothing(text, delay_s):
    [heard] = call(Room((prompt_s() + delay_s, words(text))), Agent(GOODBYE)).turns
    assert words(text).pcm in heard.pcm


def test_a_prompt_answer_is_heard_over_the_tail_of_an_echo():
    [heard] = call(Room((prompt_s(), words("no")), echo=0.18), Agent(GOODBYE)).turns
    assert heard.duration_s > words("no").duration_s


@pytest.mark.parametrize(
    ("pressed", "expect", "runs", "first_at"),
    [
        ("61#", None, ["61"], 3.5),
        ("61", None, ["61"], 5.25),
        ("#", None, ["#"], 3),
        ("1#23", None, ["1", "23"], 3.25),
        ("1", "yes-no", ["1"], 3),
    ],
)
def test_keys_are_gathered_until_pound_or_a_pause(pressed, expect, runs, first_at):
    room = Room(*((3 + n / 4, Key(key)) for n, key in enumerate(pressed)))
    agent = call(room, Agent(KEEP_LISTENING, expect=expect))
    assert agent.turns == [*runs, "silence"]
    assert agent.times[0] == pytest.approx(first_at, abs=0.03)


def test_a_key_pressed_during_the_prompt_is_kept():
    assert call(Room((0.5, Key("1"))), Agent(GOODBYE, expect="yes-no")).turns == ["1"]


def test_a_sound_with_no_words_does_not_restart_the_silence_timer():
    agent = call(Room((3, words("um"))), Agent(KEEP_LISTENING))
    assert agent.turns[1:] == ["silence"]
    assert agent.times[1] == pytest.approx(prompt_s() + 5)


def test_endless_talk_is_cut_into_capped_turns_and_the_silence_timer_still_fires():
    agent = call(Room((2, chain(*[words("and so on and so forth")] * 25))), Agent(KEEP_LISTENING))
    assert agent.turns[-1] == "silence" and agent.times[-1] < prompt_s() + 5 + 4.1
    assert max(turn.duration_s for turn in agent.turns[:-1]) == 4


def test_a_stream_that_stops_in_mid_word_is_closed_by_a_timer():
    agent = call(Room((3, words("leaving from downtown")), stops_at=3.8), Agent(GOODBYE))
    assert agent.turns[0].duration_s > 0.8
    assert agent.times[0] < 5


def test_a_call_that_never_ends_is_capped():
    agent = Agent(GOODBYE)
    agent.hear_silence = lambda: KEEP_LISTENING
    assert call(Room(), agent).causes == ["call too long"]


def test_a_hang_up_during_our_prompt_ends_the_call_at_once():
    room = Room((0.5, HangUp("caller hung up")))
    assert call(room, Agent(GOODBYE)).causes == ["caller hung up"]
    assert room.hung_up_at < 0.6


def test_a_fault_in_the_partner_is_logged_and_ends_the_call(caplog):
    room = Room((3, words("hello")))
    assert call(room, Agent(KeyError("stop"))).causes == ["fault: KeyError: 'stop'"]
    assert "Traceback" in caplog.text and room.hung_up_at


def test_a_cancelled_call_still_closes_its_partner():
    agent = Agent(GOODBYE)
    with pytest.raises(TimeoutError):
        run_virtually(asyncio.wait_for(run_call(Room(), agent, SETTINGS, InlinePool()), 1))
    assert agent.causes == ["interrupted"]
