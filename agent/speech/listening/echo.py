"""How loud our own voice may be in what the line sends back. It works on the power of 20 ms frames."""

import math
from collections.abc import Sequence

import numpy as np

LONGEST_DELAY_FRAMES = 40
MEMORY_FRAMES = 250
LEAST_EVIDENCE_FRAMES = 10
REFIT_EVERY_FRAMES = 5
# Frames that are sent louder than this are evidence; our voice always has the same level.
LOUD_POWER = 10 ** (-34 / 10)
# The caller can only add to the echo, so a low quantile finds its gain even while both speak.
GAIN_QUANTILE = 0.25
# Delay wanders by a few frames, and a room rings on.
SPREAD = np.array([0.3, 1, 1, 1, 1, 1, 1, 0.6, 0.3, 0.15, 0.08, 0.04, 0.02])
SPREAD_EARLY_FRAMES = 3
MARGIN = 10 ** (8 / 10)


class Echo:
    """Learns a gain for each delay. Until a delay has been tried, anything may be an echo."""

    def __init__(self) -> None:
        self._sent: dict[int, float] = {}
        self._frame = 0
        self._ratios = np.full((MEMORY_FRAMES, LONGEST_DELAY_FRAMES), math.inf, np.float32)
        self._observed = 0
        self._gains = np.full(LONGEST_DELAY_FRAMES, 1e6)

    def send(self, first_frame: int, powers: Sequence[float]) -> None:
        self._forget_all_but(range(self._frame - 2 * LONGEST_DELAY_FRAMES, first_frame))
        self._sent.update(enumerate(powers, first_frame))

    def stop(self, frame: int) -> None:
        self._forget_all_but(range(self._frame - 2 * LONGEST_DELAY_FRAMES, frame + 1))

    def keep_up(self, earliest: int, latest: int) -> None:
        """Frames are counted, which evens out jitter, but the count may not stray from the clock."""
        self._frame = min(max(self._frame, earliest), latest)

    def bound(self, excess_power: float) -> float:
        """Take the next frame's power above the background, and give the most that echo could account for."""
        self._frame += 1
        delays = range(-SPREAD_EARLY_FRAMES, LONGEST_DELAY_FRAMES + len(SPREAD) - SPREAD_EARLY_FRAMES - 1)
        recent = [self._sent.get(self._frame - delay, 0.0) for delay in delays]
        if not any(recent):
            return 0.0
        sent = np.array(recent)
        self._observe(excess_power, sent[SPREAD_EARLY_FRAMES:][:LONGEST_DELAY_FRAMES])
        spread = (np.lib.stride_tricks.sliding_window_view(sent, len(SPREAD)) * SPREAD).max(axis=1)
        return float(MARGIN * (self._gains * spread).max())

    def _observe(self, power: float, sent: np.ndarray) -> None:
        ratios = np.where(sent > LOUD_POWER, power / np.maximum(sent, LOUD_POWER), math.inf)
        self._ratios[self._observed % MEMORY_FRAMES] = ratios
        self._observed += 1
        if self._observed % REFIT_EVERY_FRAMES == 0:
            counts = np.isfinite(self._ratios).sum(axis=0)
            gains = np.sort(self._ratios, axis=0)[(GAIN_QUANTILE * counts).astype(int), np.arange(len(counts))]
            self._gains = np.where(counts >= LEAST_EVIDENCE_FRAMES, gains, self._gains)

    def _forget_all_but(self, frames: range) -> None:
        self._sent = {frame: power for frame, power in self._sent.items() if frame in frames}
