"""Finds the English names in a Spanish sentence, so that they are said as they are on the street."""

import re
from collections.abc import Callable

from agent.speech.languages import SPANISH

NAME = re.compile(r"(?<![\w&])[A-Z][^\W\d_A-Z][\w'’]*(?: [A-Z][^\W\d_A-Z][\w'’]*)*")
SPANISH_NAME = re.compile(r"[áéíóúñ]|\b(?:San|Santa|Los|Las|El|La|Nuev[ao]|Filadelfia|Estados|Avenida|Calle)\b")
NOT_SPANISH_SPELLING = re.compile(
    r"[kw]|[tsgp]h|oo|ead\b|([bdfgmpstz])\1|(?:[bcfgmpt]|ll|[^aeiou\W][dsy])\b", re.IGNORECASE
)
SENTENCE_START = re.compile(r"(?:^|[.?!¿¡])\W*$")


def with_english_names(text: str, language: str, marked: Callable[[str], str]) -> str:
    """In other scripts, eSpeak NG already reads Latin letters as English."""

    def mark(name: re.Match[str]) -> str:
        opening, words = "", name[0]
        # Any word has a capital at the start of a sentence.
        if SENTENCE_START.search(text, 0, name.start()) and not NOT_SPANISH_SPELLING.search(words.split()[0]):
            first, space, words = words.partition(" ")
            opening = first + space
        return opening + (marked(words) if words and not SPANISH_NAME.search(words) else words)

    return NAME.sub(mark, text) if language == SPANISH else text
