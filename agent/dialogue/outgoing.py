"""What the engine needs from a domain that wants to place calls."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Protocol, runtime_checkable

from agent.discourse.state import Occasion

RING_FOR_S = 30.0
Outcome = Literal["answered", "unanswered", "declined"]


@dataclass(frozen=True)
class DueCall:
    key: int
    """The domain's own name for it. Unlike the number, it may be logged."""
    number: str
    """In E.164 form. The domain has checked that it may be called."""
    occasion: Occasion


@runtime_checkable
class PlacesCalls(Protocol):
    """`serve` asks every few seconds, off the event loop, if it has a line that can dial."""

    def may_call(self) -> bool:
        """Whether its settings allow any call at all."""

    def claim_calls(self, now: datetime, most: int) -> list[DueCall]:
        """The calls to place now. No other process on the database may be given the same ones."""

    def note_outcome(self, call: DueCall, outcome: Outcome, now: datetime) -> None:
        """A call is answered once its news has been played. One that ends sooner is unanswered."""
