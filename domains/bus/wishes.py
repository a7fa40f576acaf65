"""The rider's preferences: noting them, keeping them through the call, and saying what came of them."""

from dataclasses import replace

from agent.dialogue.turn import Move
from agent.discourse.acts import of_type
from domains.bus.frame import BusFrame
from domains.bus.journey import Journey
from domains.bus.questions.preferences import PREFERENCES
from domains.bus.route_names import route_name
from domains.bus.routing.preferences import Preferences
from domains.bus.slots import ENDS

MUCH_QUICKER_S = 20 * 60


def note(frame: BusFrame) -> Move:
    """A new preference is for the trip under way too, which is then looked up again."""
    turn, memory = frame.turn, frame.memory
    before = memory.wishes
    for preference in PREFERENCES:
        if frame.asks(preference.name):
            memory.wishes = memory.wishes.model_copy(update=preference.sets)
            if preference.noted:
                turn.say(preference.noted)
            frame.has_new_wish = True
    if frame.asks("faster", "shortest_ride") and "route" not in frame.named:
        turn.forget("route")
    memory.wishes = memory.wishes.model_copy(update={"avoided": _avoided(frame)})
    if memory.wishes.avoided != before.avoided:
        memory.offered = memory.cursor = frame.step = None
    elif frame.has_new_wish and not frame.step:
        frame.reconsidered, memory.offered, memory.cursor = memory.offered, None, None
    elif before.avoided and frame.named >= set(ENDS):
        turn.say("still_avoiding", routes=before.avoided)
    return Move.CONTINUE


def _avoided(frame: BusFrame) -> list[str]:
    """ "Not the 71B" rules it out, unless another route is put in its place."""
    turn, avoided, ids = frame.turn, frame.memory.wishes.avoided, frame.timetable.routes.ids
    if frame.asks("any_route"):
        return []
    if turn.said("inform", slot="route"):
        return [route for route in avoided if ids[route].isdisjoint(ids[turn.value("route") or route])]
    if of_type(turn.before.asked, "confirm", "choose"):
        return avoided
    refused = [act.value for act in of_type(turn.heard, "deny") if turn.said("deny", slot="route", value=act.value)]
    return list(dict.fromkeys([*avoided, *refused]))


def preferences_of(frame: BusFrame) -> Preferences:
    wishes, timetable, via = frame.memory.wishes, frame.timetable, frame.turn.value("via")
    avoided = timetable.routes.ids["|".join(wishes.avoided)] if wishes.avoided else frozenset()
    stops = timetable.stops(via) if via and frame.memory.intent == "ride" else frozenset()
    return Preferences(avoided=avoided, via=stops, **wishes.model_dump(exclude={"avoided"}))


def limits(frame: BusFrame) -> dict[str, object]:
    """Those that may be the reason why there is no ride."""
    wishes = frame.memory.wishes
    found = {"avoided": wishes.avoided, "wheelchair": wishes.wheelchair, "bike": wishes.bike, **frame.spoken("via")}
    return found if any(found.values()) else {}


def is_as_before(frame: BusFrame) -> bool:
    """A new aim has led to the ride that was already given."""
    told, asks_for_better = frame.reconsidered, frame.asks("faster", "shortest_ride", "no_changes", "walking")
    if not (told and frame.rides and asks_for_better):
        return False
    keys = ("trip_id", "from_stop_id", "to_stop_id", "departs")
    now, then = (
        [[leg[key] for key in keys] for leg in row["legs"]] for row in (frame.timetable.row(frame.rides[0]), told)
    )
    return now == then


def remark_on(frame: BusFrame, ride: Journey) -> None:
    """After the ride has been said."""
    turn, wishes = frame.turn, frame.memory.wishes
    if frame.asks("no_changes") and ride.changes:
        turn.say("no_direct_ride")
    if (wishes.wheelchair or wishes.bike) and not all(leg.is_stated_to_suit for leg in ride.legs) and not turn.pending:
        turn.say("not_stated_to_suit", wheelchair=wishes.wheelchair, bike=wishes.bike)
    if quicker := _much_quicker(frame, ride):
        first = frame.timetable.network.routes[quicker.legs[0].route]
        minutes = round((ride.gets_there - quicker.gets_there) / 60)
        turn.say("much_quicker", route=route_name(first), has_changes=bool(quicker.changes), minutes=minutes)


def _much_quicker(frame: BusFrame, ride: Journey) -> Journey | None:
    """What a named route or an aim costs the rider. It is said once for a trip, and not to one who has just chosen."""
    goal = frame.goal
    assert goal
    is_limited = goal.routes or goal.preferences.aim in ("fewest_changes", "least_walking")
    if not is_limited or goal.timing != "depart" or frame.step or frame.is_nearest or frame.reconsidered:
        return None
    if (limit := ride.gets_there - MUCH_QUICKER_S) <= goal.moment.timestamp():
        return None
    fastest = replace(goal.preferences, aim="fastest")
    found = frame.search.rides(replace(goal, routes=None, means="transfer", preferences=fastest, limit=limit, count=1))
    return found[0] if found else None
