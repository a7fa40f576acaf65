"""Time typed flight turns over the ATIS tables.

.venv/bin/python benchmarks/flight_turn.py DIR_WITH_TAB_FILES
"""

import argparse
import gc
import random
import statistics
import tempfile
import time
from datetime import datetime
from pathlib import Path

from agent.hub.script import SHIPPED
from agent.runtime.config import Config
from agent.runtime.conversation import Conversation
from agent.runtime.system import System
from db.engine import open_database
from db.importers.flights.atis import import_atis
from db.transactions import reading
from domains.flights.domain import FlightsDomain
from domains.shared.air.vocabulary import load_vocabulary

NOW = datetime(1991, 1, 19)
QUESTIONS = [
    "flights from {0} to {1}",
    "I need to get from {0} to {1} on Tuesday, arriving before 6 pm",
    "the cheapest round trip from {0} to {1}",
    "first class fares from {0} to {1} on {airline}",
    "nonstop morning flights from {0} to {1} on {airline} with breakfast",
    "which airlines fly from {0} to {1} by way of {2}",
    "what aircraft does {airline} use from {0} to {1}",
    "flights leaving {0} tomorrow",
    "how many first class flights does {airline} have",
    "ground transportation in {0}",
]


def timed_turn(system: System, text: str) -> float:
    """Milliseconds from the text to the record on disk."""
    conversation = Conversation(system, "benchmark", NOW)
    conversation.greet()
    started = time.perf_counter()
    record = conversation.turn(text=text)
    if record.error:
        raise SystemExit(f"{text!r} failed: {record.error}")
    return 1000 * (time.perf_counter() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=Path)
    parser.add_argument("--count", type=int, default=300)
    arguments, rng = parser.parse_args(), random.Random(0)
    with tempfile.TemporaryDirectory() as scratch:
        url = f"sqlite:///{scratch}/atis.db"
        engine = open_database(url, create=True)
        import_atis(engine, arguments.tables)
        started = time.perf_counter()
        FlightsDomain.open(engine)
        print(f"opening the domain: {1000 * (time.perf_counter() - started):.0f} ms")
        with reading(engine) as connection:
            vocabulary = load_vocabulary(connection)
        cities = [city.spoken for city in vocabulary.places.busiest("city")]
        airlines = [airline.spoken for airline in vocabulary.airlines.busiest("airline")[:8]]
        system = System(Config(db=url), SHIPPED / "chat.toml", Path(scratch), lambda: NOW)
        gc.freeze()
        turns, baseline = [], []
        for _ in range(arguments.count):
            text = rng.choice(QUESTIONS).format(*rng.sample(cities, 3), airline=rng.choice(airlines))
            turns.append(timed_turn(system, text))
            baseline.append(timed_turn(system, "help"))
    floor, median, p95 = statistics.median(baseline), statistics.median(turns), statistics.quantiles(turns, n=20)[-1]
    print(f'"help", which asks nothing of the database: median {floor:.1f} ms')
    print(f"{len(turns)} questions: median {median:.0f} ms, p95 {p95:.0f} ms, {p95 / floor:.0f} times that")


if __name__ == "__main__":
    main()
