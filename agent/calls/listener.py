"""The caller's side of turn-taking: a line's events become turns of speech, keys or silence."""

import asyncio
import contextlib
import math
from collections import deque
from dataclasses import dataclass

from agent.calls.settings import CallSettings
from agent.speech.audio import Audio
from agent.speech.endpointer import Endpointer
from agent.speech.hypothesis import Expectation
from telephony.line import HangUp, Key, Line, Sound

MOST_KEYS = 32
MOST_WAITING_UTTERANCES = 4
# A stream that stops may only be late, so it gets this much more time than a pause does.
JITTER_S = 0.3


@dataclass(frozen=True)
class Keys:
    """A run of keys without its closing #, or a lone #."""

    keys: str


@dataclass(frozen=True)
class Silence:
    """The caller said nothing in time."""


class Listener:
    """Its only clock is the event loop's, so it runs as well on virtual time."""

    def __init__(self, settings: CallSettings) -> None:
        self._settings = settings
        self._now = asyncio.get_running_loop().time
        self._endpointer = self._new_endpointer(8000)
        self._utterances: deque[Audio] = deque(maxlen=MOST_WAITING_UTTERANCES)
        self._keys = ""
        self._last_key_at = self._last_sound_at = self._now()
        self._floor_closes_at = -math.inf
        self._news = asyncio.Event()

    async def follow(self, line: Line) -> str:
        """Take in the line's events, whoever is speaking, until it hangs up. Returns the cause."""
        while True:
            match await line.receive():
                case HangUp(cause):
                    return cause
                case Key(key):
                    self._keys, self._last_key_at = (self._keys + key)[:MOST_KEYS], self._now()
                case Sound() as sound:
                    self._take_sound(sound)
            self._news.set()

    def take_floor(self) -> None:
        """We are about to speak: from here on, sound is not the caller's. Keys still are."""
        self._floor_closes_at = -math.inf
        self._endpointer.flush()
        self._utterances.clear()

    def give_floor(self) -> None:
        """Start the no-input timer. Only speech that starts before it runs out is heard, so noise cannot stall it."""
        self._floor_closes_at = self._now() + self._settings.no_input_timeout_s

    async def next_turn(self, expect: Expectation | None) -> Audio | Keys | Silence:
        while True:
            if keys := self._finished_keys(expect):
                return keys
            if self._keys:
                wake_at = self._last_key_at + self._settings.key_timeout_s
            elif self._utterances:
                return self._utterances.popleft()
            elif self._endpointer.in_speech:
                wake_at = self._last_sound_at + self._settings.end_of_turn_silence_s + JITTER_S
                if self._now() >= wake_at and (cut_short := self._endpointer.flush()):
                    return cut_short
            elif self._now() >= (wake_at := self._floor_closes_at):
                return Silence()
            self._news.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout_at(wake_at):
                    await self._news.wait()

    def _take_sound(self, sound: Sound) -> None:
        if sound.rate_hz != self._endpointer.rate_hz:
            self._endpointer = self._new_endpointer(sound.rate_hz)
        if sound.pcm:
            self._last_sound_at = self._now()
        if self._endpointer.in_speech or self._now() < self._floor_closes_at:
            self._utterances.extend(self._endpointer.feed(sound.pcm))
        else:
            self._endpointer.overhear(sound.pcm)

    def _finished_keys(self, expect: Expectation | None) -> Keys | None:
        if not self._keys:
            return None
        paused = self._now() >= self._last_key_at + self._settings.key_timeout_s
        if expect == "yes-no":
            run, self._keys = self._keys[0], ""
        elif "#" in self._keys or paused or len(self._keys) == MOST_KEYS:
            run, _, self._keys = self._keys.partition("#")
        else:
            return None
        self._utterances.clear()  # the keys' own tones, most likely
        return Keys(run or "#")

    def _new_endpointer(self, rate_hz: int) -> Endpointer:
        return Endpointer(rate_hz, self._settings.end_of_turn_silence_s, self._settings.longest_utterance_s)
