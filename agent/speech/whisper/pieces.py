"""Whisper's tokens as the language model spells them."""

import codecs
import functools
from collections.abc import Mapping
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from agent.speech.corpus import spelled
from agent.speech.language_model import LanguageModel
from agent.speech.whisper.habits import simplified
from agent.speech.whisper.model import Floats

Numbers = NDArray[np.intp]

# A token is bytes, and its name has a printable letter for each, as in GPT-2.
_PRINTABLE = (*range(33, 127), *range(161, 173), *range(174, 256))
_BYTES = {chr(byte): byte for byte in _PRINTABLE} | {
    chr(256 + place): byte for place, byte in enumerate(byte for byte in range(256) if byte not in _PRINTABLE)
}


class Pieces:
    def __init__(self, ids: Mapping[str, int], is_multilingual: bool) -> None:
        self._names, self._is_multilingual = {id_: name for name, id_ in ids.items()}, is_multilingual
        self.piece = functools.lru_cache(16_384)(self._piece)
        self.opens_a_word = np.zeros(max(self._names) + 1, bool)
        self.opens_a_word[[id_ for name, id_ in ids.items() if _BYTES.get(name[:1]) == ord(" ")]] = True
        self._promises = WeakKeyDictionary[LanguageModel, Floats]()

    def opening_promises(self, model: LanguageModel, tokens: Numbers) -> Floats:
        """The model's promise for each token that opens a word, or else 0. Each is worked out once."""
        if model not in self._promises:
            self._promises[model] = np.where(self.opens_a_word, np.nan, 0).astype(np.float32)
        known = self._promises[model]
        for token in set(tokens[np.isnan(known[tokens])].tolist()):
            known[token] = model.promise(self._piece(b"", token)[0].strip())
        return known[tokens]

    def _piece(self, unfinished: bytes, token: int) -> tuple[str, bytes]:
        """The whole characters as they are `spelled`, and the bytes of one that the next token must finish."""
        data = unfinished + bytes(_BYTES[letter] for letter in self._names[token])
        text, used = codecs.utf_8_decode(data, "ignore", False)
        return spelled(simplified(text) if self._is_multilingual and text > "\u3000" else text), data[used:]
