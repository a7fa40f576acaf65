"""G.711: mu-law to and from linear PCM, and telling G.711 that is passed off as linear."""

import functools
import io

import numpy as np
import soundfile
from numpy.typing import NDArray

_RAW_MU_LAW = {"samplerate": 8000, "format": "RAW", "subtype": "ULAW"}
_LOUDER_THAN_SPEECH = 8000
_BINS = 16


def from_mu_law(payload: bytes) -> bytes:
    return bytes(_samples_by_code()[np.frombuffer(payload, np.uint8)].data)


def to_mu_law(pcm: bytes) -> bytes:
    return bytes(_codes_by_sample()[np.frombuffer(pcm, "<u2")].data)


def is_g711(pcm: bytes) -> bool:
    """Whether some tenths of a second of supposed PCM are really of one byte a sample, in either law.

    Read as PCM, G.711 is very loud. But the low bytes of loud PCM are spread evenly, and unlike its high bytes.
    """
    if np.abs(np.frombuffer(pcm, "<i2").astype(np.float32)).mean() < _LOUDER_THAN_SPEECH:
        return False
    codes = np.frombuffer(pcm, np.uint8) // (256 // _BINS)
    low, high = (np.bincount(half, minlength=_BINS) / len(half) for half in (codes[::2], codes[1::2]))
    return bool(np.abs(low - high).sum() < 0.2 and np.abs(low - 1 / _BINS).sum() > 0.5)


@functools.cache
def _samples_by_code() -> NDArray[np.int16]:
    samples, _ = soundfile.read(io.BytesIO(bytes(range(256))), dtype="int16", channels=1, **_RAW_MU_LAW)
    return np.asarray(samples, "<i2")


@functools.cache
def _codes_by_sample() -> NDArray[np.uint8]:
    coded = io.BytesIO()
    soundfile.write(coded, np.arange(65_536, dtype=np.uint16).view(np.int16).clip(min=-32_767), **_RAW_MU_LAW)
    return np.frombuffer(coded.getvalue(), np.uint8)
