"""Audio in, an N-best list out."""

from typing import Protocol

from agent.speech.audio import Audio
from agent.speech.hypothesis import Hypothesis, Priming
from agent.speech.settings import SpeechSettings


class Recognizer(Protocol):
    """Shared by all calls: it may be used from any thread, and the same input gives the same list."""

    version: str

    def recognize(self, audio: Audio, priming: Priming) -> list[Hypothesis]:
        """The likeliest wordings, best first; none if the audio holds no speech."""
        ...


def load_recognizer(settings: SpeechSettings, workers: int = 1) -> Recognizer:
    """Load the chosen recognizer, fetching its model if need be, to hear `workers` utterances at once."""
    if settings.recognizer == "vosk":
        from agent.speech.vosk_recognizer import VoskRecognizer

        return VoskRecognizer(settings)

    from agent.speech.whisper_recognizer import WhisperRecognizer

    return WhisperRecognizer(settings, workers)
