"""A bus to or from a trip that another domain found: "and a bus to the airport to catch it"."""

from datetime import date, datetime, time, timedelta

from agent.dialogue.turn import Move
from agent.discourse.state import Waypoint
from db.geo import distance_m
from domains.bus.frame import BusFrame
from domains.bus.routing.goals import DAY

# An airport's published position is on its runways, well away from the terminal door.
_REACH_M = 3000


def connect(frame: BusFrame) -> Move:
    turn, is_catching = frame.turn, frame.asks("catch")
    end, other_end = ("destination", "origin") if is_catching else ("origin", "destination")
    if turn.trip is None:
        if "time" not in frame.named:
            turn.say("nothing_to_connect_with")
        return Move.CONTINUE
    waypoint = turn.trip.start if is_catching else turn.trip.end
    place = _place_at(frame, waypoint, turn.value(end) if end in frame.named else None)
    if place is None:
        turn.say("out_of_reach", place=waypoint.name)
        turn.answer = []
        turn.ask("another_trip")
        return Move.STOP
    margin = timedelta(minutes=waypoint.margin_minutes)
    moment = _moment(waypoint, frame.now.replace(tzinfo=None)) + (-margin if is_catching else margin)
    turn.forget(*{"route", *([other_end] if turn.before.memory.get("offered") else [])} - frame.named)
    turn.settle(end, place)
    turn.settle("date", moment.date().isoformat())
    turn.settle("time", f"{moment:%H:%M}")
    turn.settle("timing", "arrive" if is_catching else "depart")
    frame.memory.offered = frame.memory.cursor = frame.step = None
    frame.memory.intent = "ride"
    facts = {"clock": waypoint.clock, "moment": f"{moment:%H:%M}", "minutes": waypoint.margin_minutes}
    turn.say("catching" if is_catching else "meeting", **facts)
    return Move.CONTINUE


def _moment(waypoint: Waypoint, now: datetime) -> datetime:
    """With no date, the next time that the clock shows it."""
    day = date.fromisoformat(waypoint.date) if waypoint.date else now.date()
    moment = datetime.combine(day, time.fromisoformat(waypoint.clock))
    return moment + DAY if moment < now and not waypoint.date else moment


def _place_at(frame: BusFrame, waypoint: Waypoint, named: str | None) -> str | None:
    """The place that the caller named if it is there; else one called an airport; else the nearest."""
    stops = frame.timetable.network.stops.values()
    meters = {stop.id: distance_m(stop.lat, stop.lon, waypoint.lat, waypoint.lon) for stop in stops}
    near = [
        (place.name != named, ("airport",) not in place.forms, distance, place.name)
        for place in frame.timetable.places.all
        if place.kind != "street" and (distance := min(meters[stop] for stop in place.stops)) <= _REACH_M
    ]
    return min(near)[-1] if near else None
