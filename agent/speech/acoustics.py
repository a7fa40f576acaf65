"""What 16 kHz audio says about itself, without a model."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from agent.speech.whisper.log_mel import RATE_HZ

Samples = NDArray[np.float32]

FRAME_SAMPLES = RATE_HZ // 50
STEADIER_THAN_A_VOICE = 0.92


def sounding_s(samples: Samples) -> float:
    """How long the audio is within 30 dB of its loudest."""
    powers = _frame_powers(samples)
    return int((powers > powers.max() / 1000).sum()) * FRAME_SAMPLES / RATE_HZ


def above_background_s(samples: Samples) -> float:
    """As `sounding_s`, without the time in which there is only steady noise. It is never 0."""
    powers = _frame_powers(samples)
    floor = max(powers.max() / 1000, 3 * np.quantile(powers, 0.1))
    return max(1, int((powers > floor).sum())) * FRAME_SAMPLES / RATE_HZ


def span_s(samples: Samples) -> float:
    """The time from the first to the last sound within 20 dB of the loudest."""
    powers = _frame_powers(samples)
    return int(np.ptp(np.flatnonzero(powers >= powers.max() / 100)) + 1) * FRAME_SAMPLES / RATE_HZ


def contrast_db(samples: Samples) -> float:
    """The power of the loud frames over that of the quiet ones."""
    quiet, loud = np.quantile(_frame_powers(samples), [0.25, 0.95])
    return float(10 * np.log10((loud + 1e-12) / (quiet + 1e-12)))


def steadiness(samples: Samples) -> float:
    """How much the fine spectrum is like that of 0.1 s later, from 0 to 1. A note holds its pitch; a voice does not."""
    size, hop, lag = 1024, 400, 4
    if len(samples) < size + hop * lag:
        return 0.0
    frames = np.lib.stride_tricks.sliding_window_view(samples, size)[::hop]
    powers = np.abs(np.fft.rfft(np.diff(frames) * np.hanning(size - 1), size)) ** 2
    sizes = np.linalg.norm(powers, axis=1)
    return float(
        np.sqrt((powers[lag:] * powers[:-lag]).sum(axis=1)).sum() / (np.sqrt(sizes[lag:] * sizes[:-lag]).sum() + 1e-12)
    )


def voicing(samples: Samples) -> float:
    """How well the best of the loud moments repeat at the pitch of a voice: near 1 in a vowel, and low in a clatter."""
    size, shortest, longest = 640, RATE_HZ // 400, RATE_HZ // 66
    frames = np.lib.stride_tricks.sliding_window_view(np.diff(samples, append=0), size)[:: size // 4]
    loud = frames[frames.var(axis=1) >= frames.var(axis=1).max() / 30]
    likeness = np.fft.irfft(np.abs(np.fft.rfft(loud, 2 * size)) ** 2)[:, :longest] / (size - np.arange(longest))
    return float(np.sort(likeness[:, shortest:].max(axis=1) / (likeness[:, 0] + 1e-12))[-3:].mean())


def pieces(samples: Samples, longest_s: int) -> Iterator[Samples]:
    """Cut what is too long at the quietest moment in the last third of what would fit."""
    longest = longest_s * RATE_HZ
    earliest = longest * 2 // 3
    while len(samples) > longest:
        powers = np.convolve(_frame_powers(samples[earliest:longest]), np.ones(10), "valid")
        cut = earliest + (int(powers.argmin()) + 5) * FRAME_SAMPLES
        yield samples[:cut]
        samples = samples[cut:]
    yield samples


def _frame_powers(samples: Samples) -> Samples:
    frames = samples[: len(samples) // FRAME_SAMPLES * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)
    return np.asarray(frames.var(axis=1))
