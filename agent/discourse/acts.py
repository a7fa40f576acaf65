"""Dialogue acts: what an utterance means, whoever said it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

ActType = Literal[
    # The caller's
    "inform",  # slot = value
    "deny",  # slot is not value
    "unknown",  # named something for slot that the database lacks; value is the words
    "affirm",
    "negate",
    "query",  # asks the domain the question named by value
    "command",  # one of the commands that work anywhere
    "unexplained",  # was left out: a condition, in value, or a second question, for the domain in slot
    # The system's
    "request",  # asks for slot
    "confirm",  # asks whether slot = value
    "echo",  # says slot = value in passing
    "choose",  # offers value among several for slot
    "offer",  # asks a yes-or-no question named by value
]
Level = Literal["full", "robust", "spotted", "none"]


@dataclass(frozen=True)
class Act:
    type: ActType
    slot: str = ""
    value: str = ""
    p: float = 1.0


DICTATION = Act("request", "dictation")
"""Asks for words that are to be kept as they are said, and not understood."""


@dataclass(frozen=True)
class Parse:
    """One hypothesis as one domain reads it. Rival values for a slot share at most p = 1."""

    text: str
    domain: str
    level: Level
    fit: float
    """From 0 to 1: how well the words suit this domain's grammar and data."""
    acts: tuple[Act, ...]
    p: float = 1.0
    """The router's probability that the hypothesis is for this domain."""
    keywords: Annotated[frozenset[str], Field(exclude=True)] = field(default=frozenset(), compare=False)
    """The words that its grammar knows as telling. These and the `skipped` ones are for the router, and not logged."""
    skipped: Annotated[frozenset[str], Field(exclude=True)] = field(default=frozenset(), compare=False)


def of_type(acts: Iterable[Act], *types: ActType) -> list[Act]:
    return [act for act in acts if act.type in types]


def mass(acts: Iterable[Act], act_type: ActType, *, slot: str | None = None, value: str | None = None) -> float:
    """The total probability of the acts that match."""
    return sum(
        act.p for act in acts if act.type == act_type and slot in (None, act.slot) and value in (None, act.value)
    )
