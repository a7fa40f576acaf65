"""Whether there is an on-demand service, and how to book it."""

from agent.dialogue.question import Question
from domains.bus import on_demand
from domains.bus.frame import BusFrame
from domains.bus.slots import ENDS


def describe_on_demand(frame: BusFrame) -> None:
    turn, day = frame.turn, frame.when()[1].date()
    origin, destination = map(turn.value, ENDS)
    turn.answer = on_demand.services(frame, day, origin, destination)
    on_demand.tell(frame, day, turn.answer, covers_the_trip=bool(origin and destination))
    if not turn.answer:
        has_any = frame.timetable.facts.has_flex
        turn.say("no_on_demand", day=frame.day(day) if has_any else None, is_for_a_place=bool(origin or destination))


ON_DEMAND = Question("on_demand", answer=describe_on_demand)
