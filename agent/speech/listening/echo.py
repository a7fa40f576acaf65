"""Takes our own voice out of what the line sends back, and says how much of it may be left."""

from collections import deque
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from agent.speech.audio import Audio
from agent.speech.listening.echo_gains import REACH_FRAMES, SPREAD_EARLY_FRAMES, EchoGains
from agent.speech.listening.echo_path import EchoPath, fit_path
from agent.speech.listening.frames import FRAME_S, Samples, band_powers, frames_in

# Our count of the frames may be behind the clock, so an echo may seem to come before its sound.
LEAST_DELAY_S, LONGEST_DELAY_S = -0.1, 0.9
FITTED_FRAMES = frames_in(1.0)
KEPT_FRAMES = FITTED_FRAMES + frames_in(LONGEST_DELAY_S) + 10
# A new path must leave less than this share of what the old one does. Less of a gain is a fit to the caller.
WORTH_CHANGING = 0.8
# What is left of the echo, as a share of it: a margin over what has been usual, within these limits.
LEAK_MARGIN, LEAST_LEAK, MOST_LEAK = 10 ** (11 / 10), 10 ** (-22 / 10), 1.5
# How much of a frame's echo a room may still ring with in the next.
RINGING = 0.7


class Cancelled(NamedTuple):
    """One frame without its echo."""

    samples: Samples
    residue: float
    """The most power that what is left of the echo could have."""


class Echo:
    """One for each call. Frames are numbered by the clock."""

    def __init__(self, rate_hz: int) -> None:
        self.gains = EchoGains()
        self._rate_hz, self._size = rate_hz, round(rate_hz * FRAME_S)
        self._frame = self._first_sent = 0
        self._sent: Samples = np.zeros((0, self._size), np.float32)
        self._sent_powers: list[float] = []
        self._heard: deque[Samples] = deque(maxlen=FITTED_FRAMES)
        self._path: EchoPath | None = None
        self._leak, self._ringing = MOST_LEAK, 0.0

    @property
    def is_possible(self) -> bool:
        """Whether anything that we sent could come back in the last frame."""
        return bool(self._heard)

    def send(self, first_frame: int, sound: Audio) -> None:
        samples = sound.resampled(self._rate_hz).samples()
        start = first_frame
        if self._sent_powers and self._first_sent + len(self._sent) > first_frame - REACH_FRAMES:
            start = min(first_frame, max(self._first_sent, self._frame - KEPT_FRAMES))
        earlier = self._sent_between(start * self._size, first_frame * self._size)
        padding = np.zeros(-len(samples) % self._size, np.float32)
        self._first_sent, self._sent = start, np.concatenate([earlier, samples, padding]).reshape(-1, self._size)
        self._sent_powers = band_powers(self._sent).tolist()

    def take_over(self, other: "Echo") -> None:
        """The line has changed its rate, and what was sent before may still come back."""
        self.gains = other.gains
        self.send(other._first_sent, Audio.from_samples(other._sent.ravel(), other._rate_hz))

    def stop(self, frame: int) -> None:
        kept = max(0, frame + 1 - self._first_sent)
        self._sent, self._sent_powers = self._sent[:kept], self._sent_powers[:kept]

    def keep_up(self, earliest: int, latest: int) -> None:
        """Frames are counted, which evens out jitter, but the count may not stray from the clock."""
        if slip := min(max(self._frame, earliest), latest) - self._frame:
            self._frame += slip
            if self._path and self._heard:  # frames that are late still follow on from the last
                self._path = replace(self._path, delay=self._path.delay + slip * self._size)

    def cancel(self, samples: Samples) -> Cancelled:
        """Take the next frame."""
        self._frame += 1
        if not (self._sent_powers and self._frame - self._first_sent < len(self._sent) + REACH_FRAMES):
            self._heard.clear()
            self._ringing = 0.0
            return Cancelled(samples, 0.0)
        self._heard.append(samples)
        if not self._path:
            return Cancelled(samples, 0.0)
        left = _quieter(samples - self._through(self._path, 1)[0], samples)
        self._ringing = max(RINGING * self._ringing, float(band_powers(samples - left)))
        return Cancelled(left, self._leak * self._ringing)

    def observe(self, power: float) -> None:
        """Learn from the power that was left in the last frame, above the background."""
        ahead = self._frame + SPREAD_EARLY_FRAMES - self._first_sent
        self.gains.observe(self._sent_powers[ahead] if 0 <= ahead < len(self._sent_powers) else 0.0, power)

    def refit(self) -> list[Cancelled]:
        """Find the path that best explains the last second, and cancel that second's frames afresh."""
        heard = np.array(self._heard)
        least, longest = (round(seconds * self._rate_hz) for seconds in (LEAST_DELAY_S, LONGEST_DELAY_S))
        end = self._frame * self._size
        sent = self._sent_between(end - heard.size - longest, end - least)
        left, old, self._path = heard, self._path, None
        for path in filter(None, (old, fit_path(heard.ravel(), sent, least, self._rate_hz))):
            rest = heard - self._through(path, len(heard))
            if band_powers(rest).sum() < WORTH_CHANGING * band_powers(left).sum() and _is_heard(heard - rest, heard):
                left, self._path = rest, path
        left = _quieter(left, heard)
        ringing = band_powers(heard - left)
        for at in range(1, len(ringing)):
            ringing[at] = max(ringing[at], RINGING * ringing[at - 1])
        self._ringing = float(ringing[-1])
        if (is_loud := ringing > ringing.max() / 10).any():
            usual = np.median(band_powers(left[is_loud]) / ringing[is_loud])
            self._leak = float(np.clip(LEAK_MARGIN * usual, LEAST_LEAK, MOST_LEAK))
        return list(map(Cancelled, left, (self._leak * ringing).tolist()))

    def _through(self, path: EchoPath, frames: int) -> Samples:
        """The echo in the last so many frames."""
        end = self._frame * self._size - path.delay
        sent = self._sent_between(end - frames * self._size - len(path.taps) + 1, end)
        return np.convolve(sent, path.taps, "valid").astype(np.float32, copy=False).reshape(frames, self._size)

    def _sent_between(self, start: int, end: int) -> Samples:
        first, samples = self._first_sent * self._size, np.zeros(end - start, np.float32)
        known = self._sent.ravel()[max(0, start - first) : max(0, end - first)]
        samples[max(0, first - start) :][: len(known)] = known
        return samples


def _is_heard(echo: Samples, heard: Samples) -> bool:
    """A path that matches a caller's vowel by chance also foretells sound where there was none."""
    powers = band_powers(echo)
    return bool(powers[powers > 4 * band_powers(heard)].sum() < powers.sum() / 10)


def _quieter(left: Samples, heard: Samples) -> Samples:
    """A path that has changed would add an echo of its own, so such frames stay as they were heard."""
    return np.where((np.vecdot(left, left) < np.vecdot(heard, heard))[..., None], left, heard)
