"""CPU time of the journey search alone, beside that of ferrobus (Rust) on the same queries.

pip install ferrobus
.venv/bin/python -m benchmarks.journey_search FEED.zip 2025-10-07

ferrobus needs a street map, so it is given straight footways between neighboring stops, and along each route.
"""

import argparse
import random
import re
import statistics
import tempfile
import time
import zipfile
from collections import defaultdict
from collections.abc import Callable
from datetime import date
from functools import partial
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from types import ModuleType

import osmium

from db.engine import open_database
from db.importers.gtfs import import_gtfs
from db.timetable import service_day_start
from db.transit import Network, load_network
from domains.bus.routing.planner import MOST_RIDES, SLACK_S, Planner
from domains.bus.routing.preferences import Preferences
from domains.bus.routing.walks import WALK_TO_CHANGE_M, WALK_TO_STOP_M, WalkMap

WALKING_M_PER_S = 1.4


def write_footways(network: Network, path: Path) -> None:
    walks = WalkMap(network.stops)
    starts, ends, _ = walks.between_buses()
    pairs = {pair for pair in zip(starts.tolist(), ends.tolist(), strict=True) if pair[0] < pair[1]}
    pairs |= {pair for pattern in network.patterns.values() for pair in pairwise(walks.nodes(pattern.stops).tolist())}
    with osmium.SimpleWriter(path) as writer:
        for key, stop in network.stops.items():
            writer.add_node(osmium.osm.mutable.Node(id=walks.node[key], location=(stop.lon, stop.lat)))
        for number, pair in enumerate(sorted(pairs), 1):
            writer.add_way(osmium.osm.mutable.Way(id=number, nodes=list(pair), tags={"highway": "footway"}))


def range_of(ferrobus: ModuleType, *arguments: object) -> object:
    return ferrobus.range_multimodal_routing(*arguments).travel_times()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("feed", type=Path, help="a GTFS zip file with no folder in it")
    parser.add_argument("day", type=date.fromisoformat)
    parser.add_argument("--count", type=int, default=200)
    arguments = parser.parse_args()
    ferrobus, engine = import_module("ferrobus"), open_database("sqlite://", create=True)
    import_gtfs(engine, arguments.feed)
    network = load_network(engine)
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(arguments.feed) as feed:
        feed.extractall(scratch)
        # ferrobus refuses an hour of one digit.
        times_file = Path(scratch, "stop_times.txt")
        times_file.write_text(re.sub(r", ?(\d:)", r",0\1", times_file.read_text()))
        write_footways(network, streets := Path(scratch, "footways.osm.pbf"))
        peer = ferrobus.create_transit_model(
            str(streets), [scratch], arguments.day, int(WALK_TO_CHANGE_M / WALKING_M_PER_S)
        )
    planner, rng = Planner(engine, network), random.Random(0)
    midnight = service_day_start(arguments.day, network.feeds[min(network.feeds)].zone)
    served = sorted({stop for pattern in network.patterns.values() for stop in pattern.stops})
    cpu_ms, found = defaultdict(list), defaultdict[str, int](int)
    for number in range(arguments.count + 1):
        stops, start = [network.stops[key] for key in rng.sample(served, 2)], rng.randrange(7 * 3600, 18 * 3600)
        walk_s = int(WALK_TO_STOP_M / WALKING_M_PER_S)
        points = [ferrobus.create_transit_point(stop.lat, stop.lon, peer, walk_s) for stop in stops]
        ends, period = [frozenset([stop.id]) for stop in stops], (start, start + SLACK_S)
        searches: dict[str, Callable[[], object]] = {
            "Wayline, a range with changes and walking as criteria": partial(
                planner.journeys,
                ends[0],
                ends[1],
                midnight + start,
                midnight + 28 * 3600,
                preferences=Preferences("fastest"),
            ),
            "ferrobus, one earliest arrival": partial(ferrobus.find_route, peer, *points, start, MOST_RIDES - 1),
            "ferrobus, a range": partial(range_of, ferrobus, peer, *points, period, MOST_RIDES - 1),
        }
        for name, search in searches.items():
            started = time.process_time()
            result = search()
            # The first query loads the day.
            if number:
                cpu_ms[name].append(1000 * (time.process_time() - started))
                found[name] += bool(result)
    for name, times in cpu_ms.items():
        median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"{name}: median {median:.1f} ms, p95 {p95:.1f} ms; a journey for {found[name]} of {len(times)}")


if __name__ == "__main__":
    main()
