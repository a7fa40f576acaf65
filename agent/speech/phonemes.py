"""How words sound, from the espeak-ng that Piper ships."""

import functools
import threading
from typing import Any

# espeak-ng keeps its state in the process, and the parser and the voice both use it.
ESPEAK_LOCK = threading.Lock()


@functools.cache
def start_espeak() -> Any:
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()


def phonemes_of(words: list[str]) -> list[str]:
    """The IPA of each word, said alone in American English."""
    from piper import espeakbridge  # type: ignore[attr-defined, unused-ignore]

    with ESPEAK_LOCK:
        start_espeak()
        espeakbridge.set_voice("en-us")
        return ["".join(clause for clause, _, _ in espeakbridge.get_phonemes(word)) for word in words]
