"""The questions about the one leg that has been found."""

from functools import partial

from agent.dialogue.question import Question
from domains.status.frame import StatusFrame


def tell_the_state(frame: StatusFrame) -> None:
    if not frame.has_told_the_state:
        report = frame.report
        is_waiting = report.state in ("on_time", "delayed") and report.now < report.departs
        is_flying = report.state == "departed" and report.now < report.arrives
        if (is_waiting and frame.asks("left", "landed")) or (is_flying and frame.asks("landed")):
            frame.turn.say("not_yet")
        frame.tell(report.state)
        frame.has_told_the_state = True


def tell_when(frame: StatusFrame) -> None:
    """With no word of which end is meant, both times that are still to come are given."""
    if frame.is_disrupted or not frame.is_known:
        return tell_the_state(frame)
    frame.tell("when", arriving=frame.is_arriving)
    if not (frame.is_arriving or frame.memory.end):
        frame.tell("when", arriving=True)


def tell_why(frame: StatusFrame) -> None:
    return frame.tell("why") if frame.is_known else tell_the_state(frame)


def tell_the_spot(wanted: str, frame: StatusFrame) -> None:
    if frame.is_disrupted or frame.asks("status"):
        tell_the_state(frame)
    if not frame.is_disrupted:
        frame.tell("gate", arriving=frame.is_arriving, wanted=wanted)


STATUS = Question("status", answer=tell_the_state)
LEFT = Question("left", answer=tell_the_state)
LANDED = Question("landed", answer=tell_the_state)
WHEN = Question("when", answer=tell_when)
WHY = Question("why", answer=tell_why)
GATE = Question("gate", answer=partial(tell_the_spot, "gate"))
TERMINAL = Question("terminal", answer=partial(tell_the_spot, "terminal"))

LATER = Question[StatusFrame]("later")
EARLIER = Question[StatusFrame]("earlier")
ANOTHER = Question[StatusFrame]("another")
