"""Writes the flight sample as ATIS tables, so that it goes through the importer that real ones do."""

import csv
import io
import tomllib
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path, PurePosixPath
from typing import Any

from db.importers.csv_tables import CsvTables
from db.importers.flights import reference
from db.importers.flights.atis import store_tables
from db.importers.flights.atis_tables import TABLES
from db.importers.flights.dataset import DatasetWriter
from db.importers.flights.fields import DAY_MIN
from db.importers.progress import no_progress
from db.importers.source import SourceFile
from db.sample.chance import draw
from db.sample.flight_schedule import LONG_MILES, Nonstop, connections, miles_between, nonstops
from db.schema import flights

_CODESHARE_OFFSET = 6000
_SNACK_FROM_MIN, _MEAL_FROM_MIN = 80, 150
_MINIMUM_CONNECTION_MIN = 45
_CONNECTION_DISCOUNT = 0.88


def store_flight_sample(dataset: DatasetWriter, digest: str) -> None:
    sample = _Sample(tomllib.loads(Path(__file__).with_name("flights.toml").read_text(encoding="utf-8")))
    tables = CsvTables({each.file: _as_file(each.file, sample.rows[each.file[:-4]]) for each in TABLES}, no_progress)
    keys = store_tables(dataset, tables)["FLIGHT.TAB"]
    # ATIS has no table for these.
    shared = ({"flight_id": keys[key], "airline": airline, "number": n} for key, airline, n in sample.codeshares)
    dataset.insert(flights.codeshares, shared)
    dataset.finish(digest, {}, tables.skips)


class _Sample:
    def __init__(self, plan: dict[str, Any]) -> None:
        self._plan = plan
        self.rows: dict[str, list[Sequence[object]]] = defaultdict(list, plan["tables"])
        self.codeshares: list[tuple[str, str, int]] = []
        self._fares: dict[tuple[str, str, str], list[int]] = {}
        self._keys: dict[Nonstop, int] = {}
        utc_hours = self._add_places()
        self.rows["AIRLINE"] = [(code, reference.names()["airlines"][code], "") for code in plan["airlines"]]
        direct = list(nonstops(plan["airlines"], utc_hours))
        for flight in direct:
            self._keys[flight] = self._add_flight(flight)
            if partner := plan["airlines"][flight.airline].get("partner"):
                self.codeshares.append((str(self._keys[flight]), partner, flight.number + _CODESHARE_OFFSET))
        for pair in connections(direct):
            self._add_flight(*pair)
        self.rows["EQP_SEQ"] = list(dict.fromkeys(self.rows["EQP_SEQ"]))

    def _add_places(self) -> dict[str, int]:
        """Returns each airport's hours from UTC, in winter."""
        cities, hours = self._plan["cities"], {code: hours for code, _, hours in self._plan["tables"]["TIMEZONE"]}
        states = reference.names()["states"]
        self.rows["CITY"] = [(code, name, state, "USA", zone) for code, (name, state, zone) in cities.items()]
        self.rows["STATE"] = [(code, states[code], "USA") for code in sorted({city[1] for city in cities.values()})]
        utc_hours = {}
        for code, airport in self._plan["airports"].items():
            name, state, zone = cities[next(iter(airport["serves"]))]
            utc_hours[code] = hours[zone]
            where = f"{name}, {states[state]}", state, "USA", zone
            self.rows["AIRPORT"].append((code, airport["name"], *where, _MINIMUM_CONNECTION_MIN))
            for city, (miles, direction) in airport["serves"].items():
                self.rows["AIRPTSVC"].append((city, code, miles, direction, 5 * round((10 + 1.3 * miles) / 5)))
                prices = {"TAXI": 12 + 2 * miles, "LIMOUSINE": 45 + 3 * miles, "RENTAL CAR": ""}
                if airport.get("rail"):
                    prices["RAPID TRANSIT"] = 2 + miles // 4
                self.rows["GRND_SVC"] += [(city, code, transport, price) for transport, price in prices.items()]
        return utc_hours

    def _add_flight(self, *legs: Nonstop) -> int:
        first, last = legs[0], legs[-1]
        key, changes = 100_001 + len(self.rows["FLIGHT"]), len(legs) - 1
        days = next((leg.days for leg in legs if leg.days != "DAILY"), "DAILY")
        equipment = "/".join(leg.aircraft for leg in legs)
        elapsed = sum(leg.elapsed_min for leg in legs)
        for position, (before, after) in enumerate(pairwise(legs), 1):
            ground = after.departs_min - before.arrives_min
            elapsed += ground
            arrival = _hhmm(before.arrives_min), before.airline, before.number
            departure = _hhmm(after.departs_min), after.airline, after.number
            self.rows["FLT_STOP"].append((key, position, days, after.origin, *arrival, *departure, ground))
        journey = days, first.origin, last.destination, _hhmm(first.departs_min), _hhmm(last.arrives_min)
        names = "/".join(f"{leg.airline}{leg.number}" for leg in legs), first.airline, "" if changes else first.number
        meal = _meal(max(legs, key=lambda leg: leg.elapsed_min))
        self.rows["FLIGHT"].append((key, *journey, *names, equipment, meal, changes, changes, "NO", elapsed))
        self.rows["FLT_LEG"] += [(key, at, self._keys.get(leg, key)) for at, leg in enumerate(legs, 1)]
        self.rows["EQP_SEQ"] += [(equipment, leg.aircraft) for leg in legs]
        market = first.airline, first.origin, last.destination
        if market not in self._fares:
            self._fares[market] = self._add_fares(*market, _CONNECTION_DISCOUNT if changes else 1)
        # The cheapest fare, which is listed last, is sold out on every other flight.
        on_sale = self._fares[market][: None if draw(2, key, "sold out") else -1]
        self.rows["FLT_FARE"] += [(key, fare) for fare in on_sale]
        return key

    def _add_fares(self, airline: str, origin: str, destination: str, discount: float) -> list[int]:
        miles = miles_between(origin, destination)
        full = (130 + 0.14 * miles + draw(70, airline, *sorted((origin, destination)))) * discount
        not_sold = "FC" if self._plan["airlines"][airline].get("one_cabin") else "C" if miles < LONG_MILES else ""
        keys = []
        for basis, (share, restriction, needs_return) in self._plan["fares"].items():
            if basis not in not_sold:
                keys.append(700_001 + len(self.rows["FARE"]))
                dollars = round(full * share)
                fare = origin, destination, basis, airline, restriction, dollars, 2 * dollars, needs_return
                self.rows["FARE"].append((keys[-1], *fare))
        return keys


def _meal(leg: Nonstop) -> str:
    if leg.elapsed_min < _MEAL_FROM_MIN:
        return "S" if leg.elapsed_min >= _SNACK_FROM_MIN else ""
    hour = leg.departs_min // 60
    return "B" if hour < 10 else "L" if hour < 15 else "D" if hour < 21 else "S"


def _hhmm(minutes: int) -> str:
    return "{:02}{:02}".format(*divmod(minutes % DAY_MIN, 60))


def _as_file(name: str, rows: list[Sequence[object]]) -> SourceFile:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    content = text.getvalue().encode()
    return SourceFile(PurePosixPath(name), len(content), partial(io.BytesIO, content))
