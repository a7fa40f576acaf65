"""Requests that cannot be met as they stand: impossible days, a trip to nowhere."""

from agent.dialogue.turn import Move
from domains.flights.frame import FlightFrame
from domains.flights.meaning import ANY
from domains.flights.slots import DATES


def day_out_of_reach(frame: FlightFrame) -> str | None:
    """A day that has passed, unless the data is of the past, or that the timetable does not cover."""
    period = frame.catalog.period
    first, last = period or (frame.today, None)
    for slot in DATES:
        day = frame.day(slot)
        if day and (day < first or (last and day > last)):
            return slot
    return None


def ask_for_another_day(frame: FlightFrame) -> Move:
    slot, period = day_out_of_reach(frame), frame.catalog.period
    assert slot
    day = str(frame.day(slot))
    if period:
        frame.turn.say("outside_timetable", date=day, first=str(period[0]), last=str(period[1]))
    else:
        frame.turn.say("day_has_passed", date=day)
    return _ask_again(frame, slot)


def returns_before_leaving(frame: FlightFrame) -> bool:
    leaves, returns = frame.day("date"), frame.day("return_date")
    return bool(leaves and returns and returns < leaves)


def ask_for_a_later_return(frame: FlightFrame) -> Move:
    frame.turn.say("return_too_soon", leaves=str(frame.day("date")), returns=str(frame.day("return_date")))
    return _ask_again(frame, "return_date")


def going_nowhere(frame: FlightFrame) -> bool:
    return frame.value("origin") == frame.value("destination") and frame.value("origin") not in (None, ANY)


def ask_for_another_end(frame: FlightFrame) -> Move:
    frame.turn.say("same_place", place=frame.wording.slot("place", str(frame.value("origin"))))
    frame.memory.answered = False
    is_changed = "destination" in frame.named and frame.turn.before.memory.get("answered")
    is_origin_stale = "origin" not in frame.named and (is_changed or frame.turn.insists_on("destination"))
    return _ask_again(frame, "origin" if is_origin_stale else "destination")


def _ask_again(frame: FlightFrame, slot: str) -> Move:
    frame.turn.forget(slot)
    frame.ask_for(slot)
    return Move.STOP
