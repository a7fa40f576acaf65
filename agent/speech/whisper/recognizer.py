"""Whisper on ONNX Runtime."""

from agent.speech.acoustics import pieces
from agent.speech.audio import Audio
from agent.speech.calibration import FITTED
from agent.speech.hypothesis import Hypothesis, Priming
from agent.speech.language_back_end import fitted_back_end
from agent.speech.models import WHISPERS
from agent.speech.nbest import joined
from agent.speech.settings import SpeechSettings
from agent.speech.whisper.log_mel import RATE_HZ
from agent.speech.whisper.search import LONGEST_PIECE_S, WhisperSearch


class WhisperRecognizer:
    """The default recognizer."""

    def __init__(self, settings: SpeechSettings, workers: int = 1) -> None:
        self._whisper = WhisperSearch(settings, workers)
        self._longest, self._model = settings.beam_size, settings.whisper_model
        self.version = f"{WHISPERS[settings.whisper_model].version} beam {settings.beam_size}"

    def recognize(self, audio: Audio, priming: Priming) -> list[Hypothesis]:
        windows = pieces(audio.resampled(RATE_HZ).samples(), LONGEST_PIECE_S)
        searches = filter(None, (self._whisper.search(samples, priming) for samples in windows))
        return joined((FITTED.nbest(search, self._longest) for search in searches), self._longest)

    def identify(self, audio: Audio) -> dict[str, float]:
        windows = pieces(audio.resampled(RATE_HZ).samples(), LONGEST_PIECE_S)
        cues = list(filter(None, map(self._whisper.language_cues, windows)))
        return fitted_back_end(self._model).log_likelihoods(cues) if cues else {}
