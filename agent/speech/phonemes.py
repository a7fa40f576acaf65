"""How words sound, from the espeak-ng that Piper ships."""

import functools
import threading
from typing import Any

# espeak-ng keeps its state in the process, and the parser and the voice both use it.
ESPEAK_LOCK = threading.Lock()
# So that a city's names do not keep the voice waiting for the lock.
_WORDS_AT_ONCE = 200


@functools.cache
def start_espeak() -> Any:
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()


def phonemes_of(words: list[str]) -> list[str]:
    """The IPA of each word, said alone in American English."""
    batches = (words[start : start + _WORDS_AT_ONCE] for start in range(0, len(words), _WORDS_AT_ONCE))
    return [phonemes for batch in batches for phonemes in _phonemes_of(batch)]


def _phonemes_of(words: list[str]) -> list[str]:
    from piper import espeakbridge  # type: ignore[attr-defined, unused-ignore]

    with ESPEAK_LOCK:
        start_espeak()
        espeakbridge.set_voice("en-us")
        return ["".join(clause for clause, _, _ in espeakbridge.get_phonemes(word)) for word in words]
