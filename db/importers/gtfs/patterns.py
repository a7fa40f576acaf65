"""Groups trips into patterns and writes their runs."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from sqlalchemy import Connection

from db.importers.bulk import insert_rows, next_key
from db.importers.gtfs.stop_times import Call, StopTimes
from db.importers.gtfs.trips import Trip
from db.schema import bus

_RUNS_PER_BATCH = 2000


@dataclass
class _Pattern:
    id: int
    headsigns: Counter[str] = field(default_factory=Counter)


class TripWriter:
    """Writes runs as they come, so that a large feed's are never all in memory."""

    def __init__(self, connection: Connection, feed: int, stop_times: StopTimes) -> None:
        self._connection, self._feed, self._headsigns = connection, feed, stop_times.headsigns
        self._first_pattern = next_key(connection, bus.patterns)
        self._first_run = next_key(connection, bus.trips)
        self._patterns: dict[tuple[int, tuple[tuple[int, int, int], ...]], _Pattern] = {}
        self._waiting: list[dict[str, object]] = []
        self.runs = 0
        self.calls = 0

    def add(self, trip: Trip, calls: list[Call]) -> None:
        if not (runs := trip.runs(calls[0].departure_s)):
            return
        pattern = self._pattern_of(trip, calls)
        pattern.headsigns[trip.headsign or self._headsigns[calls[0].headsign]] += len(runs)
        self.calls += len(calls) * len(runs)
        for row in self._rows(trip, calls, runs):
            self._waiting.append({**row, "id": self._first_run + self.runs, "pattern_id": pattern.id})
            self.runs += 1
            if len(self._waiting) == _RUNS_PER_BATCH:
                self._flush()

    def finish(self) -> None:
        """Write what is waiting, and what is known of a pattern only after its last trip."""
        self._flush()
        for pattern in self._patterns.values():
            headsign = max(pattern.headsigns, key=lambda text: (bool(text), pattern.headsigns[text]))
            totals = {"headsign": headsign, "trip_count": pattern.headsigns.total()}
            self._connection.execute(bus.patterns.update().where(bus.patterns.c.id == pattern.id), totals)

    def _pattern_of(self, trip: Trip, calls: list[Call]) -> _Pattern:
        shape = tuple((call.stop, call.pickup, call.drop_off) for call in calls)
        if pattern := self._patterns.get((trip.route, shape)):
            return pattern
        pattern = self._patterns[trip.route, shape] = _Pattern(self._first_pattern + len(self._patterns))
        row = {"id": pattern.id, "route_id": trip.route, "headsign": "", "trip_count": 0}
        insert_rows(self._connection, bus.patterns, [row], feed_id=self._feed)
        stops = (
            {"position": position, "stop_id": stop, "pickup": pickup, "drop_off": drop_off}
            for position, (stop, pickup, drop_off) in enumerate(shape)
        )
        insert_rows(self._connection, bus.pattern_stops, stops, feed_id=self._feed, pattern_id=pattern.id)
        return pattern

    def _rows(self, trip: Trip, calls: list[Call], runs: dict[int, int | None]) -> Iterator[dict[str, object]]:
        signs = [self._headsigns[call.headsign] for call in calls]
        shared = {
            "source_id": trip.source_id,
            "service_id": trip.service.id,
            "headsign": trip.headsign,
            "stop_sequences": bus.pack([call.sequence for call in calls]),
            "estimated": bytes(call.estimated for call in calls),
            "stop_headsigns": signs if any(signs) else None,
        }
        for start_s, headway_s in runs.items():
            shift_s = start_s - calls[0].departure_s
            yield {
                **shared,
                "headway_s": headway_s,
                "start_s": start_s,
                "end_s": calls[-1].arrival_s + shift_s,
                "arrivals": bus.pack([call.arrival_s + shift_s for call in calls]),
                "departures": bus.pack([call.departure_s + shift_s for call in calls]),
            }

    def _flush(self) -> None:
        insert_rows(self._connection, bus.trips, self._waiting, feed_id=self._feed)
        self._waiting.clear()
