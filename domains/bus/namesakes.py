"""Asking which is meant, of far-apart places that share a name or a stop code."""

from agent.dialogue.turn import Move
from domains.bus.frame import BusFrame
from domains.bus.slots import ENDS

_SHORT_CHOICE = 3
# A place with this many times the departures of any namesake is the one that is meant.
_FAR_BUSIER = 10


def ask_which(frame: BusFrame) -> Move:
    """The route may settle it. Of a few, the shared policy offers the choice."""
    turn, timetable = frame.turn, frame.timetable
    for end in ENDS:
        name, route = turn.value(end), turn.value("route")
        if not name or not (namesakes := timetable.places[name].namesakes):
            continue
        served = [place for place in namesakes if route and timetable.serves(route, place.name)] or list(namesakes)
        p = turn.belief.top(end)[1]
        if len(served) == 1 or served[0].importance > _FAR_BUSIER * served[1].importance:
            turn.belief = turn.belief.with_slot(end, {served[0].name: p})
        elif len(served) <= _SHORT_CHOICE or turn.failed_tries(end) > (end in frame.doubtful()):
            offered = served[:_SHORT_CHOICE]
            turn.belief = turn.belief.with_slot(end, {place.name: 1 / len(offered) for place in offered})
        elif end not in frame.doubtful():
            turn.request(end, "ask_which", place=timetable.places.spoken(name))
            return Move.STOP
    return Move.CONTINUE
