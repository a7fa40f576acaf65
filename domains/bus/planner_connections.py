"""Joins rides from the origin to rides to the destination.

Between two terminals there are millions of such pairs. So the onward rides are sorted once by stop and time,
each is marked with the best that leaves no earlier, and every arrival finds its connection by binary search.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from domains.bus.planner_changes import Change
from domains.bus.planner_rides import Numbers, Rides, matches

LONGEST_WAIT_S = 90 * 60
WALK_PENALTY = 1
"""Each second on foot counts as this many seconds of lateness, besides the time that it takes."""
CHANGE_PENALTY_S = 300

# A stop and a time make one sortable number: the stop in the high bits, seconds from a nearby instant in the low.
_TIME_BITS = 26
_TIME_MARGIN_S = 1 << 24


class Connections(NamedTuple):
    """Parallel arrays: a first ride, an onward ride, and the walk between them."""

    first: Numbers
    onward: Numbers
    walk_s: Numbers


def undominated(leaves: Numbers, cost: Numbers) -> Numbers:
    """Indexes of the options that no other beats by leaving no earlier at no more cost. The first of equals wins."""
    order = np.lexsort((cost, -leaves))
    ordered = cost[order]
    keep = np.ones(len(order), bool)
    keep[1:] = ordered[1:] < np.minimum.accumulate(ordered)[:-1]
    return order[keep]


def connect(first: Rides, onward: Rides, changes: Sequence[Change], *, longest_walk_s: int) -> Connections:
    """The best way on for each run that leaves the origin, and each stop at which it is boarded."""
    board = _DepartureBoard(onward)
    arrival_stops = first.to_stops()
    by_stop = np.argsort(arrival_stops, kind="stable")
    plain = [change[:4] for change in changes if not change.exceptions]
    from_stop, to_stop, walk_s, needed_s = np.array(plain, np.int64).reshape(-1, 4).T
    change, place = matches(from_stop, arrival_stops[by_stop])
    ride = by_stop[place]
    found = np.stack([ride, board.best(to_stop[change], first.arrives[ride] + needed_s[change]), walk_s[change]])
    particular = [
        connection
        for each in changes
        if each.exceptions
        for connection in _under_exceptions(first, np.flatnonzero(arrival_stops == each.from_stop), board, each)
    ]
    if particular:
        found = np.hstack([found, np.array(particular, np.int64).T])
    return _best_for_each_start(first, onward, Connections(*found[:, found[1] >= 0]), longest_walk_s)


class _DepartureBoard:
    """The onward rides, by stop and time."""

    def __init__(self, rides: Rides) -> None:
        self.rides = rides
        self.cost = rides.arrives + rides.walk_after_s * (1 + WALK_PENALTY)
        self._epoch = int(rides.departs.min()) - _TIME_MARGIN_S
        stops = rides.from_stops()
        keys = self._key(stops, rides.departs)
        self._order = np.argsort(keys, kind="stable")
        self._keys = keys[self._order]
        # Later stops have larger keys, so a running minimum from the end starts afresh at each stop.
        costs = self._key(stops, self.cost)[self._order]
        records = np.flatnonzero(costs == np.minimum.accumulate(costs[::-1])[::-1])
        best = self._order[records[np.searchsorted(records, np.arange(len(costs)))]]
        self._best, self._stops = np.append(best, -1), np.append(stops[self._order], -1)

    def best(self, stops: Numbers, ready: Numbers) -> Numbers:
        """For each stop and time, the ride that gets to the destination soonest, or -1."""
        places = np.searchsorted(self._keys, self._key(stops, ready))
        return np.where(self._stops[places] == stops, self._best[places], -1)

    def between(self, stop: int, earliest: int, latest: int) -> list[int]:
        """The rides that leave a stop in this period, the best first."""
        start, end = np.searchsorted(self._keys, self._key(np.array([stop]), np.array([earliest, latest + 1])))
        rides = self._order[start:end]
        return list(rides[np.argsort(self.cost[rides], kind="stable")].tolist())

    def _key(self, stops: Numbers, times: Numbers) -> Numbers:
        return (stops << _TIME_BITS) + (times - self._epoch)


def _under_exceptions(
    first: Rides, arrivals: Numbers, board: _DepartureBoard, change: Change
) -> Iterator[tuple[int, int, int]]:
    """Where the feed has rules for particular routes or trips, try the buses one by one."""
    for ride in arrivals.tolist():
        arrives, arriving = int(first.arrives[ride]), first.route_and_trip(ride)
        for onward in board.between(change.to_stop, arrives, arrives + LONGEST_WAIT_S):
            needed_s = change.needed_between(arriving, board.rides.route_and_trip(onward))
            if needed_s is not None and arrives + needed_s <= board.rides.departs[onward]:
                yield ride, onward, change.walk_s
                break


def _best_for_each_start(first: Rides, onward: Rides, found: Connections, longest_walk_s: int) -> Connections:
    wait_s = onward.departs[found.onward] - first.arrives[found.first]
    walk_before_s, walk_after_s = first.walk_before_s[found.first], onward.walk_after_s[found.onward]
    walk_s = walk_before_s + found.walk_s + walk_after_s
    sensible = np.flatnonzero((wait_s <= LONGEST_WAIT_S) & (walk_s <= longest_walk_s))
    # A walk between the buses is weighed below, against riding on, so that a few steps never justify a detour.
    cost = onward.arrives[found.onward] + walk_after_s + (walk_before_s + walk_after_s) * WALK_PENALTY
    # Of the places to change between two buses, the one with the longest wait involves no riding out and back.
    effort = found.walk_s * (2 + WALK_PENALTY) - wait_s
    leaves = first.departs[found.first] - walk_before_s
    starts, start = np.unique(leaves[sensible], return_inverse=True)
    rank = (cost[sensible] << _TIME_BITS) + effort[sensible]
    least = np.full(len(starts), np.iinfo(np.int64).max)
    np.minimum.at(least, start, rank)
    winners = np.flatnonzero(rank == least[start])
    chosen = sensible[winners[np.unique(start[winners], return_index=True)[1]]]
    return Connections(*(column[chosen] for column in found))
