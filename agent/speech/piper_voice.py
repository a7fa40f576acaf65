"""Piper, the default voice."""

import json

import numpy as np
import onnxruntime
import piper

from agent.errors import WaylineError
from agent.speech.audio import Audio
from agent.speech.models import PIPER, PIPER_VOICE, ensure_model
from agent.speech.phonemes import ESPEAK_LOCK
from agent.speech.settings import SpeechSettings

# Below the voice's default of 0.667: a steadier delivery.
NOISE_SCALE = 0.4
PAUSE_BETWEEN_SENTENCES_S = 0.2


class PiperVoice:
    """One ONNX session, which any number of threads may run."""

    def __init__(self, settings: SpeechSettings) -> None:
        folder = ensure_model(PIPER)
        self.version = f"piper {PIPER.version}"
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # the worker pool decides how many cores are used
        try:
            config = piper.PiperConfig.from_dict(json.loads((folder / f"{PIPER_VOICE}.onnx.json").read_bytes()))
            session = onnxruntime.InferenceSession(folder / f"{PIPER_VOICE}.onnx", options, ["CPUExecutionProvider"])
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise WaylineError(f"The model in {folder} is damaged. Delete that folder and run again.") from error
        self._piper = piper.PiperVoice(session=session, config=config)
        self._delivery = piper.SynthesisConfig(
            length_scale=config.length_scale / settings.speaking_rate,
            noise_scale=NOISE_SCALE,
        )

    def speak(self, phrase: str) -> Audio:
        with ESPEAK_LOCK:
            sentences = self._piper.phonemize(phrase)
        rate_hz = self._piper.config.sample_rate
        pause = bytes(2 * int(PAUSE_BETWEEN_SENTENCES_S * rate_hz))
        sounds = (
            self._piper.phoneme_ids_to_audio(self._piper.phonemes_to_ids(phonemes), self._delivery)
            for phonemes in sentences
            if phonemes
        )
        return Audio(pause.join(Audio.from_samples(np.asarray(sound), rate_hz).pcm for sound in sounds), rate_hz)

    def close(self) -> None:
        """The session holds nothing but memory."""
