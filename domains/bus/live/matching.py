"""Which run, and which of its stops, a message is about."""

import re
from collections.abc import Iterator, Sequence

from domains.bus.live.snapshot import Proto
from domains.bus.runs import Run

HALF_DAY_S = 43_200
_SAME_START_S = 60
_JUST_PASSED_S = 120
_CLOCK = re.compile(r"(\d+):(\d\d):(\d\d)")


def descriptor(trip: Proto) -> Proto:
    """The part of a trip descriptor that has its `start_date` and `start_time`."""
    return trip.modified_trip if trip.HasField("modified_trip") else trip


def trip_id_of(trip: Proto) -> str:
    return str(trip.trip_id or trip.modified_trip.affected_trip_id)


def direction_of(message: Proto) -> int | None:
    return int(message.direction_id) if message.HasField("direction_id") else None


def seconds_of(clock: str) -> int | None:
    """From the start of a service day."""
    match = _CLOCK.fullmatch(str(clock))
    return int(match[1]) * 3600 + int(match[2]) * 60 + int(match[3]) if match else None


def starts_then(clock: str, run: Run) -> bool:
    """Agencies give either time of the first stop."""
    start_s = seconds_of(clock)
    starts = (run.departures[0], run.arrivals[0])
    return start_s is not None and any(abs(run.day_start + start_s - each) < _SAME_START_S for each in starts)


def start_shift_s(trip: Proto, run: Run, stamp: float, late_s: int | None = None) -> int | None:
    """None unless the descriptor is of this run. Else how far it moves a run that keeps a spacing from its slot.

    `late_s` is how late an absolute time in the message would make the run. That settles the day better than
    `start_date`, for which some agencies give the calendar's date after midnight.
    """
    trip = descriptor(trip)
    if late_s is not None:
        is_its_day = abs(late_s) < HALF_DAY_S
    elif trip.start_date:
        is_its_day = trip.start_date == f"{run.day:%Y%m%d}"
    else:
        is_its_day = abs((run.departures[0] + run.arrivals[-1]) / 2 - stamp) < HALF_DAY_S
    if not is_its_day:
        return None
    if not (run.is_repeated or run.headway_s):
        return 0
    if not run.headway_s:
        return 0 if starts_then(trip.start_time, run) else None
    start_s = seconds_of(trip.start_time)
    shift_s = late_s if start_s is None else run.day_start + start_s - run.departures[0]
    return shift_s if shift_s is not None and -run.headway_s <= 2 * shift_s < run.headway_s else None


def placed(calls: Sequence[Proto], run: Run, stamp: float) -> Iterator[tuple[int, Proto]]:
    """Each stop time update with its position in the run. One that fits nowhere is left out.

    Where number and id disagree, the id is believed: a detour's temporary stops shift the numbers of all the rest.
    """
    ids, by_sequence = [stop.source_id for stop in run.stops], {number: at for at, number in enumerate(run.sequences)}
    last, has_our_ids = -1, any(call.stop_id in ids for call in calls)
    for index, call in enumerate(calls):
        numbered = by_sequence.get(call.stop_sequence) if call.HasField("stop_sequence") else None
        is_by_number = not (has_our_ids and call.stop_id) or call.stop_time_properties.assigned_stop_id
        if numbered is not None and (is_by_number or ids[numbered] == call.stop_id):
            position: int | None = numbered
        else:
            visits = [at for at in range(last + 1, len(ids)) if ids[at] == call.stop_id]
            following = calls[index + 1].stop_id if index + 1 < len(calls) else None
            visits = [at for at in visits if following in ids[at + 1 :]] or visits
            position = _likeliest_visit(visits, call, run, stamp)
        if position is not None:
            last = position
            yield position, call


def _likeliest_visit(visits: list[int], call: Proto, run: Run, stamp: float) -> int | None:
    """On a loop, the visit nearest to the time given, or else the first that is still to come."""
    if moment := call.arrival.time or call.departure.time:
        return min(visits, key=lambda at: abs(run.arrivals[at] - moment), default=None)
    delay_s = call.arrival.delay or call.departure.delay
    to_come = [at for at in visits if run.departures[at] + delay_s >= stamp - _JUST_PASSED_S]
    return next(iter(to_come or visits), None)
