"""Spans with times: every run over every span, as arrays. All times are Unix seconds."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import accumulate, chain
from typing import NamedTuple
from zoneinfo import ZoneInfo

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection

from db.schema.bus import PACKED_DTYPE
from db.timetable import Runs, runs_on, service_day_start
from db.transit import Network, Pattern
from domains.bus.journey import Leg
from domains.bus.live.predictions import Prediction
from domains.bus.planner_live import Forecast, Overlay
from domains.bus.planner_spans import Span
from domains.bus.runs import pack

Numbers = NDArray[np.int64]


class DatedRuns(NamedTuple):
    """Runs of one service day, the start of that day, and the predictions by a run's index."""

    runs: Runs
    start: int
    predictions: Mapping[int, Prediction]


def matches(wanted: Numbers, sorted_keys: Numbers) -> tuple[Numbers, Numbers]:
    """A join: the index in `wanted` and the index in `sorted_keys` of every pair of equal values."""
    starts = np.searchsorted(sorted_keys, wanted, "left")
    counts = np.searchsorted(sorted_keys, wanted, "right") - starts
    owners = np.repeat(np.arange(len(wanted)), counts)
    return owners, np.arange(len(owners)) + np.repeat(starts - (np.cumsum(counts) - counts), counts)


def fetch_runs(
    connection: Connection,
    network: Network,
    patterns: Iterable[int],
    day: date,
    during: tuple[int, int] | None = None,
    live: Forecast | None = None,
) -> list[DatedRuns]:
    """The patterns' runs of a service day; with `during`, only those on the road between these instants."""
    wanted, by_zone = set(patterns), defaultdict(list)
    for pattern in network.in_force(sorted(key for key in wanted if key >= 0), day):
        by_zone[network.feed_of(pattern).zone].append(pattern)
    found: list[DatedRuns] = []
    for zone, keys in by_zone.items():
        start = service_day_start(day, zone)
        under_way = (during[0] - start, during[1] - start) if during else None
        if (runs := runs_on(connection, day, keys, under_way)).pattern_id:
            found.append(DatedRuns(runs, start, live.predict(runs, day) if live else {}))
    for run, prediction in live.extras if live else ():
        if run.day == day and run.pattern.id in wanted:
            found.append(DatedRuns(pack(run), run.day_start, {0: prediction}))
    return found


class Timetable:
    """Some runs, with all their stop times end to end."""

    def __init__(self, network: Network, days: Sequence[DatedRuns], live: Forecast | None = None) -> None:
        self.network = network
        self.runs = Runs._make(sum(parts, ()) for parts in zip(Runs(), *(day.runs for day in days), strict=True))
        patterns = np.array(self.runs.pattern_id, np.int64)
        self._by_pattern = np.argsort(patterns, kind="stable")
        self._patterns = patterns[self._by_pattern]
        starts = np.array([day.start for day in days], np.int64)
        self._day_starts = np.repeat(starts, counts := [len(day.runs.pattern_id) for day in days])
        lengths = np.fromiter(map(len, self.runs.estimated), np.int64)
        self.offsets = np.cumsum(lengths) - lengths
        self._arrivals = np.frombuffer(b"".join(self.runs.arrivals), PACKED_DTYPE)
        self._departures = np.frombuffer(b"".join(self.runs.departures), PACKED_DTYPE)
        firsts = zip(accumulate(counts, initial=0), days, strict=False)
        predictions = {first + run: each for first, day in firsts for run, each in day.predictions.items()}
        self.overlay = None
        if live and predictions:
            self.overlay = Overlay(predictions, self.offsets, len(self._arrivals), live.keeps_troubled)

    def rides(self, spans: Sequence[Span], instead: Callable[[Pattern], Span | None] | None = None) -> "Rides":
        """Each span on each run of its pattern. `instead` finds another for a run that skips either end of one."""
        table = _table(spans)
        span, place = matches(table[0], self._patterns)
        run = self._by_pattern[place]
        if self.overlay:
            spans, span, run = self._open(self.overlay, list(spans), span, run, instead)
            table = _table(spans)
        _, board, alight, walk_before_s, walk_after_s = table
        offsets, day_starts = self.offsets[run], self._day_starts[run]
        on, off = offsets + board[span], offsets + alight[span]
        departs, arrives = self._departures[on] + day_starts, self._arrivals[off] + day_starts
        if self.overlay:
            leaving_s, arriving_s = self.overlay.delays_s(on, off)
            departs, arrives = departs + leaving_s, np.maximum(arrives + arriving_s, departs + leaving_s)
        return Rides(self, spans, span, run, departs, arrives, walk_before_s[span], walk_after_s[span])

    def _open(
        self,
        overlay: Overlay,
        spans: list[Span],
        span: Numbers,
        run: Numbers,
        instead: Callable[[Pattern], Span | None] | None,
    ) -> tuple[list[Span], Numbers, Numbers]:
        """The rides that can be taken."""
        _, board, alight, _, _ = _table(spans)
        offsets = self.offsets[run]
        is_open = ~(overlay.bars_boarding[offsets + board[span]] | overlay.bars_alighting[offsets + alight[span]])
        for ride in np.flatnonzero(~is_open).tolist():
            prediction, pattern = overlay.predictions[run[ride]], self.network.patterns[spans[span[ride]].pattern]
            if instead and prediction.fate == "runs" and (other := instead(_without(pattern, prediction))):
                span[ride], is_open[ride] = len(spans), True
                spans.append(other)
        return spans, span[is_open], run[is_open]

    def with_delays(self, leg: Leg, run: int, span: Span) -> Leg:
        if not self.overlay or run not in self.overlay.predictions:
            return leg
        offset = self.offsets[run]
        scheduled = int(self._arrivals[offset + span.alight] + self._day_starts[run])
        return replace(
            leg,
            delay_s=self.overlay.known_delay_s(offset + span.board),
            arrival_delay_s=int(leg.arrives.timestamp()) - scheduled,
            trouble=self.overlay.trouble(run, span.board, span.alight),
            has_schedule=self.overlay.predictions[run].has_schedule,
        )


def _table(spans: Sequence[Span]) -> Numbers:
    """One row for each field."""
    return np.fromiter(chain.from_iterable(spans), np.int64).reshape(-1, len(Span._fields)).T


def _without(pattern: Pattern, prediction: Prediction) -> Pattern:
    no_boarding, no_alighting = prediction.closed_to_boarding, prediction.closed_to_alighting
    return replace(
        pattern,
        can_board=tuple(can and at not in no_boarding for at, can in enumerate(pattern.can_board)),
        can_alight=tuple(can and at not in no_alighting for at, can in enumerate(pattern.can_alight)),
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
        leg = Leg(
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
        return self.timetable.with_delays(leg, run, span)
