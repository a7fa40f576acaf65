"""What is generally known about airports and airlines, for sources that give only their codes."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import airportsdata
from babel import Locale

from db.importers.skips import BadRow


@cache
def _airports() -> dict[str, airportsdata.Airport]:
    return airportsdata.load("IATA")


@cache
def _metropolitan_names() -> dict[str, str]:
    return {code: area["name"] for area in airportsdata.load_iata_macs().values() for code in area["airports"]}


@cache
def names() -> dict[str, dict[str, Any]]:
    """The tables `cities`, `airlines`, `aircraft` and `states`, each by code."""
    return tomllib.loads(Path(__file__).with_name("reference.toml").read_text(encoding="utf-8"))


def known_airport(code: str) -> airportsdata.Airport | None:
    return _airports().get(code)


def airport(code: str) -> airportsdata.Airport:
    """Airports close and codes change, so an unknown one is no fault of the file."""
    if known := known_airport(code):
        return known
    raise BadRow("an airport is not in the reference table, so its time zone is unknown", code, is_fault=False)


def state_of(code: str) -> str | None:
    known = airport(code)
    codes = {name: state for state, name in names()["states"].items()}
    return codes.get(known["subd"]) if known["country"] == "US" else None


def country_of(code: str) -> str:
    country = airport(code)["country"]
    return "USA" if country == "US" else str(Locale("en").territories.get(country, country))


def cities_of(code: str) -> list[tuple[str, str | None]]:
    """The name and state of each city that an airport serves."""
    if listed := names()["cities"].get(code):
        return [(city[:-4], city[-2:]) for city in listed]
    known = airport(code)
    city = _metropolitan_names().get(code) or known["city"] or known["name"]
    return [(name.strip(), state_of(code)) for name in city.split("/") if name.strip()]
