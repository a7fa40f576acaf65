"""How far it is, the way there, and the pace at which its steps are given."""

from agent.dialogue.question import Question
from domains.directions.frame import DirectionsFrame
from domains.directions.routes import tell_the_way
from domains.directions.slots import DESTINATION, ORIGIN

ROUTE = Question("route", needs=[DESTINATION, ORIGIN], answer=tell_the_way)
FAR = Question("far", needs=[DESTINATION, ORIGIN], answer=tell_the_way)
REVERSE = Question[DirectionsFrame]("reverse")

NEXT, PREVIOUS = Question[DirectionsFrame]("next"), Question[DirectionsFrame]("previous")
FIRST, CURRENT = Question[DirectionsFrame]("first"), Question[DirectionsFrame]("current")
ALL, REMAINING = Question[DirectionsFrame]("all"), Question[DirectionsFrame]("remaining")
LOST = Question[DirectionsFrame]("lost")
