"""Runs that the timetable lacks, or has otherwise: new, duplicated, replaced, modified or moved to another platform."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from domains.bus.live.matching import placed
from domains.bus.live.snapshot import Proto
from domains.bus.runs import Run


class Visit(NamedTuple):
    """One stop of a run, at its scheduled times."""

    stop_id: str
    sequence: int
    arrives: int
    departs: int
    can_board: bool = True
    can_alight: bool = True


def visits_of(run: Run, shift_s: int = 0) -> list[Visit]:
    """The rule that nobody boards at the end, or alights at the start, is lifted: the ends may move."""
    can_board, can_alight = (*run.pattern.can_board[:-1], True), (True, *run.pattern.can_alight[1:])
    columns = zip(run.stops, run.sequences, run.arrivals, run.departures, can_board, can_alight, strict=True)
    return [
        Visit(stop.source_id, sequence, arrives + shift_s, departs + shift_s, boards, alights)
        for stop, sequence, arrives, departs, boards, alights in columns
    ]


def stated(update: Proto, replaced: Run | None = None) -> list[Visit]:
    """The journey that an update gives in full.

    A stop with no `scheduled_time` is due when the replaced run was. Failing that, it is as late as its `delay`
    says, or as the stop before it.
    """
    usual = visits_of(replaced) if replaced else []
    visits, late_s = [], 0
    for number, call in enumerate(update.stop_time_update, 1):
        events = [event for event in (call.arrival, call.departure) if event.ListFields()]
        if not events:
            continue
        first, last = events[0], events[-1]
        if call.stop_id:
            same = [visit for visit in usual if visit.stop_id == call.stop_id]
        else:
            same = [visit for visit in usual if visit.sequence == call.stop_sequence]
        before = min(same, key=lambda visit: abs(visit.arrives - first.time), default=None)
        if first.scheduled_time or last.scheduled_time:
            arrives, departs = first.scheduled_time or last.scheduled_time, last.scheduled_time or first.scheduled_time
        elif before:
            arrives, departs = before.arrives, before.departs
        elif first.time and last.time:
            arrives, departs = (
                each.time - (each.delay if each.HasField("delay") else late_s) for each in (first, last)
            )
        else:
            continue
        late_s = last.time - departs if last.time else late_s
        stop_id = call.stop_time_properties.assigned_stop_id or call.stop_id or (before.stop_id if before else "")
        visits.append(
            Visit(stop_id, call.stop_sequence if call.HasField("stop_sequence") else number, arrives, departs)
        )
    return visits


def reassigned(update: Proto, run: Run, stamp: float) -> list[Visit] | None:
    """None if the update moves none of the run's stops."""
    if not any(call.stop_time_properties.assigned_stop_id for call in update.stop_time_update):
        return None
    visits = visits_of(run)
    for at, call in placed(update.stop_time_update, run, stamp):
        visits[at] = visits[at]._replace(stop_id=call.stop_time_properties.assigned_stop_id or visits[at].stop_id)
    return None if visits == visits_of(run) else visits


def modified(modifications: Iterable[Proto], run: Run) -> list[Visit]:
    """The run as if the timetable had been edited so, with its stops numbered from 1."""
    usual = visits_of(run)
    starts = ((_selected(each.start_stop_selector, usual, 0), each) for each in modifications)
    visits: list[Visit] = []
    done = delay_s = 0
    for start, change in sorted(((at, each) for at, each in starts if at is not None), key=lambda pair: pair[0]):
        if start < done:
            continue
        visits += visits_of(run, delay_s)[done:start]
        # With no end, it only adds stops, ahead of its start.
        end = _selected(change.end_stop_selector, usual, start) if change.HasField("end_stop_selector") else start - 1
        done = (start if end is None else end) + 1
        reference = visits[-1].arrives if visits else usual[0].arrives
        delay_s += change.propagated_modification_delay
        rejoins = usual[min(done, len(usual) - 1)].arrives + delay_s
        visits += _replacement_visits(change.replacement_stops, reference, rejoins)
    visits += visits_of(run, delay_s)[done:]
    return [visit._replace(sequence=number) for number, visit in enumerate(visits, 1)]


def _selected(selector: Proto, visits: Sequence[Visit], first: int) -> int | None:
    later = range(first, len(visits))
    numbered = [
        at for at in later if selector.HasField("stop_sequence") and visits[at].sequence == selector.stop_sequence
    ]
    named = [at for at in later if visits[at].stop_id == selector.stop_id]
    return next(iter([at for at in numbered if at in named] or named or numbered), None)


def _replacement_visits(stops: Sequence[Proto], reference: int, rejoins: int) -> list[Visit]:
    """A stop with no travel time gets an even share of what is left of the detour."""
    visits, moment = [], reference
    for index, stop in enumerate(stops):
        if stop.HasField("travel_time_to_stop"):
            moment = reference + stop.travel_time_to_stop
        else:
            moment += max(0, rejoins - moment) // (len(stops) - index + 1)
        visits.append(Visit(stop.stop_id, 0, moment, moment))
    return visits
