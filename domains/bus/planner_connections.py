"""Joins rides from the origin to rides to the destination.

Between two terminals there are millions of such pairs. So the onward rides are sorted once by stop and time,
each is marked with the best that leaves no earlier, and every arrival finds its connection by binary search.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from domains.bus.planner_changes import Change
from domains.bus.planner_costs import (
    CHANGE_PENALTY_S,
    NO_JOURNEY,
    WALK_PENALTY,
    change_cost,
    cost_to_beat,
    ride_cost,
    undominated,
)
from domains.bus.planner_rides import Numbers, Rides, matches

LONGEST_WAIT_S = 90 * 60

# A stop and a time make one sortable number: the stop in the high bits, seconds from a nearby instant in the low.
_TIME_BITS = 26
_TIME_MARGIN_S = 1 << 24


class Connections(NamedTuple):
    """Parallel arrays. `first` and `onward` index the rides that were joined."""

    first: Numbers
    onward: Numbers
    walk_s: Numbers
    cost: Numbers


def connect(first: Rides, onward: Rides, changes: Sequence[Change], direct: Rides, longest_walk_s: int) -> Connections:
    """The journeys with one change that neither each other nor the `direct` rides dominate."""
    board = _DepartureBoard(onward)
    stops, leaves = first.to_stops(), first.leaves
    start_cost = first.walk_before_s * WALK_PENALTY
    to_beat = cost_to_beat(leaves, direct.leaves, ride_cost(direct))

    # Most arrivals could not beat a direct bus even if the quickest onward ride were waiting for them.
    hopeful = first.arrives + start_cost + CHANGE_PENALTY_S + board.least_remaining_s(stops, changes) < to_beat
    ride, next_ride, walk_s = _join(first, stops, np.flatnonzero(hopeful), board, changes)

    cost = board.cost[next_ride] + start_cost[ride] + change_cost(walk_s)
    wait_s = onward.departs[next_ride] - first.arrives[ride]
    all_walks_s = first.walk_before_s[ride] + walk_s + onward.walk_after_s[next_ride]
    good = np.flatnonzero((cost < to_beat[ride]) & (wait_s <= LONGEST_WAIT_S) & (all_walks_s <= longest_walk_s))
    # Of the places to change between two buses, the one with the longest wait involves no riding out and back.
    rank = (cost[good] << _TIME_BITS) + walk_s[good] * (1 + WALK_PENALTY) - wait_s[good]
    best = good[_least_in_each(leaves[ride[good]] - leaves.min(), rank)]
    best = best[undominated(leaves[ride[best]], cost[best])]
    return Connections(ride[best], next_ride[best], walk_s[best], cost[best])


class _DepartureBoard:
    """The onward rides, by stop and time."""

    def __init__(self, rides: Rides) -> None:
        self.rides = rides
        self.cost = ride_cost(rides)
        self._epoch = int(rides.departs.min()) - _TIME_MARGIN_S
        stops = rides.from_stops()
        keys = self._key(stops, rides.departs)
        self._order = np.argsort(keys, kind="stable")
        self._keys, self._stops = keys[self._order], stops[self._order]
        # Later stops have larger keys, so a running minimum from the end starts afresh at each stop.
        costs = self._key(self._stops, self.cost[self._order])
        unbeaten = np.flatnonzero(costs == np.minimum.accumulate(costs[::-1])[::-1])
        self._best_keys = self._keys[unbeaten]
        self._best, self._best_stops = np.append(self._order[unbeaten], -1), np.append(self._stops[unbeaten], -1)

    def best(self, stops: Numbers, ready: Numbers) -> Numbers:
        """For each stop and time, the ride that gets to the destination soonest, or -1."""
        places = np.searchsorted(self._best_keys, self._key(stops, ready))
        return np.where(self._best_stops[places] == stops, self._best[places], -1)

    def between(self, stop: int, earliest: int, latest: int) -> list[int]:
        """The rides that leave a stop in this period, the best first."""
        start, end = np.searchsorted(self._keys, self._key(np.array([stop]), np.array([earliest, latest + 1])))
        rides = self._order[start:end]
        return list(rides[np.argsort(self.cost[rides], kind="stable")].tolist())

    def least_remaining_s(self, stops: Numbers, changes: Sequence[Change]) -> Numbers:
        """For arrivals at these stops, a lower bound on what changing and riding on adds to the time."""
        starts = np.flatnonzero(np.diff(self._stops, prepend=-1))
        durations = np.minimum.reduceat((self.cost - self.rides.departs)[self._order], starts)
        quickest = dict(zip(self._stops[starts].tolist(), durations.tolist(), strict=True))
        least: dict[int, int] = {}
        for start, end, _, needed_s, exceptions in changes:
            remaining_s = quickest.get(end, _TIME_MARGIN_S) + (0 if exceptions else needed_s or 0)
            least[start] = min(remaining_s, least.get(start, remaining_s))
        by_stop = np.zeros(max(least) + 1, np.int64)
        by_stop[list(least)] = list(least.values())
        return by_stop[stops]

    def _key(self, stops: Numbers, times: Numbers) -> Numbers:
        return (stops << _TIME_BITS) + (times - self._epoch)


def _join(
    first: Rides, stops: Numbers, arrivals: Numbers, board: _DepartureBoard, changes: Sequence[Change]
) -> tuple[Numbers, ...]:
    """Each arrival's best onward ride by each change: the two rides and the walk, as parallel arrays."""
    arrivals = arrivals[np.argsort(stops[arrivals], kind="stable")]
    plain = [number for change in changes if not change.exceptions for number in change[:4]]
    from_stop, to_stop, walk_s, needed_s = np.array(plain, np.int64).reshape(-1, 4).T
    change, place = matches(from_stop, stops[arrivals])
    ride = arrivals[place]
    onward = board.best(to_stop[change], first.arrives[ride] + needed_s[change])
    caught = onward >= 0
    particular = [
        connection
        for each in changes
        if each.exceptions
        for connection in _under_exceptions(first, arrivals[stops[arrivals] == each.from_stop], board, each)
    ]
    usual = (ride[caught], onward[caught], walk_s[change[caught]])
    return tuple(map(np.append, usual, np.array(particular, np.int64).reshape(-1, 3).T))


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


def _least_in_each(groups: Numbers, values: Numbers) -> Numbers:
    """Indexes of the least values of each group, without sorting. Groups are small numbers."""
    least = np.full(groups.max(initial=0) + 1, NO_JOURNEY)
    np.minimum.at(least, groups, values)
    return np.flatnonzero(values == least[groups])
