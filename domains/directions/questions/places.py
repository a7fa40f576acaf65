"""Where a place is, and what is near one."""

from agent.dialogue.question import Question
from domains.directions.frame import DirectionsFrame
from domains.directions.slots import DESTINATION, ORIGIN
from domains.directions.surroundings import tell_what_is_near, tell_where

WHERE = Question("where", needs=[DESTINATION], answer=tell_where)
NEAR = Question("near", needs=[ORIGIN], answer=tell_what_is_near)
NEAREST, MORE = Question[DirectionsFrame]("nearest"), Question[DirectionsFrame]("more")
HOURS = Question[DirectionsFrame]("hours")
