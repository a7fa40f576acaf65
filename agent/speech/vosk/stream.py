"""One utterance on its way through Vosk."""

import json
from collections.abc import Iterable
from typing import Any

import numpy as np
import soxr
from numpy.typing import NDArray

from agent.speech.audio import Audio
from agent.speech.hypothesis import Hypothesis
from agent.speech.nbest import joined, shared_out
from agent.speech.vosk.spelling import UNKNOWN

RATE_HZ = 16_000
# Vosk looks for a pause after each piece that it is given, so equal pieces keep the list independent of the frames.
PIECE_BYTES = 2 * RATE_HZ // 10
# Vosk's scores only compare the alternatives with each other, so the share for "none" is a constant.
MASS = 0.9


class VoskStream:
    """Takes the audio as it arrives. It belongs to one call, and to one thread at a time."""

    def __init__(self, decoder: Any, rate_hz: int, longest: int) -> None:
        self._decoder, self._rate_hz, self._longest = decoder, rate_hz, longest
        self._decoder.SetMaxAlternatives(longest)
        self._resampler = soxr.ResampleStream(rate_hz, RATE_HZ, 1)
        self._waiting = b""
        self._results: list[str] = []
        self._finished = False

    def accept(self, audio: Audio) -> None:
        if self._finished:
            raise ValueError("This utterance is finished: open a new stream for the next.")
        if audio.rate_hz != self._rate_hz:
            raise ValueError(f"The stream was opened at {self._rate_hz} Hz and this audio is at {audio.rate_hz} Hz.")
        self._decode(self._resampler.resample_chunk(audio.samples()))

    def partial(self) -> str:
        """The likeliest words so far. Later audio may change them."""
        settled = [best.text for best in nbest_from_results(self._results, self._longest)[:1]]
        running = "" if self._finished else json.loads(self._decoder.PartialResult()).get("partial", "")
        return _without_unknown(" ".join([*settled, running]))

    def finish(self) -> list[Hypothesis]:
        """End the utterance and give its list."""
        if not self._finished:
            self._finished = True
            self._decode(self._resampler.resample_chunk(np.zeros(0, np.float32), last=True))
            self._decoder.AcceptWaveform(self._waiting)
            self._results.append(self._decoder.FinalResult())
        return nbest_from_results(self._results, self._longest)

    def _decode(self, samples: NDArray[np.float32]) -> None:
        pcm = self._waiting + Audio.from_samples(samples, RATE_HZ).pcm
        whole = len(pcm) - len(pcm) % PIECE_BYTES
        for at in range(0, whole, PIECE_BYTES):
            # The words before a pause must be collected there, or they are lost.
            if self._decoder.AcceptWaveform(pcm[at : at + PIECE_BYTES]):
                self._results.append(self._decoder.Result())
        self._waiting = pcm[whole:]


def nbest_from_results(results: Iterable[str], longest: int) -> list[Hypothesis]:
    """One list from Vosk's JSON results for the stretches of an utterance."""
    return joined((_nbest(result, longest) for result in results), longest)


def _nbest(result: str, longest: int) -> list[Hypothesis]:
    # `confidence` is an unnormalized log score. A wordless alternative's share goes to "none".
    alternatives = json.loads(result).get("alternatives", [])
    scored = [(_without_unknown(each["text"]), each["confidence"]) for each in alternatives]
    if not scored or not max(scored, key=lambda pair: pair[1])[0]:
        return []
    return shared_out(scored, MASS, longest)


def _without_unknown(text: str) -> str:
    return " ".join(text.replace(UNKNOWN, " ").split())
