"""Route lengths beside Routino's, and how long a route takes to find.

.venv/bin/python -m benchmarks.routing EXTRACT.osm.pbf [--pairs 50] [--seed 1]

Routino (Debian's `routino`) reads the file itself, with its own tagging rules. Both are asked for the shortest legal
route, so its preferences for kinds of road are levelled. The ends are street corners drawn at random.
"""

import argparse
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from itertools import count, pairwise
from pathlib import Path

import numpy as np
import osmium
import shapely

from db.engine import open_database
from db.geo import distance_m
from db.importers.streets import import_osm
from db.streets import Corner, Mode, Point, StreetMap, load_streets

_TOLERANCE = 0.02
_ROADS = ["trunk", "primary", "secondary", "tertiary", "unclassified", "residential", "service"]
_HIGHWAYS = {"drive": ["motorway", *_ROADS], "walk": [*_ROADS, "track", "cycleway", "path", "steps"]}
_PROPERTIES = ["paved", "multilane", "bridge", "tunnel", "footroute", "bicycleroute"]


def prepare_routino(extract: Path, folder: str) -> None:
    """It refuses the negative ids that editors give to new objects, so it gets a copy numbered from 1."""
    numbers: dict[tuple[str, int], int] = defaultdict(count(1).__next__)
    with osmium.SimpleWriter(f"{folder}/copy.osm") as copy:
        for thing in osmium.FileProcessor(extract):
            number = numbers[thing.type_str(), thing.id]
            if thing.is_node():
                copy.add_node(thing.replace(id=number))
            elif thing.is_way():
                copy.add_way(thing.replace(id=number, nodes=[numbers["n", node.ref] for node in thing.nodes]))
            else:
                members = [(member.type, numbers[member.type, member.ref], member.role) for member in thing.members]
                copy.add_relation(thing.replace(id=number, members=members))
    # Its pruning would move corners and straighten streets.
    command = ["planetsplitter", f"--dir={folder}", "--prune-short=0", "--prune-straight=0", f"{folder}/copy.osm"]
    subprocess.run(command, check=True, capture_output=True)


def routino_points(folder: str, start: Point, end: Point, mode: Mode) -> list[Point] | None:
    command = ["routino-router", f"--dir={folder}", f"--transport={'foot' if mode == 'walk' else 'motorcar'}"]
    command += ["--shortest", "--exact-nodes-only", "--output-text-all", "--output-stdout", "--highway-ferry=0"]
    command += [f"--highway-{highway}=100" for highway in _HIGHWAYS[mode]]
    command += [f"--property-{name}=50" for name in _PROPERTIES]
    command += [f"--lat1={start[0]}", f"--lon1={start[1]}", f"--lat2={end[0]}", f"--lon2={end[1]}"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    rows = [line.split("\t") for line in done.stdout.splitlines() if line.strip() and not line.startswith("#")]
    return None if done.returncode else [(float(row[0]), float(row[1])) for row in rows]


def length_m(points: list[Point]) -> float:
    """Routino's own total adds up segments that were each cut to whole metres."""
    return sum(distance_m(*one, *other) for one, other in pairwise(points))


def compare(streets: StreetMap, folder: str, pairs: list[list[Corner]], mode: Mode) -> None:
    gaps, agreeing, detours = [], 0, []
    for start, end in pairs:
        ours = streets.route(start[2:], end[2:], mode, shortest=True)
        theirs = routino_points(folder, start[2:], end[2:], mode)
        lengths = ours and ours.length_m, theirs and length_m(theirs)
        if all(lengths):
            gaps.append(abs(lengths[0] / lengths[1] - 1))
            detours.append(streets.route(start[2:], end[2:], mode).length_m / ours.length_m - 1)
        if all(lengths) and gaps[-1] <= _TOLERANCE:
            agreeing += 1
        else:
            said = [f"{length:.0f} m" if length else "no route" for length in lengths]
            print(f"  {start[2:]} to {end[2:]}: Wayline {said[0]}, Routino {said[1]}")
            if all(lengths):
                starts_m = distance_m(*ours.stretches[0].points[0], *theirs[0])
                ends_m = distance_m(*ours.stretches[-1].points[-1], *theirs[-1])
                print(f"    The two routes start {starts_m:.0f} m apart, and end {ends_m:.0f} m apart.")
    print(
        f"{mode}: {agreeing} of {len(pairs)} within 2%. Where both found a route ({len(gaps)}), they differ by "
        f"{statistics.median(gaps):.2%} at the median and {max(gaps):.2%} at most. The route that a caller gets is "
        f"{statistics.median(detours):.1%} longer than the shortest, at the median."
    )


def time_routes(streets: StreetMap, pairs: list[list[Corner]], mode: Mode) -> None:
    """As a caller gets them, and then again with the middle of that route closed."""
    open_ms, closed_ms = [], []
    for start, end in pairs:
        began_s = time.perf_counter()
        route = streets.route(start[2:], end[2:], mode)
        open_ms.append(1000 * (time.perf_counter() - began_s))
        if route and route.stretches:
            middle = shapely.LineString([point[::-1] for point in route.stretches[len(route.stretches) // 2].points])
            began_s = time.perf_counter()
            streets.route(start[2:], end[2:], mode, [middle])
            closed_ms.append(1000 * (time.perf_counter() - began_s))
    print(
        f"{mode}: median {np.median(open_ms):.0f} ms, p95 {np.percentile(open_ms, 95):.0f} ms, the first "
        f"{open_ms[0]:.0f} ms; round a closure, p95 {np.percentile(closed_ms, 95):.0f} ms."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("extract", type=Path)
    parser.add_argument("--pairs", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if not shutil.which("routino-router"):
        sys.exit("Install Routino first: apt-get install routino")
    with tempfile.TemporaryDirectory() as folder:
        engine = open_database(f"sqlite:///{folder}/streets.db", create=True)
        began_s = time.perf_counter()
        import_osm(engine, arguments.extract)
        imported_s = time.perf_counter()
        streets = load_streets(engine)
        print(f"Import {imported_s - began_s:.1f} s, loading {time.perf_counter() - imported_s:.2f} s.")
        chance = random.Random(arguments.seed)
        pairs = [chance.sample(streets.corners(), 2) for _ in range(arguments.pairs)]
        prepare_routino(arguments.extract, folder)
        for mode in ("drive", "walk"):
            time_routes(streets, pairs, mode)
            compare(streets, folder, pairs, mode)


if __name__ == "__main__":
    main()
