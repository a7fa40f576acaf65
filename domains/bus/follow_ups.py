"""What a turn means in the light of the last answer: a new trip, a correction, the next bus, the way back."""

from dataclasses import replace
from datetime import datetime, timedelta

from agent.dialogue.turn import Move
from domains.bus.frame import BusFrame
from domains.bus.slots import ENDS, SLOTS
from domains.bus.when import NOW

_WHEN = ("date", "time", "timing")


def interpret(frame: BusFrame) -> Move:
    turn, memory, named = frame.turn, frame.memory, frame.named
    is_correction = turn.said("negate") or turn.said("deny")
    if memory.offered and named >= set(ENDS) and not is_correction and not frame.asks("back", "reverse"):
        frame.begin_anew()
    if turn.said("inform", slot="time", value=NOW) and "date" not in named:
        turn.forget("date")
    if turn.value("timing") in ("first", "last") and "timing" in named:
        turn.forget("time")
    if frame.asks("any_route") or (frame.asks("unsure") and any(a.slot == "route" for a in turn.before.asked[-1:])):
        turn.forget("route")
        memory.offered = None
    if frame.asks("original"):
        memory.offered = memory.cursor = None
    if turn.was_offered("old_timetable") and turn.said("affirm"):
        memory.uses_old_timetable = True
    if ends := [end for end in ENDS if end in named]:
        memory.last_named = ends[-1]
    _set_intent(frame)
    if turn.is_resumed and frame.asks("ride") and memory.offered and not (named or turn.pending):
        turn.pending = () if frame.asks("next", "later", "earlier", "back", "catch", "meet") else ("boarding",)
    if frame.asks("back", "reverse") and all(turn.before.belief.top(end)[0] for end in ENDS):
        _turn_around(frame)
    elif memory.cursor and memory.offered and not _goal_changed(frame):
        # After a stop's departures, "when is the next bus" wants the soonest again, and "next" the ones after.
        wants_the_soonest = frame.keyed("when") and not turn.value("destination")
        if frame.asks("earlier", "later") or (
            frame.asks("next") and not (wants_the_soonest or named & {*ENDS, *_WHEN})
        ):
            frame.step = "earlier" if frame.asks("earlier") else "later"
    elif frame.asks("next") and not named & set(_WHEN) and turn.value("timing") in ("first", "last"):
        turn.forget(*_WHEN)
    if _goal_changed(frame):
        memory.offered = memory.cursor = None
    return Move.CONTINUE


def _goal_changed(frame: BusFrame) -> bool:
    before = replace(frame.turn, belief=frame.turn.before.belief)
    return any(frame.turn.value(slot.name) != before.value(slot.name) for slot in SLOTS)


def _set_intent(frame: BusFrame) -> None:
    turn, memory, named = frame.turn, frame.memory, frame.named
    requested = next((act.slot for act in turn.before.asked if act.type == "request"), None)
    if "destination" in named and (frame.asks("routes") or (not frame.asks(*turn.pending) and requested is None)):
        turn.pending = ()
    if frame.asks("routes", "departures") and "destination" not in named:
        memory.intent = "departures" if frame.asks("departures") else memory.intent
        turn.forget(*{"destination", "route"} - named)
    elif frame.asks("unsure") and requested in ENDS and (street := turn.value(requested or "")):
        memory.whole_streets = [*memory.whole_streets, street]
    elif frame.asks("unsure") and requested == "destination":
        memory.intent = "departures"
    elif memory.intent != "ride" and "destination" in named and requested != "destination":
        memory.intent = "ride"


def _turn_around(frame: BusFrame) -> None:
    """Swap the ends that the caller did not name anew. The way back comes after the ride out."""
    turn, named = frame.turn, frame.named
    for end, other in zip(ENDS, reversed(ENDS), strict=True):
        if end not in named:
            turn.belief = turn.belief.with_slot(end, turn.before.belief.slots[other])
    if turn.said("negate") and frame.asks("reverse"):
        return  # "No, the other way": the ends were the wrong way round, and the time stands.
    if frame.memory.offered and not named & {"time", "timing"}:
        turn.settle("timing", "depart")
        if "date" not in named:
            arrives = datetime.fromisoformat(frame.memory.offered["arrives"])
            arrives += timedelta(minutes=int(frame.keyed("stay") or 0))
            turn.settle("date", arrives.date().isoformat())
            turn.settle("time", f"{arrives:%H:%M}")
        return
    if "timing" not in named:
        turn.settle("timing", "depart")
    if frame.memory.offered and frame.asks("back") and "date" not in named and turn.value("time") not in (None, NOW):
        departs = datetime.fromisoformat(frame.memory.offered["departs"])
        is_next_day = frame.need("time") < f"{departs:%H:%M}"
        turn.settle("date", (departs.date() + timedelta(is_next_day)).isoformat())
