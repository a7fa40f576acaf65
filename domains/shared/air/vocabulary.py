"""The cities, airports and airlines that a database has, and the ways to say them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import yaml
from sqlalchemy import Connection, func, select

from agent.speech.corpus import Classes
from agent.understanding.gazetteer import Gazetteer
from agent.understanding.words import Words, words_of
from db.schema import flights as schema
from domains.shared.air import spoken_names
from domains.shared.air.spoken_names import in_title_case

_NICKNAMES = Path(__file__).parent / "nicknames.yaml"
# Codes and initials count only as spelled: by sound, they are close to everything.
_SHORTEST_BY_SOUND = 4
CITY, AIRLINE = "<city>", "<airline>"
"""The recognizer's classes. An airport or a state may stand where a city does."""
_SHARES = {"city": 1.0, "airport": 0.15, "state": 0.03, "airline": 1.0}


@dataclass(frozen=True)
class Name:
    """Something that callers name. `value` stands for it in a slot."""

    kind: Literal["city", "airport", "state", "airline"]
    value: str
    """A city's or a state's name; an airport's or an airline's code."""
    spoken: str
    flights: int
    airports: frozenset[str] = frozenset()
    cities: frozenset[str] = frozenset()
    """Codes: a city's own, or those of the cities that an airport serves or that a state holds."""


class Names:
    """Names by value and by form. A form belongs to the first kind of thing that claims it."""

    def __init__(self) -> None:
        self.by_value: dict[str, Name] = {}
        self.forms: dict[Name, set[Words]] = defaultdict(set)
        self._by_spelling: dict[str, list[Name]] = defaultdict(list)

    def add(self, name: Name, forms: Iterable[Words], *, shared: bool = True) -> None:
        self.by_value.setdefault(name.value, name)
        for form in forms:
            owners = self._by_spelling["".join(form)]
            if not owners or (shared and owners[0].kind == name.kind and name not in owners):
                owners.append(name)
            if name in owners:
                self.forms[name].add(form)

    def exactly(self, words: Words) -> list[Name]:
        return self._by_spelling.get("".join(words), [])

    def spoken(self, value: str) -> str:
        return self.by_value[value].spoken if value in self.by_value else value

    def holding(self, value: str) -> frozenset[str]:
        """The cities that an airport serves, and the state that it or a city lies in."""
        name = self.by_value[value]
        kinds = {"airport": ("city", "state"), "city": ("state",)}.get(name.kind, ())
        wider = (each for each in self.by_value.values() if each.kind in kinds)
        return frozenset(each.value for each in wider if name.airports and name.airports <= each.airports)

    def busiest(self, kind: str) -> list[Name]:
        names = (name for name in self.by_value.values() if name.kind == kind and name.flights)
        return sorted(names, key=lambda name: (-name.flights, name.value))

    def weighted(self) -> dict[str, float]:
        """How likely each form is to be said. Busy places are, and a name's own form is as likely as all its others."""
        weights: dict[str, float] = defaultdict(float)
        for name, forms in self.forms.items():
            weight = _SHARES[name.kind] * (1 + name.flights) ** 0.5
            weights[name.spoken] += weight
            for form in sorted(forms):
                weights[" ".join(form)] += weight / len(forms)
        return weights

    @cached_property
    def by_sound(self) -> tuple[list[Name], Gazetteer]:
        """Built when the first name is misheard, since it takes the phonemizer."""
        long_forms = {
            name: [form for form in forms if len("".join(form)) >= _SHORTEST_BY_SOUND]
            for name, forms in self.forms.items()
        }
        names = [name for name, forms in long_forms.items() if forms]
        return names, Gazetteer([long_forms[name] for name in names])


@dataclass(frozen=True)
class Vocabulary:
    places: Names
    airlines: Names
    city_of: Mapping[str, str]
    """The spoken name of the city nearest to each airport."""
    zones: Mapping[str, str]
    """Each airport's IANA time zone."""
    positions: Mapping[str, tuple[float, float]]
    """The latitude and longitude of those airports for which they are known."""

    @cached_property
    def home_zone(self) -> str:
        """The time zone that has the most flights."""
        traffic = Counter[str]()
        for airport in self.places.busiest("airport"):
            traffic[self.zones[airport.value]] += airport.flights
        return max(traffic, key=traffic.__getitem__, default="UTC")

    def spoken_names(self) -> Classes:
        return {CITY: self.places.weighted(), AIRLINE: self.airlines.weighted()}

    def airports(self, values: Iterable[str]) -> frozenset[str]:
        """The codes of the airports that any of these places stands for."""
        return frozenset(code for value in values for code in self.places.by_value[value].airports)


def load_vocabulary(connection: Connection) -> Vocabulary:
    flights = schema.flights.c
    traffic: dict[str, int] = defaultdict(int)
    for end in (flights.origin, flights.destination):
        for code, count in connection.execute(select(end, func.count()).group_by(end)):
            traffic[code] += count
    cities, airports, services, states = (
        connection.execute(select(table).order_by(*table.primary_key)).all()
        for table in (schema.cities, schema.airports, schema.airport_services, schema.states)
    )
    state_names = {state.code: in_title_case(state.name) for state in states}
    places = Names()
    _add_cities(places, cities, services, state_names, traffic)
    _add_states(places, cities, state_names)
    home = _home_cities(places, services, airports)
    _add_airports(places, airports, services, home, traffic)
    city_of = {code: city.spoken for code, city in home.items()}
    positions = {airport.code: (airport.lat, airport.lon) for airport in airports if airport.lat is not None}
    return Vocabulary(
        places, _airlines(connection, places), city_of, {airport.code: airport.zone for airport in airports}, positions
    )


def _add_cities(
    places: Names, cities: Sequence[Any], services: Sequence[Any], states: Mapping[str, str], traffic: Mapping[str, int]
) -> None:
    nicknames = yaml.load(_NICKNAMES.read_text(encoding="utf-8"), yaml.BaseLoader)
    served = defaultdict(set)
    for service in services:
        served[service.city].add(service.airport)
    # Two data sets may each have a code of their own for one city.
    namesakes: dict[str, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for city in cities:
        namesakes[in_title_case(city.name)][city.state or city.country or ""].append(city)
    for name, by_region in namesakes.items():
        for region, rows in by_region.items():
            value = name if len(by_region) == 1 else f"{name}, {states.get(region, region)}"
            airports = frozenset(airport for row in rows for airport in served[row.code])
            flights = sum(traffic.get(airport, 0) for airport in airports)
            forms = spoken_names.city_forms(name) | {words_of(nickname) for nickname in nicknames.get(name, ())}
            regions = {words_of(each) for each in (region, states.get(region), rows[0].country) if each}
            forms |= {(*words_of(name), *each) for each in regions}
            places.add(Name("city", value, value, flights, airports, frozenset(row.code for row in rows)), forms)


def _add_states(places: Names, cities: Sequence[Any], states: Mapping[str, str]) -> None:
    towns = [name for name in places.by_value.values() if name.kind == "city"]
    for code, name in states.items():
        codes = frozenset(city.code for city in cities if city.state == code)
        inside = [town for town in towns if town.cities & codes]
        if inside and name not in places.by_value:
            airports = frozenset(airport for town in inside for airport in town.airports)
            places.add(Name("state", name, name, sum(t.flights for t in inside), airports, codes), [words_of(name)])


def _home_cities(places: Names, services: Sequence[Any], airports: Sequence[Any]) -> dict[str, Name]:
    """An airport belongs to the city that it is named for, or else to the nearest."""
    by_code = {code: name for name in places.by_value.values() if name.kind == "city" for code in name.cities}
    titles = {airport.code: f"{airport.name} {airport.location}".casefold() for airport in airports}

    def remoteness(service: Any) -> tuple[int, float]:
        at = titles.get(service.airport, "").find(by_code[service.city].value.split(",")[0].casefold())
        return at if at >= 0 else len(titles.get(service.airport, "")), service.miles or 0

    known = (service for service in services if service.city in by_code)
    return {service.airport: by_code[service.city] for service in sorted(known, key=remoteness, reverse=True)}


def _add_airports(
    places: Names,
    airports: Sequence[Any],
    services: Sequence[Any],
    home: Mapping[str, Name],
    traffic: Mapping[str, int],
) -> None:
    serves = defaultdict(set)
    for service in services:
        serves[service.airport].add(service.city)
    own_forms = {}
    for airport in airports:
        code, core, city = airport.code, spoken_names.airport_core(airport.name), home.get(airport.code)
        town = city.value.split(",")[0] if city else ""
        is_the_citys = bool(city and (core == town or (len(city.airports) == 1 and town in core)))
        spoken = f"{town} airport" if is_the_citys else core
        name = Name("airport", code, spoken, traffic.get(code, 0), frozenset([code]), frozenset(serves[code]))
        own_forms[name] = spoken_names.airport_forms(airport.name, town)
        as_the_citys = spoken_names.with_airport_words({words_of(town)}) if is_the_citys else set()
        places.add(name, {words_of(code), (*words_of(code), "airport"), *as_the_citys})
    # "Washington airport" could be any of the city's.
    for city in dict.fromkeys(home.values()):
        places.add(city, spoken_names.with_airport_words({words_of(city.value.split(",")[0])}))
    for name, forms in own_forms.items():
        places.add(name, forms)


def _airlines(connection: Connection, places: Names) -> Names:
    column = schema.flights.c.airline
    traffic = {row[0]: row[1] for row in connection.execute(select(column, func.count()).group_by(column))}
    airlines, loose_forms = Names(), {}
    for row in connection.execute(select(schema.airlines).order_by(schema.airlines.c.code)):
        name = Name("airline", row.code, spoken_names.airline_name(row.name), traffic.get(row.code, 0))
        sure, loose_forms[name] = spoken_names.airline_forms(row.name)
        airlines.add(name, sure)
    for name in sorted(loose_forms, key=lambda name: -name.flights):
        forms = [form for form in loose_forms[name] if name.flights and not places.exactly(form)]
        airlines.add(name, forms, shared=False)
    return airlines
