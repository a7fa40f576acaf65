"""The turn manager's steps for finding rides, and for loosening the goal, aloud, when there are none."""

from dataclasses import replace
from datetime import date, timedelta

from agent.dialogue.turn import Move
from agent.discourse.acts import Act
from domains.bus import wishes
from domains.bus.frame import BusFrame
from domains.bus.journey import Journey
from domains.bus.live_rides import tell_passed_over, without_the_ride_offered
from domains.bus.offering import day_of, goal_of, invite_follow_up
from domains.bus.routing.goals import DAY, Goal
from domains.bus.routing.ranking import CHANGE_PENALTY_S, MOST_FOR_COMFORT_S
from domains.bus.slots import ENDS

_SHORT_WALK_S = 6 * 60
_WALKABLE_S = 25 * 60


def set_goal(frame: BusFrame) -> Move:
    turn, timetable = frame.turn, frame.timetable
    timing, moment = frame.when()
    feed = timetable.on(moment.date()).feed_at(frame.need("origin"))
    has_just_ended = timetable.on(moment.date() - DAY).feed_at(frame.need("origin")).last_day == moment.date() - DAY
    if not timetable.covers(feed, moment.date()):
        is_expired = frame.now.date() > feed.last_day
        if is_expired and frame.memory.uses_old_timetable:
            moment -= timedelta(weeks=-((feed.last_day - moment.date()).days // 7))
        elif not (has_just_ended and moment.hour < 3):
            return _out_of_range(frame, moment.date(), is_expired)
    route, destination = turn.value("route"), turn.value("destination") if frame.memory.intent == "ride" else None
    origin = timetable.stops(frame.need("origin"))
    ends = timetable.stops(destination) if destination else None
    # From a corner to the neighborhood around it, or the reverse, the ride is to the rest of it.
    if ends and ends > origin:
        ends -= origin
    elif ends and origin > ends:
        origin -= ends
    routes, preferences = timetable.routes.ids[route] if route else None, wishes.preferences_of(frame)
    # The first journey after a step may be the one already given, caught at another stop.
    count = 1 + bool(frame.step)
    frame.goal = Goal(origin, ends, routes, timing, moment, preferences=preferences, count=count)
    if ends and (preferences.via or preferences.aim == "shortest_ride"):
        frame.goal = replace(frame.goal, means="walk" if routes and not preferences.via else "transfer")
    return Move.CONTINUE


def _out_of_range(frame: BusFrame, day: date, is_expired: bool) -> Move:
    feed = frame.timetable.on(day).feed_at(frame.need("origin"))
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


def find_rides(frame: BusFrame) -> Move:
    frame.rides = _rides(frame, goal_of(frame))
    return Move.CONTINUE


def _rides(frame: BusFrame, goal: Goal) -> list[Journey]:
    return without_the_ride_offered(frame, frame.search.rides(goal))


def _try(frame: BusFrame, goal: Goal) -> bool:
    if rides := _rides(frame, goal):
        frame.goal, frame.rides = goal, rides
    return bool(rides)


def _joins(frame: BusFrame, route: str | None) -> bool:
    if goal_of(frame).destination is None:
        return route is None or frame.timetable.serves(route, frame.need("origin"))
    return frame.timetable.joins(route, frame.need("origin"), frame.need("destination"))


def route_goes_elsewhere(frame: BusFrame) -> bool:
    return not frame.rides and goal_of(frame).routes is not None and not _joins(frame, frame.need("route"))


def loosen_route(frame: BusFrame) -> Move:
    """Keep the route if a short walk makes it work. Otherwise say what is wrong with it, and drop it."""
    goal, route = goal_of(frame), frame.need("route")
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
    goal = goal_of(frame)
    if goal.destination and not frame.step and _try(frame, replace(goal, routes=None)):
        _say_why_none(frame, goal)
        frame.turn.forget("route")
    return Move.CONTINUE


def worth_a_transfer(frame: BusFrame) -> bool:
    goal = goal_of(frame)
    if goal.destination is None or goal.routes or goal.means != "direct":
        return False
    may_be_beaten = goal.preferences.aim in ("balanced", "fastest") and goal.timing in ("depart", "arrive")
    return not frame.rides or may_be_beaten


def allow_a_transfer(frame: BusFrame) -> Move:
    """A direct ride from the place's own stops stands, unless walking or changing does much better."""
    goal = replace(goal_of(frame), means="transfer")
    if not frame.rides:
        frame.goal, frame.rides = goal, _rides(frame, goal)
    elif rides := _much_better(frame, goal, frame.rides[0]):
        frame.goal, frame.rides = goal, rides + [ride for ride in frame.rides if _is_behind(goal, ride, rides[-1])]
    return Move.CONTINUE


def _much_better(frame: BusFrame, goal: Goal, direct: Journey) -> list[Journey]:
    """Those that arrive well before the direct ride or, for a deadline, set out well after it."""
    margin_s, per_change_s = (1, 0) if goal.preferences.aim == "fastest" else (MOST_FOR_COMFORT_S, CHANGE_PENALTY_S)
    is_deadline = goal.timing == "arrive"
    limit = direct.sets_out + margin_s if is_deadline else direct.gets_there - margin_s
    return [
        ride
        for ride in _rides(frame, replace(goal, limit=limit))
        if abs(limit - (ride.sets_out if is_deadline else ride.gets_there)) >= per_change_s * len(ride.changes)
    ]


def _is_behind(goal: Goal, ride: Journey, other: Journey) -> bool:
    return ride.gets_there < other.gets_there if goal.timing == "arrive" else ride.sets_out > other.sets_out


def is_a_short_walk(frame: BusFrame) -> bool:
    goal = goal_of(frame)
    if goal.destination is None or goal.means == "direct" or _joins(frame, None):
        return False
    return frame.timetable.planner.walk_s(goal.origin, goal.destination) <= _SHORT_WALK_S


def suggest_walking(frame: BusFrame) -> Move:
    frame.turn.say("walk_instead", minutes=_walk_minutes(frame))
    frame.turn.answer = []
    return invite_follow_up(frame)


def _walk_minutes(frame: BusFrame) -> int | None:
    goal = goal_of(frame)
    seconds = frame.timetable.planner.walk_s(goal.origin, goal.destination) if goal.destination else None
    return None if seconds is None or seconds > _WALKABLE_S else max(1, round(seconds / 60))


def offer_the_nearest(frame: BusFrame) -> Move:
    goal = goal_of(frame)
    if frame.step == "earlier":
        frame.turn.say("none_earlier")
    elif rides := _nearest(frame, goal):
        _say_why_none(frame, goal)
        _say_the_limits(frame)
        frame.rides, frame.is_nearest = rides, True
        return Move.CONTINUE
    elif _joins(frame, frame.turn.value("route")):
        frame.turn.say("none_in_timetable")
    else:
        frame.turn.say("no_connection", minutes=_walk_minutes(frame), **frame.spoken(*ENDS))
    _say_the_limits(frame)
    frame.turn.answer = []
    return invite_follow_up(frame)


def _nearest(frame: BusFrame, goal: Goal) -> list[Journey]:
    may_be_direct = _joins(frame, None) and not goal.preferences.via
    return (frame.search.nearest(replace(goal, means="direct")) if may_be_direct else []) or frame.search.nearest(goal)


def _say_the_limits(frame: BusFrame) -> None:
    if limits := wishes.limits(frame):
        frame.turn.say("limits", limits=limits)


def _say_why_none(frame: BusFrame, goal: Goal) -> None:
    reason = (
        "no_service" if not frame.search.runs_that_day(goal) else "no_more" if goal.timing == "depart" else "too_early"
    )
    if tell_passed_over(frame, goal, None) or frame.troubles_told:
        reason = "no_other"
    frame.turn.say(reason, route=frame.turn.value("route"), day=day_of(frame, goal.moment))
