"""Scratch databases of the cities, stations and airlines that the corpus's services return, and our values for them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import cycle, permutations
from pathlib import Path

import airportsdata
from rapidfuzz import fuzz
from sgd_corpus import Service
from sqlalchemy import Engine

from db.engine import open_database
from db.importers.flights import reference
from db.importers.flights.dataset import DatasetWriter
from db.importers.gtfs import import_gtfs
from db.importers.skips import SkipLog
from db.schema import flights as schema
from db.transactions import reading, writing
from domains.bus.domain import BusDomain
from domains.flights.domain import FlightsDomain
from domains.flights.meaning import ANY
from domains.shared.air.spoken_names import city_forms
from domains.shared.air.vocabulary import load_vocabulary

_ENDS = {"origin": ("origin", "from"), "destination": ("destination", "to")}


@dataclass
class _Entities:
    terminals: dict[str, str] = field(default_factory=dict)
    """Each city's airport or station, or "" where the corpus names none."""
    airlines: set[str] = field(default_factory=set)


class World:
    """Both domains over one database. Nothing in it comes from what the users typed."""

    def __init__(self, results: Iterable[tuple[Service, Mapping[str, str]]], scratch: Path, aliases: bool) -> None:
        entities = _entities(results)
        engine = open_database(f"sqlite:///{scratch}/travel.db", create=True)
        airports = {city: _airport_code(city, name) for city, name in entities["flights"].terminals.items()}
        self._airlines = {name: _airline_code(name) for name in sorted(entities["flights"].airlines)}
        _store_flights(engine, sorted(airports.values()), self._airlines)
        with reading(engine) as connection:
            vocabulary = load_vocabulary(connection)
        self._cities = {city: vocabulary.city_of[code] for city, code in airports.items()}
        self._city_of_airport = vocabulary.city_of
        other_names = {city: city_forms(city) for city in entities["bus"].terminals}
        for city in other_names.keys() & airports.keys():
            places = vocabulary.places
            other_names[city] |= {*places.forms[places.by_value[self._cities[city]]], (airports[city],)}
        spelled = {city: sorted(map(" ".join, forms)) for city, forms in other_names.items() if aliases}
        import_gtfs(engine, _write_feed(scratch / "feed", entities["bus"].terminals, spelled))
        opened = FlightsDomain.open(engine), BusDomain.open(engine)
        self.domains = {domain.name: domain for domain in opened if domain}

    def value(self, domain: str, slot: str, canonical: str) -> str | None:
        """Our value for theirs. None is no constraint."""
        if slot == "refundable":
            return "yes" if canonical == "True" else None
        if canonical == "dontcare":
            return ANY
        if slot in _ENDS and domain == "flights":
            return self._cities[canonical]
        if slot in ("depart", "return_depart"):
            return f"at {canonical}"
        if slot == "cabin":
            return canonical.lower().removesuffix(" class")
        return self._airlines[canonical] if slot == "airline" else canonical

    def coarsened(self, domain: str, slot: str, value: str) -> str:
        """The corpus labels an airport as its city, and "around five" as five."""
        if slot in ("depart", "return_depart"):
            return value.replace("around ", "at ")
        return self._city_of_airport.get(value, value) if slot in _ENDS and domain == "flights" else value


def _entities(results: Iterable[tuple[Service, Mapping[str, str]]]) -> dict[str, _Entities]:
    entities: dict[str, _Entities] = defaultdict(_Entities)
    for service, row in results:
        found = entities[service.domain]
        found.airlines |= {row["airlines"]} if "airlines" in row else set()
        for theirs, ours in service.slots.items():
            if ours in _ENDS:
                names = [row[key] for key in row if key.startswith(_ENDS[ours]) and key != theirs]
                found.terminals[row[theirs]] = found.terminals.get(row[theirs]) or "".join(names[:1])
    return entities


def _airport_code(city: str, name: str) -> str:
    """Of the reference table's airports for a city of that name, the one whose code or name is most like this."""
    known = airportsdata.load("IATA")
    serving = [
        code
        for code in known
        if any(city in (each, each.removeprefix("New ")) for each, _ in reference.cities_of(code))
    ]
    if not serving:
        raise SystemExit(f"The reference table has no airport for {city}.")
    wanted = name.removesuffix(" International Airport") or f"{city} International"
    return max(serving, key=lambda code: (code == wanted, fuzz.token_set_ratio(wanted, known[code]["name"])))


def _airline_code(name: str) -> str:
    """An airline that the reference table lacks is its own code."""
    known = reference.names()["airlines"]
    return next((code for code, each in known.items() if _letters(each) == _letters(name)), name)


def _letters(name: str) -> str:
    return name.casefold().replace(" ", "")


def _store_flights(engine: Engine, airports: list[str], airlines: Mapping[str, str]) -> None:
    """One daily flight between every two airports. Only names matter, since no turn is answered."""
    times = {"departs_min": 480, "arrives_min": 600, "elapsed_min": 120, "arrival_days_later": 0}
    alike = {"weekdays": schema.EVERY_DAY, "stops": 0, "connections": 0, "is_dual_carrier": False, **times}
    rows = [
        {"id": n, "source_id": str(n), "origin": start, "destination": end, "airline": airline, "number": n}
        | {"designator": f"{airline}{n}", **alike}
        for n, ((start, end), airline) in enumerate(zip(permutations(airports, 2), cycle(airlines.values())), 1)
    ]
    with writing(engine) as connection:
        writer = DatasetWriter(connection, "travel", "ssim")
        writer.insert(schema.airlines, ({"code": code, "name": name} for name, code in airlines.items()))
        writer.finish("travel", {"flights": writer.insert(schema.flights, rows)}, SkipLog())


def _write_feed(folder: Path, stations: Mapping[str, str], aliases: Mapping[str, list[str]]) -> Path:
    """Each city is an area that holds its station, and a daily bus runs between every two."""
    cities = dict(enumerate(sorted(stations)))
    trips = list(permutations(cities, 2))
    tables = {
        "agency": ["agency_name,agency_timezone", "Coaches,America/Los_Angeles"],
        "calendar": [
            "service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date",
            "daily,1,1,1,1,1,1,1,20190101,20191231",
        ],
        "routes": ["route_id,route_short_name,route_type", "all,900,3"],
        "stops": ["stop_id,stop_name,stop_lat,stop_lon"]
        + [f"s{n},{stations[city]},{30 + n / 2},-120" for n, city in cities.items()],
        "areas": ["area_id,area_name,aliases"]
        + [f"a{n},{city},{'|'.join(aliases.get(city, ()))}" for n, city in cities.items()],
        "stop_areas": ["area_id,stop_id"] + [f"a{n},s{n}" for n in cities],
        "trips": ["trip_id,route_id,service_id"] + [f"{start}-{end},all,daily" for start, end in trips],
        "stop_times": ["trip_id,stop_sequence,stop_id,arrival_time,departure_time"]
        + [
            f"{start}-{end},{sequence},s{stop},{clock},{clock}"
            for start, end in trips
            for sequence, stop, clock in ((1, start, "08:00:00"), (2, end, "20:00:00"))
        ],
    }
    folder.mkdir()
    for name, lines in tables.items():
        (folder / f"{name}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
    return folder
