"""A ride from one place to another, as the planner finds it."""

from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from typing import Literal

Trouble = Literal["cancelled", "skips_from", "skips_to"]


@dataclass(frozen=True)
class Leg:
    """One trip, from boarding to alighting. Stops and routes are database keys; times are in the stop's zone."""

    trip_id: str
    route: int
    headsign: str
    from_stop: int
    to_stop: int
    departs: datetime
    arrives: datetime
    stops: tuple[int, ...] = ()
    """All that it calls at on the way, with both ends."""
    walk_before_s: int = 0
    """From the origin, or from the leg before. A walk of 0 s is no walk."""
    stays_aboard: bool = False
    """The vehicle of the leg before goes on as this one."""
    headway_s: int | None = None
    """Set when the bus keeps a spacing rather than a timetable, so that its times are only a guide."""
    estimated: bool = False
    """The departure time was interpolated, or is marked approximate in the feed."""
    must_arrange: bool = False
    """Boarding or leaving has to be arranged with the agency by phone."""
    is_stated_to_suit: bool = True
    """False if the rider has a wheelchair or a bike, and the feed is silent on it."""
    delay_s: int | None = None
    """Set when `departs` is a live prediction: how far that is behind the timetable."""
    arrival_delay_s: int = 0
    trouble: Trouble | None = None
    has_schedule: bool = True
    """False for an extra bus that has only predicted times."""


@dataclass(frozen=True)
class Journey:
    legs: tuple[Leg, ...]
    walk_after_s: int = 0

    @property
    def walk_before_s(self) -> int:
        return self.legs[0].walk_before_s

    @property
    def changes(self) -> list[tuple[Leg, Leg]]:
        """The leg that is left and the leg that is boarded, at each. Staying aboard is no change."""
        return [(one, other) for one, other in pairwise(self.legs) if not other.stays_aboard]

    @property
    def sets_out(self) -> float:
        """When the rider must start walking, as a Unix time."""
        return self.departs.timestamp() - self.walk_before_s

    @property
    def gets_there(self) -> float:
        return self.arrives.timestamp() + self.walk_after_s

    @property
    def departs(self) -> datetime:
        return self.legs[0].departs

    @property
    def arrives(self) -> datetime:
        return self.legs[-1].arrives
