"""The caller's side of turn-taking: a line's events become speech, keys or silence."""

import asyncio
import contextlib
import math
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from agent.calls.keypad import Keypad
from agent.runtime.settings.calls import CallSettings
from agent.speech.audio import Audio
from agent.speech.listening.endpointer import Endpointer
from agent.speech.listening.frames import FRAME_S, frames_in
from agent.speech.listening.tune import finality
from telephony.line import Entry, HangUp, Hold, Key, Line, Patience, Sound

# A stream that stops may only be late, so it gets this much more time than a pause does.
JITTER_S = 0.3
BUNCHING_S = 0.1
# The words so far are recognized once the sound has died away for this long. Half of such stops are within a turn.
EAGER_STILL_S = 0.08
# When work may not be wasted, it is longer than the stop before a "t", and longer still if the tune is unfinished.
CAREFUL_STILL_S, STILL_S_PER_FINALITY = 0.14, 0.04


@dataclass(frozen=True)
class Speech:
    """The caller's turn up to a pause."""

    audio: Audio
    sounding_s: float
    ended_at: float
    finality: float
    """Above 0, the tune sounds finished."""
    is_capped: bool = False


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
        self._keypad = Keypad(settings.key_timeout_s)
        self._capped: Speech | None = None
        self._has_given_capped = False
        self._frames_before_turn = self._frames_at_pause = 0
        self._dropped: tuple[Audio | None, int] = None, 0
        self._tune = -1, 0.0
        self._last_sound_at = self._last_speech_at = self._now()
        self._floor_closes_at: float | None = None
        self._is_interruptible = False
        self.is_on_hold = self.is_patient = False
        self.entries: deque[Entry] = deque()
        self._news = asyncio.Event()

    async def follow(self, line: Line) -> str:
        """Take in the line's events, whoever is speaking, until it hangs up. Returns the cause."""
        while True:
            match await line.receive():
                case Sound() as sound:
                    if self.is_on_hold or not self._take_sound(sound):
                        continue
                case HangUp(cause):
                    return cause
                case Key(key):
                    self._keypad.press(key, self._now())
                case Entry() as entry:
                    self.entries.append(entry)
                case Patience():
                    self.is_patient = True
                case Hold(on) if on != self.is_on_hold:
                    self.is_on_hold = on
                    self.drop_speech()
                    if self._floor_closes_at is not None:
                        self.give_floor()
            self._news.set()

    def enter(self, given: Mapping[str, Any]) -> None:
        """An entry that did not come over the line."""
        self.entries.append(Entry(given))
        self._news.set()

    def expect_echo(self, sound: Audio, at: float) -> None:
        self._endpointer.echo.send(frames_in(at), sound)

    def expect_no_more_echo(self) -> None:
        self._endpointer.echo.stop(frames_in(self._now()))

    def take_floor(self, is_interruptible: bool) -> None:
        self._floor_closes_at, self._is_interruptible = None, is_interruptible
        self.drop_speech()

    def give_floor(self, for_s: float | None = None) -> None:
        """Start the no-input timer. Only speech that starts before it runs out is heard, so noise cannot stall it."""
        self._floor_closes_at = self._now() + (self._settings.no_input_timeout_s if for_s is None else for_s)

    def shorten_floor(self, to_s: float) -> None:
        self.give_floor(min(to_s, (self._floor_closes_at or 0.0) - self._now()))

    def drop_speech(self) -> None:
        self._dropped = self._endpointer.flush(), self._frames_before_turn
        self._capped, self._frames_before_turn = None, self._endpointer.speech_frames

    async def goes_on_by(self, moment: float) -> bool:
        """Whether the caller speaks again that soon. If so, it is all one with the speech that was last dropped."""
        while not self._has_cut_in() and self._now() < moment:
            await self._news_by(moment)
        earlier, frames_before = self._dropped
        if not (earlier and self._endpointer.in_speech):
            return False
        self._endpointer.prepend(earlier)
        self._frames_before_turn = frames_before
        return True

    async def cut_in(self) -> None:
        """Wait for a reason to stop our prompt."""
        await self._until(self._has_cut_in)

    async def off_hold(self) -> None:
        await self._until(lambda: not self.is_on_hold or self.entries)

    async def next_turn(self, one_key: bool, is_eager: Callable[[], bool]) -> Speech | Keys | Entry | Silence:
        """Speech comes at each pause, and stays open until it is dropped."""
        while True:
            if self.entries:
                self.drop_speech()
                return self.entries.popleft()
            if self.is_on_hold:
                wake_at = math.inf
            elif keys := self._keypad.finished_run(self._now(), one_key):
                self.drop_speech()  # the keys' own tones, most likely
                return Keys(keys)
            elif self._keypad.has_keys:
                wake_at = self._keypad.run_ends_at
            elif self._capped:
                self._has_given_capped = True
                return self._capped
            elif self._endpointer.in_speech:
                still_s, needed_s = self._endpointer.still_s + self._unsent_s(), EAGER_STILL_S
                if still_s > needed_s - FRAME_S / 2 and not is_eager():
                    needed_s = CAREFUL_STILL_S - STILL_S_PER_FINALITY * self._finality()
                if still_s > needed_s - FRAME_S / 2:
                    self._frames_at_pause = self._endpointer.sounding_frames
                    return self._speech(self._endpointer.so_far(), self._finality())
                wake_at = self._last_sound_at + JITTER_S + needed_s - self._endpointer.still_s
            elif self._now() >= (wake_at := self._floor_closes_at or 0.0):
                return Silence()
            await self._news_by(wake_at)

    def has_moved_on(self) -> bool:
        """Something has happened since the last `Speech`, which is then not the whole turn."""
        if self._capped:
            return not self._has_given_capped
        has_resumed = self._endpointer.sounding_frames != self._frames_at_pause
        return has_resumed or self._keypad.has_keys or bool(self.entries) or not self._endpointer.in_speech

    async def moved_on(self) -> None:
        await self._until(self.has_moved_on)

    async def pause_lasts(self, seconds: float) -> bool:
        while not (self._capped or self.has_moved_on()) and not self.has_paused(seconds):
            await self._news_by(self._pause_reaches(seconds))
        return not self.has_moved_on()

    def has_paused(self, seconds: float) -> bool:
        return self._pause_s() >= seconds - FRAME_S / 2

    def _has_cut_in(self) -> bool:
        return self._endpointer.in_speech or self._keypad.has_keys or self.is_on_hold or bool(self.entries)

    def _finality(self) -> float:
        """Worked out once for each pause."""
        if self._tune[0] != self._endpointer.speech_frames:
            self._tune = self._endpointer.speech_frames, finality(self._endpointer.so_far())
        return self._tune[1]

    def _pause_s(self) -> float:
        return self._endpointer.pause_s + self._unsent_s()

    def _unsent_s(self) -> float:
        return max(0.0, self._now() - self._last_sound_at - JITTER_S)

    def _pause_reaches(self, seconds: float) -> float:
        """When, if no more sound were to come."""
        return self._last_sound_at + JITTER_S + seconds - self._endpointer.pause_s + 1e-3

    def _speech(self, audio: Audio, finality: float = 0.0, is_capped: bool = False) -> Speech:
        sounding_s = (self._endpointer.speech_frames - self._frames_before_turn) * FRAME_S
        return Speech(audio, sounding_s, self._last_speech_at, finality, is_capped)

    async def _until(self, condition: Callable[[], object]) -> None:
        while not condition():
            await self._news_by(math.inf)

    async def _news_by(self, moment: float) -> None:
        self._news.clear()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout_at(moment if moment < math.inf else None):
                await self._news.wait()

    def _take_sound(self, sound: Sound) -> bool:
        """Whether it is news. Most frames are more of the same silence or speech, and should wake nobody."""
        before = self._endpointer.in_speech, self._endpointer.pause_s
        if sound.rate_hz != self._endpointer.rate_hz:
            echo = self._endpointer.echo
            self._endpointer, self._frames_before_turn = self._new_endpointer(sound.rate_hz), 0
            self._endpointer.echo.take_over(echo)
        if not sound.pcm:
            return True
        endpointer, now = self._endpointer, self._now()
        if self._floor_closes_at is None:
            endpointer.welcome = "insistent" if self._is_interruptible else "none"
        else:
            endpointer.welcome = "any" if now < self._floor_closes_at else "none"
        began_at = now - len(sound.pcm) / 2 / sound.rate_hz
        endpointer.echo.keep_up(frames_in(began_at - BUNCHING_S), frames_in(began_at))
        heard_before = endpointer.speech_frames
        ended = endpointer.feed(sound.pcm)
        self._last_sound_at = now
        if endpointer.speech_frames != heard_before:
            self._last_speech_at = now - endpointer.pause_s
        if ended and not self._capped:
            self._capped, self._has_given_capped = self._speech(ended[0], is_capped=True), False
        return bool(ended or endpointer.pause_s) or before != (endpointer.in_speech, 0)

    def _new_endpointer(self, rate_hz: int) -> Endpointer:
        # No pause ends an utterance here: how long one must be depends on the words.
        longest_s = self._settings.longest_utterance_s
        return Endpointer(rate_hz, longest_s, longest_s)
