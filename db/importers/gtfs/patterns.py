"""Groups trips into patterns, and packs their runs."""

from collections import Counter
from dataclasses import dataclass, field

from db.importers.gtfs.stop_times import Call
from db.importers.gtfs.trips import Trip
from db.importers.skips import BadRow
from db.schema import bus

Row = dict[str, object]


@dataclass
class _Pattern:
    id: int
    headsigns: Counter[str] = field(default_factory=Counter)
    shapes: Counter[str] = field(default_factory=Counter)


class TripRows:
    """The rows of the tables of patterns and trips."""

    def __init__(self, headsigns: list[str]) -> None:
        self._headsigns = headsigns
        self._patterns: dict[tuple[int, int | None, tuple[tuple[int, int, int], ...]], _Pattern] = {}
        self._signs: dict[str, tuple[bytes, list[str]]] = {}
        self.runs: list[Row] = []
        self.calls = 0

    def add(self, trip: Trip, calls: list[Call]) -> None:
        if not (runs := trip.runs(calls[0].departure_s)):
            return
        shape = tuple((call.stop, call.pickup, call.drop_off) for call in calls)
        pattern = self._patterns.setdefault((trip.route, trip.direction, shape), _Pattern(len(self._patterns)))
        signs, sequences = [self._headsigns[call.headsign] for call in calls], bus.pack([c.sequence for c in calls])
        pattern.headsigns[trip.headsign or signs[0]] += len(runs)
        pattern.shapes[trip.shape_id] += len(runs)
        self.calls += len(calls) * len(runs)
        if has_signs := any(signs):
            self._signs[trip.source_id] = sequences, signs
        shared = {
            "source_id": trip.source_id,
            "pattern_id": pattern.id,
            "service_id": trip.service.id,
            "headsign": trip.headsign,
            "stop_sequences": sequences,
            "estimated": bytes(call.estimated for call in calls),
            "stop_headsigns": signs if has_signs else None,
            "block_id": trip.block_id,
            "wheelchair": trip.wheelchair,
            "bikes": trip.bikes,
        }
        for start_s, headway_s in runs.items():
            shift_s = start_s - calls[0].departure_s
            own = {
                "id": len(self.runs),
                "headway_s": headway_s,
                "start_s": start_s,
                "end_s": calls[-1].arrival_s + shift_s,
                "arrivals": bus.pack([call.arrival_s + shift_s for call in calls]),
                "departures": bus.pack([call.departure_s + shift_s for call in calls]),
            }
            self.runs.append(shared | own)

    def patterns(self, shapes: dict[str, bytes]) -> list[Row]:
        return [
            {
                "id": pattern.id,
                "route_id": route,
                "direction": direction,
                "headsign": max(filter(None, pattern.headsigns), key=pattern.headsigns.__getitem__, default=""),
                "trip_count": pattern.headsigns.total(),
                "shape": next((shapes[key] for key, _ in pattern.shapes.most_common() if key in shapes), None),
            }
            for (route, direction, _), pattern in self._patterns.items()
        ]

    def pattern_stops(self) -> list[Row]:
        return [
            {"pattern_id": pattern.id, "position": position, "stop_id": stop, "pickup": pickup, "drop_off": drop_off}
            for (*_, shape), pattern in self._patterns.items()
            for position, (stop, pickup, drop_off) in enumerate(shape)
        ]

    def stop_headsign(self, trip_id: str, sequence: int) -> str:
        sequences, signs = self._signs.get(trip_id, (b"", []))
        if sign := dict(zip(bus.unpack(sequences), signs, strict=True)).get(sequence):
            return sign
        raise BadRow("record_id and record_sub_id match no stop_headsign of stop_times.txt", trip_id, is_fault=False)
