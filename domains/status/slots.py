"""What a caller may say of the flight that they mean."""

from agent.understanding.slots import Slot

AIRLINE = Slot("airline", reads="airline", followed_by=("number", "flight"))
NUMBER = Slot("number", reads="number", weak_cues=("airline", "flight"))
ORIGIN = Slot("origin", reads="place", cues=("from", "leave"), followed_by=("flight", "to"))
DESTINATION = Slot("destination", reads="place", cues=("to", "arrive"))

SLOTS = (AIRLINE, NUMBER, ORIGIN, DESTINATION, Slot("date"), Slot("time"))
GOAL = tuple(slot.name for slot in SLOTS)
ENDS = (ORIGIN.name, DESTINATION.name)
