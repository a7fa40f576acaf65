"""eSpeak NG, from the library inside Piper: robotic, but it needs no download and speaks most languages."""

import ctypes
from importlib.metadata import version
from xml.sax.saxutils import escape

from piper import espeakbridge  # type: ignore[attr-defined, unused-ignore]

from agent.errors import WaylineError
from agent.speech.audio import Audio
from agent.speech.languages import SPANISH
from agent.speech.phonemes import ESPEAK_LOCK, start_espeak
from agent.speech.settings import SpeechSettings
from agent.speech.voices.english_names import with_english_names

VOICE_NAMES = {SPANISH: "es-419"}
WORDS_PER_MINUTE = 150
# From speak_lib.h.
RATE_PARAMETER, BY_CHARACTER, UTF8, SSML = 1, 1, 0x1, 0x10
Receiver = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)


class EspeakVoice:
    def __init__(self, settings: SpeechSettings, language: str) -> None:
        self._language, self._name = language, VOICE_NAMES.get(language, language)
        self._words_per_minute = round(WORDS_PER_MINUTE * settings.speaking_rate)
        self._library = ctypes.CDLL(espeakbridge.__file__)
        self.version = f"espeak-ng {self._name} of piper {version('piper-tts')}"

    def speak(self, phrase: str) -> Audio:
        text = escape("".join(letter if letter.isprintable() else " " for letter in phrase))
        marked = with_english_names(text, self._language, lambda name: f'<voice name="en-us">{name}</voice>')
        pcm = bytearray()

        def receive(samples: int | None, count: int, events: int | None) -> int:
            pcm.extend(ctypes.string_at(samples, 2 * count) if samples else b"")
            return 0

        receiver = Receiver(receive)
        with ESPEAK_LOCK:
            start_espeak()
            if self._library.espeak_SetVoiceByName(self._name.encode()):
                raise WaylineError(f"No voice speaks {self._language}. Name one in `speech.piper_voices`.")
            self._library.espeak_SetSynthCallback(receiver)
            self._library.espeak_SetParameter(RATE_PARAMETER, self._words_per_minute, 0)
            self._synthesize(marked, UTF8 | SSML)
            self._synthesize("", UTF8)  # or the library's other users would have their text read as markup
            return Audio(bytes(pcm), self._library.espeak_ng_GetSampleRate())

    def close(self) -> None:
        """The library is shared, and stays."""

    def _synthesize(self, text: str, flags: int) -> None:
        data = text.encode()
        self._library.espeak_Synth(data, ctypes.c_size_t(len(data) + 1), 0, BY_CHARACTER, 0, flags, None, None)
