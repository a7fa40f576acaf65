"""Questions about a stop or a route."""

from agent.dialogue.question import Question
from agent.discourse.acts import Act
from domains.bus.frame import BusFrame, Memory
from domains.bus.questions.ride import offer_a_ride
from domains.bus.slots import ENDS, ORIGIN, ROUTE
from domains.bus.timetable import in_number_order

IN_PASSING = Act("query", "in_passing", "stop")
"""The stop was pointed at on the map of a trip, which stands."""
_MOST_ROUTES_SPOKEN = 5
_MOST_CODES_SPOKEN = 3


def list_routes(frame: BusFrame) -> None:
    names = frame.timetable.routes_at(frame.need("origin"))
    frame.turn.answer = [{"route": name, "from_stop": frame.spoken("origin")["origin"]} for name in names]
    spoken = sorted(names if len(names) <= _MOST_ROUTES_SPOKEN else names[:3], key=in_number_order)
    frame.turn.say("routes", routes=spoken, count=len(names), **frame.spoken("origin"))
    before = Memory.model_validate(frame.turn.before.memory)
    if not (frame.keyed(IN_PASSING.slot) and before.offered):
        return _go_on_to_a_ride(frame)
    frame.turn.belief, frame.memory.offered, frame.memory.cursor = (
        frame.turn.before.belief,
        before.offered,
        before.cursor,
    )
    return frame.invite()


def give_stop_code(frame: BusFrame) -> None:
    """That of the stop where the last ride is boarded, or else those of the place."""
    ride, timetable = frame.memory.offered, frame.timetable
    stops = [timetable.network.stops[stop] for stop in sorted(timetable.stops(frame.need("origin")))]
    stops = [stop for stop in stops if stop.feed in timetable.feeds()] or stops
    boarded = [stop for stop in stops if ride and stop.source_id == ride["from_stop_id"]]
    rows = [{"stop_code": s.code, "from_stop": timetable.places.spoken_stop(s.id)} for s in boarded or stops if s.code]
    frame.turn.answer = rows
    frame.turn.say("stop_codes", stops=rows[:_MOST_CODES_SPOKEN], **frame.spoken("origin"))
    _go_on_to_a_ride(frame)


def say_whether_it_serves(frame: BusFrame) -> None:
    route, place = frame.turn.value("route"), frame.turn.value(frame.memory.last_named)
    if not (route and place) or frame.named >= set(ENDS):
        return offer_a_ride(frame)
    serves = frame.timetable.serves(route, place)
    others = [] if serves else sorted(frame.timetable.routes_at(place)[:3], key=in_number_order)
    frame.turn.answer = [{"route": route, "to_stop": place}] if serves else []
    frame.turn.say("serves", route=route, place=frame.timetable.places.spoken(place), serves=serves, others=others)
    if not serves:
        frame.turn.forget("route")
    return _go_on_to_a_ride(frame)


def describe_route(frame: BusFrame) -> None:
    route, spoken = frame.need("route"), frame.timetable.places.spoken_stop
    stops = frame.timetable.patterns(route)[0].stops
    frame.turn.answer = [{"route": route, "from_stop": spoken(stops[0]), "to_stop": spoken(stops[-1])}]
    frame.turn.say("route_ends", **frame.turn.answer[0], halfway=spoken(stops[len(stops) // 2]))
    _go_on_to_a_ride(frame)


def _go_on_to_a_ride(frame: BusFrame) -> None:
    frame.memory.intent = "ride"
    if slot := next((end for end in ENDS if frame.turn.value(end) is None), None):
        frame.turn.request(slot)
    else:
        frame.turn.ask("another_trip")


ROUTES = Question("routes", needs=[ORIGIN], answer=list_routes)
CODE = Question("code", needs=[ORIGIN], answer=give_stop_code)
SERVES = Question("serves", answer=say_whether_it_serves)
WHERE_IT_GOES = Question("route", needs=[ROUTE], answer=describe_route)
