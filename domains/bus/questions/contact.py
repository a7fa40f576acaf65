"""The phone number of an agency: the one that is named, or the one that runs the rider's bus."""

from agent.dialogue.question import Question
from domains.bus.frame import BusFrame
from domains.bus.slots import ENDS


def give_the_number(frame: BusFrame) -> None:
    turn, ride = frame.turn, frame.memory.offered
    if agency := frame.keyed("agency"):
        found = [{"agency": agency, "phone": frame.timetable.agencies[agency]}]
    else:
        routes = [leg["route"] for leg in ride["legs"]] if ride else [turn.value("route")]
        found = [frame.timetable.contact(route, filter(None, map(turn.value, ENDS))) for route in routes]
    turn.answer = list({each["agency"]: each for each in found}.values())
    turn.say("phone_numbers", agencies=turn.answer)
    turn.ask("follow_up")


CONTACT = Question("contact", answer=give_the_number)
