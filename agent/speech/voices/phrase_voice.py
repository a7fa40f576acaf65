"""What every voice needs around its engine: spoken forms, tight edges, and a memory of recent phrases."""

import contextlib
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable

import numpy as np

from agent.errors import WaylineError
from agent.speech.audio import Audio
from agent.speech.languages import ENGLISH
from agent.speech.voices.phrase_store import PhraseStore
from agent.speech.voices.spoken_text import spoken_text
from agent.speech.voices.voice import Engine

# Raise this when phrases come to sound different, so that the stored ones are made again.
EDITION = 2
PEAK = 0.7
AUDIBLE_OF_PEAK = 0.015
# Soft consonants begin and fade below the audible level.
LEAD_S, TAIL_S = 0.02, 0.05
PAUSE_AFTER_CLAUSE_S, PAUSE_AFTER_SENTENCE_S = 0.12, 0.25
IDLE_S = 20


class PhraseVoice:
    """A `Voice` whose phrases start at once, and end in a pause of digital silence."""

    def __init__(
        self, engine: Engine, cache_bytes: int, store: PhraseStore, load: Callable[[str], Engine] | None = None
    ) -> None:
        """`load` gives the engine of a language other than English, when that is first spoken."""
        self.version = engine.version
        self._engines, self._load, self._loading = {ENGLISH: engine}, load, threading.Lock()
        self._cache: OrderedDict[str, Audio] = OrderedDict()
        self._room_bytes = cache_bytes
        self._lock = threading.Lock()
        self._store = store
        self.fixed: frozenset[str] = frozenset()
        """The prompts' own sentences, in any language. They stay on disk when a caller is forgotten."""
        self._closing, self._in_use = threading.Event(), threading.Event()
        self._rehearsal: threading.Thread | None = None

    def speak(self, phrase: str, language: str = ENGLISH) -> Audio:
        if not any(map(str.isalnum, phrase)):
            return Audio(b"", 16_000)
        self._in_use.set()
        key = phrase if language == ENGLISH else f"{language}\0{self._engine(language).version}\0{phrase}"
        with self._lock:
            if key in self._cache:
                self._cache.move_to_end(key)
                return self._cache[key]
        is_fixed = phrase in self.fixed
        if not (audio := self._store.get(key, is_fixed)):
            self._store.put(key, audio := self._make(phrase, language), is_fixed)
        self._remember(key, audio)
        return audio

    def rehearse(self, phrases: Iterable[str]) -> threading.Thread:
        """Put these English phrases on disk in the background, while no call needs the voice."""
        if not self._rehearsal:
            self._in_use.clear()
            self._rehearsal = threading.Thread(target=self._store_all, args=(phrases,), name="rehearsal", daemon=True)
            self._rehearsal.start()
        return self._rehearsal

    def close(self) -> None:
        self._closing.set()
        if self._rehearsal:
            self._rehearsal.join()
        for engine in self._engines.values():
            engine.close()

    def _engine(self, language: str) -> Engine:
        if language not in self._engines:
            if not self._load:
                raise WaylineError(f"This voice does not speak {language}.")
            with self._loading:
                self._engines[language] = self._engines.get(language) or self._load(language)
        return self._engines[language]

    def _make(self, phrase: str, language: str = ENGLISH) -> Audio:
        ends_sentence = phrase.rstrip(" \"”')」）").endswith(tuple(".?!。？！"))
        pause_s = PAUSE_AFTER_SENTENCE_S if ends_sentence else PAUSE_AFTER_CLAUSE_S
        goes_on = "," if phrase[-1].isalnum() else ""  # or the voice would fall, as at the end of a sentence
        return _trimmed(self._engine(language).speak(spoken_text(phrase, language) + goes_on), pause_s)

    def _store_all(self, phrases: Iterable[str]) -> None:
        with contextlib.suppress(WaylineError):  # a voice that fails is reported by the call that needs it
            for phrase in phrases:
                while self._in_use.is_set():
                    self._in_use.clear()
                    self._closing.wait(IDLE_S)
                if self._closing.is_set():
                    return
                is_fixed = phrase in self.fixed
                if not (self._store.get(phrase, is_fixed) or self._store.put(phrase, self._make(phrase), is_fixed)):
                    return

    def _remember(self, key: str, audio: Audio) -> None:
        with self._lock:
            if key not in self._cache:
                self._cache[key] = audio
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
