"""Where a rider can change vehicles, and how long that takes."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import product

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from db.transit import Network, Pattern, TransferRule
from domains.bus.routing.arrays import NEVER, Numbers, matches
from domains.bus.routing.raptor import NOWHERE, Changes
from domains.bus.routing.walks import WalkMap

MINIMUM_CHANGE_S = 120
"""Allowed on top of the walk, unless the feed states a time."""

Bus = tuple[int | None, str | None]
"""A route and a trip_id. None is any."""
_ANY_BUS: Bus = (None, None)


class ChangeGraph:
    """Each stop is a node. A route or trip that transfers.txt names at a stop has a node of its own there."""

    def __init__(self, network: Network, walks: WalkMap, route_of: Mapping[tuple[int, str], int]) -> None:
        """`route_of` has the route of each trip that a rule names, by feed and trip_id."""
        self._network, self._walks = network, walks
        self._own: dict[int, dict[Bus, int]] = defaultdict(dict)
        stop_nodes = list(range(len(network.stops) + 1))
        rules: dict[tuple[int, int], dict[tuple[Bus, Bus], tuple[int, TransferRule]]] = defaultdict(dict)
        for rank, rule in enumerate(sorted(network.transfers, key=self._specificity)):
            buses = (rule.from_route, rule.from_trip), (rule.to_route, rule.to_trip)
            for ends in product(walks.with_platforms([rule.from_stop]), walks.with_platforms([rule.to_stop])):
                rules[ends][buses] = rank, rule
                for stop, (route, trip) in zip(ends, buses, strict=True):
                    bus = (route_of.get((network.stops[stop].feed, trip)) if trip else route), trip
                    if bus != _ANY_BUS and bus not in self._own[stop]:
                        self._own[stop][bus] = len(stop_nodes)
                        stop_nodes.append(walks.node[stop])
        self.stop_node = np.array(stop_nodes)
        """For each node, that of its stop."""
        self._named_trips = {trip for own in self._own.values() for _, trip in own}
        self._packed: dict[tuple[int, str | None], tuple[bytes, ...]] = {}

        start, end, walk_s = self._usual()
        pairs = start * NEVER + end
        ruled = np.array([walks.node[a] * NEVER + walks.node[b] for a, b in rules], np.int64)
        is_ruled = np.isin(pairs, ruled)
        usual_s = dict(zip(pairs[is_ruled].tolist(), walk_s[is_ruled].tolist(), strict=True))
        particular = [
            change
            for pair, (ends, applying) in zip(ruled.tolist(), rules.items(), strict=True)
            for change in self._by_rule(ends, applying, usual_s.get(pair))
        ]
        by_stop = np.argsort(self.stop_node, kind="stable")
        plain = np.flatnonzero(~is_ruled)
        leaving, starts = matches(start[plain], self.stop_node[by_stop])
        arriving, ends_ = matches(end[plain[leaving]], self.stop_node[by_stop])
        walk_s = walk_s[plain[leaving[arriving]]]
        usual = (by_stop[starts[arriving]], by_stop[ends_], walk_s + MINIMUM_CHANGE_S, walk_s)
        self.changes = Changes._make(map(np.append, usual, np.array(particular, np.int64).reshape(-1, 4).T))

    def islands(self) -> Numbers:
        """For each stop's node, a number that it shares with all that rides and changes can join it to."""
        along = [self._walks.nodes(pattern.stops) for pattern in self._network.patterns.values()]
        start = np.concatenate([self.stop_node[self.changes.start], *(nodes[:-1] for nodes in along)])
        end = np.concatenate([self.stop_node[self.changes.end], *(nodes[1:] for nodes in along)])
        graph = coo_array((np.ones(len(start), bool), (start, end)), shape=(len(self.stop_node),) * 2)
        return np.asarray(connected_components(graph, directed=False)[1])

    def packed_nodes(self, pattern: Pattern, trip_id: str) -> tuple[bytes, ...]:
        """The nodes that a run calls at, is boarded at and is left at, ready to be joined into arrays."""
        trip = trip_id if trip_id in self._named_trips else None
        is_stored = self._network.patterns.get(pattern.id) is pattern
        if is_stored and (packed := self._packed.get((pattern.id, trip))):
            return packed

        def node(stop: int) -> int:
            own = self._own.get(stop, {})
            return own.get((pattern.route, trip)) or own.get((pattern.route, None)) or self._walks.node[stop]

        nodes = np.fromiter(map(node, pattern.stops), np.int64)
        packed = tuple(np.where(can, nodes, NOWHERE).tobytes() for can in (True, pattern.can_board, pattern.can_alight))
        return self._packed.setdefault((pattern.id, trip), packed) if is_stored else packed

    def _usual(self) -> tuple[Numbers, ...]:
        """The walks to stops nearby or in the same station."""
        walks = self._walks
        stations = {stop.parent for stop in self._network.stops.values() if stop.parent is not None}
        inside = [
            (walks.node[start], walks.node[end], walks.straight_s(start, end))
            for station in sorted(stations)
            for start, end in product(walks.with_platforms([station]), repeat=2)
        ]
        start, end, walk_s = map(np.append, np.array(inside, np.int64).reshape(-1, 3).T, walks.between_buses())
        _, once = np.unique(start * NEVER + end, return_index=True)
        return start[once], end[once], walk_s[once]

    def _by_rule(
        self, ends: tuple[int, int], rules: Mapping[tuple[Bus, Bus], tuple[int, TransferRule]], usual_s: int | None
    ) -> Iterator[tuple[int, int, int, int]]:
        walk_s = self._walks.straight_s(*ends) if usual_s is None else usual_s
        sides = ({_ANY_BUS: self._walks.node[stop], **self._own.get(stop, {})}.items() for stop in ends)
        for (arriving, start), (leaving, end) in product(*sides):
            covering = (rules[key] for key in product(_names(arriving), _names(leaving)) if key in rules)
            _, rule = max(covering, key=lambda each: each[0], default=(0, None))
            if rule.allowed if rule else usual_s is not None:
                stated_s = rule.minimum_s if rule else None
                yield start, end, walk_s + MINIMUM_CHANGE_S if stated_s is None else stated_s, walk_s

    def _specificity(self, rule: TransferRule) -> tuple[int, int, int]:
        """GTFS ranks rules by the trips that they name, then the routes. A platform's rule beats its station's."""
        stops = self._network.stops
        return (
            (rule.from_trip is not None) + (rule.to_trip is not None),
            (rule.from_route is not None) + (rule.to_route is not None),
            -(stops[rule.from_stop].is_station + stops[rule.to_stop].is_station),
        )


def _names(bus: Bus) -> set[Bus]:
    """The ways in which a rule may name it."""
    return {_ANY_BUS, (bus[0], None), (None, bus[1])}
