"""Both sides of a call, mixed."""

import asyncio

import numpy as np

from agent.speech.audio import Audio
from telephony.line import Sound

RATE_HZ = 16_000
# Frames that come later than this follow a real pause, not jitter.
_JITTER_S = 0.2


class Recording:
    def __init__(self) -> None:
        self._now = asyncio.get_running_loop().time
        self._began_at = self._now()
        self._runs: dict[str, list[tuple[float, int, bytearray]]] = {}
        """For each side, its unbroken stretches of sound: their start, rate and samples."""

    def add(self, side: str, sound: Sound) -> None:
        runs, at = self._runs.setdefault(side, []), self._now() - self._began_at
        start_s, rate_hz, pcm = runs[-1] if runs else (0.0, 0, bytearray())
        if rate_hz == sound.rate_hz and at < start_s + len(pcm) / 2 / rate_hz + _JITTER_S:
            pcm += sound.pcm
        else:
            runs.append((at, sound.rate_hz, bytearray(sound.pcm)))

    def mixed(self) -> Audio:
        placed = [
            (round(at * RATE_HZ), Audio(bytes(pcm), rate_hz).resampled(RATE_HZ).samples())
            for runs in self._runs.values()
            for at, rate_hz, pcm in runs
        ]
        mix = np.zeros(max((start + len(samples) for start, samples in placed), default=0), np.float32)
        for start, samples in placed:
            mix[start : start + len(samples)] += samples
        return Audio.from_samples(mix, RATE_HZ)
