"""stop_times.txt: each trip's calls, in order and with every time filled in."""

from array import array
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

from db.geo import distance_m
from db.importers.csv_tables import CsvTables
from db.importers.gtfs import fields
from db.importers.gtfs.stops import StopRow
from db.importers.gtfs.trips import Trip
from db.importers.skips import BadRow

_FILE = "stop_times.txt"
_BLANK = -1
_DAY_S = 86_400
_NUMBERS_PER_CALL = 9
_ARRIVAL, _DEPARTURE = 3, 4
_NIGHT_ENDS_S = 3 * 3600
_FLEX_COLUMNS = (
    "location_id",
    "location_group_id",
    "start_pickup_drop_off_window",
    "end_pickup_drop_off_window",
    "pickup_booking_rule_id",
    "drop_off_booking_rule_id",
)


@dataclass(slots=True)
class Call:
    """A trip's call at one stop."""

    sequence: int
    line: int
    stop: int
    arrival_s: int
    departure_s: int
    pickup: int
    drop_off: int
    estimated: int
    headsign: int
    """An index into `StopTimes.headsigns`; 0 is none."""
    travelled: float


class OnDemandRow(NamedTuple):
    """As it is written."""

    line: int
    sequence: str
    place: str
    pickup: str
    drop_off: str
    start: str
    end: str
    booking: str


class StopTimes:
    """Holds the whole file, since it may be in any order, in arrays of 44 bytes a row."""

    def __init__(self, tables: CsvTables, trips: dict[str, Trip], stops: dict[str, StopRow]) -> None:
        self._tables, self._trips, self._stops = tables, trips, stops
        self._points = {stop.id: (stop.lat, stop.lon) for stop in stops.values()}
        self._numbers: dict[str, array[int]] = defaultdict(lambda: array("i"))
        self._travelled: dict[str, array[float]] = defaultdict(lambda: array("d"))
        self._headsigns = {"": 0}
        self.on_demand: dict[str, list[OnDemandRow]] = {}
        self.fixed_calls: dict[str, list[Call]] = {}
        """Those of the trips that have on-demand rows too."""
        self._has_short_hours = False
        when = ("arrival_time", "departure_time", "timepoint", "shape_dist_traveled")
        how = ("pickup_type", "drop_off_type", "stop_headsign")
        keys, columns = ("trip_id", "stop_sequence"), ("stop_id", *when, *how)
        # Most feeds have none of these, and each column costs time on every row.
        is_flex = _FILE in tables.files and not {*_FLEX_COLUMNS}.isdisjoint(tables.header(_FILE, (*keys, *columns)))
        add, more = (self._add_either, _FLEX_COLUMNS) if is_flex else (self._add, ())
        self._rows = tables.read(_FILE, add, keys, (*columns, *more), needed=True)
        self.headsigns = [fields.words(headsign) for headsign in self._headsigns]
        self._mend_wrapped_trips()

    def by_trip(self) -> Iterator[tuple[Trip, list[Call]]]:
        """Each trip that can be ridden, once; the others are counted as skipped."""
        skips = self._tables.skips
        for trip in self._trips.values():
            calls = self._timed_span(self._ordered_calls(trip))
            if trip.source_id in self.on_demand:
                self.fixed_calls[trip.source_id] = [call for call in calls if call.departure_s != _BLANK]
            if len(calls) < 2:
                if trip.source_id not in self.on_demand:
                    skips.add("trips.txt", trip.line, BadRow("fewer than two usable stop times", trip.source_id))
            elif early := _unwrap_midnight(calls):
                problem = BadRow("the trip's times run backwards, so all of it is left out", trip.source_id)
                skips.add(_FILE, early.line, problem, rows=len(calls))
            else:
                self._interpolate(calls)
                trip.end_stops = (calls[0].stop, calls[-1].stop)
                yield trip, calls
        skips.check(_FILE, self._rows, needed=True)
        skips.check("trips.txt", len(self._trips), needed=False)

    def _add_either(self, trip_id: str, sequence: str, stop_id: str, *rest: str) -> None:
        *timed, location, group, start, end, pickup_rule, drop_off_rule = rest
        if not start and (stop_id or not (location or group)):
            self._add(trip_id, sequence, stop_id, *timed)
            return
        fields.known("trip_id", trip_id, self._trips, "trips.txt")
        *_, pickup, drop_off, _ = timed
        place, rule = location or group or stop_id, pickup_rule or drop_off_rule
        row = OnDemandRow(self._tables.line, sequence, place, pickup, drop_off, start, end, rule)
        self.on_demand.setdefault(trip_id, []).append(row)

    def _add(self, trip_id: str, sequence: str, stop_id: str, *rest: str) -> None:
        arrival, departure, timepoint, travelled, pickup, drop_off, headsign = rest
        fields.known("trip_id", trip_id, self._trips, "trips.txt")
        if not stop_id:
            raise BadRow("stop_id is blank")
        arrival_s = fields.seconds("arrival_time", arrival) if arrival else _BLANK
        departure_s = fields.seconds("departure_time", departure) if departure else arrival_s
        if departure_s < _NIGHT_ENDS_S and departure[1:2] == ":":
            self._has_short_hours = True
        distance = fields.number("shape_dist_traveled", travelled) if travelled else _BLANK
        numbers = (
            fields.whole("stop_sequence", sequence),
            self._tables.line,
            fields.known("stop_id", stop_id, self._stops, "stops.txt").id,
            arrival_s if arrival else departure_s,
            departure_s,
            fields.whole("pickup_type", pickup, 3),
            fields.whole("drop_off_type", drop_off, 3),
            departure_s == _BLANK or not fields.whole("timepoint", timepoint or "1", 1),
            self._headsigns.setdefault(headsign, len(self._headsigns)),
        )
        self._numbers[trip_id].extend(numbers)
        self._travelled[trip_id].append(distance)

    def _mend_wrapped_trips(self) -> None:
        """A spreadsheet saves 24:30:00 as 0:30:00, which would put the night's last bus a day early."""
        spans = {}
        for trip_id, numbers in self._numbers.items():
            if times := [time_s for time_s in numbers[_DEPARTURE::_NUMBERS_PER_CALL] if time_s != _BLANK]:
                if max(times) >= _DAY_S:
                    return
                if self._trips[trip_id].frequencies is None:
                    spans[trip_id] = min(times), max(times)
        by_day = {self._trips[trip_id].service.id for trip_id, (_, end_s) in spans.items() if end_s > _DAY_S // 2}
        early = [
            trip_id
            for trip_id, (start_s, end_s) in spans.items()
            if start_s < _NIGHT_ENDS_S and end_s < _DAY_S // 2 and self._trips[trip_id].service.id in by_day
        ]
        if not early:
            return
        found = (
            f"{_FILE}, line {self._numbers[early[0]][1]}: no time in the file is past 24:00:00, and trips such as "
            f"{early[0]!r} start before 3:00 ({len(early):,} in all)."
        )
        crosses_midnight = any(end_s - start_s > _DAY_S * 3 // 4 for start_s, end_s in spans.values())
        if not (self._has_short_hours or crosses_midnight):
            self._tables.notes.append(
                f"{found} They start their service day. If they end it, write 00:30:00 as 24:30:00."
            )
            return
        for numbers in map(self._numbers.__getitem__, early):
            for at in range(len(numbers)):
                if at % _NUMBERS_PER_CALL in (_ARRIVAL, _DEPARTURE) and numbers[at] != _BLANK:
                    numbers[at] += _DAY_S
        self._tables.notes.append(
            f"{found} A spreadsheet saves 24:30:00 as 0:30:00, so they were taken to end their service day. "
            "If they start it, write them as 00:30:00, and any other time after midnight as 24:05:00."
        )

    def _ordered_calls(self, trip: Trip) -> list[Call]:
        numbers = self._numbers.pop(trip.source_id, array("i"))
        columns = (numbers[column::_NUMBERS_PER_CALL] for column in range(_NUMBERS_PER_CALL))
        calls: list[Call] = []
        for row in sorted(zip(*columns, self._travelled.pop(trip.source_id, ()), strict=True)):
            call = Call(*row)
            if calls and calls[-1].sequence == call.sequence:
                problem = BadRow("trip_id and stop_sequence repeat an earlier row", trip.source_id)
                self._tables.skips.add(_FILE, call.line, problem)
            else:
                calls.append(call)
        return calls

    def _timed_span(self, calls: list[Call]) -> list[Call]:
        """Drop blank times at either end, where there is nothing to interpolate between."""
        timed = [position for position, call in enumerate(calls) if call.departure_s != _BLANK]
        start, end = (timed[0], timed[-1] + 1) if timed else (0, 0)
        for call in calls[:start] + calls[end:]:
            self._tables.skips.add(_FILE, call.line, BadRow("no time at the start or end of a trip"))
        return calls[start:end]

    def _interpolate(self, calls: list[Call]) -> None:
        timed = [position for position, call in enumerate(calls) if call.departure_s != _BLANK]
        for before, after in pairwise(timed):
            if after - before > 1:
                along = self._distances_along(calls[before : after + 1])
                start_s, duration_s = calls[before].departure_s, calls[after].arrival_s - calls[before].departure_s
                for call, distance in zip(calls[before + 1 : after], along[1:-1], strict=True):
                    call.arrival_s = call.departure_s = start_s + round(duration_s * distance / along[-1])

    def _distances_along(self, calls: list[Call]) -> list[float]:
        """From the first call: along the shape if given, else as the crow flies, else in equal steps."""
        steps = [after.travelled - before.travelled for before, after in pairwise(calls)]
        if calls[0].travelled < 0 or min(steps) < 0 or not any(steps):
            steps = [distance_m(*self._points[one.stop], *self._points[other.stop]) for one, other in pairwise(calls)]
        return list(accumulate(steps if any(steps) else [1.0] * len(steps), initial=0.0))


def _unwrap_midnight(calls: list[Call]) -> Call | None:
    """Read 00:05 after 23:55 as 24:05. Returns the first call that is too early even so."""
    latest_s = 0
    for call in calls:
        if call.departure_s == _BLANK:
            continue
        if call.arrival_s < latest_s - _DAY_S * 3 // 4:
            call.arrival_s += _DAY_S
        if call.departure_s < call.arrival_s - _DAY_S * 3 // 4:
            call.departure_s += _DAY_S
        if not latest_s <= call.arrival_s <= call.departure_s:
            return call
        latest_s = call.departure_s
    return None
