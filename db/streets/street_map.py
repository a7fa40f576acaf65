"""Streets by name and by position. One map serves all calls at once."""

import threading
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import combinations

import numpy as np
import shapely
from shapely.ops import nearest_points

from db.geo import distance_m
from db.streets.edges import PATHS, Array, Edges
from db.streets.on_foot import walks_m
from db.streets.route import Corner, Mode, Point, Route
from db.streets.router import SNAP_M, Router
from db.streets.rows import StreetRows
from db.streets.tracing import trace

# Divided roads meet in several nodes, which are one corner.
_ONE_CORNER_M = 150


class StreetMap:
    def __init__(self, rows: StreetRows) -> None:
        self._edges = edges = Edges(rows)
        self._barriers, self._restrictions = rows.barriers, rows.restrictions
        self._is_named = (edges.name != "") & ~edges.is_kind("sidewalk", "crossing", "platform", "corridor", "elevator")
        self._is_street = self._is_named & ~edges.is_kind(*PATHS, "motorway", "motorway_link")
        self.names: list[str] = sorted(set(edges.name[self._is_named]))
        self._routers: dict[tuple[Mode, bool], Router] = {}
        self._building = threading.Lock()

    def corners(self) -> list[Corner]:
        """Two streets that meet in places far apart have a corner for each."""
        return self._corners

    def street_near(self, lat: float, lon: float) -> str | None:
        """None if there is none within a kilometre."""
        edge = self._edges.nearest((lat, lon), self._is_street & ~self._edges["is_tunnel"], SNAP_M)
        return None if edge is None else str(self._edges.name[edge])

    def corner_near(self, lat: float, lon: float) -> Corner | None:
        """None if there is none within a kilometre."""
        found = self._corner_tree.query_nearest(self._edges.spot((lat, lon)), max_distance=SNAP_M)
        return self._corners[found.min()] if len(found) else None

    def point_on(self, name: str, near: Point | None = None) -> Point | None:
        """The street's nearest point to `near`, or else to its own middle. None for a name that is not in `names`."""
        street = shapely.MultiLineString(list(self._edges.lines[self._is_named & (self._edges.name == name)]))
        if street.is_empty:
            return None
        return self._edges.points(nearest_points(street, self._edges.spot(near) if near else street.centroid)[0])[0]

    def street_between(
        self, start: Point, end: Point, choose: Callable[[set[str]], set[str]]
    ) -> shapely.LineString | None:
        """The line of the street that joins two points on it, in longitude and latitude. None if they are off the map.

        `choose` picks the street's names from those at the two points, and may pick none.
        """
        points = trace(self._edges, start, end, choose)
        return shapely.LineString([point[::-1] for point in points]) if points else None

    def route(
        self, start: Point, end: Point, mode: Mode, closed: Sequence[shapely.Geometry] = (), *, shortest: bool = False
    ) -> Route | None:
        """The quickest way that is easy to follow, or the `shortest` legal one. None if there is no way.

        `closed` is in longitude and latitude. A line shuts the street that it runs along and leaves cross streets
        open, so it needs no buffer. A route may still start or end part of the way along a shut block.
        """
        with self._building:
            if (mode, shortest) not in self._routers:
                router = Router(self._edges, mode, self._barriers, self._restrictions, shortest=shortest)
                self._routers[mode, shortest] = router
        return self._routers[mode, shortest].route(start, end, closed)

    def walks_m(self, lat_lon: Array, starts: Array, ends: Array, longest_m: float) -> Array:
        """For pairs of the points, by index. Infinite if the walk is longer, and NaN if one is off the map."""
        return walks_m(self._edges, lat_lon, starts, ends, longest_m)

    @cached_property
    def _corners(self) -> list[Corner]:
        edges = self._edges
        names_at: dict[int, set[str]] = defaultdict(set)
        arcs = np.flatnonzero(np.repeat(self._is_street, 2))
        for node, name in zip(edges.tail[arcs].tolist(), edges.name[arcs // 2], strict=True):
            names_at[node].add(name)
        found: dict[tuple[str, str], list[Corner]] = defaultdict(list)
        for node, names in sorted(names_at.items()):
            for pair in combinations(sorted(names), 2):
                lat, lon = edges.node_points[node].tolist()
                if all(distance_m(lat, lon, other.lat, other.lon) > _ONE_CORNER_M for other in found[pair]):
                    found[pair].append(Corner(*pair, lat, lon))
        return sorted(corner for corners in found.values() for corner in corners)

    @cached_property
    def _corner_tree(self) -> shapely.STRtree:
        lon_lat = np.array([(corner.lon, corner.lat) for corner in self._corners]).reshape(-1, 2)
        return shapely.STRtree(self._edges.flat(shapely.points(lon_lat)))
