"""Range RAPTOR (Delling, Pajor and Werneck, "Round-Based Public Transit Routing"), bounded as in Delling, Dibbelt and
Pajor, "Fast and Exact Public Transit Routing with Restricted Pareto Sets".

Round k finds what k vehicles can reach. There are three passes: forwards for the earliest arrival, backwards for the
stop visits that can still arrive in time, and forwards over those alone with bags of labels.

A round scans every vehicle at once rather than a route at a time. That suits NumPy, and lets a late bus be overtaken.
Arrive-by is the same search on the mirrored problem. It knows no fares, and never walks twice in a row.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from db.arrays import spans
from domains.bus.routing.arrays import NEVER, Flags, Numbers, matches, pareto

NOWHERE = 0
"""The node of a visit at which nobody may get on, or off. Nothing leads to it or from it."""


class Visits(NamedTuple):
    """Parallel arrays of stop visits, one vehicle after another. Times never fall within a vehicle."""

    vehicle: Numbers
    board: Numbers
    alight: Numbers
    departs: Numbers
    arrives: Numbers
    key: Numbers
    """The caller's own number for the visit."""

    def take(self, rows: Numbers) -> "Visits":
        return Visits._make(column[rows] for column in self)


class Changes(NamedTuple):
    """Parallel arrays of the ways from a node where one gets off to a node where one gets on."""

    start: Numbers
    end: Numbers
    needed_s: Numbers
    walk_s: Numbers

    def take(self, rows: Numbers) -> "Changes":
        return Changes._make(column[rows] for column in self)


class Problem(NamedTuple):
    visits: Visits
    changes: Changes
    access_s: Numbers
    """The walk to each node, or NEVER."""
    egress_s: Numbers

    def mirrored(self) -> "Problem":
        """With time running backwards."""
        vehicle, board, alight, departs, arrives, key = (column[::-1] for column in self.visits)
        changes = self.changes._replace(start=self.changes.end, end=self.changes.start)
        return Problem(Visits(-vehicle, alight, board, -arrives, -departs, key), changes, self.egress_s, self.access_s)

    def through(self, is_wanted: Flags) -> "Problem":
        """Only journeys that are aboard at a wanted visit. The network is doubled: before that, and after."""
        visits, nodes = self.visits, len(self.access_s)
        goes_on = is_wanted[:-1] & is_wanted[1:] & (visits.vehicle[:-1] == visits.vehicle[1:])
        firsts = np.flatnonzero(is_wanted & ~np.append(False, goes_on))
        lasts = np.flatnonzero(is_wanted & ~np.append(goes_on, False))
        # Each stretch of wanted visits has a copy of its vehicle, boarded before and left after.
        stretch, rows = matches(visits.vehicle[firsts], visits.vehicle)
        copies = visits.take(rows)
        bridges = copies._replace(
            vehicle=stretch,
            board=np.where(rows <= lasts[stretch], copies.board, NOWHERE),
            alight=np.where((rows >= firsts[stretch]) & (copies.alight != NOWHERE), copies.alight + nodes, NOWHERE),
        )
        after = visits._replace(
            board=np.where(visits.board == NOWHERE, NOWHERE, visits.board + nodes),
            alight=np.where(visits.alight == NOWHERE, NOWHERE, visits.alight + nodes),
        )
        parts = [part._replace(vehicle=part.vehicle + at * NEVER) for at, part in enumerate((visits, bridges, after))]
        joined = Visits._make(map(np.concatenate, zip(*parts, strict=True)))
        changes_after = self.changes._replace(start=self.changes.start + nodes, end=self.changes.end + nodes)
        closed = np.full(nodes, NEVER)
        return Problem(
            joined._replace(vehicle=np.cumsum(np.diff(joined.vehicle, prepend=0) != 0)),
            Changes._make(map(np.append, self.changes, changes_after)),
            np.append(self.access_s, closed),
            np.append(closed, self.egress_s),
        )


class Path(NamedTuple):
    """From door to door."""

    leaves: int
    arrives: int
    rides: tuple[tuple[int, int], ...]
    """The keys of the visits at which each vehicle is boarded and left."""
    walks_s: tuple[int, ...]
    """Before each ride, and after the last."""

    def mirrored(self) -> "Path":
        return Path(-self.arrives, -self.leaves, tuple(ride[::-1] for ride in self.rides[::-1]), self.walks_s[::-1])


class _Labels(NamedTuple):
    """Parallel arrays of ways to be at a node. `parent` indexes the labels of the round before."""

    node: Numbers
    time: Numbers
    leaves: Numbers
    walked: Numbers
    """In whole minutes, as each walk is told to the rider."""
    parent: Numbers
    on: Numbers
    off: Numbers

    def take(self, rows: Numbers) -> "_Labels":
        return _Labels._make(column[rows] for column in self)


class _Round(NamedTuple):
    can_board: Flags
    """By visit."""
    is_aboard: Flags
    reached: Numbers
    """The earliest arrival at the destination so far."""


def earliest_arrivals(problem: Problem, start: int, most_rides: int) -> list[int]:
    """With at most one ride, two, and so on. NEVER where there is no way."""
    return [min(NEVER, int(each.reached)) for each in _rounds(problem, start, most_rides)]


def search(problem: Problem, start: int, deadline: int, most_rides: int) -> list[Path]:
    """Of the journeys between these times, those that no other beats in leaving, arriving, rides and walking."""
    problem = _only(problem, (problem.visits.departs >= start) & (problem.visits.arrives <= deadline))
    forward = list(_rounds(problem, start, most_rides))
    problem = _only(problem, kept := forward[-1].can_board | forward[-1].is_aboard)
    backward = list(_rounds(problem.mirrored(), -deadline, most_rides))[::-1]
    visits, changes = problem.visits, problem.changes
    is_left, is_boarded = np.zeros((2, len(problem.access_s)), bool)
    is_left[visits.alight[backward[0].can_board[::-1]]] = is_boarded[visits.board[backward[0].is_aboard[::-1]]] = True
    useful = np.flatnonzero(is_left[changes.start] & is_boarded[changes.end])
    problem = problem._replace(changes=changes.take(useful[np.argsort(changes.start[useful], kind="stable")]))

    rounds: list[_Labels] = []
    for ahead, behind in zip(forward, backward, strict=True):
        ons = np.flatnonzero(ahead.can_board[kept] & behind.is_aboard[::-1])
        boarded = _change(problem, rounds[-1], ons) if rounds else _set_out(problem, ons)
        rounds.append(_ride(visits, boarded, np.flatnonzero(behind.can_board[::-1]), rounds))
    return list(_paths(problem, rounds, deadline))


def _only(problem: Problem, visits: Flags) -> Problem:
    return problem._replace(visits=problem.visits.take(np.flatnonzero(visits)))


def _rounds(problem: Problem, start: int, count: int) -> Iterator[_Round]:
    """Plain RAPTOR: one earliest time for each node."""
    visits, changes = problem.visits, problem.changes
    ready, arrived = start + problem.access_s, np.full(len(problem.access_s), NEVER)
    for left in reversed(range(count)):
        can_board = visits.departs >= ready[visits.board]
        is_aboard = np.zeros_like(can_board)
        is_aboard[1:] = np.maximum.accumulate(np.where(can_board, visits.vehicle, -NEVER))[:-1] == visits.vehicle[1:]
        before, aboard = arrived.copy(), np.flatnonzero(is_aboard)
        np.minimum.at(arrived, visits.alight[aboard], visits.arrives[aboard])
        yield _Round(can_board, is_aboard, np.where(problem.egress_s < NEVER, arrived + problem.egress_s, NEVER).min())
        if left:
            marked = np.flatnonzero((arrived < before)[changes.start])
            np.minimum.at(ready, changes.end[marked], arrived[changes.start[marked]] + changes.needed_s[marked])


def _minutes(seconds: Numbers) -> Numbers:
    return -(-seconds // 60)


def _set_out(problem: Problem, ons: Numbers) -> _Labels:
    node, departs = problem.visits.board[ons], problem.visits.departs[ons]
    walk_s = problem.access_s[node]
    return _Labels(node, departs, departs - walk_s, _minutes(walk_s), ons, ons, ons)


def _change(problem: Problem, arrived: _Labels, ons: Numbers) -> _Labels:
    """Each arrival at each visit that it can board."""
    visits, changes = problem.visits, problem.changes
    keys = visits.board[ons] * NEVER + visits.departs[ons]
    order = np.argsort(keys)
    ons, keys = ons[order], keys[order]
    latest = np.full(len(problem.access_s), -NEVER)
    np.maximum.at(latest, visits.board[ons], visits.departs[ons])

    parent, change = matches(arrived.node, changes.start)
    node, ready = changes.end[change], arrived.time[parent] + changes.needed_s[change]
    walked = arrived.walked[parent] + _minutes(changes.walk_s[change])
    waiting = _Labels(node, ready, arrived.leaves[parent], walked, parent, parent, parent)
    waiting = waiting.take(np.flatnonzero(ready <= latest[node]))
    waiting = waiting.take(pareto(waiting.node, waiting.time, -waiting.leaves, waiting.walked))
    stop = waiting.node * NEVER
    label, on = spans(np.searchsorted(keys, stop + waiting.time), np.searchsorted(keys, stop + NEVER // 2))
    return waiting.take(label)._replace(on=ons[on])


def _ride(visits: Visits, boarded: _Labels, offs: Numbers, earlier: list[_Labels]) -> _Labels:
    """The arrivals that none with as few rides beats."""
    boarded = boarded.take(pareto(visits.vehicle[boarded.on], boarded.on, -boarded.leaves, boarded.walked))
    ends = np.searchsorted(visits.vehicle[offs], visits.vehicle[boarded.on], "right")
    label, off = spans(np.searchsorted(offs, boarded.on, "right"), ends)
    off = offs[off]
    arrived = boarded.take(label)._replace(node=visits.alight[off], time=visits.arrives[off], off=off)
    both = _Labels._make(map(np.concatenate, zip(*earlier, arrived, strict=True)))
    best = pareto(both.node, both.time, -both.leaves, both.walked)
    return both.take(best[best >= len(both.node) - len(off)])


def _paths(problem: Problem, rounds: list[_Labels], deadline: int) -> Iterator[Path]:
    found: list[tuple[int, int, int]] = []
    for count, labels in enumerate(rounds):
        ends = np.flatnonzero(labels.time + problem.egress_s[labels.node] <= deadline)
        walk_s = problem.egress_s[labels.node[ends]]
        criteria = (labels.time[ends] + walk_s, -labels.leaves[ends], labels.walked[ends] + _minutes(walk_s))
        for best in pareto(np.zeros_like(ends), *criteria).tolist():
            arrives, early, walked = (int(column[best]) for column in criteria)
            if not any(a <= arrives and b <= early and c <= walked for a, b, c in found):
                found.append((arrives, early, walked))
                rides, label = [], ends[best]
                for each in rounds[count::-1]:
                    rides.append([int(each.on[label]), int(each.off[label])])
                    label = each.parent[label]
                yield _path(problem, -early, arrives, rides[::-1])


def _path(problem: Problem, leaves: int, arrives: int, rides: list[list[int]]) -> Path:
    """Of the places to change between two vehicles, it takes the least walk, then the longest wait.

    That one involves no riding out and back.
    """
    visits, changes = problem.visits, problem.changes
    walks_s = [int(problem.access_s[visits.board[rides[0][0]]])]
    for one, other in pairwise(rides):
        offs = np.arange(one[0] + 1, np.searchsorted(visits.vehicle, visits.vehicle[one[0]], "right"))
        ons = np.arange(np.searchsorted(visits.vehicle, visits.vehicle[other[1]]), other[1])
        off, change = matches(visits.alight[offs], changes.start)
        way, on = np.nonzero(changes.end[change, None] == visits.board[ons])
        off, on, change = offs[off[way]], ons[on], change[way]
        spare_s = visits.departs[on] - visits.arrives[off] - changes.needed_s[change]
        best = np.lexsort((-spare_s, changes.walk_s[change] > 0, _minutes(changes.walk_s[change]), spare_s < 0))[0]
        one[1], other[0] = off[best], on[best]
        walks_s.append(int(changes.walk_s[change[best]]))
    walks_s.append(int(problem.egress_s[visits.alight[rides[-1][1]]]))
    return Path(leaves, arrives, tuple((int(visits.key[on]), int(visits.key[off])) for on, off in rides), (*walks_s,))
