"""The dialling side's view of a call: the far end's sound, cut into replies."""

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from agent.speech.audio import Audio
from telephony.line import HangUp, Line, Sound

AUDIBLE = 0.005
# Longer than the pause between two sentences of a reply.
QUIET_S = 1.5
BROKEN_OFF_S = 0.4
LONGEST_REPLY_S = 120
_POLL_S = 0.02


@dataclass(frozen=True)
class Reply:
    audio: Audio
    gap_s: float | None
    """Since the end of our turn, or the start of the call. None if it answers neither."""


def level(pcm: bytes) -> float:
    """RMS, of full scale."""
    return float(np.sqrt(np.mean(Audio(pcm, 8000).samples() ** 2))) if pcm else 0.0


class Ear:
    def __init__(self, on_reply: Callable[[Reply], object]) -> None:
        self._on_reply = on_reply
        self._now = asyncio.get_running_loop().time
        self._pcm, self._rate_hz, self._last_loud_at = bytearray(), 8000, 0.0
        self._gap_s: float | None = None
        self._turn_ended_at: float | None = self._now()
        self.replies = 0

    async def follow(self, line: Line, on_sound: Callable[[Sound], None]) -> str:
        """Listen until the far end hangs up, and return the cause."""
        try:
            while not isinstance(event := await line.receive(), HangUp):
                if isinstance(event, Sound):
                    on_sound(event)
                    self._take(event)
            return event.cause
        finally:
            self.end_reply()

    def end_turn(self) -> None:
        self._turn_ended_at = self._now()
        if self._now() - self._last_loud_at > BROKEN_OFF_S:
            self.end_reply()

    async def reply_within(self, seconds: float) -> bool:
        """Wait for the reply to our last turn to begin within that time, and then to end."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._turn_ended_at is not None:
                    await asyncio.sleep(_POLL_S)
        # Some lines send no frames while they are silent.
        while self._pcm and self._now() < self._last_loud_at + QUIET_S:
            await asyncio.sleep(_POLL_S)
        self.end_reply()
        return self._turn_ended_at is None

    def end_reply(self) -> None:
        if self._pcm:
            self.replies += 1
            self._on_reply(Reply(Audio(bytes(self._pcm), self._rate_hz), self._gap_s))
            self._pcm.clear()

    def _take(self, sound: Sound) -> None:
        is_loud, paused_s = level(sound.pcm) > AUDIBLE, self._now() - self._last_loud_at
        # A prompt that we spoke over is not the reply, however soon that follows.
        is_new = is_loud and self._turn_ended_at is not None and paused_s > BROKEN_OFF_S
        is_endless = len(self._pcm) > 2 * LONGEST_REPLY_S * self._rate_hz
        if paused_s >= QUIET_S or is_new or is_endless or sound.rate_hz != self._rate_hz:
            self.end_reply()
        if is_loud and not self._pcm:
            self._gap_s = None if self._turn_ended_at is None else self._now() - self._turn_ended_at
            self._rate_hz, self._turn_ended_at = sound.rate_hz, None
        if is_loud:
            self._last_loud_at = self._now()
        if is_loud or self._pcm:
            self._pcm += sound.pcm
