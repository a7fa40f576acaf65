"""A long journey told one vehicle at a time, at the rider's pace."""

from datetime import datetime
from itertools import pairwise

from agent.dialogue.turn import Move, Row
from agent.discourse.acts import Act
from domains.bus.frame import BusFrame

_FIRST, NEXT_STEP = "steps", "next_step"
_LONG_WAIT_MINUTES = 30


def vehicles_of(ride: Row) -> list[list[Row]]:
    """A row's legs, with those that are ridden without getting off kept together."""
    vehicles: list[list[Row]] = []
    for leg in ride["legs"]:
        if not leg["stays_aboard"]:
            vehicles.append([])
        vehicles[-1].append(leg)
    return vehicles


def minutes_between(start: str, end: str) -> int:
    return round((datetime.fromisoformat(end) - datetime.fromisoformat(start)).total_seconds() / 60)


def mention_a_long_wait(frame: BusFrame, ride: Row) -> None:
    waits = [
        (minutes_between(one["arrives"], other["departs"]) - other["walk_before_minutes"], other["from_stop"])
        for one, other in pairwise(ride["legs"])
    ]
    minutes, stop = max(waits, default=(0, ""))
    if minutes >= _LONG_WAIT_MINUTES:
        frame.turn.say("long_wait", minutes=minutes, stop=stop)


def offer_steps(frame: BusFrame) -> Move:
    frame.turn.ask("offer_steps", [Act("offer", value=_FIRST)])
    return Move.STOP


def follow(frame: BusFrame) -> Move:
    """Takes the answer to an offer of steps. Between steps, a bare "next" is the next step, not the next bus."""
    turn = frame.turn
    offered = next((name for name in (_FIRST, NEXT_STEP) if turn.was_offered(name)), None)
    asked = {act.value for act in turn.heard if act.type == "query" and frame.asks(act.value)}
    goes_on = {"more", "next"} if offered == NEXT_STEP else {"more"}
    if not offered or frame.named or asked - goes_on:
        return Move.CONTINUE
    if turn.said("negate"):
        turn.belief = turn.before.belief
        frame.invite()
    elif asked or turn.said("affirm"):
        tell_step(frame, 0 if offered == _FIRST else frame.memory.steps_told)
    else:
        return Move.CONTINUE
    return Move.STOP


def tell_step(frame: BusFrame, step: int) -> None:
    """Steps count from 0."""
    turn, ride = frame.turn, frame.memory.offered
    assert ride
    vehicles, step = vehicles_of(ride), max(0, step)
    turn.answer = turn.answer or [ride]
    if step < len(vehicles):
        frame.memory.steps_told = step + 1
        after = vehicles[step - 1][-1]["to_stop"] if step else None
        turn.say("step", legs=vehicles[step], after=after)
    if step + 1 < len(vehicles):
        turn.ask("offer_next_step", [Act("offer", value=NEXT_STEP)])
    else:
        turn.say("last_step", minutes=ride["walk_after_minutes"], **frame.spoken("destination"))
        turn.ask("follow_up")
