"""Roadworks and incidents."""

from agent.dialogue.question import Question
from domains.directions.frame import DirectionsFrame
from domains.directions.slots import DESTINATION, ORIGIN
from domains.directions.traffic.replies import tell_traffic

TRAFFIC = Question("traffic", answer=tell_traffic)
ON_WAY = Question("on_way", needs=[DESTINATION, ORIGIN], answer=tell_traffic)
CLOSED = Question[DirectionsFrame]("closed")
