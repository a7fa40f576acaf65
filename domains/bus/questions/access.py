"""Wheelchairs and bikes, as the feed states them: for the rider's journey, a route, a stop, or the network."""

from collections.abc import Collection
from functools import partial

from agent.dialogue.question import Question
from agent.dialogue.turn import Row
from db.transit import Stop
from domains.bus import departures, subjects
from domains.bus.frame import BusFrame
from domains.bus.ridden import ridden
from domains.bus.slots import ENDS


def describe_access(frame: BusFrame, question: str, what: str) -> None:
    """`what` is `wheelchair` or `bikes`. Only the first is said of stops."""
    turn, timetable = frame.turn, frame.timetable
    stops: list[Row] = []
    place = next((turn.value(end) for end in ENDS if end in frame.named), None)
    if place and what == "wheelchair" and not frame.named >= set(ENDS) and not turn.before.pending:
        boarded = [timetable.network.stops[stop] for stop in departures.numbered_among(frame, timetable.stops(place))]
        vehicles, stops = [], [_of_stops(timetable.places.spoken(place), boarded)]
    elif subjects.is_about_the_journey(frame):
        if (row := subjects.journey(frame, question)) is None:
            return
        rides = ridden(timetable, frame.live, row)
        vehicles = [
            {"route": leg["route"], what: _verdict(timetable.facts.access(what, [run.pattern.id], run.trip_id))}
            for leg, run, _ in rides
        ] or [{"route": row["route"], what: "not stated"}]
        if what == "wheelchair":
            stays = [*(ride.leg["stays_aboard"] for ride in rides), False]
            used = [r.stops[-side] for at, r in enumerate(rides) for side in (0, 1) if not stays[at + side]]
            stops = [_of_stops(timetable.places.spoken_stop(stop.id), [stop]) for stop in used]
    else:
        patterns = [pattern.id for pattern in timetable.patterns(turn.value("route"))]
        vehicles = [{"route": turn.value("route"), what: _verdict(timetable.facts.access(what, patterns))}]
    turn.answer = vehicles + stops
    _say(frame, what, vehicles, stops)
    subjects.close(frame, question, "route")
    if stops and not vehicles and turn.before.memory.get("offered"):
        frame.leave_the_trip_alone()


def _say(frame: BusFrame, what: str, vehicles: list[Row], stops: list[Row]) -> None:
    """Bad news comes first."""
    turn = frame.turn
    for verdict in ("no", "some", "not stated", "yes"):
        if routes := list(dict.fromkeys(each["route"] for each in vehicles if each[what] == verdict)):
            turn.say(f"{what}_aboard", verdict=verdict, routes=list(filter(None, routes)))
        if names := list(dict.fromkeys(each["stop"] for each in stops if each[what] == verdict)):
            is_all = bool(vehicles) and all(each[what] == verdict for each in stops)
            if is_all or verdict != "yes" or not vehicles:
                turn.say("wheelchair_at", verdict=verdict, names=names, is_all=is_all)
    if any(each[what] in ("some", "not stated") for each in vehicles + stops):
        turn.say("contact")


def _of_stops(name: str, stops: list[Stop]) -> Row:
    return {"stop": name, "wheelchair": _verdict({stop.wheelchair for stop in stops if not stop.is_station})}


def _verdict(stated: Collection[bool | None]) -> str:
    if True in stated:
        return "yes" if len(stated) == 1 else "some"
    return "no" if set(stated) == {False} else "not stated"


ACCESS = Question[BusFrame]("access", answer=partial(describe_access, question="access", what="wheelchair"))
BIKES = Question[BusFrame]("bikes", answer=partial(describe_access, question="bikes", what="bikes"))
