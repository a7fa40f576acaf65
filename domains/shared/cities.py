"""The world's cities, from GeoNames (CC BY 4.0). The table is read at first use, and kept as its sorted lines."""

import functools
import gzip
from bisect import bisect_left
from collections.abc import Iterable
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml
from babel import Locale
from numpy.typing import NDArray

from agent.understanding.words import words_of
from db.geo import distance_m
from db.importers.flights import reference

TABLE = Path(__file__).parent / "data" / "cities.tsv.gz"
_SHORT_FORMS = {"saint": "st", "sainte": "ste", "fort": "ft", "mount": "mt"}
_NEAREST_FEW = 40
_CITY_RADIUS_M = 5000


class Place(NamedTuple):
    name: str
    region: str
    """Its state or province, or else its country."""
    country: str
    """An ISO code."""
    lat: float
    lon: float
    zone: str
    people: int = 0
    is_airport: bool = False
    code: str = ""
    """GeoNames' for its region, such as PA."""

    def km_to(self, other: "Place") -> float:
        return distance_m(self.lat, self.lon, other.lat, other.lon) / 1000

    def is_in(self, region: str) -> bool:
        return region in (self.region, countries().get(self.country))


def key_of(name: str | Iterable[str]) -> str:
    """ "Saint Paul" and "St. Paul" have one key, as do "La Crosse" and "Lacrosse"."""
    return "".join(_SHORT_FORMS.get(word, word) for word in (words_of(name) if isinstance(name, str) else name))


def table_key(name: str) -> str:
    """ "Cologne" has the key of "Köln"."""
    key = key_of(name)
    return _city_aliases().get(key, key)


def cities_named(key: str) -> list[Place]:
    """Largest first."""
    lines, start = _lines(), f"{_city_aliases().get(key, key)}\t"
    rest = (lines[at] for at in range(bisect_left(lines, start), len(lines)))
    return sorted(map(_place, takewhile(lambda line: line.startswith(start), rest)), key=lambda city: -city.people)


def cities_of_at_least(people: int, near: Place | None = None, within_degrees: float = 1) -> list[Place]:
    lat, lon, sizes = _figures().T
    is_kept = sizes >= people
    if near:
        is_kept &= (abs(lat - near.lat) <= within_degrees) & (abs(lon - near.lon) <= within_degrees)
    return [_place(_lines()[at]) for at in np.flatnonzero(is_kept)]


def keys_from(letters: str) -> list[str]:
    """Those that begin with any of these letters."""
    lines = _lines()
    spans = (lines[bisect_left(lines, letter) : bisect_left(lines, chr(ord(letter) + 1))] for letter in letters)
    return list(dict.fromkeys(line.partition("\t")[0] for span in spans for line in span))


def place_at(lat: float, lon: float, name: str | None = None) -> Place:
    """A point, in the time zone of the nearest town. Unless named, it is called after the city that it is part of."""
    lats, lons, _ = _figures().T
    squares = (lats - lat) ** 2 + ((lons - lon) * np.cos(np.radians(lat))) ** 2
    near = [_place(_lines()[at]) for at in np.argpartition(squares, _NEAREST_FEW)[:_NEAREST_FEW]]
    meters = {city: distance_m(lat, lon, city.lat, city.lon) for city in near}
    name = name or max(near, key=lambda city: city.people / (meters[city] + _CITY_RADIUS_M) ** 2).name
    return min(near, key=meters.__getitem__)._replace(name=name, lat=round(lat, 4), lon=round(lon, 4), people=0)


def region_named(key: str, *, or_coded: bool = False) -> str | None:
    """A state, a province or a country. `or_coded` also takes a US state's two letters."""
    return _regions().get(key) or (_names()["regions"]["US"].get(key.upper()) if or_coded else None)


@functools.cache
def _lines() -> tuple[str, ...]:
    return tuple(gzip.decompress(TABLE.read_bytes()).decode().split("\n"))


@functools.cache
def _figures() -> NDArray[np.float64]:
    return np.loadtxt(_lines(), delimiter="\t", usecols=(4, 5, 6), comments=None)


def _place(line: str) -> Place:
    _, name, code, country, lat, lon, people, zone = line.split("\t")
    region = _names()["regions"].get(country, {}).get(code) or countries().get(country, country)
    return Place(name, region, country, float(lat), float(lon), zone, int(people), code=code)


@functools.cache
def _names() -> Any:
    names = yaml.load(TABLE.with_name("names.yaml").read_text(encoding="utf-8"), yaml.CBaseLoader)
    names["regions"]["US"] = reference.names()["states"]
    return names


@functools.cache
def countries() -> dict[str, str]:
    names = Locale("en").territories.items()
    return {code: name.partition(" SAR")[0].partition(" (")[0] for code, name in names if code.isalpha()}


@functools.cache
def _regions() -> dict[str, str]:
    names = [*countries().values(), *(name for each in _names()["regions"].values() for name in each.values())]
    aliases = {key_of(alias): name for name, each in _names()["region_aliases"].items() for alias in each}
    return {key_of(name): name for name in names} | aliases


@functools.cache
def _city_aliases() -> dict[str, str]:
    return {key_of(alias): key_of(name) for name, each in _names()["city_aliases"].items() for alias in each}
