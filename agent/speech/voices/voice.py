"""Words in, sound out."""

from typing import Protocol

from agent.speech.audio import Audio
from agent.speech.languages import ENGLISH
from agent.speech.settings import SpeechSettings


class Engine(Protocol):
    """What makes the sound of one language."""

    version: str

    def speak(self, phrase: str) -> Audio: ...

    def close(self) -> None: ...


class Voice(Protocol):
    """Shared by all calls: it may be used from any thread."""

    version: str

    def speak(self, phrase: str, language: str = ENGLISH) -> Audio:
        """One phrase, at the sample rate of that language's voice."""
        ...

    def close(self) -> None: ...


def load_voice(settings: SpeechSettings) -> Voice:
    """Load the chosen voice, fetching its model if need be."""
    from agent.speech.models import cache_folder
    from agent.speech.voices.phrase_store import PhraseStore
    from agent.speech.voices.phrase_voice import EDITION, PhraseVoice

    engine: Engine
    if settings.voice == "system":
        from agent.speech.voices.system import SystemVoice

        engine = SystemVoice(settings)
    else:
        from agent.speech.voices.piper import PiperVoice

        engine = PiperVoice(settings)
    delivery = f"{engine.version} at {settings.speaking_rate:g}, edition {EDITION}"
    store = PhraseStore(cache_folder() / "phrases", delivery, settings.phrase_disk_mb * 2**20)
    return PhraseVoice(engine, settings.phrase_cache_mb * 2**20, store, lambda language: _engine(settings, language))


def _engine(settings: SpeechSettings, language: str) -> Engine:
    from agent.speech.voices.espeak import EspeakVoice
    from agent.speech.voices.piper import PiperVoice

    return (PiperVoice if language in settings.piper_voices else EspeakVoice)(settings, language)
