"""Which stops are within a walk of which."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import dist
from typing import TYPE_CHECKING

import numpy as np
from scipy.spatial import KDTree

from db.geo import EARTH_RADIUS_M
from db.transit import Stop
from domains.bus.routing.arrays import NEVER, Numbers, matches

if TYPE_CHECKING:
    from db.streets import StreetMap

WALK_TO_STOP_M = 500
WALK_TO_CHANGE_M = 300
_DETOUR = 1.3
"""How much longer than the straight line a walk is taken to be. With a map, the limits above are stretched by this."""
CROW_FLIES_M_PER_S = 1.0
"""1.3 m/s along the streets."""


class WalkMap:
    """Stops are numbered from 1 as nodes. Points are in three dimensions, so no latitude or meridian is special."""

    def __init__(self, stops: Mapping[int, Stop], streets: "StreetMap | None" = None) -> None:
        self.node = {key: number for number, key in enumerate(stops, 1)}
        self._platforms: dict[int, list[int]] = defaultdict(list)
        for key, stop in stops.items():
            if stop.parent is not None:
                self._platforms[stop.parent].append(key)
        lat_lon = np.array([(stop.lat, stop.lon) for stop in stops.values()]).reshape(-1, 2)
        lat, lon = np.radians(lat_lon).T
        points = EARTH_RADIUS_M * np.column_stack((np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)))
        self._points = np.vstack((np.zeros(3), points))
        tree = KDTree(points)
        pairs = np.sort(tree.sparse_distance_matrix(tree, WALK_TO_STOP_M, output_type="ndarray"), order=("i", "j"))
        meters = pairs["v"]
        if streets and len(pairs):
            along_m = streets.walks_m(lat_lon, pairs["i"], pairs["j"], WALK_TO_STOP_M * _DETOUR)
            is_mapped = ~np.isnan(along_m) & (meters > 0)
            meters = np.where(is_mapped, along_m / _DETOUR, meters)
        self._start, self._end = pairs["i"] + 1, pairs["j"] + 1
        self._seconds = np.rint(np.minimum(meters / CROW_FLIES_M_PER_S, NEVER)).astype(np.int64)
        """For each pair within WALK_TO_STOP_M as the crow flies. NEVER if the streets go too far round."""

    def with_platforms(self, stops: Iterable[int]) -> frozenset[int]:
        """The stops, and the platforms of those that are stations."""
        return frozenset(each for stop in stops for each in (stop, *self._platforms.get(stop, ())))

    def nodes(self, stops: Iterable[int]) -> Numbers:
        return np.fromiter(map(self.node.__getitem__, stops), np.int64)

    def straight_s(self, stop: int, other: int) -> int:
        return round(dist(self._points[self.node[stop]], self._points[self.node[other]]) / CROW_FLIES_M_PER_S)

    def walk_s(self, stops: Iterable[int], others: Iterable[int]) -> int:
        """The shortest walk between two sets of stops, neither of them empty. A long one is by the straight line."""
        starts, ends = self.nodes(stops), self.nodes(others)
        _, pairs = matches(starts, self._start)
        if len(near_s := self._seconds[pairs[np.isin(self._end[pairs], ends)]]):
            return int(near_s.min())
        meters, _ = KDTree(self._points[ends]).query(self._points[starts])
        return round(float(meters.min()) / CROW_FLIES_M_PER_S)

    def around(self, stops: Iterable[int]) -> tuple[Numbers, Numbers]:
        """The nodes within WALK_TO_STOP_M of any of the stops, and the seconds to them. A node may come twice."""
        _, pairs = matches(self.nodes(stops), self._start)
        return self._end[pairs], self._seconds[pairs]

    def between_buses(self) -> tuple[Numbers, Numbers, Numbers]:
        """Each pair of nodes within WALK_TO_CHANGE_M, and the seconds between them."""
        near = self._seconds <= WALK_TO_CHANGE_M / CROW_FLIES_M_PER_S
        return self._start[near], self._end[near], self._seconds[near]
