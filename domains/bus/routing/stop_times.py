"""Some runs with the times expected of them, and the legs that ride them. All times are Unix seconds."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

import numpy as np
from sqlalchemy import Connection

from db.schema.bus import PACKED_DTYPE
from db.timetable import Runs, runs_on, service_day_start
from db.transit import Network, Pattern
from domains.bus.journey import Leg, Trouble
from domains.bus.live.predictions import Prediction
from domains.bus.routing.arrays import Numbers
from domains.bus.routing.preferences import Preferences
from domains.bus.runs import Run, pack


class Forecast(NamedTuple):
    predict: Callable[[Runs, date], Mapping[int, Prediction]]
    extras_at: Callable[[frozenset[int], date], Sequence[tuple[Run, Prediction]]]
    """The runs that the timetable lacks, each with a pattern of its own."""
    keeps_troubled: bool = False
    """Cancelled rides, and those at a skipped stop, are marked rather than left out."""


class DatedRuns(NamedTuple):
    """Runs of one service day and time zone."""

    runs: Runs
    day: date
    start: int


def fetch_runs(connection: Connection, network: Network, patterns: Iterable[int], day: date) -> list[DatedRuns]:
    by_zone = defaultdict(list)
    for pattern in network.in_force(sorted(patterns), day):
        by_zone[network.feed_of(pattern).zone].append(pattern)
    found = (
        DatedRuns(runs_on(connection, day, keys), day, service_day_start(day, zone)) for zone, keys in by_zone.items()
    )
    return [each for each in found if each.runs.pattern_id]


class StopTimes:
    """The timetable's runs come first, in the order given, and then the extra ones."""

    def __init__(
        self,
        network: Network,
        days: Sequence[DatedRuns],
        preferences: Preferences,
        live: Forecast | None = None,
        extras: Sequence[tuple[Run, Prediction]] = (),
    ) -> None:
        self._network, self._preferences = network, preferences
        self._keeps_troubled = bool(live and live.keeps_troubled)
        self.predictions: dict[int, Prediction] = {}
        self.patterns: list[Pattern] = []
        """By run."""
        for runs, day, _ in days:
            found = live.predict(runs, day) if live else {}
            self.predictions |= {len(self.patterns) + run: prediction for run, prediction in found.items()}
            self.patterns += map(network.patterns.__getitem__, runs.pattern_id)
        for run, prediction in extras:
            self.predictions[len(self.patterns)] = prediction
            self.patterns.append(run.pattern)
        days = [*days, *(DatedRuns(pack(run), run.day, run.day_start) for run, _ in extras)]
        self.runs = Runs._make(sum(parts, ()) for parts in zip(Runs(), *(day.runs for day in days), strict=True))
        self.sizes = np.fromiter(map(len, self.runs.estimated), np.int64)
        self.offsets = np.cumsum(self.sizes) - self.sizes
        """Of each run's first visit, in the arrays of times."""
        starts = np.repeat(np.array([day.start for day in days], np.int64), [len(day.runs.pattern_id) for day in days])
        self._arrivals, self._departures = (
            np.frombuffer(b"".join(packed), PACKED_DTYPE) + np.repeat(starts, self.sizes)
            for packed in (self.runs.arrivals, self.runs.departures)
        )

    def usable(self, run: int) -> Pattern | None:
        """The run's pattern, less the stops that are closed to this rider. None if the whole run is."""
        pattern, prediction = self.patterns[run], self.predictions.get(run)
        if pattern.route in self._preferences.avoided or False in self._suits(run):
            return None
        if prediction is None or (self._keeps_troubled and prediction.fate != "deleted"):
            return pattern
        if prediction.fate != "runs":
            return None
        no_boarding, no_alighting = prediction.closed_to_boarding, prediction.closed_to_alighting
        if not (no_boarding or no_alighting):
            return pattern
        return replace(
            pattern,
            can_board=tuple(can and at not in no_boarding for at, can in enumerate(pattern.can_board)),
            can_alight=tuple(can and at not in no_alighting for at, can in enumerate(pattern.can_alight)),
        )

    def _suits(self, run: int) -> list[bool | None]:
        """The feed's word on each thing that the rider brings."""
        wheelchair = [self.runs.wheelchair[run]] if self._preferences.wheelchair else []
        return [*wheelchair, self.runs.bikes[run]] if self._preferences.bike else wheelchair

    def expected(self) -> tuple[Numbers, Numbers]:
        """The departures and the arrivals. With no word of its arrival, a late bus is not counted on to catch up."""
        departs, arrives = self._departures.copy(), self._arrivals.copy()
        for run, prediction in self.predictions.items():
            if prediction.steps:
                visits = slice(self.offsets[run], self.offsets[run] + self.sizes[run])
                arriving_s, leaving_s = np.array(prediction.delays(self.sizes[run]), float)
                leaving_s = np.nan_to_num(leaving_s).astype(np.int64)
                so_far_s = np.maximum.accumulate(np.append(0, leaving_s[:-1]))
                departs[visits] += leaving_s
                arrives[visits] += np.where(np.isnan(arriving_s), so_far_s, arriving_s).astype(np.int64)
                left = np.maximum.accumulate(departs[visits])
                arrives[visits][1:] = np.maximum(arrives[visits][1:], left[:-1])
        return departs, arrives

    def leg(self, run: int, board: int, alight: int) -> Leg:
        """`board` and `alight` are positions in the run."""
        runs, pattern, offset = self.runs, self.patterns[run], self.offsets[run]
        departs, arrives = int(self._departures[offset + board]), int(self._arrivals[offset + alight])
        delay_s, arrival_delay_s = None, 0
        if prediction := self.predictions.get(run):
            arriving, leaving = prediction.delays(len(pattern.stops))
            delay_s, arriving_s = leaving[board], arriving[alight]
            departs += delay_s or 0
            arrival_delay_s = max(max(delay_s or 0, 0) if arriving_s is None else arriving_s, departs - arrives)
        start, end = self._network.stops[pattern.stops[board]], self._network.stops[pattern.stops[alight]]
        signs = runs.stop_headsigns[run]
        return Leg(
            trip_id=runs.source_id[run],
            route=pattern.route,
            headsign=(signs[board] if signs else "") or runs.headsign[run],
            from_stop=start.id,
            to_stop=end.id,
            departs=datetime.fromtimestamp(departs, ZoneInfo(start.zone)),
            arrives=datetime.fromtimestamp(arrives + arrival_delay_s, ZoneInfo(end.zone)),
            stops=pattern.stops[board : alight + 1],
            headway_s=runs.headway_s[run],
            estimated=bool(runs.estimated[run][board]),
            must_arrange=board in pattern.phone_to_board or alight in pattern.phone_to_alight,
            is_stated_to_suit=all(
                self._suits(run) + ([start.wheelchair, end.wheelchair] if self._preferences.wheelchair else [])
            ),
            delay_s=delay_s,
            arrival_delay_s=arrival_delay_s,
            trouble=_trouble(prediction, board, alight) if prediction else None,
            has_schedule=prediction.has_schedule if prediction else True,
        )


def _trouble(prediction: Prediction, board: int, alight: int) -> Trouble | None:
    if prediction.is_called_off:
        return "cancelled"
    if board in prediction.closed_to_boarding:
        return "skips_from"
    return "skips_to" if alight in prediction.closed_to_alighting else None
