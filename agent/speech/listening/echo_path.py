"""The way from what we send to what comes back: a delay and a filter, fitted by least squares.

An adaptive filter needs a second or more to settle. A fit to a block needs a tenth of one, so it can tell our
greeting from a caller who speaks over it. The delay is where the two sounds correlate best, and the filter is Wiener's.
"""

from dataclasses import dataclass

import numpy as np
from scipy import fft
from scipy.linalg import solve_toeplitz

from agent.speech.listening.frames import Samples

LOUDEST_GAIN = 2.0
# A filter with more taps than this for the sound at hand could turn our voice into anyone's.
SAMPLES_TO_A_TAP = 12
LONGEST_FILTER_S = 0.064
# The share of the taps that come before the strongest.
LEADING_TAPS = 0.15
RIDGE = 1e-3
# Without it the low harmonics decide, and any two vowels of one pitch are alike.
PRE_EMPHASIS = 0.9


@dataclass(frozen=True)
class EchoPath:
    delay: int
    """Of the first tap, in samples."""
    taps: Samples


def fit_path(heard: Samples, sent: Samples, least_delay: int, rate_hz: int) -> EchoPath | None:
    """`sent` ends `least_delay` before `heard` does, and is longer by the range of delays to try."""
    heard, sent = _emphasized(heard), _emphasized(sent)
    count, size = len(heard), fft.next_fast_len(len(sent), real=True)
    likeness = fft.irfft(fft.rfft(sent, size) * fft.rfft(heard, size).conj(), size)[: len(sent) - count + 1]
    sums = np.cumsum(np.append(0.0, sent * sent))
    energies = sums[count:] - sums[:-count] + 1e-9
    gains = (likeness / energies).clip(-LOUDEST_GAIN, LOUDEST_GAIN)
    start = int((gains * (2 * likeness - gains * energies)).argmax())
    source = sent[start : start + count]
    powers = source.astype(np.float64) ** 2
    if powers.sum() < 1e-6:
        return None
    # Speech has a peak factor near 5, so this is about the number of samples in which there is any.
    sounding = min(count, 5 * powers.sum() ** 2 / (powers**2).sum())
    length = int(min(max(8, sounding / SAMPLES_TO_A_TAP), LONGEST_FILTER_S * rate_hz))
    leading, size = round(LEADING_TAPS * length), fft.next_fast_len(count + length, real=True)
    spectrum = fft.rfft(source, size)
    own = fft.irfft(spectrum * spectrum.conj(), size)[:length].astype(np.float64)
    own[0] *= 1 + RIDGE
    shared = fft.irfft(fft.rfft(heard, size) * spectrum.conj(), size)[np.arange(length) - leading]
    delay = least_delay + len(sent) - count - start
    return EchoPath(delay - leading, solve_toeplitz(own, shared, check_finite=False).astype(np.float32))


def _emphasized(samples: Samples) -> Samples:
    return samples[1:] - np.float32(PRE_EMPHASIS) * samples[:-1]
