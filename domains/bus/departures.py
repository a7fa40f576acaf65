"""The next departures from a stop: when they are given unasked, and which way they go."""

import math
from dataclasses import replace

from agent.dialogue.turn import Move
from domains.bus.frame import BusFrame
from domains.bus.journey import Leg

_BEARINGS = {"north": 0, "east": 90, "south": 180, "west": 270}


def are_wanted(frame: BusFrame) -> bool:
    """The rider has given no destination, and is either at a numbered stop or asks when something leaves."""
    turn = frame.turn
    if frame.memory.intent != "ride" or turn.value("destination") or turn.said("unknown", slot="destination"):
        return False
    if turn.before.memory.get("offered") and (frame.step or frame.named):
        return True
    is_asked = frame.asks("next") or frame.keyed("when") or frame.memory.qualifiers.keys() & {"code", "direction"}
    return bool(is_asked) and not frame.asks("back", "catch", "meet") and not frame.memory.browsing


def keep_to_the_numbered_stop(frame: BusFrame) -> Move:
    """A number names one side of the street. A trip may start from either, but a departure board is for that one."""
    assert frame.goal
    own = numbered_among(frame, frame.goal.origin)
    if frame.timetable.planner.serving(own, frame.goal.routes):
        frame.goal = replace(frame.goal, origin=own)
    return Move.CONTINUE


def numbered_among(frame: BusFrame, keys: frozenset[int]) -> frozenset[int]:
    """The stops that bear the number that the rider gave, or else all of them."""
    stops, codes = frame.timetable.network.stops, {code.lstrip("0") for code in frame.memory.qualifiers.get("code", ())}
    return frozenset(key for key in keys if (code := stops[key].code) and code.lstrip("0") in codes) or keys


def keep_those_one_way(frame: BusFrame) -> Move:
    assert frame.rides
    direction = frame.memory.qualifiers["direction"][-1]
    if kept := [ride for ride in frame.rides if _goes(frame, ride.legs[0], direction)]:
        frame.rides = kept
    else:
        frame.turn.say("none_that_way")
        del frame.memory.qualifiers["direction"]
    return Move.CONTINUE


def _goes(frame: BusFrame, leg: Leg, direction: str) -> bool:
    """By its sign if that says, or else by where it ends. Inbound is towards the network's centre."""
    sign = leg.headsign.lower()
    if signed := [each for each in (_BEARINGS if direction in _BEARINGS else ("in", "out")) if f"{each}bound" in sign]:
        return direction in signed
    start, end = (frame.timetable.network.stops[key] for key in (leg.from_stop, leg.to_stop))

    def bearing(lat: float, lon: float) -> float:
        return math.atan2((lon - start.lon) * math.cos(math.radians(start.lat)), lat - start.lat)

    wanted = math.radians(_BEARINGS[direction]) if direction in _BEARINGS else bearing(*frame.timetable.centre)
    return (math.cos(bearing(end.lat, end.lon) - wanted) > 0) != (direction == "out")
