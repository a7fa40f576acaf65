"""What the bus line cannot do, and says so."""

from agent.dialogue.question import Question
from domains.bus.frame import BusFrame

BOOKING = Question[BusFrame]("booking", aside="no_booking")
FACILITIES = Question[BusFrame]("facilities", aside="no_facilities")
SIDE = Question[BusFrame]("side", aside="no_side")
