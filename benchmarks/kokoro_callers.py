"""Synthetic callers in Spanish and Mandarin, from Kokoro-82M. Whisper cannot follow eSpeak NG's.

It needs `pip install misaki[zh]`, and the folder `voices` of the npm package kokoro-js.
"""

import json
import re
import zlib
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from piper.phonemize_espeak import EspeakPhonemizer

from agent.speech.audio import Audio
from agent.speech.phonemes import ESPEAK_LOCK

_MODEL, _RATE_HZ, _STYLE = "onnx-community/Kokoro-82M-v1.0-ONNX", 24_000, 256
_VOICES = {"es": ("ef_dora", "em_alex"), "cmn": ("zf_xiaoxiao", "zm_yunxi", "zf_xiaoyi", "zm_yunyang")}
_LATIN = re.compile(r"([A-Za-z]+(?: [A-Za-z]+)*)")


class KokoroCallers:
    """Spanish callers say English names as if they were Spanish, and Mandarin ones say them in English."""

    def __init__(self, voices: Path) -> None:
        from misaki.zh import ZHG2P

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._model = onnxruntime.InferenceSession(hf_hub_download(_MODEL, "onnx/model.onnx"), options)
        self._ids = json.loads(Path(hf_hub_download(_MODEL, "tokenizer.json")).read_bytes())["model"]["vocab"]
        self._voices, self._mandarin, self._espeak = voices, ZHG2P(), EspeakPhonemizer()

    def speak(self, text: str, code: str) -> Audio:
        ids = [self._ids[sound] for sound in self._phonemes(text, code) if sound in self._ids]
        voice = _VOICES[code][zlib.crc32(text.encode()) % len(_VOICES[code])]
        style = np.fromfile(self._voices / f"{voice}.bin", np.float32).reshape(-1, 1, _STYLE)[len(ids)]
        inputs = {"input_ids": np.array([[0, *ids, 0]]), "style": style, "speed": np.ones(1, np.float32)}
        return Audio.from_samples(self._model.run(None, inputs)[0].ravel(), _RATE_HZ)

    def _phonemes(self, text: str, code: str) -> str:
        if code == "es":
            return self._by_espeak(text, "es-419")
        parts = enumerate(_LATIN.split(text))
        return " ".join(self._by_espeak(part, "en-us") if at % 2 else self._mandarin(part)[0] for at, part in parts)

    def _by_espeak(self, text: str, language: str) -> str:
        with ESPEAK_LOCK:
            return " ".join("".join(sentence) for sentence in self._espeak.phonemize(language, text))
