"""What a caller may say of a call back. The flight or bus itself has its own domain's slots."""

from agent.understanding.slots import Slot

LEAD = Slot("lead", reads="lead")
PHONE = Slot("phone", reads="phone")

SLOTS = (Slot("kind"), Slot("event"), LEAD, PHONE, Slot("watch"))
OWN = tuple(slot.name for slot in SLOTS)
