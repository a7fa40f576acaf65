"""Spans with times: every run over every span, as arrays. All times are Unix seconds."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import chain
from zoneinfo import ZoneInfo

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection

from db.schema.bus import PACKED_DTYPE
from db.timetable import Runs, runs_on, service_day_start
from db.transit import Network
from domains.bus.journey import Leg
from domains.bus.planner_spans import Span

Numbers = NDArray[np.int64]
DatedRuns = tuple[Runs, int]
"""Runs of one service day, and the start of that day."""


def matches(wanted: Numbers, sorted_keys: Numbers) -> tuple[Numbers, Numbers]:
    """A join: the index in `wanted` and the index in `sorted_keys` of every pair of equal values."""
    starts = np.searchsorted(sorted_keys, wanted, "left")
    counts = np.searchsorted(sorted_keys, wanted, "right") - starts
    owners = np.repeat(np.arange(len(wanted)), counts)
    return owners, np.arange(len(owners)) + np.repeat(starts - (np.cumsum(counts) - counts), counts)


def fetch_runs(
    connection: Connection, network: Network, patterns: Iterable[int], day: date, during: tuple[int, int] | None = None
) -> list[DatedRuns]:
    """The patterns' runs of a service day; with `during`, only those on the road between these instants."""
    by_zone = defaultdict(list)
    for pattern in patterns:
        by_zone[network.feeds[network.routes[network.patterns[pattern].route].feed].zone].append(pattern)
    found: list[DatedRuns] = []
    for zone, keys in by_zone.items():
        start = service_day_start(day, zone)
        under_way = (during[0] - start, during[1] - start) if during else None
        if (runs := runs_on(connection, day, keys, under_way)).pattern_id:
            found.append((runs, start))
    return found


class Timetable:
    """Some runs, with all their stop times end to end."""

    def __init__(self, network: Network, days: Sequence[DatedRuns]) -> None:
        self.network = network
        self.runs = Runs._make(sum(parts, ()) for parts in zip(Runs(), *(runs for runs, _ in days), strict=True))
        patterns = np.array(self.runs.pattern_id, np.int64)
        self._by_pattern = np.argsort(patterns, kind="stable")
        self._patterns = patterns[self._by_pattern]
        starts = np.array([start for _, start in days], np.int64)
        self._day_starts = np.repeat(starts, [len(runs.pattern_id) for runs, _ in days])
        lengths = np.fromiter(map(len, self.runs.estimated), np.int64)
        self._offsets = np.cumsum(lengths) - lengths
        self._arrivals = np.frombuffer(b"".join(self.runs.arrivals), PACKED_DTYPE)
        self._departures = np.frombuffer(b"".join(self.runs.departures), PACKED_DTYPE)

    def rides(self, spans: Sequence[Span]) -> "Rides":
        """Each span on each run of its pattern."""
        table = np.fromiter(chain.from_iterable(spans), np.int64).reshape(-1, len(Span._fields))
        pattern, board, alight, walk_before_s, walk_after_s = table.T
        span, place = matches(pattern, self._patterns)
        run = self._by_pattern[place]
        offsets, day_starts = self._offsets[run], self._day_starts[run]
        return Rides(
            timetable=self,
            spans=spans,
            span=span,
            run=run,
            departs=self._departures[offsets + board[span]] + day_starts,
            arrives=self._arrivals[offsets + alight[span]] + day_starts,
            walk_before_s=walk_before_s[span],
            walk_after_s=walk_after_s[span],
        )


@dataclass(frozen=True)
class Rides:
    """Parallel arrays with one entry for each ride. `span` and `run` index `spans` and the timetable's runs."""

    timetable: Timetable
    spans: Sequence[Span]
    span: Numbers
    run: Numbers
    departs: Numbers
    arrives: Numbers
    walk_before_s: Numbers
    walk_after_s: Numbers

    @property
    def leaves(self) -> Numbers:
        """When the rider must set out."""
        return self.departs - self.walk_before_s

    def __len__(self) -> int:
        return len(self.span)

    def from_stops(self) -> Numbers:
        patterns = self.timetable.network.patterns
        return np.array([patterns[span.pattern].stops[span.board] for span in self.spans], np.int64)[self.span]

    def to_stops(self) -> Numbers:
        patterns = self.timetable.network.patterns
        return np.array([patterns[span.pattern].stops[span.alight] for span in self.spans], np.int64)[self.span]

    def route_and_trip(self, ride: int) -> tuple[int, str]:
        runs, run = self.timetable.runs, self.run[ride]
        return self.timetable.network.patterns[runs.pattern_id[run]].route, runs.source_id[run]

    def leg(self, ride: int) -> Leg:
        network, runs = self.timetable.network, self.timetable.runs
        span, run = self.spans[self.span[ride]], int(self.run[ride])
        signs = runs.stop_headsigns[run]
        pattern = network.patterns[span.pattern]
        start, end = network.stops[pattern.stops[span.board]], network.stops[pattern.stops[span.alight]]
        return Leg(
            trip_id=runs.source_id[run],
            route=pattern.route,
            headsign=(signs[span.board] if signs else "") or runs.headsign[run],
            from_stop=start.id,
            to_stop=end.id,
            departs=datetime.fromtimestamp(int(self.departs[ride]), ZoneInfo(start.zone)),
            arrives=datetime.fromtimestamp(int(self.arrives[ride]), ZoneInfo(end.zone)),
            headway_s=runs.headway_s[run],
            estimated=bool(runs.estimated[run][span.board]),
            must_arrange=span.board in pattern.phone_to_board or span.alight in pattern.phone_to_alight,
        )
