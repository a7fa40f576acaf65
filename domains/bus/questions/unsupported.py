"""What the bus line cannot do, and says so."""

from agent.dialogue.question import Question
from domains.bus.frame import BusFrame

FARE = Question[BusFrame]("fare", aside="no_fares")
BOOKING = Question[BusFrame]("booking", aside="no_booking")
FACILITIES = Question[BusFrame]("facilities", aside="no_facilities")
FASTER = Question[BusFrame]("faster", aside="no_faster")
WALKING = Question[BusFrame]("walking", aside="no_walking_pace")
SIDE = Question[BusFrame]("side", aside="no_side")
NO_CHANGES = Question[BusFrame]("no_changes", aside="only_if_needed")
