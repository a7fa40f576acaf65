"""Roadworks and incidents, whichever feed they came from."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from domains.directions.traffic.schedule import Schedule

Impact = Literal["closed", "alternating", "lanes", "unknown", "shoulder", "open"]
WORST_FIRST: tuple[Impact, ...] = ("closed", "alternating", "lanes", "unknown", "shoulder", "open")
HEADINGS = {
    "north": 0, "northeast": 45, "east": 90, "southeast": 135,
    "south": 180, "southwest": 225, "west": 270, "northwest": 315,
}  # fmt: skip
_ALTERNATING = re.compile(r"\b(?:alternating traffic|single lane alternating)\b", re.IGNORECASE)
_CLOSED = re.compile(r"(?:^|\. )road closed\.", re.IGNORECASE)


@dataclass(frozen=True)
class Event:
    id: str
    kind: str
    """roadworks, incident, crash, event, weather, conditions or restriction."""
    roads: tuple[str, ...]
    """The names of one road."""
    direction: str
    """A key of HEADINGS, "both" or nothing."""
    start: str
    end: str
    """Cross streets."""
    impact: Impact
    lanes_closed: int
    description: str
    shape: Any
    """A shapely geometry in longitude and latitude."""
    schedule: Schedule
    has_detour: bool = False


@dataclass(frozen=True)
class Page:
    events: tuple[Event, ...]
    made_at: datetime | None = None
    every_s: float = 0
    """How often its publisher means to make it."""
    next_url: str | None = None


def impact_given(coded: Impact, description: str) -> Impact:
    """Colorado codes one lane taken in turns as all lanes closed, and DriveBC often gives only the words."""
    if coded in ("closed", "unknown") and _CLOSED.search(description):
        return "closed"
    return "alternating" if coded in ("closed", "lanes", "unknown") and _ALTERNATING.search(description) else coded
