"""The turn manager's steps for questions about how the buses are running now."""

from datetime import datetime

from agent.dialogue.turn import Move, Turn
from agent.discourse.acts import Act, of_type
from domains.bus import live_status, notices
from domains.bus.frame import BusFrame, LiveQuestion, Memory
from domains.bus.live.settings import Kind
from domains.bus.slots import ENDS

_NEEDS: dict[LiveQuestion, tuple[Kind, ...]] = {
    "whereabouts": ("vehicle_positions", "trip_updates"),
    "live": ("trip_updates",),
    "alerts": ("alerts",),
}
_MORE = "more_notices"
_FEW_NOTICES = 3


def is_asked(turn: Turn) -> bool:
    return any(turn.said("query", slot="", value=name) for name in _NEEDS)


def answer(frame: BusFrame) -> Move:
    """Runs after `interpret`. A question about some other route is an aside, which leaves the trip as it was."""
    turn, memory = frame.turn, frame.memory
    asked = [name for name in _NEEDS if frame.asks(name)] or _asked_again(frame)
    memory.aside = None
    if frame.live and _is_about_more(frame):
        return _tell_more(frame)
    questions = [name for name in asked if frame.live and frame.live.feeds(*_NEEDS[name])]
    if asked and not questions and not frame.asks("route"):
        turn.say("no_alerts" if asked == ["alerts"] else "no_live")
    if not questions:
        return Move.CONTINUE
    if unknown := turn.said("unknown", slot="route") and turn.best_heard("unknown"):
        turn.say("no_such_route", digits=unknown.value.upper().replace(" ", ""))
        frame.leave_the_trip_alone()
        return _ask_which_route(frame, questions[0])
    route, ride = _route_named(frame), Memory.model_validate(turn.memory).offered
    if questions == ["alerts"]:
        return _about_alerts(frame, route)
    is_about_the_ride = ride and not frame.step and frame.named <= {"route"} and _is_on(frame, ride["route"], route)
    if is_about_the_ride:
        return _about_the_ride(frame, questions)
    if route and frame.named == {"route"} and "whereabouts" not in questions and (ride or not turn.value("origin")):
        live_status.say_how_the_route_runs(frame, route)
        return _after_an_aside(frame, "live")
    memory.wanted = questions[0]
    memory.intent = "ride" if turn.value("destination") else "departures"
    return Move.CONTINUE


def _asked_again(frame: BusFrame) -> list[LiveQuestion]:
    """ "And the 54?", after a question about a route."""
    queries = {act.value for act in of_type(frame.turn.heard, "query") if frame.asks(act.value)}
    is_bare = (frame.named == {"route"} or frame.asks("any_route", "unsure")) and queries <= {
        "ride",
        "any_route",
        "unsure",
    }
    return [frame.memory.aside] if frame.memory.aside and is_bare and not _is_about_a_place(frame) else []


def _is_about_a_place(frame: BusFrame) -> bool:
    return any(act.slot in ENDS for act in of_type(frame.turn.before.asked, "request")) and "route" not in frame.named


def _route_named(frame: BusFrame) -> str | None:
    heard = [act.value for act in of_type(frame.turn.heard, "inform") if act.slot == "route"]
    return heard[0] if heard and "route" in frame.named else None


def _is_on(frame: BusFrame, own_route: str, route: str | None) -> bool:
    return route is None or frame.timetable.routes.ids[own_route] <= frame.timetable.routes.ids[route]


def _about_the_ride(frame: BusFrame, questions: list[LiveQuestion]) -> Move:
    assert frame.live
    frame.leave_the_trip_alone()
    turn, memory = frame.turn, frame.memory
    assert memory.offered
    at = len(turn.messages)
    row = live_status.say_how_it_runs(frame, memory.offered) if frame.live.feeds("trip_updates") else memory.offered
    departs = frame.timetable.local(datetime.fromisoformat((row or memory.offered)["departs"]), turn.value("origin"))
    if row is None:
        memory.cursor, memory.wanted = departs, questions[0]
        frame.step = "earlier" if turn.value("timing") in ("arrive", "before", "last") else "later"
        return Move.CONTINUE
    if "whereabouts" in questions:
        how_it_runs, turn.messages = turn.messages[at:], turn.messages[:at]
        live_status.say_where(frame, row)
        turn.messages += how_it_runs
    memory.offered, turn.answer = row, [row]
    if memory.intent == "ride":
        memory.cursor = departs
    if "alerts" in questions:
        found = notices.about(frame, _routes_of_the_ride(frame), None, departs)
        if found:
            notices.tell(frame, found, routes=_routes_of_the_ride(frame), place=None)
            turn.answer = [row]
            return _offer_more(frame)
    notices.volunteer(frame, row)
    turn.ask("follow_up")
    return Move.STOP


def _routes_of_the_ride(frame: BusFrame) -> list[str]:
    ride = frame.memory.offered or {}
    return list(dict.fromkeys(leg["route"] for leg in ride.get("legs", ())))


def _about_alerts(frame: BusFrame, route: str | None) -> Move:
    turn = frame.turn
    place = next((turn.value(end) for end in ENDS if end in frame.named), None)
    moment = frame.when()[1] if frame.named & {"date", "time"} else frame.now
    if turn.before.memory.get("offered") or place:
        frame.leave_the_trip_alone()
    is_for_all = frame.asks("any_route", "unsure") and not frame.asks("alerts")
    implied = [] if place or is_for_all else _routes_of_the_ride(frame) or list(filter(None, [turn.value("route")]))
    routes = [route] if route else implied
    found = notices.about(frame, routes, place, moment)
    if len(found) > _FEW_NOTICES and not (routes or place or is_for_all):
        return _ask_which_route(frame, "alerts")
    notices.tell(frame, found, routes=routes, place=place and frame.timetable.places.spoken(place))
    frame.memory.aside = "alerts"
    return _offer_more(frame)


def _ask_which_route(frame: BusFrame, question: LiveQuestion) -> Move:
    frame.memory.aside = question
    frame.turn.request("route", is_browsing=False)
    return Move.STOP


def _after_an_aside(frame: BusFrame, question: LiveQuestion) -> Move:
    frame.memory.aside = question
    if frame.turn.before.memory.get("offered"):
        frame.leave_the_trip_alone()
        frame.turn.ask("follow_up")
    else:
        frame.memory.intent, frame.memory.wanted = "ride" if frame.turn.value("destination") else "departures", question
        frame.turn.request("origin")
    return Move.STOP


def _is_about_more(frame: BusFrame) -> bool:
    turn = frame.turn
    is_bare = not frame.named and not frame.step and not is_asked(turn)
    is_answer = turn.was_offered(_MORE) and (turn.said("affirm") or turn.said("negate"))
    return is_bare and (frame.asks("more", "details") or is_answer)


def _tell_more(frame: BusFrame) -> Move:
    frame.leave_the_trip_alone()
    frame.memory.aside = Memory.model_validate(frame.turn.memory).aside
    if frame.turn.said("negate"):
        frame.turn.say("acknowledged")
        frame.turn.ask("follow_up")
        return Move.STOP
    notices.tell_more(frame, wants_details=frame.asks("details") or not frame.turn.was_offered(_MORE))
    return _offer_more(frame)


def _offer_more(frame: BusFrame) -> Move:
    memory = frame.memory
    if memory.notices_left or memory.notice_details:
        is_again = frame.turn.messages[-1].key == "bus.notice_details"
        frame.turn.ask(
            "offer_more_notices", [Act("offer", value=_MORE)], left=len(memory.notices_left), is_again=is_again
        )
    else:
        frame.turn.ask("follow_up")
    return Move.STOP
