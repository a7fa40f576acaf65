"""The network, indexed for searches."""

import copy
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Self

from db.transit import Network, Pattern
from domains.bus.planner_changes import Changes
from domains.bus.planner_spans import Place
from domains.bus.planner_walks import ACROSS_THE_STREET_M, WALK_TO_STOP_M, WalkMap


class NetworkIndex:
    """Threads may share it."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.walks = WalkMap(network.stops)
        self.changes = Changes(network, self.walks)
        self._patterns_at: dict[int, list[int]] = defaultdict(list)
        for pattern in network.patterns.values():
            for stop in pattern.stops:
                self._patterns_at[stop].append(pattern.id)

    def with_patterns(self, patterns: Sequence[Pattern]) -> Self:
        """A copy that has these too."""
        if not patterns:
            return self
        index = copy.copy(self)
        index.network = replace(self.network, patterns=self.network.patterns | {each.id: each for each in patterns})
        index._patterns_at = dict(self._patterns_at)
        for pattern in patterns:
            for stop in pattern.stops:
                index._patterns_at[stop] = [*index._patterns_at.get(stop, ()), pattern.id]
        return index

    def places(self, origin: frozenset[int], destination: frozenset[int], walk: bool) -> tuple[Place, Place]:
        """Both ends of a journey, with the stops that each may use."""
        origin, destination = self.walks.with_platforms(origin), self.walks.with_platforms(destination)
        # A stop in both belongs to the smaller place: a campus, say, rather than the neighborhood around it.
        if len(origin) < len(destination):
            destination -= origin
        else:
            origin -= destination

        def place(stops: frozenset[int], other: frozenset[int]) -> Place:
            near = self.walks.around(stops, WALK_TO_STOP_M) if walk else {}
            walks = {stop: max(1, walk_s) for stop, walk_s in near.items() if stop not in other}
            beside = frozenset(self.walks.around(stops, ACROSS_THE_STREET_M)) - other
            return Place(stops, walks | dict.fromkeys(stops, 0), beside)

        return place(origin, destination), place(destination, origin)

    def serving(self, stops: Iterable[int], routes: frozenset[int] | None = None) -> list[Pattern]:
        """The patterns that call at any of the stops."""
        keys = {key for stop in stops for key in self._patterns_at.get(stop, ())}
        patterns = (self.network.patterns[key] for key in sorted(keys))
        return [pattern for pattern in patterns if routes is None or pattern.route in routes]
