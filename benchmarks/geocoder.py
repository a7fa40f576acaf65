"""The geocoder over a made-up region: CPU time to load, memory, and CPU time for a look-up.

.venv/bin/python -m benchmarks.geocoder [--stops 20000] [--names 50000] [--addresses 500000] [--phrases 500]

Memory is what the process grows by. The phrases are all different, so no look-up is answered from memory.
"""

import argparse
import gc
import random
import resource
import time
from pathlib import Path

import numpy as np
from wordfreq import top_n_list

from db.addresses import HOUSE, Houses
from db.landmarks import Landmark
from db.transit import Stop
from domains.shared.places.addresses import AddressBook
from domains.shared.places.channel import SPOKEN, TYPED
from domains.shared.places.geocoder import Geocoder
from domains.shared.places.stops import Stops
from domains.shared.places.survey import survey

_BLOCK_DEGREES, _STOPS_A_STREET = 0.003, 7
_MAJOR = ("Hospital", "College", "Library", "Museum", "Station", "Mall")
_MINOR = ("Cafe", "Pharmacy", "Market", "Bank", "School", "Church", "Hotel", "Park", "Bar")


def region(stop_count: int, name_count: int, address_count: int):
    """A grid whose streets change name every few blocks, with a stop each way at each corner."""
    chance, side = random.Random(1), int((stop_count / 2) ** 0.5)
    words = [word.title() for word in top_n_list("en", 40_000)[3000:] if word.isalpha() and word.isascii()]
    named: dict[tuple[str, int, int], str] = {}

    def street(type: str, line: int, along: int) -> str:
        return named.setdefault((type, line, along // _STOPS_A_STREET), f"{chance.choice(words)} {type}")

    def at(row: float, column: float) -> tuple[float, float]:
        return 41.5 + row * _BLOCK_DEGREES, -88 + column * _BLOCK_DEGREES

    stops, landmarks, houses = {}, [], []
    for id in range(stop_count):
        row, column = divmod(id // 2, side)
        name = f"{street('St', row, column)} & {street('Ave', column, row)}"
        stops[id] = Stop(id, 1, str(id), None, name, None, *at(row + id % 2 / 20, column), None, False, "")
    for _ in range(name_count):
        kind = chance.choice(_MAJOR if chance.random() < 0.05 else _MINOR)
        name = " ".join([*chance.sample(words, chance.choice((1, 2))), kind])
        landmarks.append(Landmark(name, (), kind.lower(), *at(chance.random() * side, chance.random() * side)))
    each = address_count // len(named)
    for (type, line, stretch), name in named.items() if each else ():
        along = ((stretch + number / each) * _STOPS_A_STREET for number in range(each))
        points = (at(line, place) if type == "St" else at(place, line) for place in along)
        houses.append(Houses(name, "", np.array([(n + 1, *point) for n, point in enumerate(points)], HOUSE)))
    return stops, landmarks, houses


def load(stops, landmarks, houses) -> Geocoder:
    served = Stops(stops, dict.fromkeys(stops, 50))
    return Geocoder(*survey(served, landmarks), AddressBook(houses, landmarks, served))


def resident_mb() -> float:
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for option, default in {"stops": 20_000, "names": 50_000, "addresses": 500_000, "phrases": 500}.items():
        parser.add_argument(f"--{option}", type=int, default=default)
    given, chance = parser.parse_args(), random.Random(2)
    # Libraries and word lists load once for the whole program.
    load(*region(50, 50, 50)).find("nowhere at all", SPOKEN)
    stops, landmarks, houses = region(given.stops, given.names, given.addresses)
    before_mb, began_s = resident_mb(), time.process_time()
    geocoder = load(stops, landmarks, houses)
    took_s = time.process_time() - began_s
    print(f"{len(geocoder.all):,} places: loading {took_s:.1f} s, {resident_mb() - before_mb:.0f} MB")

    def with_a_slip(name: str) -> str:
        at = chance.randrange(1, len(name.split()[0]) + 1)
        return name[:at] + chance.choice("aeio") + name[at:]

    kinds = {
        "corners": [stop.name.replace("&", "and") for stop in stops.values()][::2],
        "names": [landmark.name for landmark in landmarks],
        "addresses": [f"{chance.choice(row.houses['number'])} {row.street}" for row in houses],
    }
    for label, channel in {"typed": TYPED, "spoken": SPOKEN}.items():
        every = []
        for kind, names in kinds.items():
            picked, times_ms, found = chance.sample(names, min(len(names), given.phrases // len(kinds))), [], 0
            for number, name in enumerate(picked):
                phrase, began_s = with_a_slip(name) if number % 2 and name[0].isalpha() else name, time.process_time()
                found += bool(geocoder.find(phrase, channel))
                times_ms.append(1000 * (time.process_time() - began_s))
            every += times_ms
            if picked:
                print(f"{label} {kind}: p95 {np.percentile(times_ms, 95):.1f} ms; {found} of {len(picked)} found")
        print(f"{label}: median {np.median(every):.1f} ms, p95 {np.percentile(every, 95):.1f} ms")


if __name__ == "__main__":
    main()
