"""Measures of the 20 ms frames in which a live stream is taken."""

import functools

import numpy as np
from numpy.typing import NDArray

from agent.speech.audio import Audio

Samples = NDArray[np.float32]

FRAME_S = 0.02
SPEECH_BAND_HZ = (250, 3400)
PITCH_HZ = (70, 420)
# A sound with more periodicity than this has a pitch.
PITCHED = 0.6


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_S)


def speech_band_powers(audio: Audio) -> Samples:
    """Each whole frame's mean square, of full scale, without the rumble and hiss that carry no words."""
    size, samples = round(audio.rate_hz * FRAME_S), audio.samples()
    return band_powers(samples[: len(samples) // size * size].reshape(-1, size))


def band_powers(frames: Samples) -> Samples:
    """The same, of one frame or of a row for each."""
    taper, band = _taper_and_band(frames.shape[-1])
    parts = np.fft.rfft(frames * taper)[..., band].view(np.float32)
    return np.asarray(np.vecdot(parts, parts))


@functools.cache
def _taper_and_band(size: int) -> tuple[Samples, slice]:
    taper = np.hanning(size)
    scaled = taper * np.sqrt(2 / (size * (taper**2).sum()))
    return scaled.astype(np.float32), slice(*(round(hz * FRAME_S) for hz in SPEECH_BAND_HZ))


def periodicity(samples: Samples, rate_hz: int) -> float:
    """From 0 to 1: how nearly the sound repeats at the pitch of a voice. A vowel does; a cough or a bang does not."""
    samples = samples - samples.mean()
    shortest, longest = (rate_hz // hz for hz in reversed(PITCH_HZ))
    if len(samples) <= 2 * longest:
        return 0.0
    shifted = np.lib.stride_tricks.sliding_window_view(samples, len(samples) - longest)
    sizes = np.linalg.norm(shifted, axis=1)
    return float((shifted[shortest:] @ shifted[0] / (sizes[shortest:] * sizes[0] + 1e-12)).max())
