"""A place, its names and its extent."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from agent.understanding.words import Words
from db.geo import EARTH_RADIUS_M
from db.landmarks import Landmark
from domains.shared.places.street_words import Street

Kind = Literal["area", "landmark", "corner", "street", "address"]
Points = NDArray[np.float64]
"""Rows of latitude and longitude."""

METRES_A_DEGREE = float(np.radians(EARTH_RADIUS_M))
NEAR_M = 500
"""Things this close together are one place to a rider."""


class Rank(IntEnum):
    """How good a claim a place has to a name. Of those that share a name, the best claim gets it."""

    AREA = 0
    TOWN = 1
    NAME = 2
    HEADSIGN = 3
    KIND = 4
    """ "The airport"."""
    SHORT = 5
    """Without "Street" or "Station"."""
    BARE = 6
    """Without "Hospital" or "Park". It competes as a short name does, and is confirmed."""
    PART = 7
    """Some words of a long name. It is confirmed."""


@dataclass(eq=False)
class Place:
    name: str
    """A geocoder makes it unique."""
    kind: Kind
    points: Points
    """Where it is: its own position, or those of its stops."""
    forms: dict[Words, Rank] = field(default_factory=dict)
    """The ways to say it. Streets and corners are found by their `streets` instead."""
    streets: Set[tuple[Street, ...]] = frozenset()
    """Each way that the data writes it: one street, or a corner's two."""
    stops: frozenset[int] = frozenset()
    importance: float = 0.0
    """Departures a day, or the like. Only ratios matter."""
    radius_m: float = NEAR_M
    """What lies within this of its points, or of its outline, is in or by it."""
    outline: Any = None
    """A Shapely shape in longitude and latitude."""
    container: str = ""
    """The town or neighborhood that it is in, where that tells it from a namesake."""
    namesakes: Sequence["Place"] = ()
    """If it only stands for a name that these share. The most important is first."""
    street: "Place | None" = None
    """For a place that is worked out, the street that it is on."""
    is_long_street: bool = False
    """The caller is asked where on it."""
    has_corners: bool = True
    """False for a street whose stops name too few cross streets to tell them apart."""
    is_imported: bool = False
    """Named by a map or a list of places, rather than by a timetable."""
    is_minor: bool = False
    """A shop or a café, which few callers name."""
    said_as: str = ""
    landmark: Landmark | None = None
    """What it was imported as."""
    located: str = ""
    """How an address was found. Empty if it is only somewhere on its street."""

    @property
    def spoken(self) -> str:
        return self.said_as or self.name

    @cached_property
    def position(self) -> tuple[float, float]:
        """The point nearest its middle."""
        lat, lon = self.points[apart_m(self.points, self.points.mean(axis=0, keepdims=True)).argmin()]
        return float(lat), float(lon)

    def add_forms(self, forms: Iterable[tuple[Words, Rank]]) -> None:
        for words, rank in forms:
            if words:
                self.forms[words] = min(rank, self.forms.get(words, rank))

    def holds(self, points: Points) -> NDArray[np.bool_]:
        if self.outline is None:
            return np.asarray(apart_m(points, self.points).min(axis=1) <= self.radius_m)
        import shapely  # Late, since most timetables come with no outlines.

        return np.asarray(
            shapely.dwithin(self.outline, shapely.points(points[:, ::-1]), self.radius_m / METRES_A_DEGREE)
        )


def apart_m(points: Points, others: Points) -> NDArray[np.float64]:
    """Each point (rows) from each other point (columns), as on a flat map."""
    north, east = points[:, :1] - others[:, 0], (points[:, 1:] - others[:, 1]) * np.cos(np.radians(points[:, :1]))
    return np.asarray(METRES_A_DEGREE * np.hypot(north, east))


def extent_m(points: Points) -> float:
    return float(apart_m(points.min(axis=0, keepdims=True), points.max(axis=0, keepdims=True))[0, 0])


def clusters(points: Points, link_m: float) -> list[NDArray[np.intp]]:
    """Single linkage: the rows of each group that steps of at most `link_m` join."""
    if len(points) == 1 or (is_linked := apart_m(points, points) <= link_m).all():
        return [np.arange(len(points))]
    labels = np.arange(len(points))
    while not np.array_equal(least := np.where(is_linked, labels, len(points)).min(axis=1), labels):
        labels = least
    return [np.flatnonzero(labels == label) for label in np.unique(labels)]
