"""Whisper on ONNX Runtime."""

from agent.speech.acoustics import pieces
from agent.speech.audio import Audio
from agent.speech.calibration import FITTED
from agent.speech.hypothesis import Hypothesis, Priming
from agent.speech.log_mel import RATE_HZ
from agent.speech.models import WHISPERS
from agent.speech.nbest import joined
from agent.speech.settings import SpeechSettings
from agent.speech.whisper_search import LONGEST_PIECE_S, WhisperSearch


class WhisperRecognizer:
    """The default recognizer."""

    def __init__(self, settings: SpeechSettings, workers: int = 1) -> None:
        self._whisper = WhisperSearch(settings, workers)
        self._longest = settings.beam_size
        self.version = f"{WHISPERS[settings.whisper_model].version} beam {settings.beam_size}"

    def recognize(self, audio: Audio, priming: Priming) -> list[Hypothesis]:
        windows = pieces(audio.resampled(RATE_HZ).samples(), LONGEST_PIECE_S)
        searches = filter(None, (self._whisper.search(samples, priming) for samples in windows))
        return joined((FITTED.nbest(search, self._longest) for search in searches), self._longest)
