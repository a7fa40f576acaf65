"""Which stops are within a walk of which."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import dist

import numpy as np
from scipy.spatial import KDTree

from db.geo import EARTH_RADIUS_M
from db.transit import Stop
from domains.bus.routing.arrays import Numbers, matches

WALK_TO_STOP_M = 500
WALK_TO_CHANGE_M = 300
# About 1.3 m/s on foot, along streets that are a third longer than the straight line.
CROW_FLIES_M_PER_S = 1.0


class WalkMap:
    """Stops are numbered from 1 as nodes. Points are in three dimensions, so no latitude or meridian is special."""

    def __init__(self, stops: Mapping[int, Stop]) -> None:
        self.node = {key: number for number, key in enumerate(stops, 1)}
        self._platforms: dict[int, list[int]] = defaultdict(list)
        for key, stop in stops.items():
            if stop.parent is not None:
                self._platforms[stop.parent].append(key)
        lat, lon = np.radians(np.array([(stop.lat, stop.lon) for stop in stops.values()]).reshape(-1, 2)).T
        points = EARTH_RADIUS_M * np.column_stack((np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)))
        self._points = np.vstack((np.zeros(3), points))
        tree = KDTree(points)
        pairs = np.sort(tree.sparse_distance_matrix(tree, WALK_TO_STOP_M, output_type="ndarray"), order=("i", "j"))
        self._start, self._end = pairs["i"] + 1, pairs["j"] + 1
        self._meters = pairs["v"].astype(np.float32)
        self._seconds = np.rint(pairs["v"] / CROW_FLIES_M_PER_S).astype(np.int64)

    def with_platforms(self, stops: Iterable[int]) -> frozenset[int]:
        """The stops, and the platforms of those that are stations."""
        return frozenset(each for stop in stops for each in (stop, *self._platforms.get(stop, ())))

    def nodes(self, stops: Iterable[int]) -> Numbers:
        return np.fromiter(map(self.node.__getitem__, stops), np.int64)

    def straight_s(self, stop: int, other: int) -> int:
        return round(dist(self._points[self.node[stop]], self._points[self.node[other]]) / CROW_FLIES_M_PER_S)

    def walk_s(self, stops: Iterable[int], others: Iterable[int]) -> int:
        """The shortest walk between two sets of stops, neither of them empty."""
        starts, ends = self.nodes(stops), self.nodes(others)
        meters, _ = KDTree(self._points[ends]).query(self._points[starts])
        return round(float(meters.min()) / CROW_FLIES_M_PER_S)

    def around(self, stops: Iterable[int]) -> tuple[Numbers, Numbers]:
        """The nodes within WALK_TO_STOP_M of any of the stops, and the seconds to them. A node may come twice."""
        _, pairs = matches(self.nodes(stops), self._start)
        return self._end[pairs], self._seconds[pairs]

    def between_buses(self) -> tuple[Numbers, Numbers, Numbers]:
        """Each pair of nodes within WALK_TO_CHANGE_M, and the seconds between them."""
        near = self._meters <= WALK_TO_CHANGE_M
        return self._start[near], self._end[near], self._seconds[near]
