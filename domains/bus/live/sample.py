"""Invented live data for the sample timetable, as the messages that an agency would send."""

import zlib
from bisect import bisect_left
from collections.abc import Mapping, Sequence

from domains.bus.live.snapshot import Proto, Snapshot
from domains.bus.runs import Run

_TRACKED_AHEAD_S = 45 * 60
_MINUTES_LATE = (0, 4, 0, 2, 7, 0, 1, 4, 0, 3, 12, 0, 2)
_ONE_CANCELLED_IN = 17
_CLOSED_STOP = "forbes-shady-in"
_ALERTS = (
    {
        "informed_entity": [{"route_id": "54"}],
        "effect": "DETOUR",
        "header_text": {
            "en": "The 54 is on a detour around roadworks on Craig Street.",
            "es": "El 54 tiene un desvío por obras en la calle Craig.",
            "zh-Hans": "Craig 街正在施工，54路需要绕行。",
        },
        "description_text": {
            "en": "Buses use Neville Street instead, and serve all their stops. Allow five minutes more.",
            "es": "Los autobuses van por la calle Neville, y hacen todas sus paradas. Calcule cinco minutos más.",
            "zh-Hans": "公交车改走 Neville 街，各站照常停靠。请多预留五分钟。",
        },
    },
    {
        "informed_entity": [{"stop_id": _CLOSED_STOP}],
        "effect": "NO_SERVICE",
        "header_text": {
            "en": "The inbound stop at Forbes and Shady is closed.",
            "es": "La parada de Forbes y Shady en dirección al centro está cerrada.",
            "zh-Hans": "Forbes 和 Shady 路口往市中心方向的车站已关闭。",
        },
        "description_text": {
            "en": "The sidewalk is being repaired. Please use the stop at Forbes and Murray.",
            "es": "Están reparando la acera. Por favor, use la parada de Forbes y Murray.",
            "zh-Hans": "人行道正在维修。请到 Forbes 和 Murray 路口的车站乘车。",
        },
    },
)


class SampleSnapshot(Snapshot):
    """A trip's delay follows from its id, so that it is the same in every call."""

    def __init__(self, now: float) -> None:
        from google.transit import gtfs_realtime_pb2

        self._bindings = gtfs_realtime_pb2
        entities = [{"id": str(number), "alert": _translated(alert)} for number, alert in enumerate(_ALERTS)]
        super().__init__(gtfs_realtime_pb2.FeedMessage(header={"timestamp": max(0, int(now))}, entity=entities))

    def may_update(self, trip_id: str, route_id: str) -> bool:
        return True

    def updates_for(self, run: Run) -> Sequence[Proto]:
        if not run.departures[0] - _TRACKED_AHEAD_S <= self.stamp <= run.arrivals[-1] + _delay_s(run):
            return ()
        if _is_cancelled(run):
            return [self._bindings.TripUpdate(trip=_trip(run) | {"schedule_relationship": "CANCELED"})]
        calls = [{"stop_sequence": run.sequences[0], "departure": {"delay": _delay_s(run)}}]
        if any(stop.source_id == _CLOSED_STOP for stop in run.stops):
            calls.append({"stop_id": _CLOSED_STOP, "schedule_relationship": "SKIPPED"})
        return [self._bindings.TripUpdate(trip=_trip(run), stop_time_update=calls)]

    def vehicles_for(self, run: Run) -> Sequence[Proto]:
        on_time = self.stamp - _delay_s(run)
        if _is_cancelled(run) or not run.departures[0] <= on_time <= run.arrivals[-1]:
            return ()
        sequence = run.sequences[bisect_left(run.arrivals, on_time)]
        return [self._bindings.VehiclePosition(trip=_trip(run), current_stop_sequence=sequence)]


def _translated(alert: Mapping[str, object]) -> dict[str, object]:
    texts = {
        key: {"translation": [{"text": text, "language": tag} for tag, text in by_language.items()]}
        for key, by_language in alert.items()
        if isinstance(by_language, dict)
    }
    return {**alert, **texts}


def _trip(run: Run) -> dict[str, str]:
    return {"trip_id": run.trip_id, "start_date": f"{run.day:%Y%m%d}"}


def _delay_s(run: Run) -> int:
    return 60 * _MINUTES_LATE[zlib.crc32(run.trip_id.encode()) % len(_MINUTES_LATE)]


def _is_cancelled(run: Run) -> bool:
    return zlib.crc32(run.trip_id.encode()) % _ONE_CANCELLED_IN == 0
