"""A question's typed meaning, read from the slots' values.

A value may list alternatives ("UA|DL"), start with "!" to rule them out, or with a comparison ("<400").
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Generic, TypeVar

from domains.flights.catalog import Catalog, bare
from domains.shared.air.vocabulary import Vocabulary
from domains.shared.air.windows import Window

ANY = "any"
"""The caller has said that this slot does not matter."""
LISTED = "listed"
"""A price that is wanted, but not limited."""

Goal = Mapping[str, str]
_WEEKDAY_BITS = {"weekdays": 0b0011111, "daily": 0b1111111}
T = TypeVar("T")


@dataclass(frozen=True)
class OneOf(Generic[T]):
    values: frozenset[T]
    negated: bool = False


@dataclass(frozen=True)
class Limit:
    relation: str
    number: int

    @classmethod
    def read(cls, value: str) -> "Limit | None":
        match = re.fullmatch(r"([<>]?=?)(\d+)", value)
        return cls(match[1] or "=", int(match[2])) if match else None


@dataclass(frozen=True)
class Days:
    dates: tuple[date, ...] = ()
    """Any one of these will do."""
    weekdays: int = 0
    """All of these are needed. Bit 0 is Monday."""
    of_arrival: bool = False

    @classmethod
    def read(cls, value: str, of_arrival: bool = False) -> "Days":
        if value in _WEEKDAY_BITS:
            return cls(weekdays=_WEEKDAY_BITS[value])
        return cls(tuple(map(date.fromisoformat, value.split("|"))), of_arrival=of_arrival)

    @property
    def departures(self) -> list[tuple[int | None, date]]:
        """The days on which a flight may leave, each with the nights that it must then take, if that matters."""
        if not self.of_arrival:
            return [(None, day) for day in self.dates]
        return [(nights, day - timedelta(nights)) for day in self.dates for nights in (0, 1, 2)]

    @property
    def only(self) -> date | None:
        return self.dates[0] if len(self.dates) == 1 else None


@dataclass(frozen=True)
class FareTerms:
    cabins: frozenset[str] = frozenset()
    trip: str | None = None
    dollars: Limit | None = None
    codes: frozenset[str] = frozenset()
    unrestricted: bool = False
    required: bool = False
    """A flight must have a fare on these terms to count."""


@dataclass(frozen=True)
class FlightSearch:
    """Which flights and fares a question is about. What is None or empty is left open."""

    origins: frozenset[str] | None = None
    destinations: frozenset[str] | None = None
    via: OneOf[str] | None = None
    days: Days | None = None
    nights: int | None = None
    """How many days after leaving the flight lands."""
    departs: Window | None = None
    arrives: Window | None = None
    airlines: OneOf[str] | None = None
    number: int | None = None
    stops: Limit | None = None
    connections: Limit | None = None
    meals: frozenset[str] = frozenset()
    aircraft: frozenset[str] = frozenset()
    propulsion: str | None = None
    fare: FareTerms = FareTerms()
    rank: str | None = None
    among: frozenset[int] | None = None
    """Keys of flights, where the question is about some already found."""
    cancelled: frozenset[tuple[date, int]] = frozenset()
    """Days of departure and keys of flights that do not count. The finder fills it in."""


def read_search(goal: Goal, vocabulary: Vocabulary, catalog: Catalog) -> FlightSearch:
    said = {slot: value for slot, value in goal.items() if value != ANY}

    def options(slot: str) -> frozenset[str]:
        return frozenset(said[slot].lstrip("!").split("|")) if slot in said else frozenset()

    def airports(slot: str) -> frozenset[str] | None:
        return vocabulary.airports(options(slot)) if slot in said else None

    day = said.get("date") or said.get("arrive_date")
    stops, rank = said.get("stops", ""), said.get("rank")
    needs_fare = rank in ("cheapest", "dearest") or bool(
        {"cabin", "trip", "price", "fare_code", "refundable"} & said.keys()
    )
    return FlightSearch(
        origins=airports("origin"),
        destinations=airports("destination"),
        via=OneOf(vocabulary.airports(options("via")), said["via"][0] == "!") if "via" in said else None,
        days=Days.read(day, "date" not in said) if day else None,
        nights=_nights(said),
        departs=Window.read(said["depart"]) if "depart" in said else None,
        arrives=Window.read(said["arrive"]) if "arrive" in said else None,
        airlines=OneOf(options("airline"), said["airline"][0] == "!") if "airline" in said else None,
        number=int(said["flight_number"]) if "flight_number" in said else None,
        stops=Limit.read(stops),
        connections={"direct": Limit("=", 0), "connecting": Limit(">", 0)}.get(stops),
        meals=options("meal"),
        aircraft=catalog.aircraft[bare(said["aircraft"])][1] if "aircraft" in said else frozenset(),
        propulsion=said.get("propulsion"),
        fare=FareTerms(
            options("cabin"),
            said.get("trip"),
            Limit.read(said.get("price", "")),
            options("fare_code"),
            "refundable" in said,
            needs_fare,
        ),
        rank=rank,
    )


def _nights(goal: Goal) -> int | None:
    leaves, lands = (Days.read(goal[slot]).only if slot in goal else None for slot in ("date", "arrive_date"))
    return (lands - leaves).days if leaves and lands and lands > leaves else None
