"""Giving the caller the best of the rides that were found."""

from datetime import datetime, timedelta

from agent.dialogue.confirmation import Standing
from agent.dialogue.turn import Move
from domains.bus import live_rides, steps, wishes
from domains.bus.frame import BusFrame
from domains.bus.live_rows import row_of
from domains.bus.routing.goals import Goal, instant
from domains.bus.slots import ENDS
from domains.bus.when import NOW

_MOST_ROWS = 1000
_MOST_SPOKEN = 3
_MOST_LEGS_AT_ONCE = 2


def goal_of(frame: BusFrame) -> Goal:
    assert frame.goal is not None, "an earlier rule sets the goal"
    return frame.goal


def day_of(frame: BusFrame, moment: datetime) -> dict[str, object]:
    """On an old timetable, days are named as the caller counts them."""
    shift = (frame.when()[1].date() - goal_of(frame).moment.date()) if not frame.step else timedelta()
    today = frame.now.date()
    feed = frame.timetable.on(today).feed_at(frame.need("origin"))
    return frame.day(moment.date() + shift) | {"old": today > feed.last_day and not frame.timetable.covers(feed, today)}


def offer_first_ride(frame: BusFrame) -> Move:
    turn, goal = frame.turn, goal_of(frame)
    assert frame.rides
    if goal.timing == "first" and "date" not in frame.named and instant(frame.rides[0].departs) < instant(goal.moment):
        frame.rides = frame.search.nearest(goal) or frame.rides
    ride = frame.rides[0]
    turn.answer = [row_of(frame, each) for each in frame.rides[:_MOST_ROWS]]
    if wishes.is_as_before(frame):
        turn.say("already_best", aim=goal.preferences.aim)
        turn.belief = turn.belief if frame.named else turn.before.belief
        frame.memory.offered, frame.memory.cursor = turn.answer[0], ride.departs
        return invite_follow_up(frame)
    if unshown := _unshown(frame, turn.answer[0]["from_stop"]):
        turn.say("heard", goal=frame.spoken(*unshown))
    if not frame.is_nearest:
        live_rides.tell_passed_over(frame, goal, ride)
    day = day_of(frame, ride.departs)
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
            has_route=ride.legs[0].route in (goal.routes or ()) and "|" not in frame.need("route"),
            **facts,
        )
        steps.mention_a_long_wait(frame, turn.answer[0])
    if frame.live:
        live_rides.add_remarks(frame, turn.answer[: 1 if goal.destination else _MOST_SPOKEN])
    if goal.destination:
        wishes.remark_on(frame, ride)
    frame.memory.offered, frame.memory.cursor = turn.answer[0], ride.departs
    frame.memory.steps_told = 0
    turn.echo("route", *ENDS, *(slot for slot in unshown if slot not in ENDS))
    if ride.changes and len(ride.legs) > _MOST_LEGS_AT_ONCE and not turn.pending:
        return steps.offer_steps(frame)
    return invite_follow_up(frame)


def _unshown(frame: BusFrame, from_stop: str) -> list[str]:
    """What should be said back, and the ride does not show. Any ride may pass for the one nearest a time."""
    has_time = frame.turn.value("time") != NOW and not frame.step and goal_of(frame).timing not in ("first", "last")
    is_unshown = {"origin": _area(frame, "origin", from_stop), "time": has_time}
    likely = [slot for slot in is_unshown if is_unshown[slot] and frame.turn.standing(slot) is Standing.LIKELY]
    return likely + (["via"] if goal_of(frame).preferences.via and not frame.step else [])


def _area(frame: BusFrame, end: str, stop: str) -> str | None:
    """The place that the caller named, if the name of its stop would not show that they were understood."""
    place = frame.timetable.places[frame.need(end)]
    is_shown = place.spoken.lower().removeprefix("the ") in stop.lower()
    return place.spoken if place.kind in ("area", "landmark") and not is_shown else None


def _which(frame: BusFrame) -> str:
    timing = goal_of(frame).timing
    if frame.is_nearest:
        return "first"
    if frame.step:
        return frame.step
    is_now = frame.turn.value("time") in (None, "now") and frame.turn.value("date") in (None, f"{frame.now:%Y-%m-%d}")
    return "next" if timing == "depart" and is_now else timing


def invite_follow_up(frame: BusFrame) -> Move:
    if frame.turn.answer:
        frame.turn.ask("follow_up", level=int(not frame.memory.has_had_hint))
        frame.memory.has_had_hint = True
    else:
        frame.turn.ask("another_trip")
    return Move.STOP
