"""Where along its run a bus is."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from db.transit import Stop
from domains.bus.live.matching import start_shift_s
from domains.bus.live.predictions import LOST_AFTER_S
from domains.bus.live.snapshot import Proto
from domains.bus.runs import Run

_STOPPED_AT = 1
_METERS_PER_DEGREE = 111_195
_AT_THE_STOP_M = 30
# Roads bend between stops, the more so the further apart these are.
_OFF_THE_LINE_M = 400
_AS_NEAR_M = 60
_ANOTHER_PASS_S = 300


class Whereabouts(NamedTuple):
    position: int
    """The stop that it is at, or is heading for."""
    is_there: bool


def locate(vehicles: Sequence[Proto], run: Run, stamp: float, delays: Sequence[int | None]) -> Whereabouts | None:
    """By the stop that the vehicle names, or else by its coordinates. Where the run doubles back, the time decides."""

    def time_off_s(position: int) -> float:
        """From when it should be on its way to that stop."""
        on_time = stamp - (delays[position] or 0)
        return max(0, run.departures[max(0, position - 1)] - on_time, on_time - run.departures[position])

    for vehicle in vehicles:
        if start_shift_s(vehicle.trip, run, stamp) is None or 0 < vehicle.timestamp < stamp - LOST_AFTER_S:
            continue
        is_there = vehicle.current_status == _STOPPED_AT
        sequence = vehicle.current_stop_sequence if vehicle.HasField("current_stop_sequence") else None
        numbered = [at for at, number in enumerate(run.sequences) if number == sequence]
        named = [at for at, stop in enumerate(run.stops) if stop.source_id == vehicle.stop_id]
        if visits := [at for at in numbered if at in named] or named or numbered:
            return Whereabouts(min(visits, key=time_off_s), is_there)
        if vehicle.HasField("position") and (near := _nearby(run.stops, vehicle.position)):
            best_s = min(time_off_s(each.position) for each in near)
            return next(each for each in near if time_off_s(each.position) <= best_s + _ANOTHER_PASS_S)
    return None


def _nearby(stops: Sequence[Stop], position: Proto) -> list[Whereabouts]:
    """Where it is on each of the nearest hops between stops, the nearest first."""
    lat, lon = position.latitude, position.longitude
    if not math.isfinite(lat + lon):
        return []
    across = math.cos(math.radians(lat))
    points = [complex((stop.lon - lon) * across, stop.lat - lat) * _METERS_PER_DEGREE for stop in stops]
    found = []
    for at, (start, end) in enumerate(pairwise(points)):
        along = min(1.0, max(0.0, (-start / (end - start)).real)) if end != start else 0.0
        if (meters := abs(start + along * (end - start))) <= max(_OFF_THE_LINE_M, abs(end - start) / 2):
            is_at_start = abs(start) <= min(_AT_THE_STOP_M, abs(end))
            here = Whereabouts(at, True) if is_at_start else Whereabouts(at + 1, abs(end) <= _AT_THE_STOP_M)
            found.append((meters, here))
    found.sort()
    return [here for meters, here in found if meters <= found[0][0] + _AS_NEAR_M]
