"""Answers to "is it on time?" and "where is it?", for a ride or for a whole route."""

from datetime import datetime, timedelta

from agent.dialogue.turn import Row
from domains.bus.boardings import Boarding, boarding_of
from domains.bus.frame import BusFrame
from domains.bus.live.predictions import Prediction
from domains.bus.live_rows import minutes_late
from domains.bus.route_names import route_name
from domains.bus.routing.goals import DAY, NIGHT_ENDS, instant
from domains.bus.runs import Run
from domains.bus.timetable import local_iso

_LEAST_CHANGE = timedelta(minutes=1)
_CANCELLED_AHEAD_S = 2 * 3600


def say_how_it_runs(frame: BusFrame, row: Row) -> Row | None:
    """The row brought up to date, or None if the ride is off."""
    assert frame.live
    boarding = boarding_of(frame.timetable, frame.live, row)
    if boarding is None or not frame.live.has("trip_updates", boarding.run.feed):
        frame.turn.say("no_live")
        return row
    run, prediction = boarding.run, frame.live.prediction(boarding.run)
    off_at = row["legs"][0]["to_stop_id"]
    ends = (at for at, stop in enumerate(run.stops) if at > boarding.position and stop.source_id == off_at)
    alight = next(ends, len(run.stops) - 1)
    skipped = [
        frame.timetable.places.spoken_stop(run.stops[at].id)
        for at, closed in ((boarding.position, prediction.closed_to_boarding), (alight, prediction.closed_to_alighting))
        if at in closed
    ]
    if prediction.is_called_off or skipped:
        stop = skipped[0] if skipped else None
        frame.turn.say("passed_over", route=row["route"], stop=stop, times=[local_iso(boarding.moment())], count=1)
        frame.troubles_told.add((row["route"], stop))
        return None
    freshness = frame.live.freshness("trip_updates", run.feed)
    row = _refreshed(row, boarding, alight, prediction, freshness["age_s"])
    is_gone = datetime.fromisoformat(row["departs"]) < frame.now.replace(tzinfo=None, second=0, microsecond=0)
    frame.turn.say("how_it_runs", ride=row, gone=is_gone, **freshness)
    if row["second_route"] and _slack(row) < _LEAST_CHANGE:
        frame.turn.say("may_miss_change", route=row["second_route"])
    return row


def _refreshed(row: Row, boarding: Boarding, alight: int, prediction: Prediction, age_s: int) -> Row:
    run = boarding.run
    arrivals, departures = prediction.delays(len(run.stops))
    leaving_s, arriving_s = departures[boarding.position], arrivals[alight]
    arrives = boarding.arrival(alight, max(leaving_s or 0, 0) if arriving_s is None else arriving_s)
    late_minutes = minutes_late(run.departures[boarding.position], leaving_s, run.headway_s)
    leaving = {
        "departs": local_iso(boarding.moment(leaving_s or 0)),
        "is_live": leaving_s is not None,
        "scheduled_departs": local_iso(boarding.moment()),
        "late_minutes": late_minutes if prediction.has_schedule else None,
    }
    first, *others = row["legs"]
    gets_off = [] if others and others[0]["stays_aboard"] else ["change_arrives" if others else "arrives"]
    return row | {
        **leaving,
        **dict.fromkeys(gets_off, local_iso(arrives)),
        "legs": [first | leaving | {"arrives": local_iso(arrives)}, *others],
        "scheduled_arrives": row.get("scheduled_arrives", row["arrives"]),
        "second_late_minutes": row.get("second_late_minutes"),
        "live_age_s": None if leaving_s is None else age_s,
    }


def _slack(row: Row) -> timedelta:
    wait = datetime.fromisoformat(row["second_departs"]) - datetime.fromisoformat(row["change_arrives"])
    return wait - timedelta(minutes=row["walk_between_minutes"])


def say_where(frame: BusFrame, row: Row, *, is_list: bool = False) -> None:
    assert frame.live
    boarding = boarding_of(frame.timetable, frame.live, row)
    if boarding is None or not frame.live.has("vehicle_positions", boarding.run.feed):
        frame.turn.say("cannot_see_it", vehicle=row["vehicle"], state="live", age_s=0)
        return
    run, prediction = boarding.run, frame.live.prediction(boarding.run)
    starts = run.departures[0] + (prediction.delays(len(run.stops))[1][0] or 0)
    where, spoken_stop = frame.live.whereabouts(run, prediction), frame.timetable.places.spoken_stop
    subject = {"route": row["route"], "departs": row["departs"] if is_list else None}
    # A bus is often signed on to its next trip while it is still finishing the last.
    if starts > instant(frame.now) + 60 and not (where and where.position == 0):
        frame.turn.say("not_set_out", stop=spoken_stop(run.stops[0].id), **subject)
    elif where is None:
        frame.turn.say("cannot_see_it", vehicle=row["vehicle"], **frame.live.freshness("vehicle_positions", run.feed))
    else:
        ahead = boarding.position - where.position
        frame.turn.say(
            "whereabouts",
            stops_away=ahead + (not where.is_there) if ahead >= 0 else None,
            is_there=where.is_there,
            stop=spoken_stop(run.stops[where.position].id),
            **subject,
        )


def say_how_the_route_runs(frame: BusFrame, route: str) -> None:
    """Its buses that are on the road, each as late as it will be at its next stop."""
    assert frame.live
    patterns, now = frame.timetable.patterns(route), frame.now
    network = frame.timetable.network
    feed = network.feeds[network.routes[patterns[0].route].feed]
    if not frame.live.has("trip_updates", feed):
        frame.turn.say("no_live")
        return
    rows = []
    for day in (now.date() - DAY, now.date()) if now.hour < 2 * NIGHT_ENDS else (now.date(),):
        runs = frame.timetable.planner.runs(patterns, day)
        predictions = sorted(frame.live.predictions_of(runs).items(), key=lambda each: runs[each[0]].departures[0])
        rows += [row for at, prediction in predictions if (row := _on_the_road(frame, runs[at], prediction))]
    late = [row["late_minutes"] for row in rows if not row["is_cancelled"]]
    frame.turn.answer = rows
    frame.turn.say(
        "how_the_route_runs",
        route=route,
        buses=len(late),
        late=sorted(minutes for minutes in late if minutes > 0),
        early=sorted(-minutes for minutes in late if minutes < 0),
        cancelled=len(rows) - len(late),
        **frame.live.freshness("trip_updates", feed),
    )


def _on_the_road(frame: BusFrame, run: Run, prediction: Prediction) -> Row | None:
    now, (_, delays) = instant(frame.now), prediction.delays(len(run.stops))
    to_come = (at for at, delay_s in enumerate(delays) if delay_s is not None and run.departures[at] + delay_s >= now)
    at = next(to_come, None)
    late = None if at is None else minutes_late(run.departures[at], delays[at], run.headway_s)
    is_cancelled = prediction.fate == "cancelled" and run.departures[0] - _CANCELLED_AHEAD_S <= now <= run.arrivals[-1]
    if not (is_cancelled or (late is not None and run.departures[0] <= now)):
        return None
    return {
        "trip_id": run.trip_id,
        "route": route_name(run.route),
        "headsign": run.pattern.headsign,
        "next_stop": None if at is None else frame.timetable.places.spoken_stop(run.stops[at].id),
        "late_minutes": late,
        "is_cancelled": is_cancelled,
    }
