"""The main question, and those that steer it."""

from agent.dialogue.question import Question
from agent.dialogue.turn import Move
from domains.flights.flight_replies import describe_focus, give_flights
from domains.flights.frame import FlightFrame
from domains.flights.questions.details import count_flights


def answer(frame: FlightFrame) -> Move:
    if frame.asks("count"):
        return count_flights(frame)
    return describe_focus(frame) if frame.is_about_focus else give_flights(frame)


FLIGHTS = Question("flights", answer=answer)
IT = Question[FlightFrame]("it")
MORE = Question[FlightFrame]("more")
LATER = Question[FlightFrame]("later")
EARLIER = Question[FlightFrame]("earlier")
