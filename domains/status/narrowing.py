"""From a description to one leg: finding those that fit, and asking the one question that parts them."""

from dataclasses import replace
from datetime import timedelta

from agent.dialogue.turn import Move
from agent.discourse.acts import Act
from db.flight_legs import DatedLeg
from domains.shared.air.windows import PARTS
from domains.status.board import Goal
from domains.status.frame import StatusFrame, leg_key
from domains.status.slots import ENDS, GOAL
from domains.status.when import minutes_off

_MOST_CHOICES = 3
_MOST_KEYS = 7
# A remembered time cannot tell apart two flights this close, unless it is one of them to the minute.
_TOO_CLOSE_MIN = 30
_NOWHERE_NEAR_MIN = 90
_DAYS_SEARCHED = 7


def find_legs(frame: StatusFrame) -> Move:
    turn = frame.turn
    if key := turn.value("leg") or frame.memory.told:
        frame.legs = list(filter(None, [frame.leg_of(key)]))
    if not frame.legs:
        frame.legs = frame.board.find(frame.goal())
    return Move.CONTINUE


def drop_the_route(frame: StatusFrame) -> Move:
    """The number is surer than a place, and the answer says where the flight does go."""
    frame.legs = frame.board.find(frame.goal(origin=None, destination=None))
    if frame.legs:
        frame.turn.say("other_route", goal=frame.spoken(*ENDS))
        frame.turn.forget(*ENDS)
    return Move.CONTINUE


def step_along_the_route(frame: StatusFrame) -> Move:
    turn, (leg, *_), is_later = frame.turn, frame.legs, frame.asks("later")
    route = Goal(origins=[leg.origin], destinations=[leg.destination])
    legs = frame.board.on_days(route, [leg.day, leg.day + timedelta(1 if is_later else -1)])
    beyond = [each for each in legs if (each.departs > leg.departs if is_later else each.departs < leg.departs)]
    if not beyond:
        turn.say("no_other", later=is_later)
        turn.answer = []
        turn.ask("anything_else")
        return Move.STOP
    frame.legs, frame.memory.stepped_from = [beyond[0 if is_later else -1]], frame.memory.told
    turn.forget("airline", "number", "date", "time", "leg")
    for end in ENDS:
        turn.settle(end, getattr(leg, end))
    return Move.CONTINUE


def keep_the_nearest_in_time(frame: StatusFrame) -> Move:
    time = frame.turn.value("time")
    assert time

    def off(leg: DatedLeg) -> int:
        moment = leg.arrives if frame.memory.time_is_arrival else leg.departs
        return minutes_off(time, moment.hour * 60 + moment.minute)

    best = min(map(off, frame.legs))
    is_exact = best == 0 and (time in PARTS or ":00" not in time)
    frame.legs = [leg for leg in frame.legs if off(leg) <= best + (0 if is_exact else _TOO_CLOSE_MIN)]
    if best > (0 if time in PARTS else _NOWHERE_NEAR_MIN) and "time" in frame.named:
        frame.turn.say("nothing_near", one=len(frame.legs) == 1)
    return Move.CONTINUE


def ask_which(frame: StatusFrame) -> Move:
    turn, legs = frame.turn, frame.legs
    sellers = {leg.sold_as[0] if leg.sold_as else leg.airline for leg in legs}
    differs = {
        "airline": len(sellers) > 1,
        "origin": len({leg.origin for leg in legs}) > 1,
        "destination": len({leg.destination for leg in legs}) > 1,
        "time": turn.value("time") in (None, *PARTS),
    }
    order = ("airline", "origin", "destination") if turn.value("number") else ("time", "airline", *ENDS)
    open_slots = [slot for slot in order if differs[slot] and slot not in frame.memory.unknown_to_caller]
    most = _MOST_KEYS if turn.on_keypad else _MOST_CHOICES
    if len(legs) > most and open_slots and not turn.on_keypad:
        if frame.named:
            turn.say("several", count=len(legs), goal=frame.spoken(*GOAL))
        frame.ask_for(open_slots[0])
        return Move.STOP
    soonest = sorted(legs, key=lambda leg: abs(leg.departs - frame.board.now))[:most]
    offered = [leg for leg in legs if leg in soonest]
    options = [frame.wording.leg(leg) for leg in offered]
    by_time = not turn.value("number") or len({(option["airline"], option["origin"]) for option in options}) == 1
    choices = [Act("choose", "leg", leg_key(leg)) for leg in offered]
    style = {"by_time": by_time, "by_airline": differs["airline"], "arriving": frame.memory.time_is_arrival}
    turn.ask("which", choices, options=options, style=style)
    return Move.STOP


def say_there_is_none(frame: StatusFrame) -> Move:
    turn, goal = frame.turn, frame.goal()
    turn.answer = []
    today = frame.board.now.date()
    day = goal.day or today
    described = frame.spoken("airline", "number", *ENDS) | {"date": frame.wording.day(day, today)}
    if frame.coverage and not frame.coverage[0] <= day <= frame.coverage[1]:
        turn.say("not_covered", first=frame.coverage[0].isoformat(), last=frame.coverage[1].isoformat())
        turn.forget("date")
        turn.request("date")
        return Move.STOP
    week = [day + timedelta(ahead) for ahead in range(1, _DAYS_SEARCHED + 1)]
    if goal.number and (later := frame.board.on_days(replace(goal, origins=None, destinations=None), week)):
        turn.say("not_that_day", goal=described, leg=frame.wording.leg(later[0]))
        turn.forget("date")
        turn.ask("anything_else")
    elif goal.number:
        turn.say("no_such_flight", goal=described)
        turn.forget("number")
        turn.request("number", "ask_number_again")
    else:
        turn.say("no_such_route", goal=described)
        turn.forget(*GOAL)
        turn.request("number", "ask_flight")
    return Move.STOP
