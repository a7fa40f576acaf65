"""The timetable of a few hours as a problem for RAPTOR, and its paths as journeys."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from domains.bus.journey import Journey, Leg
from domains.bus.routing.arrays import Flags
from domains.bus.routing.changes import ChangeGraph
from domains.bus.routing.raptor import Path, Visits
from domains.bus.routing.stop_times import StopTimes


class Window:
    def __init__(self, times: StopTimes, continues: Sequence[Flags], graph: ChangeGraph) -> None:
        """`continues` is of the timetable's runs, day after day."""
        self._times = times
        usable = [times.usable(run) for run in range(len(times.patterns))]
        nodes = [
            graph.packed_nodes(pattern, trip_id) if pattern else (bytes(8 * len(whole.stops)),) * 3
            for pattern, whole, trip_id in zip(usable, times.patterns, times.runs.source_id, strict=True)
        ]
        self._calls, board, alight = (np.frombuffer(b"".join(part), np.int64) for part in zip(*nodes, strict=True))
        departs, arrives = times.expected()
        stays = np.concatenate([*continues, np.zeros(len(usable), bool)])[: len(usable)]
        runs = np.array([pattern is not None for pattern in usable])
        # A bus that comes in after its next trip is due to leave may be swapped for another.
        stays[1:] &= runs[1:] & runs[:-1] & (arrives[times.offsets[1:] - 1] <= departs[times.offsets[1:]])
        vehicle = np.repeat(np.cumsum(~stays), times.sizes)
        self.visits = Visits(vehicle, board, alight, departs, arrives, np.arange(len(vehicle)))

    def on_routes(self, routes: frozenset[int]) -> Flags:
        """By visit."""
        return np.repeat([pattern.route in routes for pattern in self._times.patterns], self._times.sizes)

    def at_nodes(self, nodes: Flags) -> Flags:
        """By visit."""
        return nodes[self._calls]

    def journey(self, path: Path) -> Journey:
        times, legs = self._times, list[Leg]()
        for (on, off), walk_s in zip(path.rides, path.walks_s, strict=False):
            first, last = (np.searchsorted(times.offsets, [on, off], "right") - 1).tolist()
            for run in range(first, last + 1):
                offset, size = int(times.offsets[run]), int(times.sizes[run])
                leg = times.leg(run, max(on - offset, 0), min(off - offset, size - 1))
                legs.append(replace(leg, stays_aboard=run > first, walk_before_s=0 if run > first else walk_s))
        return Journey(tuple(legs), path.walks_s[-1])
