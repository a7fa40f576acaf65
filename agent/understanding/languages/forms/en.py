"""English is what the parsers read, so none of its forms needs another wording."""

from collections.abc import Iterable

from agent.understanding.chart import Piece
from agent.understanding.languages.forms.common import plain, split
from agent.understanding.words import Words


def tokens(text: str) -> Words:
    return split(plain(text))


def sound(token: str) -> str:
    return token


def pieces(tokens: Words) -> Iterable[Piece]:
    return ()
