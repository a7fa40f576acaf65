"""One search between two places on one service day."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np
from sqlalchemy import Connection

from db.transit import Pattern
from domains.bus.journey import Journey
from domains.bus.planner_changes import Change
from domains.bus.planner_connections import LONGEST_WAIT_S, connect
from domains.bus.planner_costs import ride_cost, undominated
from domains.bus.planner_index import NetworkIndex
from domains.bus.planner_live import Forecast
from domains.bus.planner_rides import DatedRuns, Numbers, Rides, Timetable, fetch_runs
from domains.bus.planner_spans import Place, Span, direct_span, spans_from, spans_to


class _Option(NamedTuple):
    """A journey before its legs are built."""

    leaves: int
    cost: int
    rides: tuple[tuple[Rides, int], ...]
    walk_between_s: int = 0

    def journey(self) -> Journey:
        (first, start), (last, end) = self.rides[0], self.rides[-1]
        legs = tuple(rides.leg(index) for rides, index in self.rides)
        return Journey(legs, int(first.walk_before_s[start]), self.walk_between_s, int(last.walk_after_s[end]))


class Search:
    """Narrows the question by topology first, so that only useful runs are read."""

    def __init__(
        self,
        index: NetworkIndex,
        connection: Connection,
        origin: Place,
        destination: Place,
        day: date,
        live: Forecast | None = None,
    ) -> None:
        self._index, self._network, self._connection = index, index.network, connection
        self._origin, self._destination, self._day, self._live = origin, destination, day, live
        # A bus is no help to someone who walks further to catch it than to get there.
        self._longest_walk_s = max(0, index.walks.shortest_walk_s(origin.stops, destination.stops) - 1)

    def direct(self, routes: frozenset[int] | None, *, best_only: bool) -> list[Journey]:
        """One journey for each run, or only the undominated ones."""
        spans = self._direct_spans(routes)
        rides = Timetable(self._network, self._runs(spans), self._live).rides(spans, self._direct_span)
        chosen = undominated(rides.leaves, ride_cost(rides)) if best_only else np.arange(len(rides))
        return _journeys(_direct_options(rides, chosen))

    def with_changes(self, routes: frozenset[int] | None) -> list[Journey]:
        """The undominated journeys with at most one change."""
        ends = (self._origin, self._destination)
        direct_spans = self._direct_spans(routes)
        first = [span for each in self._index.serving(self._origin.walks) for span in spans_from(each, *ends)]
        onward = [span for each in self._index.serving(self._destination.walks) for span in spans_to(each, *ends)]
        if routes is None:
            pairings = [self._meeting(first, onward)]
        else:
            pairings = [self._meeting(self._on(routes, first), onward), self._meeting(first, self._on(routes, onward))]
        today = self._runs(direct_spans + [span for first, onward, _ in pairings for span in first + onward])
        timetable = Timetable(self._network, today, self._live)
        direct = timetable.rides(direct_spans, self._direct_span)
        options = _direct_options(direct, undominated(direct.leaves, ride_cost(direct)))
        for first, onward, changes in pairings:
            if (arriving := timetable.rides(first)) and (leaving := self._onward_rides(arriving, onward, today)):
                options += self._connecting(arriving, leaving, changes, direct)
        leaves, costs = np.array([option[:2] for option in options], np.int64).reshape(-1, 2).T
        return _journeys([options[index] for index in undominated(leaves, costs)])

    def _direct_spans(self, routes: frozenset[int] | None) -> list[Span]:
        patterns = self._index.serving(self._origin.walks, routes)
        return [span for pattern in patterns if (span := self._direct_span(pattern))]

    def _direct_span(self, pattern: Pattern) -> Span | None:
        span = direct_span(pattern, self._origin, self._destination)
        return span if span and span.walk_before_s + span.walk_after_s <= self._longest_walk_s else None

    def _on(self, routes: frozenset[int], spans: list[Span]) -> list[Span]:
        return [span for span in spans if self._network.patterns[span.pattern].route in routes]

    def _meeting(self, first: list[Span], onward: list[Span]) -> tuple[list[Span], list[Span], list[Change]]:
        """The spans that a change joins to one of the other kind, and those changes."""
        patterns = self._network.patterns
        off = [patterns[span.pattern].stops[span.alight] for span in first]
        on = [patterns[span.pattern].stops[span.board] for span in onward]
        boardable = set(on)
        changes = [each for stop in sorted(set(off)) for each in self._index.changes[stop] if each.to_stop in boardable]
        starts, ends = {change.from_stop for change in changes}, {change.to_stop for change in changes}
        return (
            [span for span, stop in zip(first, off, strict=True) if stop in starts],
            [span for span, stop in zip(onward, on, strict=True) if stop in ends],
            changes,
        )

    def _runs(self, spans: list[Span], days_later: int = 0, during: tuple[int, int] | None = None) -> list[DatedRuns]:
        patterns = sorted({span.pattern for span in spans})
        day = self._day + timedelta(days_later)
        return fetch_runs(self._connection, self._network, patterns, day, during, self._live)

    def _onward_rides(self, arriving: Rides, spans: list[Span], today: list[DatedRuns]) -> Rides:
        # Around midnight, the second bus may belong to the service day before or after.
        during = (int(arriving.arrives.min()), int(arriving.arrives.max()) + LONGEST_WAIT_S)
        others = self._runs(spans, -1, during) + self._runs(spans, 1, during)
        return (Timetable(self._network, today + others, self._live) if others else arriving.timetable).rides(spans)

    def _connecting(self, first: Rides, onward: Rides, changes: list[Change], direct: Rides) -> Iterator[_Option]:
        found = connect(first, onward, changes, direct, self._longest_walk_s)
        columns = (column.tolist() for column in (first.leaves[found.first], *found))
        for leaves, one, other, walk_s, cost in zip(*columns, strict=True):
            yield _Option(leaves, cost, ((first, one), (onward, other)), walk_s)


def _direct_options(rides: Rides, chosen: Numbers) -> list[_Option]:
    rows = zip(chosen.tolist(), rides.leaves[chosen].tolist(), ride_cost(rides)[chosen].tolist(), strict=True)
    return [_Option(leaves, cost, ((rides, index),)) for index, leaves, cost in rows]


def _journeys(options: list[_Option]) -> list[Journey]:
    # By timestamp, since datetimes of one zone compare by wall clock, which repeats an hour in autumn.
    journeys = (option.journey() for option in options)
    return sorted(journeys, key=lambda journey: (journey.departs.timestamp(), journey.arrives.timestamp()))
