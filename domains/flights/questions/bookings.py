"""Wishes about a booking. Each sets off rules in booking/policy.py."""

from agent.dialogue.question import Question
from domains.flights.frame import FlightFrame

BOOK = Question[FlightFrame]("book")
LOOK_UP = Question[FlightFrame]("look_up")
CHANGE = Question[FlightFrame]("change")
CANCEL = Question[FlightFrame]("cancel")
