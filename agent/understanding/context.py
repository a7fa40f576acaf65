"""The state of the call, as a parser is given it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime

from agent.discourse.acts import Act
from agent.discourse.state import Topic
from agent.understanding.words import Words


@dataclass(frozen=True)
class Context:
    """What a parser may know besides the words."""

    now: datetime
    """Aware, or naive and local to the domain's data."""
    topic: Topic
    typed: bool = False
    active: str | None = None
    """The domain that had the last turn, which is what "it" refers to."""
    half_heard: tuple[Act, ...] = ()
    """When the same audio is to be heard again: the values that the first hearing suggested."""
    meant: Callable[[Words | None], Mapping[str, float]] = lambda clause: {}
    """By meaning alone, how likely a clause is to be each of the domain's questions. None is the whole sentence."""
    is_likely: bool = False
    """The sentence is like one of the domain's opening questions, and is not parsed only in case."""
