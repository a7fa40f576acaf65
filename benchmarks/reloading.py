"""Memory, and how long turns wait, while a large feed is imported again and again during one open call.

.venv/bin/python -m benchmarks.reloading FEED.zip 2025-10-06 [--rows 3000000] [--imports 10] [--no-models]

The feed is copied side by side, as in `big_feed`, until it has that many stop times. Imports run as the command, and
are loaded as `serve` loads them. The speech models are in memory, as in `serve`, but the call is typed. A turn's wait
is its time less that of the same question before the first import.
"""

import argparse
import asyncio
import itertools
import os
import statistics
import sys
import tempfile
import time
import zipfile
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime
from pathlib import Path

from agent.cli.options import running_system
from agent.runtime.config import Config
from agent.runtime.conversation import Conversation
from agent.runtime.memory import return_freed_memory
from agent.runtime.system import System
from agent.service.data_watch import EVERY_S, DataWatch
from agent.speech.hypothesis import Priming
from benchmarks.big_feed import write_region
from benchmarks.bus_turn import questions

QUESTIONS, PAUSE_S = 8, 0.5


def resident_mb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


async def import_feed(feed: Path, url: str) -> str:
    command = sys.executable, "-m", "agent.cli", "import", "gtfs", str(feed), "--db", url
    process = await asyncio.create_subprocess_exec(
        *command, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.PIPE
    )
    output, errors = await process.communicate()
    if process.returncode:
        sys.exit(errors.decode())
    return output.decode().splitlines()[1]


def draw_questions(url: str, logs: Path, day: datetime) -> list[str]:
    with running_system(Config(db=url, logs=logs), "batch", None, day) as system:
        return [text for text, _ in questions(system, day, QUESTIONS)]


async def measure(system: System, texts: list[str], feed: Path, url: str, imports: int) -> None:
    call, times = Conversation(system, "benchmark", line="web"), defaultdict(list)
    call.greet()

    def ask(text: str) -> float:
        started = time.perf_counter()
        for words in ("start over", text):
            if error := call.turn(text=words).error:
                raise RuntimeError(error)
        return time.perf_counter() - started

    async def keep_asking() -> None:
        for text in itertools.cycle(texts):
            seconds = await asyncio.to_thread(ask, text)
            times[text].append(seconds)
            await asyncio.sleep(PAUSE_S)

    usual = {text: statistics.median([await asyncio.to_thread(ask, text) for _ in range(3)]) for text in texts}
    return_freed_memory()
    first_mb, longest_s = resident_mb(), 0.0
    print(f"before: {first_mb:.0f} MB; the slowest question takes {max(usual.values()):.2f} s", flush=True)
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(work) for work in (DataWatch(system, lambda: False).follow(), keep_asking())]
        for number in range(1, imports + 1):
            started, edition = time.perf_counter(), system.hub.latest.number
            await import_feed(feed, url)
            imported = time.perf_counter()
            while system.hub.latest.number == edition:
                await asyncio.sleep(0.1)
            loaded = time.perf_counter()
            await asyncio.sleep(EVERY_S + 0.5)
            waits = [seconds - usual[text] for text in texts for seconds in times.pop(text, ())]
            longest_s = max(longest_s, *waits)
            print(
                f"import {number}: {imported - started:.0f} s, loaded {loaded - imported:.0f} s later; "
                f"{resident_mb():.0f} MB; {len(waits)} turns, longest wait {max(waits):.2f} s",
                flush=True,
            )
        for task in tasks:
            task.cancel()
    last_mb = resident_mb()
    print(f"memory: {last_mb - first_mb:+.0f} MB, {last_mb / first_mb - 1:+.0%}; longest wait: {longest_s:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("feed", type=Path, help="a GTFS zip file with no folder in it")
    parser.add_argument("day", type=datetime.fromisoformat, help="a day that the feed covers")
    parser.add_argument("--rows", type=int, default=3_000_000, help="the least number of stop times")
    parser.add_argument("--imports", type=int, default=10)
    parser.add_argument("--no-models", action="store_true", help="so that the data is most of the memory")
    arguments = parser.parse_args()
    with zipfile.ZipFile(arguments.feed) as archive, archive.open("stop_times.txt") as file:
        towns = -(-arguments.rows // (sum(1 for _ in file) - 1))
    with tempfile.TemporaryDirectory() as scratch:
        region, logs, url = Path(scratch, "region.zip"), Path(scratch, "logs"), f"sqlite:///{scratch}/bus.db"
        day = arguments.day.replace(hour=8)
        # In another process, or the memory that this leaves free would hide any growth.
        with ProcessPoolExecutor(1) as other:
            other.submit(write_region, arguments.feed, region, towns).result()
            print(asyncio.run(import_feed(region, url)), flush=True)
            texts = other.submit(draw_questions, url, logs, day).result()
        with running_system(Config(db=url, logs=logs), "batch", None, day) as system:
            system.warm_parsers()
            if not arguments.no_models:
                system.recognizer().recognize(system.voice().speak("When is the next bus?", "en"), Priming())
            asyncio.run(measure(system, texts, region, url, arguments.imports))


if __name__ == "__main__":
    main()
