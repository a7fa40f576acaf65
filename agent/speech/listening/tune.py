"""Whether a voice sounds finished. At a turn's end the pitch leaves its usual level, mostly downwards, and fades.

The weights are a logistic regression, fitted by benchmarks/fit_tune.py.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from agent.speech.audio import Audio
from agent.speech.listening.frames import FRAME_S, PITCH_HZ, PITCHED, Samples, frames_in, speech_band_powers

WEIGHTS = np.array([-1.728, -0.059, 0.365, -0.06, -0.025])
HEARD_S = 3.0
SPEECH_DB, VOWEL_DB = -20, -25
LAST_SOUND_FRAMES, LAST_VOWEL_FRAMES, LAST_SYLLABLE_FRAMES = 3, 4, frames_in(0.3)
# Further than this is creak or an octave's error.
FURTHEST_SEMITONES = 7
# A sound repeats as well at twice its period, so the shorter one is favoured.
OCTAVE_COST = 0.04


def finality(audio: Audio) -> float:
    """The log of how much likelier this tune is at the end of a turn than before a pause within one."""
    return float(WEIGHTS @ tune_features(audio))


def tune_features(audio: Audio) -> NDArray[np.float64]:
    """1; the last pitch above the usual, and its distance from it; the last syllable's and the last sound's level."""
    audio = Audio(audio.pcm[-2 * round(HEARD_S * audio.rate_hz) :], audio.rate_hz)
    powers = speech_band_powers(audio) + 1e-12
    levels = 10 * np.log10(powers / powers.max())
    levels = levels[: np.flatnonzero(levels > SPEECH_DB)[-1] + 1]
    pitches = _semitones(audio.samples(), np.flatnonzero(levels > VOWEL_DB), audio.rate_hz)
    rise = np.median(pitches[-LAST_VOWEL_FRAMES:]) - np.median(pitches) if len(pitches) else 0.0
    rise = np.clip(rise, -FURTHEST_SEMITONES, FURTHEST_SEMITONES)
    return np.array([1, rise, abs(rise), levels[-LAST_SYLLABLE_FRAMES:].max(), levels[-LAST_SOUND_FRAMES:].mean()])


def _semitones(samples: Samples, frames: NDArray[np.intp], rate_hz: int) -> NDArray[np.float64]:
    """The pitch of those of the frames that have one, by Boersma's autocorrelation method."""
    size = round(rate_hz * FRAME_S)
    taper = np.hanning(2 * size).astype(np.float32)
    windows = sliding_window_view(np.pad(samples, size // 2), 2 * size)[frames * size] * taper
    likeness = np.fft.irfft(np.abs(np.fft.rfft(np.vstack([taper, windows]), 3 * size)) ** 2)
    lags = np.arange(*(rate_hz // hz for hz in reversed(PITCH_HZ)))
    likeness = likeness[:, lags] / (likeness[:, :1] + 1e-12)
    likeness = likeness[1:] / likeness[0]
    best = (likeness - OCTAVE_COST * np.log2(lags)).argmax(axis=1)
    return np.asarray(-12 * np.log2(lags[best[likeness[np.arange(len(best)), best] > PITCHED]]))
