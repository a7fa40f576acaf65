"""Invents the sample's nonstops from each airline's hubs, and finds the connections between them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any

from db.geo import distance_m
from db.importers.flights import reference
from db.importers.flights.fields import DAY_MIN
from db.sample.chance import draw

_METERS_PER_MILE = 1609.344
_TAXI_MIN = 35
_MILES_PER_MIN = 8
_MEDIUM_MILES, LONG_MILES = 500, 2000
_FIRST_DEPARTURE_MIN = 6 * 60
_RED_EYE_MIN = 22 * 60
_LAYOVER_MIN = range(45, 150)
_LONGEST_DETOUR = 1.6
_DETOUR_ALLOWANCE_MILES = 350
_MOST_CONNECTIONS = 3


@dataclass(frozen=True)
class Nonstop:
    """`arrives_min` runs past a day for an overnight flight."""

    airline: str
    number: int
    origin: str
    destination: str
    departs_min: int
    arrives_min: int
    elapsed_min: int
    days: str
    aircraft: str


def miles_between(origin: str, destination: str) -> int:
    one, other = reference.airport(origin), reference.airport(destination)
    return round(distance_m(one["lat"], one["lon"], other["lat"], other["lon"]) / _METERS_PER_MILE)


def nonstops(airlines: dict[str, Any], utc_hours: dict[str, int]) -> Iterator[Nonstop]:
    for airline, plan in airlines.items():
        numbers = count(100)
        for hub, spokes in plan["hubs"].items():
            for spoke in spokes.split():
                for origin, destination in ((hub, spoke), (spoke, hub)):
                    miles = miles_between(origin, destination)
                    zone_change = 60 * (utc_hours[destination] - utc_hours[origin])
                    elapsed = 5 * round((_TAXI_MIN + miles / _MILES_PER_MIN) / 5)
                    aircraft = plan["fleet"][(miles >= _MEDIUM_MILES) + (miles >= LONG_MILES)]
                    for departs in _departures(miles, elapsed + zone_change, airline, origin, destination):
                        number = next(numbers)
                        days = "DAILY" if draw(8, airline, number, "days") else "NOT SA"
                        times = departs, departs + elapsed + zone_change, elapsed
                        yield Nonstop(airline, number, origin, destination, *times, days, aircraft)


def _departures(miles: int, clock_min: int, *route: str) -> list[int]:
    """Spread over the day so that all land by midnight. A long flight eastward also leaves late at night."""
    flights = 4 if miles < LONG_MILES / 2 else 3
    spacing = (min(_RED_EYE_MIN, DAY_MIN - clock_min) - _FIRST_DEPARTURE_MIN) // flights // 5
    times = [_FIRST_DEPARTURE_MIN + 5 * (n * spacing + draw(spacing * 2 // 3, *route, n)) for n in range(flights)]
    is_eastward = clock_min > miles / _MILES_PER_MIN + 2 * 60
    return [*times, _RED_EYE_MIN + 5 * draw(18, *route)] if miles >= LONG_MILES and is_eastward else times


def connections(flights: list[Nonstop]) -> Iterator[tuple[Nonstop, Nonstop]]:
    """The quickest few changes of plane that each airline offers where it has no nonstop."""
    leaving = defaultdict(list)
    for flight in flights:
        leaving[flight.airline, flight.origin].append(flight)
    direct = {(flight.airline, flight.origin, flight.destination) for flight in flights}
    options = defaultdict(list)
    for first in flights:
        for second in leaving[first.airline, first.destination]:
            market = first.airline, first.origin, second.destination
            fits = second.departs_min - first.arrives_min in _LAYOVER_MIN
            if fits and market not in direct and _is_on_the_way(first.origin, second.origin, second.destination):
                options[market].append((first, second))
    for pairs in options.values():
        yield from sorted(pairs, key=lambda pair: pair[1].arrives_min - pair[0].departs_min)[:_MOST_CONNECTIONS]


def _is_on_the_way(origin: str, hub: str, destination: str) -> bool:
    direct = miles_between(origin, destination)
    flown = miles_between(origin, hub) + miles_between(hub, destination)
    return direct > _DETOUR_ALLOWANCE_MILES / 2 and flown <= _LONGEST_DETOUR * direct + _DETOUR_ALLOWANCE_MILES
