"""Time typed bus turns between random corners of a feed, most of which need a transfer.

.venv/bin/python benchmarks/bus_turn.py FEED.zip 2025-10-06
"""

import argparse
import gc
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from agent.hub.script import SHIPPED
from agent.runtime.config import Config
from agent.runtime.conversation import Conversation
from agent.runtime.system import System
from agent.speech.hypothesis import Hypothesis
from db.engine import open_database
from db.importers.gtfs import import_gtfs
from db.transit import load_network
from domains.bus.places import Places

WHEN = ["", "", " by 6 pm", " tomorrow at half past five", ", the last bus"]


class Timed(NamedTuple):
    """From the words to the record on disk."""

    ms: float
    cpu_ms: float
    trips: list[tuple[str, str | None]]


def questions(system: System, day: datetime, count: int) -> Iterator[tuple[str, datetime]]:
    places = [place.name for place in Places(load_network(system.engine)).all if place.kind != "street"]
    rng = random.Random(0)
    for _ in range(count):
        now = day + timedelta(days=rng.randrange(7), minutes=rng.randrange(6 * 60, 22 * 60))
        origin, destination = rng.sample(places, 2)
        yield f"I need a bus from {origin} to {destination}{rng.choice(WHEN)}", now


def timed_turn(system: System, text: str, now: datetime, heard: bool = False) -> Timed:
    """What is `heard` comes as a recognizer's list, and its names are matched by sound."""
    conversation = Conversation(system, "benchmark", now)
    conversation.greet()
    started, cpu_started = time.perf_counter(), time.process_time()
    record = conversation.turn(nbest=[Hypothesis(text, 0.95)]) if heard else conversation.turn(text=text)
    ms, cpu_ms = 1000 * (time.perf_counter() - started), 1000 * (time.process_time() - cpu_started)
    return Timed(ms, cpu_ms, [(row["trip_id"], row["second_trip_id"]) for row in record.answer or ()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("feed", type=Path)
    parser.add_argument("day", type=datetime.fromisoformat, help="first day of a week that the feed covers")
    parser.add_argument("--count", type=int, default=300)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        url = f"sqlite:///{scratch}/bus.db"
        engine = open_database(url, create=True)
        import_gtfs(engine, arguments.feed)
        system = System(Config(db=url), SHIPPED / "chat.toml", Path(scratch), lambda: arguments.day)
        gc.freeze()
        turns, baseline = [], []
        for text, now in questions(system, arguments.day, arguments.count):
            turns.append(timed_turn(system, text, now))
            baseline.append(timed_turn(system, "help", now).ms)
    floor = statistics.median(baseline)
    print(f'"help", which asks nothing of the timetable: median {floor:.1f} ms')
    for name, chosen in [("all", turns), ("with a transfer", [t for t in turns if t.trips and t.trips[0][1]])]:
        median = statistics.median(turn.ms for turn in chosen)
        p95, cpu_p95 = (statistics.quantiles([turn[at] for turn in chosen], n=20)[-1] for at in (0, 1))
        print(
            f"{name} ({len(chosen)} turns): median {median:.0f} ms, p95 {p95:.0f} ms, {p95 / floor:.0f} times that; "
            f"p95 of CPU time {cpu_p95:.0f} ms"
        )


if __name__ == "__main__":
    main()
