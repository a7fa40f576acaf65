"""What we have yet to say on one call. baresip's own thread paces it, so a busy interpreter cannot delay a frame."""

import asyncio
from contextlib import suppress

import numpy as np
import soxr
from baresip import AudioInfo, AudioNotActive, AudioRestarted, CallAudio

from telephony.line import Sound


class Playback:
    """Keeps sound until it has left, since the stack's buffer is short and is lost at a hold or a change of codec."""

    def __init__(self, audio: CallAudio) -> None:
        self.rate_hz = 8000
        self.idle = asyncio.Event()
        self.idle.set()
        self._audio = audio
        self._unheard = bytearray()
        self._handed_over = 0
        """How many of the first unheard bytes are in the stack's buffer."""
        self._flushing = False

    def add(self, sound: Sound) -> None:
        self._unheard += _resampled(sound, self.rate_hz)
        if self._unheard:
            self.idle.clear()

    def drop(self) -> float:
        """Fall silent, and return how many seconds went unheard."""
        with suppress(AudioNotActive):
            self._forget_played(self._audio.stats().tx_buffered)
        unheard_s = len(self._unheard) / 2 / self.rate_hz
        self._unheard.clear()
        self.take_back()
        self.idle.set()
        return unheard_s

    def take_back(self) -> None:
        """Empty the stack's buffer. What was in it will be handed over again."""
        if self._handed_over:
            self._handed_over, self._flushing = 0, True
            with suppress(AudioNotActive, AudioRestarted):
                self._audio.flush_tx()

    def top_up(self, info: AudioInfo) -> None:
        if not info.tx_ready:
            return self.take_back()
        # A flush happens at the stack's next frame, and would take new sound with it.
        self._flushing = self._flushing and info.tx_buffered > 0
        if self._flushing:
            return
        if info.tx_sample_rate != self.rate_hz:
            self._unheard = bytearray(_resampled(Sound(bytes(self._unheard), self.rate_hz), info.tx_sample_rate))
            self.rate_hz, self._handed_over = info.tx_sample_rate, 0
        self._forget_played(info.tx_buffered)
        room = (info.tx_capacity - info.tx_buffered) // 2 * 2
        self._handed_over += self._audio.write(self._unheard[self._handed_over : self._handed_over + room])
        if not self._unheard:
            self.idle.set()

    def _forget_played(self, buffered: int) -> None:
        played = max(0, self._handed_over - buffered)
        del self._unheard[:played]
        self._handed_over -= played


def _resampled(sound: Sound, rate_hz: int) -> bytes:
    if sound.rate_hz == rate_hz:
        return sound.pcm
    return bytes(soxr.resample(np.frombuffer(sound.pcm, np.int16), sound.rate_hz, rate_hz).tobytes())
