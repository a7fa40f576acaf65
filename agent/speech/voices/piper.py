"""Piper, the default voice."""

import json
from pathlib import Path

import numpy as np
import piper

from agent.errors import WaylineError
from agent.speech.audio import Audio
from agent.speech.languages import ENGLISH
from agent.speech.models import PIPER, PIPER_VOICE, ensure_model
from agent.speech.onnx_session import open_session
from agent.speech.phonemes import ESPEAK_LOCK, phonemes_of
from agent.speech.settings import SpeechSettings
from agent.speech.voices.english_names import with_english_names

# Below the voice's default of 0.667: a steadier delivery.
NOISE_SCALE = 0.4
PAUSE_BETWEEN_SENTENCES_S = 0.2


class PiperVoice:
    """One ONNX session, which any number of threads may run."""

    def __init__(self, settings: SpeechSettings, language: str = ENGLISH) -> None:
        self._language = language
        if language == ENGLISH:
            folder = ensure_model(PIPER)
            path, self.version = folder / f"{PIPER_VOICE}.onnx", f"piper {PIPER.version}"
            problem = f"The model in {folder} is damaged. Delete that folder and run again."
        else:
            path = settings.piper_voices[language]
            self.version = f"piper {path.stem}"
            problem = f"`speech.piper_voices` names {path}, which is not a Piper voice with its .onnx.json beside it."
        try:
            config = piper.PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
            session = open_session(path)
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise WaylineError(problem) from error
        self._piper = piper.PiperVoice(session=session, config=config)
        self._delivery = piper.SynthesisConfig(
            length_scale=config.length_scale / settings.speaking_rate,
            noise_scale=NOISE_SCALE,
        )

    def speak(self, phrase: str) -> Audio:
        phrase = with_english_names(phrase, self._language, lambda name: f"[[{phonemes_of([name])[0]}]]")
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
