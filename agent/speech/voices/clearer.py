"""Making any voice slower or louder, for a caller who asks."""

import numpy as np

from agent.speech.audio import Audio

_SLOWER_BY, _LOUDER_BY = 1.2, 1.8
_HOP_S, _SEARCH_S = 0.015, 0.007


def slower(audio: Audio, steps: int) -> Audio:
    """At the same pitch, by waveform-similarity overlap-add (Verhelst and Roelands, 1993)."""
    hop, search, stretch = int(_HOP_S * audio.rate_hz), int(_SEARCH_S * audio.rate_hz), _SLOWER_BY**steps
    samples = audio.samples()
    length = int(len(samples) * stretch)
    padded, window = np.pad(samples, (search, 4 * hop + search)), np.hanning(2 * hop + 1)[:-1].astype(np.float32)
    out, follows = np.zeros(length + 2 * hop, np.float32), search
    for at in range(0, length, hop):
        earliest = int(at / stretch)
        near = padded[earliest : earliest + 2 * search + 2 * hop]
        start = earliest + int(np.correlate(near, padded[follows : follows + 2 * hop]).argmax())
        out[at : at + 2 * hop] += window * padded[start : start + 2 * hop]
        follows = start + hop
    return Audio.from_samples(out[:length], audio.rate_hz)


def louder(audio: Audio, steps: int) -> Audio:
    """Peaks are near full scale already, so they are rounded off and not clipped."""
    return Audio.from_samples(np.tanh(audio.samples() * np.float32(_LOUDER_BY**steps)), audio.rate_hz)
