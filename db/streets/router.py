"""The best way between two points for one mode of travel, by SciPy's Dijkstra over the turns."""

from collections.abc import Sequence

import numpy as np
import shapely
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, dijkstra

from db.geo import distance_m
from db.streets.closures import closed_edges
from db.streets.costs import durations_s, reluctance, through_traffic_costs, turn_costs_s
from db.streets.edges import Array, Edges
from db.streets.route import Mode, Point, Route
from db.streets.rows import Barrier, Restriction
from db.streets.stretches import SAME_SPOT_M, Part, route_along
from db.streets.turns import Turns, banned_sequences

SNAP_M = 1000
# A part of the network is a stray fragment if it has fewer arcs than this and than a tenth of the largest part.
_TOWN_ARCS = 2000
_CLOSED_RELUCTANCE = 10


class Router:
    def __init__(
        self, edges: Edges, mode: Mode, barriers: Sequence[Barrier], rules: Sequence[Restriction], *, shortest: bool
    ) -> None:
        self._edges = edges
        self._is_open = np.column_stack([edges[f"{mode}_forward"], edges[f"{mode}_backward"]]).ravel()
        self._is_usable = self._is_open[::2] | self._is_open[1::2]
        bans = banned_sequences(edges, rules if mode == "drive" else (), self._is_open)
        turns = Turns(edges, self._is_open, [barrier.node for barrier in barriers if barrier.mode == mode], bans)
        self._arc_of, self._after = turns.arc_of, turns.after.astype(np.int32)
        self._turns_from = np.searchsorted(turns.before, np.arange(len(turns.arc_of) + 1)).astype(np.int32)
        self._durations_s = durations_s(edges, mode)
        self._costs = edges.length_m if shortest else self._durations_s * reluctance(edges, mode)
        self._cost_per_m = self._costs[self._is_usable].sum() / max(edges.length_m[self._is_usable].sum(), 1)
        before, after = turns.arc_of[turns.before], turns.arc_of[turns.after]
        self._left_edges = (before // 2).astype(np.int32)
        self._weights = self._costs[before // 2] + through_traffic_costs(edges, mode, before, after)
        """From the start of one state to the start of the next."""
        if not shortest:
            self._weights += turn_costs_s(edges, mode, before, after)
        self._can_start, self._can_end = self._connected()

    def route(self, start: Point, end: Point, closed: Sequence[shapely.Geometry]) -> Route | None:
        origins, goals = self._snap(start, self._can_start), self._snap(end, self._can_end)
        if not origins or not goals:
            return None
        shut = {edge for closure in closed for edge in closed_edges(self._edges, closure, self._is_usable)}
        onward = self._first_turns(origins, shut)
        graph, source = self._graph_with(onward, shut), len(self._arc_of)
        states = np.flatnonzero(np.isin(self._arc_of, list(goals)))
        lasts = [Part(arc, 0, goals[arc]) for arc in self._arc_of[states].tolist()]
        within_a_block = [Part(arc, origins[arc], goals[arc]) for arc in sorted(origins.keys() & goals.keys())]
        # Most trips are short, so the whole of a large map is searched only if its near part fails.
        for limit in ((2 * distance_m(*start, *end) + 1000) * self._cost_per_m, np.inf):
            costs, previous = dijkstra(graph, indices=source, return_predecessors=True, limit=limit)
            totals = costs[states] + [self._cost(last, shut) for last in lasts]
            direct = min(within_a_block, key=lambda part: self._cost(part, shut), default=None)
            if direct and self._cost(direct, shut) < min(totals.min(), limit):
                return route_along([direct], self._edges, self._is_open, self._durations_s)
            if totals.min() < limit:
                path = [states[totals.argmin()]]
                while previous[path[-1]] != source:
                    path.append(previous[path[-1]])
                between = map(Part, self._arc_of[path[:0:-1]].tolist())
                parts = [onward[path[-1]][1], *between, lasts[totals.argmin()]]
                return route_along(parts, self._edges, self._is_open, self._durations_s)
        return None

    def _cost(self, part: Part, shut: set[int]) -> float:
        """Someone who is on a closed block can still leave it, or reach a door on it."""
        edge = part.arc // 2
        if part.share * self._edges.length_m[edge] < -SAME_SPOT_M or (edge in shut and part.is_whole):
            return np.inf
        return float(max(part.share, 0) * self._costs[edge] * (_CLOSED_RELUCTANCE if edge in shut else 1))

    def _connected(self) -> tuple[Array, Array]:
        """The edges where one can stop, and that lead to the main network; and those that it leads to."""
        edges, size = self._edges, len(self._arc_of)
        graph = csr_array((np.ones(len(self._after)), self._after, self._turns_from), shape=(size, size))
        _, part_of = connected_components(graph, connection="strong")
        _, members, sizes = np.unique(part_of, return_index=True, return_counts=True)
        main = members[sizes >= max(2, min(_TOWN_ARCS, sizes.max() / 10))]
        can_stop = self._is_usable & ~edges.is_kind("motorway", "motorway_link") & ~edges["is_tunnel"]

        def linked(turns: csr_array) -> Array:
            is_linked = np.isfinite(dijkstra(turns, indices=main, min_only=True))
            return np.asarray(can_stop & (np.bincount(self._arc_of[is_linked] // 2, minlength=len(can_stop)) > 0))

        return (linked(graph.T.tocsr()), linked(graph)) if len(main) else (can_stop, can_stop)

    def _snap(self, point: Point, among: Array) -> dict[int, float]:
        """The open arcs through the nearest usable point, with how far along each it is."""
        edges = self._edges
        if (edge := edges.nearest(point, among, SNAP_M)) is None:
            return {}
        share = float(np.nan_to_num(edges.lines[edge].project(edges.spot(point), normalized=True)))
        shares = {2 * edge: share, 2 * edge + 1: 1 - share}
        for arc, along in list(shares.items()):
            if along * edges.length_m[edge] < SAME_SPOT_M:
                # At a corner, any of its streets will do.
                for other in edges.leaving(edges.tail[arc]):
                    shares |= {other: 0.0, other ^ 1: 1.0}
        return {arc: along for arc, along in shares.items() if self._is_open[arc]}

    def _first_turns(self, origins: dict[int, float], shut: set[int]) -> dict[int, tuple[float, Part]]:
        """The states that are one turn away, with the cost of getting there and the way."""
        onward: dict[int, tuple[float, Part]] = {}
        for arc, share in origins.items():
            turns, rest = slice(*self._turns_from[arc : arc + 2]), Part(arc, share)
            weights = self._weights[turns] - self._costs[arc // 2] + self._cost(rest, shut)
            for state, weight in zip(self._after[turns].tolist(), weights.tolist(), strict=True):
                onward[state] = min((max(weight, 0), rest), onward.get(state, (np.inf, rest)))
        return onward

    def _graph_with(self, onward: dict[int, tuple[float, Part]], shut: set[int]) -> csr_array:
        """One more state, the last, is where the traveller stands."""
        weights = np.append(self._weights, [weight for weight, _ in onward.values()])
        if shut:
            weights[np.flatnonzero(np.isin(self._left_edges, list(shut)))] = np.inf
        after = np.append(self._after, np.array(list(onward), np.int32))
        size = len(self._arc_of) + 1
        return csr_array((weights, after, np.append(self._turns_from, np.int32(len(after)))), shape=(size, size))
