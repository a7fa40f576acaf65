"""The fare of a journey that was found, or of any ride on some routes."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import groupby
from typing import NamedTuple

from db.transit import Route, Stop
from domains.bus.fares.legs import FareLeg, Money, total
from domains.bus.fares.riders import categories_of
from domains.bus.fares.table import FareTable
from domains.bus.ridden import Ridden
from domains.bus.timetable import Timetable


class Quote(NamedTuple):
    """A price for each way to pay that makes a difference, by its name, cheapest first."""

    prices: list[tuple[str, Money]]
    category: str = ""
    """As the feed names it. Empty for the regular fare."""


def for_journey(timetable: Timetable, rides: Sequence[Ridden], rider: str | None) -> list[Quote]:
    """Each feed's legs are paid for apart. Empty if the fare is not known, or the feed has none for the rider."""
    parts = []
    for feed, own in groupby(rides, lambda ride: ride.run.feed.id):
        table, legs = timetable.facts.fares(feed), [_leg(timetable, ride) for ride in own]
        parts.append(_quotes(table, legs, rider) if table else [])
    if len(parts) == 1 or not all(parts):
        return parts[0] if len(parts) == 1 else []
    is_plain = all(len(quotes) == 1 == len(quotes[0].prices) for quotes in parts)
    whole = total([quotes[0].prices[0][1] for quotes in parts]) if is_plain else None
    return [Quote([("", whole)], parts[0][0].category)] if whole else []


def for_any_ride(timetable: Timetable, routes: Sequence[Route], rider: str | None) -> list[Quote]:
    """Empty unless every ride on the routes costs the same."""
    found = []
    for route in routes:
        table, leg = timetable.facts.fares(route.feed), any_ride_on(route)
        found.append([] if table is None or table.depends_on_the_trip(leg) else _quotes(table, [leg], rider))
    return found[0] if found and all(each == found[0] for each in found) else []


def price_range(timetable: Timetable, routes: Sequence[Route]) -> list[Money]:
    """The lowest and the highest regular fare that the feed gives for one ride."""
    tables = ((route, timetable.facts.fares(route.feed)) for route in routes)
    prices = sorted({price for route, table in tables if table for price in table.prices_on(any_ride_on(route))})
    return list(dict.fromkeys([prices[0], prices[-1]])) if len({price.currency for price in prices}) == 1 else []


def for_a_transfer(timetable: Timetable, routes: Sequence[Route]) -> tuple[Money, int | None] | None:
    """What a prompt change of vehicle adds, and for how many seconds, if that is the same among all the routes."""
    found = set[tuple[Money, int | None] | None]()
    if not for_any_ride(timetable, routes, None) or len({route.feed for route in routes}) > 1:
        return None
    table = timetable.facts.fares(routes[0].feed)
    assert table
    for route, other in zip(routes, [*routes[1:], routes[0]], strict=True):
        first, later = any_ride_on(route), datetime.min + timedelta(minutes=1)
        second = replace(any_ride_on(other), departs=later, arrives=later)
        one, two = (min(table.price(legs).values(), default=None) for legs in ([first], [first, second]))
        if not (one and two):
            return None
        limit_s = table.transfer_limit_s(first) if two.amount < 2 * one.amount else None
        found.add((Money(two.amount - one.amount, one.currency), limit_s))
    return found.pop() if len(found) == 1 else None


def any_ride_on(route: Route) -> FareLeg:
    return FareLeg(route.source_id, route.agency_id or "")


def _quotes(table: FareTable, legs: Sequence[FareLeg], rider: str | None) -> list[Quote]:
    quotes, tariff = [], table.tariff
    for category in categories_of(tariff, rider) if rider else [""]:
        names = {price: medium for medium, price in sorted(table.price(legs, category).items(), reverse=True)}
        prices = [
            (table.medium_name(medium) if len(names) > 1 else "", price) for price, medium in sorted(names.items())
        ]
        quotes += [Quote(prices, category and tariff.categories[category].name)] if prices else []
    return quotes


def _leg(timetable: Timetable, ride: Ridden) -> FareLeg:
    def station(stop: Stop) -> str:
        return "" if stop.parent is None else timetable.network.stops[stop.parent].source_id

    return replace(
        any_ride_on(ride.run.route),
        stops=tuple(stop.source_id for stop in ride.stops),
        departs=datetime.fromisoformat(ride.leg["departs"]),
        arrives=datetime.fromisoformat(ride.leg["arrives"]),
        stays_aboard=ride.leg["stays_aboard"],
        stations=(station(ride.stops[0]), station(ride.stops[-1])),
    )
