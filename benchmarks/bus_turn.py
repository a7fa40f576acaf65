"""Time typed bus turns between random corners of a feed, most of which need a transfer.

.venv/bin/python benchmarks/bus_turn.py FEED.zip 2025-10-06
"""

import argparse
import gc
import random
import statistics
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

from agent.config import Config
from agent.conversation import Conversation
from agent.hub.script import SHIPPED
from agent.system import System
from db.engine import open_database
from db.importers.gtfs import import_gtfs
from db.transit import load_network
from domains.bus.places import Places

WHEN = ["", "", " by 6 pm", " tomorrow at half past five", ", the last bus"]


def timed_turn(system: System, text: str, now: datetime) -> tuple[float, bool]:
    """Milliseconds from the text to the record on disk, and whether the ride has a transfer."""
    conversation = Conversation(system, "benchmark", now)
    conversation.greet()
    started = time.perf_counter()
    record = conversation.turn(text=text)
    return 1000 * (time.perf_counter() - started), bool(record.answer and record.answer[0]["second_route"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("feed", type=Path)
    parser.add_argument("day", type=datetime.fromisoformat, help="first day of a week that the feed covers")
    parser.add_argument("--count", type=int, default=300)
    arguments, rng = parser.parse_args(), random.Random(0)
    with tempfile.TemporaryDirectory() as scratch:
        url = f"sqlite:///{scratch}/bus.db"
        engine = open_database(url, create=True)
        import_gtfs(engine, arguments.feed)
        places = [place.name for place in Places(load_network(engine)).all if place.kind != "street"]
        system = System(Config(db=url), SHIPPED / "chat.toml", Path(scratch), lambda: arguments.day)
        gc.freeze()
        turns, baseline = [], []
        for _ in range(arguments.count):
            now = arguments.day + timedelta(days=rng.randrange(7), minutes=rng.randrange(6 * 60, 22 * 60))
            origin, destination = rng.sample(places, 2)
            turns.append(timed_turn(system, f"I need a bus from {origin} to {destination}{rng.choice(WHEN)}", now))
            baseline.append(timed_turn(system, "help", now)[0])
    floor = statistics.median(baseline)
    print(f'"help", which asks nothing of the timetable: median {floor:.1f} ms')
    for name, times in [
        ("all", [ms for ms, _ in turns]),
        ("with a transfer", [ms for ms, changes in turns if changes]),
    ]:
        median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"{name} ({len(times)} turns): median {median:.0f} ms, p95 {p95:.0f} ms, {p95 / floor:.0f} times that")


if __name__ == "__main__":
    main()
