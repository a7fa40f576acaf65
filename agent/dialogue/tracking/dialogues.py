"""Calls as a tracker meets them, wherever they were recorded."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from agent.dialogue.tracking.tracker import Tracker
from agent.discourse.acts import Act
from agent.discourse.belief import Belief, Distribution

Truth = Mapping[str, tuple[str, ...]]
"""The values that count as right for each slot, the latest last. Where there is none, "none of these" is right."""


@dataclass(frozen=True)
class Exchange:
    """What the system said, and what the caller may have answered."""

    asked: tuple[Act, ...]
    heard: tuple[Act, ...]
    restart: bool = False
    imposed: Mapping[str, Distribution] = field(default_factory=dict)
    """The slots that a turn manager then set, or forgot."""


@dataclass(frozen=True)
class Dialogue:
    name: str
    source: str
    exchanges: tuple[Exchange, ...]


@dataclass(frozen=True)
class LabelledDialogue:
    dialogue: Dialogue
    truths: tuple[Truth | None, ...]
    """One for each exchange; None where it was not labelled."""


def follow(tracker: Tracker, dialogue: Dialogue) -> Iterator[Belief]:
    """The belief after each exchange, each made before the next exchange is looked at."""
    belief = Belief()
    for exchange in dialogue.exchanges:
        belief = step(tracker, belief, exchange)
        yield belief


def step(tracker: Tracker, belief: Belief, exchange: Exchange) -> Belief:
    belief = tracker.update(Belief() if exchange.restart else belief, exchange.asked, exchange.heard)
    for slot, values in exchange.imposed.items():
        belief = belief.with_slot(slot, values) if values else belief.without(slot)
    return belief
