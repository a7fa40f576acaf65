"""Which stops are within a walk of which."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import product
from math import cos, dist, floor, radians, sin

from db.geo import EARTH_RADIUS_M
from db.transit import Stop

WALK_TO_STOP_M = 500
WALK_TO_CHANGE_M = 300
ACROSS_THE_STREET_M = 60
# About 1.3 m/s on foot, along streets that are a third longer than the straight line.
CROW_FLIES_M_PER_S = 1.0

_Point = tuple[float, float, float]


class WalkMap:
    """A spatial index of stops. Points are in three dimensions, so no latitude or meridian is special."""

    def __init__(self, stops: Mapping[int, Stop]) -> None:
        self._points = {key: _point(stop) for key, stop in stops.items()}
        self._cells: dict[tuple[int, ...], list[int]] = defaultdict(list)
        for key, point in self._points.items():
            self._cells[_cell(point)].append(key)
        self._neighbors: dict[int, dict[int, int]] = {}
        self._platforms: dict[int, list[int]] = defaultdict(list)
        for key, stop in stops.items():
            if stop.parent is not None:
                self._platforms[stop.parent].append(key)

    def with_platforms(self, stops: Iterable[int]) -> frozenset[int]:
        """The stops, and the platforms of those that are stations."""
        return frozenset(each for stop in stops for each in (stop, *self._platforms.get(stop, ())))

    def walk_s(self, stop: int, other: int) -> int:
        return round(dist(self._points[stop], self._points[other]) / CROW_FLIES_M_PER_S)

    def shortest_walk_s(self, stops: Iterable[int], others: Iterable[int]) -> int:
        pairs = product(map(self._points.__getitem__, stops), map(self._points.__getitem__, others))
        return round(min(dist(*pair) for pair in pairs) / CROW_FLIES_M_PER_S)

    def around(self, stops: Iterable[int], radius_m: int) -> dict[int, int]:
        """Seconds from the nearest of `stops` to each stop within the radius, which is at most WALK_TO_STOP_M."""
        longest_s = round(radius_m / CROW_FLIES_M_PER_S)
        walks: dict[int, int] = {}
        for stop in stops:
            for other, seconds in self._neighbors_of(stop).items():
                if seconds <= walks.get(other, longest_s):
                    walks[other] = seconds
        return walks

    def _neighbors_of(self, stop: int) -> dict[int, int]:
        """Seconds to each stop within WALK_TO_STOP_M, found when first asked for through a grid of that size."""
        if stop not in self._neighbors:
            point = self._points[stop]
            adjoining = product(*((index - 1, index, index + 1) for index in _cell(point)))
            apart = [(key, dist(point, self._points[key])) for cell in adjoining for key in self._cells.get(cell, ())]
            self._neighbors[stop] = {key: round(m / CROW_FLIES_M_PER_S) for key, m in apart if m <= WALK_TO_STOP_M}
        return self._neighbors[stop]


def _cell(point: _Point) -> tuple[int, ...]:
    return tuple(floor(axis / WALK_TO_STOP_M) for axis in point)


def _point(stop: Stop) -> _Point:
    lat, lon = radians(stop.lat), radians(stop.lon)
    return EARTH_RADIUS_M * cos(lat) * cos(lon), EARTH_RADIUS_M * cos(lat) * sin(lon), EARTH_RADIUS_M * sin(lat)
