"""Words that outrank every domain's reading: an emergency, a service that is not on, a protest."""

import functools
from collections.abc import Container, Sequence
from pathlib import Path

from agent.understanding.acts import Act, of_type
from agent.understanding.grammar import Grammar
from agent.understanding.words import words_of

_LONGEST_UTTERANCE = 60


def overriding_command(
    english: str, running: Container[str], offered: Container[str], asked: Sequence[Act]
) -> str | None:
    """`offered` are those of the `running` domains that speak the caller's language."""
    words = words_of(english)[:_LONGEST_UTTERANCE]
    pieces = _grammar().pieces(words)
    if any(piece.label == "emergency" for piece in pieces):
        return "emergency"
    for piece in pieces:
        is_all = piece.end - piece.start == len(words)
        if piece.label == "service" and piece.value not in offered:
            return "english_only" if piece.value in running else "unavailable"
        if is_all and piece.label == "whole":
            return str(piece.value)
        if is_all and piece.label == "protest" and not of_type(asked, "confirm", "offer", "choose"):
            return str(piece.value)
    return None


@functools.cache
def _grammar() -> Grammar:
    return Grammar(Path(__file__).parent / "grammars" / "overriding.yaml")
