"""Which way one point lies from another."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, cos, degrees, radians

from db.geo import distance_m

LatLon = tuple[float, float]
METRES_A_DEGREE = 111_195
_POINTS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")


def bearing(start: LatLon, end: LatLon) -> float:
    return degrees(atan2((end[1] - start[1]) * cos(radians(start[0])), end[0] - start[0])) % 360


def compass(heading: float) -> str:
    return _POINTS[round(heading / 45) % 8]


def swing(before: float, after: float) -> float:
    """From -180 to 180 degrees. To the right is positive."""
    return (after - before + 180) % 360 - 180


def along(points: Sequence[LatLon], metres: float) -> LatLon:
    """The point that far along a line, or its end."""
    for start, end in pairwise(points):
        length = distance_m(*start, *end)
        if length > metres:
            share = metres / length
            return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])
        metres -= length
    return points[-1]
