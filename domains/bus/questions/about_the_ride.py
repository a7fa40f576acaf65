"""Questions about the ride that was offered. Asked with a new trip, they are answered after its ride."""

from collections.abc import Callable

from agent.dialogue.question import Question
from agent.dialogue.turn import Row
from db.geo import distance_m
from domains.bus.frame import BusFrame
from domains.bus.questions.ride import offer_a_ride
from domains.bus.slots import DESTINATION, ORIGIN
from domains.bus.steps import minutes_between, offer_steps, vehicles_of

_MILE_M = 1609.344


def about_the_ride(
    prompt: str, facts: Callable[[BusFrame, Row], Row] = lambda frame, ride: {}, *, is_in_the_offer: bool = False
) -> Callable[[BusFrame], None]:
    def answer(frame: BusFrame) -> None:
        turn, memory = frame.turn, frame.memory
        if memory.intent == "departures" and prompt != "boarding":
            memory.intent, memory.offered = "ride", None
        if not turn.answer and (not memory.offered or frame.step):
            offer_a_ride(frame)
            if is_in_the_offer or not turn.answer:
                return
        assert memory.offered
        turn.say(prompt, ride=memory.offered, **facts(frame, memory.offered))
        turn.answer = turn.answer or [memory.offered]

    return answer


def _length(frame: BusFrame, ride: Row) -> Row:
    return {"minutes": max(1, minutes_between(ride["departs"], ride["arrives"]))}


def _changes(frame: BusFrame, ride: Row) -> Row:
    changes = [vehicle[0] for vehicle in vehicles_of(ride)[1:]]
    if len(changes) > 1:
        offer_steps(frame)
    minutes = minutes_between(ride["change_arrives"], ride["second_departs"]) if changes else 0
    return {"changes": changes, "minutes": minutes}


def _change_stops(frame: BusFrame, ride: Row) -> Row:
    return {"change_stops": [vehicle[-1]["to_stop"] for vehicle in vehicles_of(ride)[:-1]]}


def _distance(frame: BusFrame, ride: Row) -> Row:
    stops = {stop.source_id: stop for stop in frame.timetable.network.stops.values()}
    start, end = stops[ride["from_stop_id"]], stops[ride["to_stop_id"]]
    meters = distance_m(start.lat, start.lon, end.lat, end.lon)
    return {"miles": _rounded(meters / _MILE_M), "km": _rounded(meters / 1000)}


def _rounded(amount: float) -> float:
    return round(amount) if amount >= 3 else round(amount, 1)


_ENDS = [ORIGIN, DESTINATION]
DURATION = Question("duration", needs=_ENDS, answer=about_the_ride("duration", _length))
DISTANCE = Question("distance", needs=_ENDS, answer=about_the_ride("distance", _distance))
CHANGES = Question("changes", needs=_ENDS, answer=about_the_ride("changes", _changes))
ARRIVAL = Question("arrival", needs=_ENDS, answer=about_the_ride("arrival", is_in_the_offer=True))
ALIGHTING = Question("alighting", needs=_ENDS, answer=about_the_ride("alighting", _change_stops, is_in_the_offer=True))
BOARDING = Question("boarding", needs=[ORIGIN], answer=about_the_ride("boarding", is_in_the_offer=True))
