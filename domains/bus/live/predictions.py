"""From a trip update to the delay at every stop of its run, as GTFS-Realtime lays down."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from domains.bus.live.matching import HALF_DAY_S, placed, start_shift_s
from domains.bus.live.snapshot import CANCELED, DELETED, SCHEDULED, UNSCHEDULED, Proto
from domains.bus.runs import Run

_FATES: dict[int, "Fate"] = {CANCELED: "cancelled", DELETED: "deleted"}
_SKIPPED, _NO_DATA = 1, 2
_NOT_AVAILABLE = 1
LOST_AFTER_S = 600
"""A bus that has been silent this long, in a feed that is otherwise fresh, is no longer tracked."""

Fate = Literal["runs", "replaced", "cancelled", "deleted"]
"""A replaced run is offered only as the extra run that takes its place. Its prediction says what is left of it."""


class Prediction(NamedTuple):
    """Plain enough to be logged as JSON."""

    fate: Fate = "runs"
    steps: Sequence[int | None] = ()
    """Pairs, end to end, of an event and the delay from there on. Stop n's arrival is event 2n, its departure next."""
    skipped: Sequence[int] = ()
    no_pickup: Sequence[int] = ()
    no_drop_off: Sequence[int] = ()
    has_schedule: bool = True
    """False for an extra run that has only predicted times, and so is never late."""

    @property
    def is_called_off(self) -> bool:
        return self.fate in _FATES.values()

    @property
    def closed_to_boarding(self) -> list[int]:
        return [*self.skipped, *self.no_pickup]

    @property
    def closed_to_alighting(self) -> list[int]:
        return [*self.skipped, *self.no_drop_off]

    def delays(self, stop_count: int) -> tuple[list[int | None], list[int | None]]:
        """Of the arrivals and of the departures, in seconds. None is unknown."""
        events: list[int | None] = [None] * (2 * stop_count)
        for start, delay_s in zip(self.steps[::2], self.steps[1::2], strict=True):
            events[start:] = [delay_s] * len(events[start:])
        return events[::2], events[1::2]


def predict(updates: Sequence[Proto], run: Run, stamp: float) -> Prediction | None:
    """From the first of a trip's updates that is about this run as it is timetabled."""
    for update in updates:
        if update.trip.schedule_relationship in (SCHEDULED, UNSCHEDULED, *_FATES):
            calls = dict(placed(update.stop_time_update, run, stamp))
            shift_s = start_shift_s(update.trip, run, stamp, _first_lateness_s(calls, run))
            if shift_s is not None:
                return _prediction(update, calls, run, stamp, shift_s)
    return None


def along(update: Proto, run: Run, stamp: float) -> Prediction:
    """From an update that is known to be about this run."""
    return _prediction(update, dict(placed(update.stop_time_update, run, stamp)), run, stamp, 0)


def is_lost(update: Proto, stamp: float) -> bool:
    return bool(0 < update.timestamp < stamp - LOST_AFTER_S)


def carried_over(prediction: Prediction, source: Run, target: Run, *, is_replaced: bool = False) -> Prediction:
    """The same expected times, at the stops or stations that another version of the run shares.

    A target that `is_replaced` by the source skips its other stops, and takes the source's schedule too.
    """
    before, after = (
        [stop.id if stop.parent is None else stop.parent for stop in run.stops] for run in (source, target)
    )
    blocks = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
    shared = {start + step: other + step for start, other, size in blocks for step in range(size)}
    delays = prediction.delays(len(source.stops))
    events: list[int | None] = [None] * (2 * len(target.stops))
    for side, (theirs, ours) in enumerate(((source.arrivals, target.arrivals), (source.departures, target.departures))):
        for at, other in shared.items():
            moved_s, delay_s = theirs[at] - ours[other], delays[side][at]
            if delay_s is not None or (is_replaced and moved_s):
                events[2 * other + side] = moved_s + (delay_s or 0)
    skipped, no_pickup, no_drop_off = (
        [shared[at] for at in positions if at in shared]
        for positions in (prediction.skipped, prediction.no_pickup, prediction.no_drop_off)
    )
    if is_replaced:
        skipped = sorted({*skipped, *set(range(len(target.stops))).difference(shared.values())})
    return Prediction("replaced" if is_replaced else "runs", _steps(events), skipped, no_pickup, no_drop_off)


def _prediction(update: Proto, calls: dict[int, Proto], run: Run, stamp: float, shift_s: int) -> Prediction:
    if update.trip.schedule_relationship in _FATES:
        return Prediction(_FATES[update.trip.schedule_relationship])
    delays = _delays(update, calls, run, shift_s)
    # A bus that has finished sends no more news, and its timetable must not come back.
    has_finished = delays[-2] is not None and run.arrivals[-1] + delays[-2] <= update.timestamp
    events = [] if is_lost(update, stamp) and not has_finished else _with_stops_passed_early(delays, run, stamp)
    rules = {at: call.stop_time_properties for at, call in calls.items() if call.HasField("stop_time_properties")}
    return Prediction(
        steps=_steps(events),
        skipped=sorted(at for at, call in calls.items() if call.schedule_relationship == _SKIPPED),
        no_pickup=sorted(at for at, rule in rules.items() if rule.pickup_type == _NOT_AVAILABLE),
        no_drop_off=sorted(at for at, rule in rules.items() if rule.drop_off_type == _NOT_AVAILABLE),
    )


def _steps(events: Sequence[int | None]) -> list[int | None]:
    changes = (at for at, delay_s in enumerate(events) if delay_s != (events[at - 1] if at else None))
    return [number for at in changes for number in (at, events[at])]


def _first_lateness_s(calls: dict[int, Proto], run: Run) -> int | None:
    moments = ((at, call.arrival.time or call.departure.time) for at, call in calls.items())
    return next((moment - run.arrivals[at] for at, moment in moments if moment), None)


def _delays(update: Proto, calls: dict[int, Proto], run: Run, shift_s: int) -> list[int | None]:
    """A delay holds until the next that is given, past a skipped stop but not past one with no data."""
    carried = update.delay + shift_s if update.HasField("delay") and abs(update.delay) < HALF_DAY_S else None
    events: list[int | None] = []
    for position, (arrives, departs) in enumerate(zip(run.arrivals, run.departures, strict=True)):
        call, arrival = calls.get(position), carried
        if call is not None and call.schedule_relationship == _NO_DATA:
            arrival = carried = None
        elif call is not None and call.schedule_relationship != _SKIPPED:
            given, leaving = _delay_s(call.arrival, arrives, shift_s), _delay_s(call.departure, departs, shift_s)
            arrival = _first_known(given, carried, leaving)
            carried = _first_known(leaving, arrival)
            if given is None and arrival is not None and carried is not None:
                arrival = min(arrival, departs + carried - arrives)
        events += (arrival, carried)
    return events


def _delay_s(event: Proto, scheduled: int, shift_s: int) -> int | None:
    """An absolute time wins over a delay."""
    delay_s = event.time - scheduled if event.time else event.delay + shift_s if event.HasField("delay") else None
    return delay_s if delay_s is not None and abs(delay_s) < HALF_DAY_S else None


def _first_known(*delays: int | None) -> int | None:
    return next((delay_s for delay_s in delays if delay_s is not None), None)


def _with_stops_passed_early(events: list[int | None], run: Run, stamp: float) -> list[int | None]:
    """Agencies drop the stops that a bus has passed. By the timetable, an early one would seem still to come."""
    first, delay_s = next(((at, delay_s) for at, delay_s in enumerate(events) if delay_s is not None), (0, 0))
    for position in range(first // 2):
        if run.departures[position] + delay_s <= stamp < run.departures[position]:
            events[2 * position] = events[2 * position + 1] = delay_s
    return events
