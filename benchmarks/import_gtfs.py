"""Time and peak memory of importing a GTFS feed, beside a plain CSV read of the same files."""

import argparse
import csv
import io
import resource
import sys
import tempfile
import time
from pathlib import Path

from db.engine import open_database
from db.errors import DataError
from db.importers.gtfs import import_gtfs
from db.importers.progress import no_progress
from db.importers.source import open_source
from db.transit import load_network


def plain_read_s(feed: Path, names: set[str]) -> float:
    """The least that any importer must spend on this machine."""
    started = time.perf_counter()
    with open_source(feed, "stop_times.txt", no_progress) as files:
        for name in names & files.keys():
            with files[name].open() as stream:
                for _ in csv.reader(io.TextIOWrapper(stream, encoding="utf-8-sig", newline="")):
                    pass
    return time.perf_counter() - started


def peak_memory_mb() -> float:
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_per_unit / 1e6


def measure(feed: Path, database: Path) -> None:
    files_read: set[str] = set()
    started = time.perf_counter()
    engine = open_database(f"sqlite:///{database}", create=True)
    summary = import_gtfs(engine, feed, progress=lambda label, done, total: files_read.add(label))
    imported = time.perf_counter()
    load_network(engine)
    loaded = time.perf_counter()
    engine.dispose()
    import_s, read_s = imported - started, plain_read_s(feed, files_read)
    print(f"{summary.agency}: {summary.stop_times:,} stop times")
    print(f"import        {import_s:.2f} s, {import_s / read_s:.1f} times a plain CSV read ({read_s:.2f} s)")
    print(f"peak memory   {peak_memory_mb():.0f} MB")
    print(f"database      {database.stat().st_size / 1e6:.1f} MB")
    print(f"load network  {loaded - imported:.3f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("feed", type=Path, help="a GTFS zip file or folder")
    feed = parser.parse_args().feed
    with tempfile.TemporaryDirectory() as scratch:
        try:
            measure(feed, Path(scratch, "bus.db"))
        except DataError as error:
            sys.exit(str(error))


if __name__ == "__main__":
    main()
