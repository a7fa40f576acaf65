"""How much of a reply the caller heard before they cut in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from agent.discourse.state import Message
from agent.speech.languages import HAN

ITEM_END = "\u2063"
"""An invisible mark that a template puts after each item of a list."""
_WORD = re.compile(rf"[{HAN}][^\w\s]*|[^\s{HAN}]+")
_NARROW_MARKS = str.maketrans("。？！，", ".?!,")


def said_words(text: str) -> tuple[str, ...]:
    """Each Chinese character counts as a word."""
    return tuple(_WORD.findall(re.sub(r"(?<=[。？！，、])(?=\w)", " ", text)))


@dataclass(frozen=True)
class Played:
    """One message, of whose `words` the first `count` were heard."""

    message: Message
    words: tuple[str, ...]
    count: int

    @property
    def is_whole(self) -> bool:
        return self.count >= len(self.words)

    @property
    def text(self) -> str:
        return " ".join(self.words[: self.count]).replace(ITEM_END, "")

    @property
    def items(self) -> int:
        """How many items were heard to their end."""
        return sum(word.count(ITEM_END) for word in self.words[: self.count])

    def reached(self, *stops: str, short_by: int = 0) -> bool:
        """Whether it was heard up to the first of these punctuation marks."""
        ends = (
            at
            for at, word in enumerate(self.words, 1)
            if word.rstrip(ITEM_END).translate(_NARROW_MARKS).endswith(stops)
        )
        return self.count >= next(ends, len(self.words)) - short_by


@dataclass(frozen=True)
class Heard:
    """A reply that was cut short."""

    played: tuple[Played, ...]
    by_keys: bool

    def of(self, *keys: str) -> list[Played]:
        return [each for each in self.played if each.message.key in keys]


def play(messages: Sequence[Message], wordings: Sequence[str], heard_text: str) -> Iterator[Played]:
    left = len(said_words(heard_text))
    for message, wording in zip(messages, wordings, strict=True):
        words = said_words(wording)
        yield Played(message, words, max(0, min(left, len(words))))
        left -= len(words)
