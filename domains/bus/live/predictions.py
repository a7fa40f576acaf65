"""From a trip update to the delay at every stop of its run, as GTFS-Realtime lays down."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from domains.bus.live.matching import HALF_DAY_S, placed, start_shift_s
from domains.bus.live.snapshot import Proto
from domains.bus.runs import Run

# By number, since the bindings are loaded late. ADDED, NEW, DUPLICATED and REPLACEMENT describe other journeys.
_RUNS_AS_TIMETABLED = (0, 2)
_FATES: dict[int, "Fate"] = {3: "cancelled", 7: "deleted"}
_SKIPPED, _NO_DATA = 1, 2
LOST_AFTER_S = 600
"""A bus that has been silent this long, in a feed that is otherwise fresh, is no longer tracked."""

Fate = Literal["runs", "cancelled", "deleted"]


class Prediction(NamedTuple):
    """Plain enough to be logged as JSON."""

    fate: Fate = "runs"
    steps: Sequence[int | None] = ()
    """Pairs, end to end, of an event and the delay from there on. Stop n's arrival is event 2n, its departure next."""
    skipped: Sequence[int] = ()

    def delays(self, stop_count: int) -> tuple[list[int | None], list[int | None]]:
        """Of the arrivals and of the departures, in seconds. None is unknown."""
        events: list[int | None] = [None] * (2 * stop_count)
        for start, delay_s in zip(self.steps[::2], self.steps[1::2], strict=True):
            events[start:] = [delay_s] * len(events[start:])
        return events[::2], events[1::2]


def predict(updates: Sequence[Proto], run: Run, stamp: float) -> Prediction | None:
    """From the first of a trip's updates that is about this run."""
    for update in updates:
        relationship = update.trip.schedule_relationship
        if relationship not in (*_RUNS_AS_TIMETABLED, *_FATES):
            continue
        calls = dict(placed(update.stop_time_update, run, stamp))
        shift_s = start_shift_s(update.trip, run, stamp, _first_lateness_s(calls, run))
        if shift_s is None:
            continue
        if relationship in _FATES:
            return Prediction(_FATES[relationship])
        skipped = sorted(at for at, call in calls.items() if call.schedule_relationship == _SKIPPED)
        delays = _delays(update, calls, run, shift_s)
        # A bus that has finished sends no more news, and its timetable must not come back.
        has_finished = delays[-2] is not None and run.arrivals[-1] + delays[-2] <= update.timestamp
        is_lost = 0 < update.timestamp < stamp - LOST_AFTER_S and not has_finished
        events = [] if is_lost else _with_stops_passed_early(delays, run, stamp)
        changes = (at for at, delay_s in enumerate(events) if delay_s != (events[at - 1] if at else None))
        return Prediction("runs", [number for at in changes for number in (at, events[at])], skipped)
    return None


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
