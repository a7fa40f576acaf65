"""A line on virtual time, on which sounds and events happen at set moments, and a scripted partner for it."""

import asyncio

import numpy as np

from agent.calls.agenda import Agenda
from agent.calls.call import run_call
from agent.calls.partner import Answer, Hearing, Utterance
from agent.runtime.settings.calls import CallSettings
from agent.speech.audio import Audio
from telephony.line import Sound
from tests.virtual_time import InlinePool, now, run_virtually
from tests.voices import chain, silence, spoken, tight

RATE_HZ = 8000
GOODBYE = Utterance(("goodbye",), ends_call=True)
KEEP_LISTENING = Utterance(())
SETTINGS = CallSettings(no_input_timeout_s=5, longest_utterance_s=4, longest_call_s=60)


def words(text, voice="rms"):
    return tight(spoken(text, voice, RATE_HZ))


class Room:
    """What we play comes back at `echo` gain, `echo_delay_s` late, and as `echo_path` changes it."""

    kind, rate_hz = "room", RATE_HZ

    def __init__(
        self, *script, echo=0.0, echo_delay_s=0.15, echo_path=None, stops_at=np.inf, transfer_works=None, seconds=90
    ):
        self.track, self.output = np.zeros(seconds * RATE_HZ), np.zeros(seconds * RATE_HZ)
        self.echo_path, self.returned = echo_path, np.zeros(seconds * RATE_HZ) if echo_path else self.output
        self.events = [(at, event) for at, event in script if not isinstance(event, Audio)]
        self.echo, self.echo_delay_s, self.stops_at = echo, echo_delay_s, stops_at
        self.frames, self.playing_until, self.hung_up_at = 0, 0.0, None
        self.can_transfer, self.transfer_works, self.transfers = transfer_works is not None, transfer_works, []
        self.cuts = []
        for at, sound in script:
            if isinstance(sound, Audio):
                self.track[round(at * RATE_HZ) :][: len(sound.pcm) // 2] += sound.samples()

    async def receive(self):
        if self.events and self.events[0][0] <= now():
            return self.events.pop(0)[1]
        start = self.frames * 160
        self.frames += 1
        await asyncio.sleep(self.frames * 0.02 - now() if now() < self.stops_at else 1000)
        echoed = start - round(self.echo_delay_s * RATE_HZ)
        samples = self.track[start:][:160] + (self.echo * self.returned[echoed:][:160] if echoed >= 0 else 0)
        return Sound(Audio.from_samples(samples, RATE_HZ).pcm, RATE_HZ)

    def play(self, sound):
        audio, start = Audio(sound.pcm, sound.rate_hz), max(now(), self.playing_until)
        self.output[round(start * RATE_HZ) :][: len(sound.pcm) // 2] = audio.samples()
        if self.echo_path:
            changed = self.echo_path(audio).samples()
            self.returned[round(start * RATE_HZ) :][: len(changed)] += changed
        self.playing_until = start + audio.duration_s

    async def played(self):
        await asyncio.sleep(self.playing_until - now())

    def stop_playing(self):
        unheard_s = max(0.0, self.playing_until - now())
        if unheard_s > 0.001:
            self.cuts.append(now())
            self.returned[round(now() * RATE_HZ) :] = 0
            self.output[round(now() * RATE_HZ) :], self.playing_until = 0, now()
        return unheard_s

    async def transfer(self, target):
        self.transfers.append(target)
        return self.transfer_works

    async def hang_up(self):
        self.hung_up_at = now()

    def has_played(self, audio, after_s=0.0):
        return audio.pcm in Audio.from_samples(self.output[round(after_s * RATE_HZ) :], RATE_HZ).pcm


class Agent:
    """Gives its replies in order, the last one for ever, and notes the turns that were committed and when."""

    def __init__(self, *replies, greeting=("where are you leaving from",), expect=None, judge=None):
        self.replies, self.greeting, self.expect = list(replies), greeting, expect
        self.judge = judge or (lambda audio: ("complete", True))
        self.turns, self.times, self.interruptions, self.causes, self.notices = [], [], [], [], []

    def greet(self):
        return Answer(Utterance(self.greeting, expect=self.expect), lambda gap_s: None)

    def hear(self, audio, interruption):
        completeness, takes_floor = self.judge(audio)
        return Hearing(completeness, lambda: self.hear_keys(audio, interruption), takes_floor)

    def hear_keys(self, turn, interruption, reply=None):
        def commit(gap_s):
            self.turns.append(turn)
            self.times.append(now())
            self.interruptions.append(interruption)
            self.replies = self.replies[1:] or self.replies

        if isinstance(reply := reply or self.replies[0], Exception):
            raise reply
        return Answer(reply, commit)

    def hear_silence(self):
        return self.hear_keys("silence", None, GOODBYE)

    def notice(self, name):
        self.notices.append(name)
        return Utterance(("sorry",), ends_call=True)

    def voice(self, phrase):
        return chain(words(phrase, "slt"), silence(0.25))

    def close(self, cause):
        self.causes.append(cause)


def call(room, agent, settings=SETTINGS, hooks=None, agenda=None, **changes):
    agenda = agenda or Agenda(InlinePool(), clock=now)
    run_virtually(run_call(room, agent, settings.model_copy(update=changes), agenda, **hooks or {}))
    return agent
