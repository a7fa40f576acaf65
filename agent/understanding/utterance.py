"""One hypothesis as a parser's readers see it, and one way of reading it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from agent.discourse.acts import Act, of_type
from agent.discourse.state import Topic
from agent.understanding.chart import Cover, Piece
from agent.understanding.context import Context
from agent.understanding.slots import Mention
from agent.understanding.words import Words, words_of

_FURTHEST_COMMA = 400


@dataclass
class Utterance:
    text: str
    words: Words
    context: Context
    is_active: bool
    """The parser's domain had the last turn."""
    pieces: list[Piece] = field(default_factory=list)
    """All that have been found so far. They overlap."""

    @property
    def now(self) -> datetime:
        return self.context.now

    @property
    def topic(self) -> Topic:
        return self.context.topic

    @property
    def asked(self) -> tuple[Act, ...]:
        """The acts of the open question, if it is this domain's."""
        return self.topic.asked if self.is_active else ()

    @property
    def in_question(self) -> set[str]:
        return {act.slot for act in of_type(self.asked, "request", "confirm", "choose")}

    @property
    def after_commas(self) -> set[int]:
        """The positions of the words that follow a comma."""
        heads = (words_of(self.text[:at]) for at, mark in enumerate(self.text[:_FURTHEST_COMMA]) if mark == ",")
        return {len(head) for head in heads if head == self.words[: len(head)]}

    def said(self, piece: Piece) -> Words:
        return self.words[piece.start : piece.end]

    def labelled(self, *labels: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.label in labels]

    def after(self, *labels: str) -> set[int]:
        """The positions that follow a piece with one of these labels."""
        return {piece.end for piece in self.pieces if piece.label in labels}

    def before(self, *labels: str) -> set[int]:
        return {piece.start for piece in self.pieces if piece.label in labels}


@dataclass
class Roles:
    said: dict[str, list[Mention]] = field(default_factory=dict)
    """By slot. Several mentions are alternatives."""
    denied: list[tuple[str, str]] = field(default_factory=list)
    """The slots and values that a "not ..." is aimed at."""
    guessed: int = 0
    """How many names had no cue to tell which of several slots they fill."""
    weakly_cued: set[str] = field(default_factory=set)
    unplaced: list[Mention] = field(default_factory=list)
    """Names that no slot was left for."""


@dataclass
class Reading:
    """One cover of an utterance, without what the caller took back, and with its names in their slots."""

    utterance: Utterance
    cover: Cover
    roles: Roles
    acts: list[Act] = field(default_factory=list)
    """Those made so far."""
    evidence: float = 0.0
    """The log odds that a domain's prior gives it, against the other readings."""
    plausibility: float = 1.0
    """What the domain's data multiplies its fit by: under 1 if it speaks against it, and over 1 if for it."""
    shares: dict[str, Sequence[tuple[str, float]]] = field(default_factory=dict)
    """By slot: what the prior puts in place of its first mention's shares."""

    @property
    def pieces(self) -> Sequence[Piece]:
        return self.cover.pieces

    @property
    def labels(self) -> set[str]:
        return {piece.label for piece in self.pieces}

    @property
    def named(self) -> set[str]:
        return {act.slot for act in of_type(self.acts, "inform")}

    def asks(self, *questions: str) -> bool:
        return any(act.type == "query" and act.value in questions for act in self.acts)
