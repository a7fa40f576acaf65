"""What 500 own answers add to a turn, in process CPU time, and whether they take any trip's turn.

.venv/bin/python -m benchmarks.answers [COUNT]
"""

import statistics
import sys
import tempfile
import time
from itertools import islice, product
from pathlib import Path

from agent.runtime.conversation import Conversation
from agent.runtime.system import System
from db.answers import Answer, answers_in, replace_answers, save_answer
from db.transactions import writing
from tests.systems import MONDAY_MORNING, copy_of_the_sample, system_over

THINGS = """monthly pass, bike locker, parking permit, student card, gift card, charter bus, travel training, photo ID,
mobile ticket, vanpool seat, employer account, school trip, filming permit, newsletter, text alerts, visitor pass,
senior card, claim form, station kiosk, bus advertisement, group ticket, stored value card, night shuttle booking,
volunteer badge, depot tour"""
DOINGS = """buy, cancel, renew, replace, return, transfer, register, pay for, collect, suspend, upgrade, share, extend,
apply for, complain about, get a receipt for, check on, reserve, donate, insure"""
FRAMES = ("how do I {} a {}", "I want to {} my {}", "can I {} the {}", "I need help to {} a {}", "where to {} a {}")
PLACES = ("downtown", "Oakland", "Homestead", "Squirrel Hill", "McKeesport")
TRIPS = ("next bus from {} to {}", "how do I get from {} to {} tomorrow morning", "what's the fare from {} to {}")


def made_up(count: int) -> list[Answer]:
    topics = product(*([each.strip() for each in words.split(",")] for words in (DOINGS, THINGS)))
    wordings = ([frame.format(*topic) for frame in FRAMES] for topic in islice(topics, count))
    return [Answer(first, {"en": "A made-up answer."}, tuple(rest)) for first, *rest in wordings]


def trips(system: System) -> tuple[float, list[str]]:
    """The median milliseconds of a turn, and the replies."""
    system.hub.refresh()
    system.warm_parsers()
    meanings = system._parser.understander.meanings("en")
    times, replies = [], []
    for frame, (origin, destination) in product(TRIPS, product(PLACES, PLACES)):
        call = Conversation(system, "benchmark", MONDAY_MORNING)
        call.greet()
        meanings.scores.cache_clear()
        meanings.direction.cache_clear()
        started = time.process_time()
        replies.append(call.turn(text=frame.format(origin, destination)).reply)
        times.append(1000 * (time.process_time() - started))
    return statistics.median(times), replies


def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        system = system_over(copy_of_the_sample(Path(scratch)), Path(scratch, "logs"))
        results = []
        for answers in ([], [], made_up(count)):  # the first pass only warms the timetable
            with writing(system.engine) as connection:
                replace_answers(connection, answers_in(connection), answers)
            results.append(trips(system))
        _, (none_ms, before), (many_ms, after) = results
        print(f"a trip's turn: {none_ms:.1f} ms with no answers, {many_ms:.1f} ms with {count}")
        print(f"replies that changed: {sum(map(str.__ne__, before, after))} of {len(before)}")
        started = time.process_time()
        save_answer(system.engine, Answer("Is there wifi on board?", {"en": "Yes."}))
        Conversation(system, "benchmark", MONDAY_MORNING).greet()
        system._warm_meanings("en")
        print(f"learning one more: {time.process_time() - started:.2f} s")
        system.close()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
