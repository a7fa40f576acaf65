"""What a street map answers with."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Mode = Literal["walk", "drive"]
Point = tuple[float, float]
"""Latitude and longitude."""


class Corner(NamedTuple):
    """The names are in alphabetical order."""

    first: str
    second: str
    lat: float
    lon: float


@dataclass(frozen=True)
class Stretch:
    """The way from one junction to the next. A route's first and last may be only a part of that."""

    name: str
    """Empty for a way without one. A sidewalk has its street's."""
    kind: str
    """OpenStreetMap's `highway` value, such as residential, motorway_link or steps; or sidewalk, or crossing."""
    is_roundabout: bool
    length_m: float
    duration_s: float
    points: tuple[Point, ...]
    other_ways: int
    """How many ways of this mode meet at its end, besides this one and the next. 0 where the route ends."""
    exits: int
    """How many of those may be entered from there."""
    cross_streets: tuple[str, ...]
    """The other names that meet at its end."""


@dataclass(frozen=True)
class Route:
    """From the usable point nearest the start to the one nearest the end. No stretches if they are the same."""

    stretches: tuple[Stretch, ...]

    @property
    def length_m(self) -> float:
        return sum(stretch.length_m for stretch in self.stretches)

    @property
    def duration_s(self) -> float:
        return sum(stretch.duration_s for stretch in self.stretches)
