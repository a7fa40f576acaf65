"""Audio in, an N-best list out."""

import logging
from collections.abc import Iterable
from typing import Protocol

from agent.speech.audio import Audio
from agent.speech.hypothesis import Hypothesis, Priming
from agent.speech.languages import ENGLISH, known_languages
from agent.speech.settings import SpeechSettings

log = logging.getLogger(__name__)


class Recognizer(Protocol):
    """Shared by all calls: it may be used from any thread, and the same input gives the same list."""

    version: str

    def recognize(self, audio: Audio, priming: Priming) -> list[Hypothesis]:
        """The likeliest wordings, best first; none if the audio holds no speech."""
        ...

    def identify(self, audio: Audio) -> dict[str, float]:
        """Each language's natural log-likelihood, less the best one's, so that turns may be summed.

        It is empty if the audio holds no speech, or if the model knows only one language.
        """
        ...


def load_recognizer(settings: SpeechSettings, workers: int = 1, languages: Iterable[str] = (ENGLISH,)) -> Recognizer:
    """Load the chosen recognizer, fetching its model if need be, to hear `workers` utterances at once."""
    languages = known_languages(languages)
    settings = settings.for_languages(languages)
    if set(languages) - {ENGLISH} and (settings.recognizer == "vosk" or settings.whisper_model == "base.en"):
        log.warning("This recognizer hears only one language. For several, use Whisper's `base` or `small` model.")
    if settings.recognizer == "vosk":
        from agent.speech.vosk.recognizer import VoskRecognizer

        return VoskRecognizer(settings)

    from agent.speech.whisper.recognizer import WhisperRecognizer

    return WhisperRecognizer(settings, workers)
