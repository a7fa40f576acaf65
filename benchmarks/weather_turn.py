"""Time weather turns: on the sample, and against a loopback service that is slow to answer.

.venv/bin/python -m benchmarks.weather_turn
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from agent.discourse.state import Topic
from agent.runtime.conversation import Conversation
from agent.understanding.context import Context
from tests.domains.weather.services import CONTACT, HOME, MET, NOW, Line, met_reply, nws_replies, settle
from tests.outside_service import OutsideService
from tests.systems import system_over

QUESTIONS = ("what's the weather in {}", "will it rain in {} on Sunday", "the forecast for {} this week")
CITIES = ("Boston", "Denver", "Tokyo", "Moraga", "Portland, Maine", "Squirrel Hill", "Oslo", "Miami")
DELAYS_S = (0, 0.2, 0.5, 3)


def milliseconds(action: Callable[[], object], timer: Callable[[], float] = time.perf_counter) -> float:
    started = timer()
    action()
    return 1000 * (timer() - started)


def on_the_sample(logs: Path) -> None:
    system = system_over(None, logs)
    conversation = Conversation(system, "benchmark", NOW)
    conversation.greet()
    conversation.turn(text="next bus from downtown to Oakland")
    parse = partial(system.domains["weather"].parse, "next 61C from downtown to Oakland", Context(NOW, Topic()))
    print(f"passing over a bus sentence: {statistics.median(milliseconds(parse) for _ in range(200)):.2f} ms")
    turns = [partial(conversation.turn, text=question.format(city)) for question in QUESTIONS for city in CITIES]
    first, *rest = (milliseconds(turn, time.process_time) for turn in turns)
    print(f"CPU per turn: {first:.0f} ms for the first, then a median of {statistics.median(rest):.0f} ms")
    system.close()


def with_slow_services(logs: Path) -> None:
    with OutsideService() as service:
        settings = {"nws": True, "contact": CONTACT, "home": HOME, "nws_url": service.url, "met_url": service.url}
        system = system_over(None, logs, domains={"weather": settings})
        service.replies = {**nws_replies(), MET: met_reply()}
        Line(system, service).ask("what's the weather")
        for delay_s in DELAYS_S:
            for reply in service.replies.values():
                reply.delay_s = delay_s
            line = Line(system, service, nws=True, met=True)
            held = milliseconds(partial(line.say, "what's the weather"))
            print(f"empty cache, every reply {delay_s} s late: the turn takes {held:.0f} ms")
            settle()
        system.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        on_the_sample(Path(scratch))
        with_slow_services(Path(scratch))
