"""One search between two places on one service day."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import Connection

from domains.bus.journey import Journey
from domains.bus.planner_changes import Change
from domains.bus.planner_connections import CHANGE_PENALTY_S, LONGEST_WAIT_S, WALK_PENALTY, connect
from domains.bus.planner_index import NetworkIndex
from domains.bus.planner_rides import DatedRun, Rides, Timetable, fetch_runs
from domains.bus.planner_spans import Place, Span, direct_span, spans_from, spans_to


class Option(NamedTuple):
    """A journey before its legs are built; most never are."""

    rides: tuple[tuple[Rides, int], ...]
    departs: int
    arrives: int
    walk_before_s: int
    walk_between_s: int
    walk_after_s: int

    @property
    def leaves(self) -> int:
        return self.departs - self.walk_before_s

    @property
    def cost(self) -> int:
        """When the rider gets there, made later by a penalty for walking and for changing."""
        walk_s = self.walk_before_s + self.walk_between_s + self.walk_after_s
        return self.arrives + self.walk_after_s + walk_s * WALK_PENALTY + (len(self.rides) - 1) * CHANGE_PENALTY_S

    def journey(self) -> Journey:
        legs = tuple(rides.leg(index) for rides, index in self.rides)
        return Journey(legs, self.walk_before_s, self.walk_between_s, self.walk_after_s)


class Search:
    """Narrows the question by topology first, so that only useful runs are read."""

    def __init__(
        self, index: NetworkIndex, connection: Connection, origin: Place, destination: Place, day: date
    ) -> None:
        self._index, self._network, self._connection = index, index.network, connection
        self._origin, self._destination, self._day = origin, destination, day
        # A bus is no help to someone who walks further to catch it than to get there.
        self._longest_walk_s = max(0, index.walks.shortest_walk_s(origin.stops, destination.stops) - 1)

    def direct_only(self, routes: frozenset[int] | None) -> list[Option]:
        """One option for each run."""
        spans = self._direct_spans(routes)
        return _direct_options(Timetable(self._network, self._runs(spans)).rides(spans))

    def with_changes(self, routes: frozenset[int] | None) -> list[Option]:
        """The direct options, then the best with one change for each time of leaving."""
        ends = (self._origin, self._destination)
        direct = self._direct_spans(routes)
        first = [span for each in self._index.serving(self._origin.walks) for span in spans_from(each, *ends)]
        onward = [span for each in self._index.serving(self._destination.walks) for span in spans_to(each, *ends)]
        if routes is None:
            pairings = [self._meeting(first, onward)]
        else:
            pairings = [self._meeting(self._on(routes, first), onward), self._meeting(first, self._on(routes, onward))]
        today = self._runs(direct + [span for first, onward, _ in pairings for span in first + onward])
        timetable = Timetable(self._network, today)
        options = _direct_options(timetable.rides(direct))
        for first, onward, changes in pairings:
            if rides := timetable.rides(first):
                options += self._connecting(rides, onward, changes, today)
        return options

    def _direct_spans(self, routes: frozenset[int] | None) -> list[Span]:
        patterns = self._index.serving(self._origin.walks, routes)
        spans = (direct_span(pattern, self._origin, self._destination) for pattern in patterns)
        return [span for span in spans if span and span.walk_before_s + span.walk_after_s <= self._longest_walk_s]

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

    def _runs(self, spans: list[Span], days_later: int = 0, during: tuple[int, int] | None = None) -> list[DatedRun]:
        patterns = sorted({span.pattern for span in spans})
        return fetch_runs(self._connection, self._network, patterns, self._day + timedelta(days_later), during)

    def _connecting(
        self, first: Rides, spans: list[Span], changes: list[Change], today: list[DatedRun]
    ) -> Iterator[Option]:
        # Around midnight, the second bus may belong to the service day before or after.
        during = (int(first.arrives.min()), int(first.arrives.max()) + LONGEST_WAIT_S)
        others = self._runs(spans, -1, during) + self._runs(spans, 1, during)
        onward = (Timetable(self._network, today + others) if others else first.timetable).rides(spans)
        if not onward:
            return
        found = connect(first, onward, changes, longest_walk_s=self._longest_walk_s)
        columns = (
            found.first,
            found.onward,
            first.departs[found.first],
            onward.arrives[found.onward],
            first.walk_before_s[found.first],
            found.walk_s,
            onward.walk_after_s[found.onward],
        )
        for one, other, *figures in zip(*(column.tolist() for column in columns), strict=True):
            yield Option(((first, one), (onward, other)), *figures)


def _direct_options(rides: Rides) -> list[Option]:
    columns = (rides.departs, rides.arrives, rides.walk_before_s, rides.walk_after_s)
    rows = zip(*(column.tolist() for column in columns), strict=True)
    return [
        Option(((rides, index),), departs, arrives, before_s, 0, after_s)
        for index, (departs, arrives, before_s, after_s) in enumerate(rows)
    ]
