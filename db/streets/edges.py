"""Ways cut at their junctions. Edge e is travelled forward as arc 2e, and backward as arc 2e + 1."""

from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from db.arrays import spans
from db.geo import EARTH_RADIUS_M
from db.streets.route import Point
from db.streets.rows import NODE, UNITS_PER_DEGREE, StreetRows, Way

Array = NDArray[Any]
_M_PER_DEGREE = np.radians(EARTH_RADIUS_M)
_SIDEWALK_REACH_M = 30
_PARALLEL = np.cos(np.radians(25))
PATHS = ("footway", "sidewalk", "crossing", "path", "steps", "cycleway", "corridor", "elevator", "platform")


class Edges:
    def __init__(self, rows: StreetRows) -> None:
        nodes = np.frombuffer(b"".join(way.nodes for way in rows.ways), NODE)
        counts = np.array([len(way.nodes) // NODE.itemsize for way in rows.ways])
        row_of = np.repeat(np.arange(len(counts)), counts)
        self._lon_lat = np.column_stack([nodes["lon"], nodes["lat"]]) / UNITS_PER_DEGREE
        self._scale = _M_PER_DEGREE * np.array([np.cos(np.radians(np.median(self._lon_lat[:, 1]))), 1])

        _, inverse, uses = np.unique(nodes["id"], return_inverse=True, return_counts=True)
        is_cut = (uses[inverse] > 1) | np.isin(nodes["id"], [barrier.node for barrier in rows.barriers])
        is_cut[np.cumsum(counts) - 1] = is_cut[np.cumsum(counts) - counts] = True
        cuts = np.flatnonzero(is_cut)
        in_one_way = row_of[cuts[:-1]] == row_of[cuts[1:]]
        first, last = cuts[:-1][in_one_way], cuts[1:][in_one_way]

        ends = np.column_stack([first, last]).ravel()
        self.node_ids, at, self.tail = np.unique(nodes["id"][ends], return_index=True, return_inverse=True)
        self.node_points = self._lon_lat[ends[at], ::-1]
        self.head = self.tail[np.arange(len(ends)) ^ 1]
        self._leaving = np.argsort(self.tail, kind="stable")
        self.leaving_from = np.searchsorted(self.tail[self._leaving], np.arange(len(self.node_ids) + 1))

        self._columns: dict[str, Array] = {
            field: np.array(values, dtype=object if field in ("name", "kind") else None)[row_of[first]]
            for field, values in zip(Way._fields, zip(*rows.ways, strict=True), strict=True)
            if field != "nodes"
        }
        self.name, self.kind = self._columns["name"], self._columns["kind"]
        along = np.concatenate([[0], np.cumsum(_steps_m(self._lon_lat) * (row_of[:-1] == row_of[1:]))])
        self.length_m = along[last] - along[first]
        edge, index = spans(first, last + 1)
        self.lines = shapely.linestrings(self._lon_lat[index] * self._scale, indices=edge)
        """In metres, on a flat map."""
        self.tree = shapely.STRtree(self.lines)
        self._name_sidewalks()

    def __getitem__(self, field: str) -> Array:
        """A field of `Way`, for each edge."""
        return self._columns[field]

    def is_kind(self, *kinds: str) -> Array:
        wanted = set(kinds)
        return np.fromiter((kind in wanted for kind in self.kind), bool, len(self.kind))

    def leaving(self, node: int) -> list[int]:
        return list(self._leaving[self.leaving_from[node] : self.leaving_from[node + 1]].tolist())

    def following(self, arcs: Array) -> tuple[Array, Array]:
        """Each of the arcs, paired with every arc that leaves its end."""
        owner, index = spans(self.leaving_from[self.head[arcs]], self.leaving_from[self.head[arcs] + 1])
        return arcs[owner], self._leaving[index]

    def flat(self, geometry: shapely.Geometry) -> shapely.Geometry:
        """From longitude and latitude to the metres of `lines`."""
        return shapely.transform(geometry, lambda lon_lat: lon_lat * self._scale)

    def spot(self, point: Point) -> shapely.Point:
        return shapely.Point(np.array(point[::-1]) * self._scale)

    def points(self, geometry: shapely.Geometry) -> tuple[Point, ...]:
        return tuple((lat, lon) for lon, lat in (shapely.get_coordinates(geometry) / self._scale).round(7).tolist())

    def nearest(self, point: Point, among: Array, within_m: float) -> int | None:
        """`among` says for each edge whether it will do."""
        spot = self.spot(point)
        for reach in (within_m / 16, within_m / 4, within_m):
            near = self.tree.query(spot, "dwithin", reach)
            if len(near := np.sort(near[among[near]])):
                return int(near[shapely.distance(self.lines[near], spot).argmin()])
        return None

    def _name_sidewalks(self) -> None:
        """After the nearest street that runs beside them."""
        sidewalks = np.flatnonzero(self.is_kind("sidewalk") & (self.name == ""))
        is_street = (self.name != "") & ~self.is_kind(*PATHS, "motorway", "motorway_link") & ~self["is_tunnel"]
        middles = shapely.line_interpolate_point(self.lines[sidewalks], 0.5, normalized=True)
        pairs = self.tree.query(middles, "dwithin", _SIDEWALK_REACH_M)
        which, streets = pairs[:, is_street[pairs[1]]]
        ours, theirs = (_direction(self.lines[edges], middles[which]) for edges in (sidewalks[which], streets))
        beside = np.abs((ours * theirs).sum(axis=1)) > _PARALLEL
        which, streets = which[beside], streets[beside]
        by_distance = np.argsort(shapely.distance(middles[which], self.lines[streets]), kind="stable")
        named, nearest = np.unique(which[by_distance], return_index=True)
        self.name[sidewalks[named]] = self.name[streets[by_distance][nearest]]


def _steps_m(lon_lat: Array) -> Array:
    east, north = np.diff(lon_lat, axis=0).T
    return np.asarray(_M_PER_DEGREE * np.hypot(east * np.cos(np.radians(lon_lat[1:, 1] - north / 2)), north))


def _direction(lines: Array, near: Array) -> Array:
    along = shapely.line_locate_point(lines, near)
    before, after = (shapely.line_interpolate_point(lines, np.maximum(along + step, 0)) for step in (-5, 5))
    vectors = shapely.get_coordinates(after) - shapely.get_coordinates(before)
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9))
