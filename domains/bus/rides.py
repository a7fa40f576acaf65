"""The turn manager's steps for finding rides, and for loosening the goal, aloud, when there are none."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from agent.dialogue.confirmation import Standing
from agent.dialogue.turn import Move
from agent.understanding.acts import Act
from domains.bus.frame import BusFrame
from domains.bus.journey import Journey
from domains.bus.roles import ENDS
from domains.bus.search import DAY, Goal, instant
from domains.bus.when import NOW

_LONG_WAIT_S = 3600
_WORTH_A_CHANGE_S = 20 * 60
_SHORT_WALK_S = 6 * 60
_WALKABLE_S = 25 * 60
_MOST_ROWS = 1000
_MOST_SPOKEN = 3
_RIDES_FOR_A_SPACING = 5


def set_goal(frame: BusFrame) -> Move:
    turn, timetable = frame.turn, frame.timetable
    timing, moment = frame.when()
    feed = timetable.feed_at(frame.need("origin"))
    if not feed.first_day <= moment.date() <= feed.last_day:
        is_expired = frame.now.date() > feed.last_day
        if is_expired and frame.memory.uses_old_timetable:
            moment -= timedelta(weeks=-((feed.last_day - moment.date()).days // 7))
        elif not (moment.date() == feed.last_day + DAY and moment.hour < 3):
            return _out_of_range(frame, moment.date(), is_expired)
    route, destination = turn.value("route"), turn.value("destination") if frame.memory.intent == "ride" else None
    origin = timetable.stops(frame.need("origin"))
    ends = timetable.stops(destination) if destination else None
    # From a corner to the neighborhood around it, or the reverse, the ride is to the rest of it.
    if ends and ends > origin:
        ends -= origin
    elif ends and origin > ends:
        origin -= ends
    frame.goal = Goal(origin, ends, timetable.routes.ids[route] if route else None, timing, moment)
    return Move.CONTINUE


def _out_of_range(frame: BusFrame, day: date, is_expired: bool) -> Move:
    feed = frame.timetable.feed_at(frame.need("origin"))
    frame.turn.answer = []
    if is_expired:
        frame.turn.say("expired", date=feed.last_day.isoformat())
        frame.turn.ask("offer_old_timetable", [Act("offer", value="old_timetable")])
    else:
        frame.turn.say(
            "not_covered", first=feed.first_day.isoformat(), last=feed.last_day.isoformat(), early=day < feed.first_day
        )
        frame.turn.ask("ask_date", [Act("request", "date")])
    return Move.STOP


def _goal(frame: BusFrame) -> Goal:
    assert frame.goal is not None, "an earlier rule sets the goal"
    return frame.goal


def find_rides(frame: BusFrame) -> Move:
    frame.rides = frame.search.rides(_goal(frame))
    return Move.CONTINUE


def _try(frame: BusFrame, goal: Goal) -> bool:
    if rides := frame.search.rides(goal):
        frame.goal, frame.rides = goal, rides
    return bool(rides)


def _joins(frame: BusFrame, route: str | None) -> bool:
    if _goal(frame).destination is None:
        return route is None or frame.timetable.serves(route, frame.need("origin"))
    return frame.timetable.joins(route, frame.need("origin"), frame.need("destination"))


def route_goes_elsewhere(frame: BusFrame) -> bool:
    return not frame.rides and _goal(frame).routes is not None and not _joins(frame, frame.need("route"))


def loosen_route(frame: BusFrame) -> Move:
    """Keep the route if a short walk makes it work. Otherwise say what is wrong with it, and drop it."""
    goal, route = _goal(frame), frame.need("route")
    if goal.destination and _try(frame, replace(goal, means="walk")):
        return Move.CONTINUE
    unserved = [end for end in ENDS if frame.turn.value(end) and not frame.timetable.serves(route, frame.need(end))]
    if len(unserved) == 1 and not _joins(frame, None) and _try(frame, replace(goal, means="transfer")):
        return Move.CONTINUE
    frame.turn.say("route_does_not_go", unserved=unserved, **frame.spoken("route", *ENDS))
    frame.turn.forget("route")
    frame.goal, frame.rides = replace(goal, routes=None), None
    return Move.RESTART


def another_route_runs(frame: BusFrame) -> Move:
    """The route makes the trip, but not at that time, and another one does."""
    goal = _goal(frame)
    if goal.destination and not frame.step and _try(frame, replace(goal, routes=None)):
        _say_why_none(frame, goal)
        frame.turn.forget("route")
    return Move.CONTINUE


def worth_a_transfer(frame: BusFrame) -> bool:
    goal = _goal(frame)
    if goal.destination is None or goal.routes or goal.means != "direct":
        return False
    if not frame.rides:
        return True
    return goal.timing == "depart" and instant(frame.rides[0].departs) - instant(goal.moment) > _LONG_WAIT_S


def allow_a_transfer(frame: BusFrame) -> Move:
    goal = replace(_goal(frame), means="transfer")
    rides = frame.search.rides(goal)
    if not frame.rides or (rides and instant(frame.rides[0].arrives) - instant(rides[0].arrives) > _WORTH_A_CHANGE_S):
        frame.goal, frame.rides = goal, rides
    return Move.CONTINUE


def is_a_short_walk(frame: BusFrame) -> bool:
    goal = _goal(frame)
    if goal.destination is None or goal.means == "direct" or _joins(frame, None):
        return False
    return frame.timetable.planner.walk_s(goal.origin, goal.destination) <= _SHORT_WALK_S


def suggest_walking(frame: BusFrame) -> Move:
    frame.turn.say("walk_instead", minutes=_walk_minutes(frame))
    frame.turn.answer = []
    return _invite_follow_up(frame)


def _walk_minutes(frame: BusFrame) -> int | None:
    goal = _goal(frame)
    seconds = frame.timetable.planner.walk_s(goal.origin, goal.destination) if goal.destination else None
    return None if seconds is None or seconds > _WALKABLE_S else max(1, round(seconds / 60))


def offer_the_nearest(frame: BusFrame) -> Move:
    goal = _goal(frame)
    if frame.step == "earlier":
        frame.turn.say("none_earlier")
    elif rides := (_joins(frame, None) and frame.search.nearest(replace(goal, means="direct"))) or frame.search.nearest(
        goal
    ):
        _say_why_none(frame, goal)
        frame.rides, frame.is_nearest = rides, True
        return Move.CONTINUE
    elif _joins(frame, frame.turn.value("route")):
        frame.turn.say("none_in_timetable")
    else:
        frame.turn.say("no_connection", minutes=_walk_minutes(frame), **frame.spoken(*ENDS))
    frame.turn.answer = []
    return _invite_follow_up(frame)


def _say_why_none(frame: BusFrame, goal: Goal) -> None:
    reason = (
        "no_service" if not frame.search.runs_that_day(goal) else "no_more" if goal.timing == "depart" else "too_early"
    )
    frame.turn.say(reason, route=frame.turn.value("route"), day=_day(frame, goal.moment))


def _day(frame: BusFrame, moment: datetime) -> dict[str, object]:
    """On an old timetable, days are named as the caller counts them."""
    shift = (frame.when()[1].date() - _goal(frame).moment.date()) if not frame.step else timedelta()
    return frame.day(moment.date() + shift) | {
        "old": frame.now.date() > frame.timetable.feed_at(frame.need("origin")).last_day
    }


def offer_first_ride(frame: BusFrame) -> Move:
    turn, goal = frame.turn, _goal(frame)
    assert frame.rides
    if goal.timing == "first" and "date" not in frame.named and instant(frame.rides[0].departs) < instant(goal.moment):
        frame.rides = frame.search.nearest(goal) or frame.rides
    ride = frame.rides[0]
    turn.answer = [frame.timetable.row(each) for each in frame.rides[:_MOST_ROWS]]
    if unshown := _unshown(frame, turn.answer[0]["from_stop"]):
        turn.say("heard", goal=frame.spoken(*unshown))
    if frame.asks("frequency"):
        turn.say("frequency", minutes=_minutes_apart(frame.rides[:_RIDES_FOR_A_SPACING]))
    day = _day(frame, ride.departs)
    is_tonight = day["days"] == 1 and ride.departs.hour < 3 and turn.value("date") != ride.departs.date().isoformat()
    facts = {
        "day": day | {"days": 0} if is_tonight else day,
        "gone": not day["old"] and ride.departs < frame.now.replace(second=0, microsecond=0),
    }
    if goal.destination is None:
        turn.say("departures", rides=turn.answer[:_MOST_SPOKEN], **facts, **frame.spoken("origin"))
        ride = frame.rides[:_MOST_SPOKEN][-1]
    else:
        area = None if ride.walk_after_s else _area(frame, "destination", turn.answer[0]["to_stop"])
        turn.say(
            "ride",
            ride=turn.answer[0],
            area=area,
            ends=frame.spoken(*ENDS),
            which=_which(frame),
            has_route=bool(goal.routes) and turn.value("route") != turn.answer[0]["second_route"],
            **facts,
        )
    frame.memory.offered, frame.memory.cursor = turn.answer[0], ride.departs
    turn.echo("route", *ENDS, *(slot for slot in unshown if slot not in ENDS))
    return _invite_follow_up(frame)


def _minutes_apart(rides: list[Journey]) -> int:
    span_s = abs(instant(rides[-1].departs) - instant(rides[0].departs))
    return max(1, round(span_s / 60 / (len(rides) - 1))) if len(rides) > 1 else 0


def _unshown(frame: BusFrame, from_stop: str) -> list[str]:
    """What should be said back, and the ride does not show. Any ride may pass for the one nearest a time."""
    has_time = frame.turn.value("time") != NOW and not frame.step and _goal(frame).timing not in ("first", "last")
    is_unshown = {"origin": _area(frame, "origin", from_stop), "time": has_time}
    return [slot for slot in is_unshown if is_unshown[slot] and frame.turn.standing(slot) is Standing.LIKELY]


def _area(frame: BusFrame, end: str, stop: str) -> str | None:
    """The place that the caller named, if the name of its stop would not show that they were understood."""
    place = frame.timetable.places[frame.need(end)]
    is_shown = place.name.lower().removeprefix("the ") in stop.lower()
    return place.name if place.kind in ("area", "landmark") and not is_shown else None


def _which(frame: BusFrame) -> str:
    timing = _goal(frame).timing
    if frame.is_nearest:
        return "first"
    if frame.step:
        return frame.step
    is_now = frame.turn.value("time") in (None, "now") and frame.turn.value("date") in (None, f"{frame.now:%Y-%m-%d}")
    return "next" if timing == "depart" and is_now else timing


def _invite_follow_up(frame: BusFrame) -> Move:
    if frame.turn.answer:
        frame.turn.ask("follow_up", level=int(not frame.memory.has_had_hint))
        frame.memory.has_had_hint = True
    else:
        frame.turn.ask("another_trip")
    return Move.STOP
