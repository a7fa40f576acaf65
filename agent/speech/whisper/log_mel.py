"""Whisper's input: an 80-band log-mel spectrogram, 100 frames a second."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

RATE_HZ = 16_000
FFT_SAMPLES = 400
HOP_SAMPLES = 160
BANDS = 80


def log_mel(samples: NDArray[np.float32], window_samples: int) -> NDArray[np.float32]:
    """The features of 16 kHz samples padded with silence to `window_samples`, shaped (1, bands, frames)."""
    padded = np.pad(np.pad(samples, (0, window_samples - len(samples))), FFT_SAMPLES // 2, mode="reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, FFT_SAMPLES)[::HOP_SAMPLES][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(FFT_SAMPLES + 1)[:-1].astype(np.float32))) ** 2
    # einsum, because a matrix product would wake BLAS threads that spin on the cores the model needs.
    bels = np.log10(np.maximum(np.einsum("bf,tf->bt", _filters(), power), 1e-10))
    return np.ascontiguousarray((np.maximum(bels, bels.max() - 8) + 4)[None] / 4, dtype=np.float32)


@cache
def _filters() -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's mel scale: linear to 1 kHz (15 mel), logarithmic above."""
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE_HZ / 2 / 1000) / log_step, BANDS + 2)
    edges_hz = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * log_step))[:, None]
    low, peak, high = edges_hz[:-2], edges_hz[1:-1], edges_hz[2:]
    bins_hz = np.fft.rfftfreq(FFT_SAMPLES, 1 / RATE_HZ)
    triangles = np.maximum(0, np.minimum((bins_hz - low) / (peak - low), (high - bins_hz) / (high - peak)))
    return np.asarray(triangles * 2 / (high - low), dtype=np.float32)
