"""What every voice needs around its engine: spoken forms, tight edges, and a memory of recent phrases."""

import threading
from collections import OrderedDict

import numpy as np

from agent.speech.audio import Audio
from agent.speech.spoken_text import spoken_text
from agent.speech.voice import Voice

PEAK = 0.7
AUDIBLE_OF_PEAK = 0.015
# Soft consonants begin and fade below the audible level.
LEAD_S, TAIL_S = 0.02, 0.05
PAUSE_AFTER_CLAUSE_S, PAUSE_AFTER_SENTENCE_S = 0.12, 0.25


class PhraseVoice:
    """A `Voice` whose phrases start at once, and end in a pause of digital silence."""

    def __init__(self, engine: Voice, cache_bytes: int) -> None:
        self.version = engine.version
        self._engine = engine
        self._cache: OrderedDict[str, Audio] = OrderedDict()
        self._room_bytes = cache_bytes
        self._lock = threading.Lock()

    def speak(self, phrase: str) -> Audio:
        if not any(map(str.isalnum, phrase)):
            return Audio(b"", 16_000)
        with self._lock:
            if phrase in self._cache:
                self._cache.move_to_end(phrase)
                return self._cache[phrase]
        pause_s = PAUSE_AFTER_CLAUSE_S if phrase.rstrip().endswith((",", ";", ":")) else PAUSE_AFTER_SENTENCE_S
        audio = _trimmed(self._engine.speak(spoken_text(phrase)), pause_s)
        self._remember(phrase, audio)
        return audio

    def close(self) -> None:
        self._engine.close()

    def _remember(self, phrase: str, audio: Audio) -> None:
        with self._lock:
            if phrase not in self._cache:
                self._cache[phrase] = audio
                self._room_bytes -= len(audio.pcm)
            while self._room_bytes < 0:
                self._room_bytes += len(self._cache.popitem(last=False)[1].pcm)


def _trimmed(audio: Audio, pause_s: float) -> Audio:
    samples, rate_hz = audio.samples(), audio.rate_hz
    if not samples.any():
        return audio
    peak = np.abs(samples).max()
    audible = np.flatnonzero(np.abs(samples) > AUDIBLE_OF_PEAK * peak)
    speech = samples[max(0, audible[0] - int(LEAD_S * rate_hz)) : audible[-1] + int(TAIL_S * rate_hz)]
    return Audio.from_samples(np.pad(speech * (PEAK / peak), (0, int(pause_s * rate_hz))), rate_hz)
