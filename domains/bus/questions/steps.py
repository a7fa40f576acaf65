"""Asking for the ride that was offered one step at a time."""

from collections.abc import Callable

from agent.dialogue.question import Question
from domains.bus.frame import BusFrame
from domains.bus.questions.ride import offer_a_ride
from domains.bus.slots import DESTINATION, ORIGIN
from domains.bus.steps import tell_step


def _step(after: Callable[[int], int]) -> Callable[[BusFrame], None]:
    """`after` gives the step to tell from the number that have been told."""

    def answer(frame: BusFrame) -> None:
        if frame.memory.offered and frame.memory.intent == "ride":
            tell_step(frame, after(frame.memory.steps_told))
        else:
            frame.memory.intent = "ride"
            offer_a_ride(frame)

    return answer


STEPS = Question("steps", needs=[ORIGIN, DESTINATION], answer=_step(lambda told: 0))
NEXT_STEP = Question("next_step", needs=[ORIGIN, DESTINATION], answer=_step(lambda told: told))
PREVIOUS_STEP = Question("previous_step", needs=[ORIGIN, DESTINATION], answer=_step(lambda told: told - 2))
