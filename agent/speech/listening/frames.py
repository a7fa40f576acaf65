"""Measures of the 20 ms frames in which a live stream is taken."""

import numpy as np
from numpy.typing import NDArray

from agent.speech.audio import Audio

FRAME_S = 0.02
SPEECH_BAND_HZ = (250, 3400)
PITCH_HZ = (70, 420)


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_S)


def speech_band_powers(audio: Audio) -> NDArray[np.float64]:
    """Each whole frame's mean square, of full scale, without the rumble and hiss that carry no words."""
    size, samples = round(audio.rate_hz * FRAME_S), audio.samples()
    taper = np.hanning(size)
    low, high = (round(hz * FRAME_S) for hz in SPEECH_BAND_HZ)
    spectra = np.fft.rfft(samples[: len(samples) // size * size].reshape(-1, size) * taper)[:, low:high]
    return np.asarray(2 * (np.abs(spectra) ** 2).sum(axis=1) / (size * (taper**2).sum()))


def periodicity(audio: Audio) -> float:
    """From 0 to 1: how nearly the sound repeats at the pitch of a voice. A vowel does; a cough or a bang does not."""
    samples = audio.samples()
    samples = samples - samples.mean()
    shortest, longest = (audio.rate_hz // hz for hz in reversed(PITCH_HZ))
    if len(samples) <= 2 * longest:
        return 0.0
    shifted = np.lib.stride_tricks.sliding_window_view(samples, len(samples) - longest)
    sizes = np.linalg.norm(shifted, axis=1)
    return float((shifted[shortest:] @ shifted[0] / (sizes[shortest:] * sizes[0] + 1e-12)).max())
