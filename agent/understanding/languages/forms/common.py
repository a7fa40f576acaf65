"""What the languages' spoken forms share."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence

from agent.speech.languages import HAN
from agent.understanding.chart import Piece
from agent.understanding.words import Words, with_plain_digits

_TOKEN = re.compile(rf"\d+:\d\d|\d+/\d+(?:/\d+)?|\d+(?:st|nd|rd|th)\b|\d+|[{HAN}]|[^\W\d_{HAN}]+|\*")
_LONGEST_FORM = 12

Form = tuple[re.Pattern[str], Callable[[re.Match[str]], str | None]]
"""A pattern over tokens joined by spaces, and the English for a match, or None if it is no such thing after all."""


def plain(text: str) -> str:
    """Lower case, with no accents or apostrophes."""
    letters = with_plain_digits(unicodedata.normalize("NFKD", text).casefold())
    return "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")


def split(text: str) -> Words:
    """Words, numbers, and Chinese characters one by one."""
    return tuple(_TOKEN.findall(text))


def matches(tokens: Words, forms: Sequence[Form]) -> Iterator[Piece]:
    for start in range(len(tokens)):
        for end in range(start + 1, min(len(tokens), start + _LONGEST_FORM) + 1):
            text = " ".join(tokens[start:end])
            readings = (english(match) for pattern, english in forms if (match := pattern.fullmatch(text)))
            if reading := next(filter(None, readings), None):
                yield Piece(start, end, "form", reading)
