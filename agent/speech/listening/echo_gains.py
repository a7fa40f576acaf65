"""How loud an echo may be that no filter can cancel, as after a vocoder or in a hall. It works on frames' powers."""

import math
from collections import deque

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

LONGEST_DELAY_FRAMES = 40
MEMORY_FRAMES = 250
# With less, a caller who speaks over the greeting would be learned as its echo.
LEAST_EVIDENCE_FRAMES, LEAST_EVIDENCE_FRAMES_IF_WARY = 40, 10
REFIT_EVERY_FRAMES = 5
# Frames that are sent louder than this are evidence; our voice always has the same level.
LOUD_POWER = 10 ** (-34 / 10)
# The caller can only add to the echo, so a low quantile finds its gain even while both speak.
GAIN_QUANTILE = 0.25
# Delay wanders by a few frames, and a room rings on.
SPREAD = np.array([0.3, 1, 1, 1, 1, 1, 1, 0.6, 0.3, 0.15, 0.08, 0.04, 0.02])
SPREAD_EARLY_FRAMES = 3
REACH_FRAMES = LONGEST_DELAY_FRAMES + len(SPREAD) - 1
MARGIN = 10 ** (8 / 10)


class EchoGains:
    """Learns a gain for each delay. Nothing is worked out until a bound is asked for."""

    def __init__(self) -> None:
        self.is_wary = False
        """Such an echo is suspected, so anything may be one at a delay that has yet to be tried."""
        self._sent = deque([0.0] * (MEMORY_FRAMES + REACH_FRAMES), maxlen=MEMORY_FRAMES + REACH_FRAMES)
        self._heard = deque([math.inf] * MEMORY_FRAMES, maxlen=MEMORY_FRAMES)
        self._gains = np.full(LONGEST_DELAY_FRAMES, math.inf)
        self._frames_since_fit = 0

    def observe(self, sent_power: float, heard_power: float) -> None:
        """`sent_power` is of the frame `SPREAD_EARLY_FRAMES` ahead. An infinite `heard_power` is no evidence."""
        self._sent.append(sent_power)
        self._heard.append(heard_power)
        self._frames_since_fit += 1

    def bound(self) -> float:
        """The most power that echo could account for in the last frame."""
        latest_first = np.array(self._sent)[::-1]
        if self._frames_since_fit >= REFIT_EVERY_FRAMES:
            self._fit(latest_first[SPREAD_EARLY_FRAMES:])
        gains = np.where(self._gains < math.inf, self._gains, 1e6 * self.is_wary)
        return float(MARGIN * (gains[:, None] * latest_first[_SPREAD_FRAMES] * SPREAD).max())

    def _fit(self, latest_first: np.ndarray) -> None:
        self._frames_since_fit = 0
        sent = sliding_window_view(latest_first, MEMORY_FRAMES)[:LONGEST_DELAY_FRAMES]
        ratios = np.where(sent > LOUD_POWER, np.array(self._heard)[::-1] / np.maximum(sent, LOUD_POWER), math.inf)
        counts = (ratios < math.inf).sum(axis=1)
        gains = np.sort(ratios)[np.arange(LONGEST_DELAY_FRAMES), (GAIN_QUANTILE * counts).astype(int)]
        enough = LEAST_EVIDENCE_FRAMES_IF_WARY if self.is_wary else LEAST_EVIDENCE_FRAMES
        self._gains = np.where(counts >= enough, gains, self._gains)


_SPREAD_FRAMES = np.add.outer(np.arange(LONGEST_DELAY_FRAMES), np.arange(len(SPREAD)))
