"""What a caller wants to be told of, and whether it has happened."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from pydantic import BaseModel

from agent.discourse.state import Topic

EVENTS = ("before", "delay", "gate", "left", "before_landing", "landed", "cancel")
REMINDERS = frozenset({"before", "before_landing"})
"""The events that come some minutes ahead."""


@dataclass(frozen=True)
class Reading:
    """How a bus or a flight stands at one moment. Times are aware."""

    now: datetime
    departs: datetime
    """As now expected."""
    stale_at: datetime
    """After this, no news of it is worth a call."""
    spoken: dict[str, Any]
    """For the prompts that give the news."""
    has_left: bool
    is_over: bool
    is_cancelled: bool = False
    """Or diverted."""
    late_min: int | None = None
    """None unless it is late enough to count. 0 is a delay with no new time yet."""
    departure_gate: str | None = None
    arrival_gate: str | None = None
    may_leave_at: datetime | None = None
    """The scheduled time, if a delay could still be made up."""
    arrives: datetime | None = None
    """A flight's landing, as now expected."""
    is_guess: bool = False
    """Live word is missing for now, so what seems to have left may only be late."""


class Terms(BaseModel):
    kind: str
    subject: dict[str, Any]
    """The flight or the ride, as its own domain names it."""
    name: dict[str, Any]
    """For the prompts that name it."""
    events: list[str]
    lead_min: int | None = None
    known_late_min: int | None = None
    """The delay that the caller has been told of already."""
    further_min: int
    """By how much that must grow to be news."""
    known_gate: str | None = None
    had_left: bool = False
    """So the gate that matters is the one at the far end."""
    context: Topic = Topic()

    def reason(self, reading: Reading) -> str | None:
        """The event to call about now. Every watch is also for a cancellation."""
        if reading.now > reading.stale_at:
            return None
        if reading.is_cancelled:
            return "cancel"
        return next((event for event in self.events if self._has_happened(event, reading)), None)

    def is_moot(self, reading: Reading) -> bool:
        is_ahead = any(self._is_ahead(event, reading) for event in self.events)
        return reading.now > reading.stale_at or not (is_ahead or self.reason(reading))

    def rings_at(self, reading: Reading) -> datetime:
        """A reminder allows for a delay being made up, unless the caller already knew of the delay."""
        earliest = reading.may_leave_at if self.known_late_min is None else None
        return (earliest or reading.departs) - timedelta(minutes=self.lead_min or 0)

    def gate_in(self, reading: Reading) -> str | None:
        return reading.arrival_gate if self.had_left else reading.departure_gate

    def _is_ahead(self, event: str, reading: Reading) -> bool:
        lasts_to_the_end = event in ("delay", "before_landing", "landed") or (event == "gate" and self.had_left)
        return not (reading.is_over if lasts_to_the_end else reading.has_left)

    def _has_happened(self, event: str, reading: Reading) -> bool:
        match event:
            case "left":
                return reading.has_left
            case "landed":
                return reading.is_over
            case _ if not self._is_ahead(event, reading):
                return False
            case "before":
                return reading.now >= self.rings_at(reading)
            case "before_landing" if reading.arrives:
                return reading.now >= reading.arrives - timedelta(minutes=self.lead_min or 0)
            case "gate":
                return self.gate_in(reading) not in (None, self.known_gate)
            case "delay" if reading.late_min is not None:
                known = self.known_late_min
                return known is None or reading.late_min >= known + self.further_min
        return False
