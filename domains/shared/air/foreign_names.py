"""A database's cities, airports and airlines as speakers of another language call them."""

import functools
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from agent.understanding.languages.names import Names
from agent.understanding.words import words_of
from domains.shared.air.vocabulary import Name, Vocabulary
from domains.shared.city_names import city_names

_TABLES = Path(__file__).with_suffix(".yaml")
_FLIGHT = re.compile(r"(?:(?P<airline>.+) )?(?P<number>\d+)")


def names_in(vocabulary: Vocabulary, language: str) -> Names:
    """Also says "Delta 655 and 1541" and "Chicago O'Hare".

    In Spanish, an airport that is called after its city comes with its article: "el aeropuerto de Denver".
    """
    if language not in _tables():
        return Names()
    names = _ForeignNames(vocabulary, _tables()[language], city_names(language))
    return Names(names.heard, names.say)


@functools.cache
def _tables() -> dict[str, Any]:
    return dict(yaml.load(_TABLES.read_text(encoding="utf-8"), yaml.CBaseLoader))


class _ForeignNames:
    def __init__(self, vocabulary: Vocabulary, table: Mapping[str, Any], cities: Mapping[str, Sequence[str]]) -> None:
        self._vocabulary, self._table, self._cities = vocabulary, table, cities
        self.heard: dict[str, str] = {}
        self._places: dict[str, str] = {}
        self._airlines: dict[str, str] = {}
        adders = {"city": self._add_city, "state": self._add_state, "airport": self._add_airport}
        for place in vocabulary.places.by_value.values():
            adders[place.kind](place)
        for airline in vocabulary.airlines.by_value.values():
            self._add_airline(airline)

    def say(self, text: str) -> str:
        flights = [_FLIGHT.fullmatch(each) for each in text.split(" and ")]
        if all(flights) and flights[0] and flights[0]["airline"] in self._airlines:
            return str(self._table["and"]).join(self._flight(flight) for flight in flights if flight)
        return self._airlines.get(text) or self._places.get(text) or self._official(text)

    def _official(self, text: str) -> str:
        """ "Logan International, Boston"."""
        title, _, city = text.partition(", ")
        named = self._vocabulary.places.exactly(words_of(title)) if title.endswith(" International") else []
        return ", ".join(self._places.get(each, each) for each in (named[0].spoken, city) if each) if named else text

    def _flight(self, flight: re.Match[str]) -> str:
        airline = flight["airline"] or ""
        return f"{self._airlines.get(airline, airline)} {flight['number']}".strip()

    def _hear(self, theirs: Iterable[str], ours: str) -> None:
        for name in theirs:
            self.heard.setdefault(name, ours)

    def _filled(self, pattern: str, names: Iterable[str]) -> list[str]:
        return [each.replace("*", name) for name in names for each in self._table[pattern]]

    def _towns(self, town: str) -> Sequence[str]:
        return self._cities.get(town) or [town]

    def _add_city(self, city: Name) -> None:
        town, _, region = city.value.partition(", ")
        towns, regions = self._towns(town), self._table["states"].get(region, [region])
        self._places.setdefault(town, towns[0])
        self._hear(self._cities.get(town, ()), town)
        self._hear(self._filled("city_airport", (*towns, town)), f"{town} airport")
        if region:
            self._places[city.spoken] = f"{towns[0]}, {regions[0]}"
            self._hear((f"{each} {name}" for each in regions for name in towns), city.value)
            self._hear((f"{name} {each}" for each in regions for name in towns), city.value)

    def _add_state(self, state: Name) -> None:
        if names := self._table["states"].get(state.value):
            self._places.setdefault(state.spoken, names[0])
            self._hear(names, state.value)

    def _add_airport(self, airport: Name) -> None:
        city = self._vocabulary.city_of.get(airport.value, "")
        town, own = city.partition(",")[0], self._table["airports"].get(airport.value, [])
        towns, ours = self._towns(town), f"{airport.value} airport"
        is_the_citys = airport.spoken == f"{town} airport"
        said = own[0] if own else self._filled("city_airport", towns)[0] if is_the_citys else airport.spoken
        self._places.setdefault(airport.spoken, said)
        self._places.setdefault(f"{town} {airport.spoken}", f"{towns[0]} {said}")
        names = [*own, *([] if is_the_citys else [airport.spoken])]
        self._hear([*own, *self._filled("own_airport", names), *(f"{a} {b}" for a in towns for b in own)], ours)

    def _add_airline(self, airline: Name) -> None:
        own = self._table["airlines"].get(airline.spoken, [])
        self._airlines[airline.spoken] = own[0] if own else airline.spoken
        self._hear([*own, *self._filled("own_airline", (*own, airline.spoken))], f"{airline.spoken} airlines")
