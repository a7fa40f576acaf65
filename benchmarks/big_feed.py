"""Import and turn times on a feed ten times the size of a real one, as ratios to that one's.

.venv/bin/python -m benchmarks.big_feed FEED.zip 2025-10-06

The large feed is a region of ten towns: the real one, and nine copies side by side, each with its own stops, trips,
route numbers and invented street names. Both databases are asked the same questions, in turn.
"""

import argparse
import csv
import gc
import io
import random
import re
import statistics
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path

from agent.hub.script import SHIPPED
from agent.runtime.config import Config
from agent.runtime.system import System
from benchmarks.bus_turn import questions, timed_turn
from db.engine import open_database
from db.importers.gtfs import import_gtfs
from domains.shared.places.street_words import COMPASS, FACILITIES, KINDS, has_street_type, in_full

COPIED = ("stops.txt", "routes.txt", "trips.txt", "stop_times.txt", "frequencies.txt", "transfers.txt")
IDS = re.compile(r"(from_|to_)?(stop|route|trip|block)_id|parent_station")
NAMES = ("stop_name", "route_long_name", "trip_headsign", "stop_headsign")
COMMON = {"before", "after", "opposite", "near", "civic", "express", "north", "south", "east", "west"}
WORD = re.compile(r"[A-Za-z]{4,}")
DEGREES_APART = 1.0


def is_common(word: str) -> bool:
    known = word in COMMON or word in COMPASS or word in FACILITIES or word in KINDS
    return known or in_full(word, False) != word or has_street_type(("main", word))


def renaming(words: list[str], taken: set[str], rng: random.Random) -> Callable[[str], str]:
    """Each proper word gets a new one, spliced from two of the feed's, so that the names are as easily confused."""
    new = {}
    for word in words:
        while word not in new:
            first, second = rng.choice(words), rng.choice(words)
            if (spliced := first[: len(first) // 2 + 1] + second[len(second) // 2 :]) not in taken:
                new[word] = spliced
                taken.add(spliced)

    def rename(found: re.Match[str]) -> str:
        word = new.get(found[0].lower(), found[0])
        return word.upper() if found[0].isupper() else word.title()

    return lambda name: WORD.sub(rename, name)


def moved(row: dict[str, str], town: int, rename: Callable[[str], str]) -> Iterator[str]:
    for column, value in row.items():
        if not value or not town:
            yield value
        elif IDS.fullmatch(column):
            yield f"{town}-{value}"
        elif column in NAMES:
            yield rename(value)
        elif column == "stop_lon":
            yield f"{float(value) - town * DEGREES_APART:.6f}"
        elif column == "route_short_name":
            yield re.sub(r"\d+", lambda number: str(1000 * town + int(number[0])), value)
        else:
            yield f"{town}{value}" if column == "stop_code" else value


def write_region(feed: Path, region: Path, towns: int) -> None:
    with zipfile.ZipFile(feed) as source, zipfile.ZipFile(region, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target:

        def rows(name: str) -> "csv.DictReader[str]":
            return csv.DictReader(io.TextIOWrapper(source.open(name), "utf-8-sig", newline=""))

        named = (row.get(column, "") for name in COPIED[:3] for row in rows(name) for column in NAMES)
        taken = {word.lower() for name in named for word in WORD.findall(name)}
        words, rng = sorted(word for word in taken if not is_common(word)), random.Random(0)
        renamings = [renaming(words, taken, rng) for _ in range(towns)]
        for name in source.namelist():
            if name not in COPIED:
                target.writestr(name, source.read(name))
                continue
            with io.TextIOWrapper(target.open(name, "w"), "utf-8", newline="") as file:
                writer = csv.writer(file)
                writer.writerow(rows(name).fieldnames or ())
                for town, rename in enumerate(renamings):
                    writer.writerows(moved(row, town, rename) for row in rows(name))


def timed_import(feed: Path, url: str) -> float:
    engine = open_database(url, create=True)
    started = time.process_time()
    summary = import_gtfs(engine, feed)
    seconds = time.process_time() - started
    engine.dispose()
    print(f"{summary.stop_times:,} stop times: imported in {seconds:.1f} s of CPU", flush=True)
    return seconds


def compare_turns(small: System, large: System, day: datetime, count: int) -> None:
    for kind in ("typed", "heard"):
        pairs = [
            [timed_turn(system, text, now, heard=kind == "heard") for system in (small, large)]
            for text, now in questions(small, day, count)
        ]
        same = sum(one.trips == other.trips for one, other in pairs)
        print(f"{kind}: {same} of {count} questions got the same trips from both")
        for name, figure in (("median", statistics.median), ("p95", lambda ms: statistics.quantiles(ms, n=20)[-1])):
            one, ten = (figure([turn.cpu_ms for turn in turns]) for turns in zip(*pairs, strict=True))
            print(f"  {name}: {one:.0f} ms and {ten:.0f} ms of CPU, {ten / one:.2f} times", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("feed", type=Path, help="a GTFS zip file with no folder in it")
    parser.add_argument("day", type=datetime.fromisoformat, help="first day of a week that the feed covers")
    parser.add_argument("--towns", type=int, default=10)
    parser.add_argument("--count", type=int, default=200)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        region, urls = Path(scratch, "region.zip"), [f"sqlite:///{scratch}/{name}.db" for name in ("town", "region")]
        write_region(arguments.feed, region, arguments.towns)
        # The small import is too short to time once, so it is timed on both sides of the large one.
        small = [timed_import(arguments.feed, url) for url in (urls[0], f"{urls[0]}.1")]
        ten = timed_import(region, urls[1])
        one = statistics.median(small + [timed_import(arguments.feed, f"{urls[0]}.{n}") for n in (2, 3)])
        print(f"import: {ten / one:.1f} times", flush=True)
        systems = [System(Config(db=url), SHIPPED / "batch.toml", Path(scratch), lambda: arguments.day) for url in urls]
        gc.freeze()
        compare_turns(*systems, arguments.day, arguments.count)


if __name__ == "__main__":
    main()
