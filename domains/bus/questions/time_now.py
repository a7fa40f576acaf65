"""The time of day."""

from agent.dialogue.question import Question
from domains.bus.frame import BusFrame


def tell_the_time(frame: BusFrame) -> None:
    frame.turn.say("time_now", clock=f"{frame.now:%H:%M}")
    frame.turn.question = frame.turn.before.question


TIME_NOW = Question("time_now", answer=tell_the_time)
