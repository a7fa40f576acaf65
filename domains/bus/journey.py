"""A ride from one place to another, as the planner finds it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

Trouble = Literal["cancelled", "skips_from", "skips_to"]


@dataclass(frozen=True)
class Leg:
    """One bus. Stops and routes are database keys; times are aware, in the time zone of their stop."""

    trip_id: str
    route: int
    headsign: str
    from_stop: int
    to_stop: int
    departs: datetime
    arrives: datetime
    headway_s: int | None = None
    """Set when the bus keeps a spacing rather than a timetable, so that its times are only a guide."""
    estimated: bool = False
    """The departure time was interpolated, or is marked approximate in the feed."""
    must_arrange: bool = False
    """Boarding or leaving has to be arranged with the agency by phone."""
    delay_s: int | None = None
    """Set when `departs` is a live prediction: how far that is behind the timetable."""
    arrival_delay_s: int = 0
    trouble: Trouble | None = None
    has_schedule: bool = True
    """False for an extra bus that has only predicted times."""


@dataclass(frozen=True)
class Journey:
    """One or two legs, and the walks around them. A walk of 0 s is no walk."""

    legs: tuple[Leg, ...]
    walk_before_s: int = 0
    walk_between_s: int = 0
    walk_after_s: int = 0

    @property
    def departs(self) -> datetime:
        return self.legs[0].departs

    @property
    def arrives(self) -> datetime:
        return self.legs[-1].arrives
