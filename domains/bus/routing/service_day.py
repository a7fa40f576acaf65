"""All the runs of one service day, in the order in which each vehicle makes them."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from db.geo import distance_m
from db.schema.bus import PACKED_DTYPE
from db.timetable import Runs, service_day_start
from db.transit import Network
from domains.bus.routing.arrays import Flags, Numbers
from domains.bus.routing.stop_times import DatedRuns

LONGEST_LAYOVER_S = 20 * 60
"""After a longer rest, a driver is not counted on to let riders stay aboard."""
_SAME_TERMINAL_M = 200


@dataclass(frozen=True)
class Calendar:
    """Days on which the same services run, as most weekdays do, are equal and share one table."""

    services: frozenset[int]
    day: date = field(compare=False)


class ServiceDay(NamedTuple):
    """Of one time zone. The arrays go by run, and count seconds into the day."""

    runs: Runs
    zone: str
    patterns: Numbers
    starts: Numbers
    ends: Numbers
    continues: Flags
    """A rider of the run before may stay aboard for this one."""

    def between(self, day: date, start: int, end: int, patterns: Numbers) -> tuple[DatedRuns, Flags]:
        """The patterns' runs that are on the road between two Unix times, and which continue the one before."""
        day_start = service_day_start(day, self.zone)
        rows = np.flatnonzero((self.ends >= start - day_start) & (self.starts <= end - day_start))
        rows = rows[np.isin(self.patterns[rows], patterns)]
        continues = self.continues[rows] & (np.diff(rows, prepend=-2) == 1)
        return DatedRuns(_picked(self.runs, rows.tolist()), day, day_start), continues


def service_day(network: Network, runs: Runs) -> ServiceDay:
    starts = np.frombuffer(b"".join(each[:4] for each in runs.departures), PACKED_DTYPE).astype(np.int64)
    ends = np.frombuffer(b"".join(each[-4:] for each in runs.arrivals), PACKED_DTYPE).astype(np.int64)
    following = _following(network, runs, starts.tolist(), ends.tolist())
    continuing, order = set(following.values()), []
    for first in np.argsort(starts, kind="stable").tolist():
        run = None if first in continuing else first
        while run is not None:
            order.append(run)
            run = following.get(run)
    continues = np.array([run in continuing for run in order])
    zone = network.feed_of(runs.pattern_id[0]).zone
    return ServiceDay(
        _picked(runs, order), zone, np.array(runs.pattern_id)[order], starts[order], ends[order], continues
    )


def _following(network: Network, runs: Runs, starts: list[int], ends: list[int]) -> dict[int, int]:
    """The run that each becomes, by transfers.txt or else by block_id."""
    patterns = [network.patterns[key] for key in runs.pattern_id]
    feeds = [network.routes[pattern.route].feed for pattern in patterns]
    blocks, trips = defaultdict(list), defaultdict(list)
    for run in sorted(range(len(starts)), key=starts.__getitem__):
        trips[feeds[run], runs.source_id[run]].append(run)
        if runs.block_id[run]:
            blocks[feeds[run], runs.block_id[run]].append(run)
    stated = {
        (run, onward): is_in_seat
        for (feed, from_trip, to_trip), is_in_seat in network.in_seat.items()
        for run in trips[feed, from_trip]
        for onward in [each for each in trips[feed, to_trip] if starts[each] >= ends[run]][:1]
    }

    def meet(run: int, onward: int) -> bool:
        last, first = network.stops[patterns[run].stops[-1]], network.stops[patterns[onward].stops[0]]
        is_near = last is first or distance_m(last.lat, last.lon, first.lat, first.lon) <= _SAME_TERMINAL_M
        return is_near and 0 <= starts[onward] - ends[run] <= LONGEST_LAYOVER_S

    links = [link for link, is_in_seat in stated.items() if is_in_seat]
    links += [link for block in blocks.values() for link in pairwise(block) if link not in stated and meet(*link)]
    following: dict[int, int] = {}
    taken = set()
    for run, onward in links:
        if run not in following and onward not in taken and starts[run] < starts[onward]:
            following[run] = onward
            taken.add(onward)
    return following


def _picked(runs: Runs, rows: list[int]) -> Runs:
    return Runs._make(tuple([column[row] for row in rows]) for column in runs)
