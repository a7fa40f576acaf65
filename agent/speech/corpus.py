"""What callers to one line are likely to say: the source of Whisper's language model and of Vosk's grammar."""

import functools
import hashlib
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from agent.speech.languages import HAN

START = "<s>"
NUMBER = "<number>"
"""The class of any digits. Its listed members, such as a city's routes, are the likely ones."""
Classes = Mapping[str, Mapping[str, float]]
"""For each class, written as "<place>", its names and their relative weights."""

_UNWRITTEN = re.compile("['’\u0300-\u036f]|(?<!\\d)\\.|\\.(?!\\d)")
_BREAK = re.compile(rf"[\W_]+|(?<=\d)(?=[^\W\d])|(?<=[^\W\d])(?=\d)|(?=[{HAN}])|(?<=[{HAN}])")
_PLAIN = re.compile("[a-z ]*")


@dataclass(frozen=True)
class Corpus:
    """Its texts are `spelled`, and a sentence or phrase may have a class in a name's place."""

    sentences: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()
    """Parts of sentences. One may begin with `START`."""
    classes: Classes = field(default_factory=dict)

    @functools.cached_property
    def digest(self) -> str:
        return hashlib.sha256(repr((self.sentences, self.phrases, self.classes)).encode()).hexdigest()[:16]

    def __hash__(self) -> int:
        return hash(self.digest)


def spelled(text: str) -> str:
    """Lower case, without accents or punctuation. Digits and each Chinese character are words of their own.

    The text may be part of a word, so a space at either end is kept.
    """
    if _PLAIN.fullmatch(text := text.casefold()):
        return text
    return re.sub(" +", " ", _BREAK.sub(" ", _UNWRITTEN.sub("", unicodedata.normalize("NFKD", text))))
