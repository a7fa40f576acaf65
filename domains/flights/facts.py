"""Rows about things other than flights and fares: airlines, aircraft, airports, meals, ground transport, codes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Select, and_, func, or_, select

from agent.dialogue.turn import Row
from agent.understanding.when.clock_times import clock
from db.schema import flights as schema
from domains.flights import conditions
from domains.flights.conditions import bases, fares, flights
from domains.flights.finder import MOST_ROWS, Finder, dollars
from domains.flights.meaning import FlightSearch
from domains.shared.air.vocabulary import Name

aircraft, airlines, airports = schema.aircraft.c, schema.airlines.c, schema.airports.c
classes, services, restrictions = schema.booking_classes.c, schema.airport_services.c, schema.restrictions.c


def _described(table: Any, key: str) -> Select[Any]:
    """A reference table's rows, with its code under the name `key`."""
    others = [column for column in table.c if column.name not in ("code", "dataset_id")]
    return select(table.c.code.label(key), *others).order_by(*table.primary_key)


_FARE_CODES = (
    select(bases.code.label("fare_basis"), bases.booking_class, classes.rank, classes.description, bases.cabin)
    .add_columns(bases.season, bases.is_discounted, bases.is_night, bases.weekdays)
    .outerjoin(schema.booking_classes, bases.booking_class == classes.code)
    .order_by(bases.code)
)
_TABLES_OF_CODES = {
    "airline": schema.airlines,
    "airport": schema.airports,
    "restriction": schema.restrictions,
    "aircraft": schema.aircraft,
    "meal": schema.meals,
    "other": schema.code_descriptions,
    "fare": schema.booking_classes,
}


@dataclass(frozen=True)
class Facts:
    finder: Finder

    def _rows(self, query: Select[Any]) -> list[Row]:
        return [dict(row) for row in self.finder.connection.execute(query.limit(MOST_ROWS)).mappings()]

    def airlines(self, search: FlightSearch) -> list[Row]:
        query = _described(schema.airlines, "airline")
        if search != FlightSearch():
            query = query.where(airlines.code.in_(self.finder.of_flights(search, flights.airline)))
        return self._rows(query)

    def tally(self, search: FlightSearch) -> list[Row]:
        """Flights by airline, most first. Those shared between airlines count under none."""
        count = func.count().label("flights")
        query = self.finder.of_flights(search, flights.airline).add_columns(count).group_by(flights.airline)
        return self._rows(query.order_by(count.desc(), flights.airline))

    def aircraft(self, search: FlightSearch) -> list[Row]:
        query = _described(schema.aircraft, "aircraft").where(*conditions.aircraft_conditions(search))
        by_size = search.rank in ("smallest", "largest")
        flown = replace(search, aircraft=frozenset(), propulsion=None, rank=None if by_size else search.rank)
        if flown != FlightSearch():
            sequences = self.finder.of_flights(flown, flights.equipment)
            fleet = select(schema.equipment.c.aircraft).where(schema.equipment.c.sequence.in_(sequences))
            query = query.where(aircraft.code.in_(fleet))
        rows = self._rows(query)
        sizes = [row["seats"] for row in rows if row["seats"]]
        if by_size and sizes:
            return [row for row in rows if row["seats"] == (min if search.rank == "smallest" else max)(sizes)]
        return rows

    def meals(self, search: FlightSearch) -> list[Row]:
        query = _described(schema.meals, "meal")
        if search != FlightSearch():
            query = query.where(schema.meals.c.code.in_(self.finder.of_flights(search, flights.meal_code)))
        return self._rows(query)

    def classes(self, search: FlightSearch) -> list[Row]:
        query = _described(schema.booking_classes, "booking_class").order_by(None).order_by(classes.rank)
        if search != FlightSearch():
            query = query.where(classes.code.in_(self.finder.of_fares(search, bases.booking_class)))
        return self._rows(query)

    def fare_codes(self, search: FlightSearch) -> list[Row]:
        query = _FARE_CODES.where(*conditions.basis_conditions(search.fare))
        if search != FlightSearch(fare=search.fare):
            query = query.where(bases.code.in_(self.finder.of_fares(search, fares.fare_basis).correlate(None)))
        return self._rows(query)

    def restrictions(self, search: FlightSearch) -> list[Row]:
        query = _described(schema.restrictions, "restriction")
        if search.rank in ("cheapest", "dearest"):
            query = query.where(restrictions.code.in_({fare["restriction"] for fare in self.finder.fares(search)}))
        elif search != FlightSearch():
            query = query.where(restrictions.code.in_(self.finder.of_fares(search, fares.restriction)))
        return [_in_words(row) for row in self._rows(query)]

    def stops(self, keys: Iterable[int]) -> list[Row]:
        stop = schema.stops.c
        query = select(stop.flight_id, stop.airport, stop.arrives_min, stop.ground_min)
        rows = self._rows(query.where(stop.flight_id.in_(sorted(keys))).order_by(stop.flight_id, stop.position))
        return [row | {"arrives": clock(row["arrives_min"])} for row in rows]

    def legs(self, search: FlightSearch) -> frozenset[int]:
        """The keys of the nonstops that make up the matching flights."""
        matching = schema.legs.c.flight_id.in_(self.finder.of_flights(search, flights.id))
        return frozenset(self.finder.connection.scalars(select(schema.legs.c.leg_id).where(matching)))

    def ends(self, search: FlightSearch, end: str) -> set[str]:
        """The airports at that end of the matching flights."""
        return set(self.finder.connection.scalars(self.finder.of_flights(search, flights[end]).distinct()))

    def airports(self, codes: Iterable[str] | None) -> list[Row]:
        query = _described(schema.airports, "airport")
        return self._rows(query if codes is None else query.where(airports.code.in_(sorted(codes))))

    def cities(self, served_by: Iterable[str] | None) -> list[Row]:
        query = _described(schema.cities, "city")
        if served_by is not None:
            served = select(services.city).where(services.airport.in_(sorted(served_by)))
            query = query.where(schema.cities.c.code.in_(served))
        return self._rows(query)

    def distances(self, places: Sequence[Name]) -> list[Row]:
        query = select(services.airport, services.city, services.miles, services.direction, services.minutes)
        query = query.where(*_at(schema.airport_services, places))
        return self._rows(query.order_by(services.miles.nulls_last(), services.airport))

    def ground(self, places: Sequence[Name], kinds: Iterable[str]) -> list[Row]:
        ground = schema.ground_services.c
        query = select(ground.transport, ground.city, ground.airport, ground.fare_cents)
        query = query.where(*_at(schema.ground_services, places)).order_by(*schema.ground_services.primary_key)
        rows = self._rows(
            query.where(ground.transport.in_(wanted)) if (wanted := sorted(map(str.upper, kinds))) else query
        )
        return [row | {"fare": dollars(row["fare_cents"])} for row in rows]

    def code(self, kind: str, codes: Sequence[str]) -> list[Row]:
        if kind == "fare" and (rows := self._rows(_FARE_CODES.where(bases.code.in_(codes)))):
            return rows
        table = _TABLES_OF_CODES[kind]
        rows = self._rows(_described(table, "fare_basis" if kind == "fare" else kind).where(table.c.code.in_(codes)))
        return [_in_words(row) for row in rows] if kind == "restriction" else rows

    def average_fares(self, origins: Iterable[str], destinations: Iterable[str], cities: Sequence[str]) -> list[Row]:
        """What passengers paid in the latest period on record. `cities` are the names of the two ends."""
        market, ends = schema.market_fares.c, (sorted(origins), sorted(destinations))
        ways = [
            or_(
                and_(market.airport_1.in_(ends[a]), market.airport_2.in_(ends[b])),
                and_(
                    market.airport_1.is_(None), market.city_1.startswith(cities[a]), market.city_2.startswith(cities[b])
                ),
            )
            for a, b in ((0, 1), (1, 0))
        ]
        query = select(market.source_id.label("market_id"), market.city_1, market.city_2, market.year, market.quarter)
        query = query.add_columns(market.average_cents).where(or_(*ways))
        rows = self._rows(query.order_by(market.year.desc(), market.quarter.desc(), market.daily_passengers.desc()))
        latest = [row for row in rows if (row["year"], row["quarter"]) == (rows[0]["year"], rows[0]["quarter"])]
        return [row | {"average_fare": dollars(row["average_cents"])} for row in latest]


def _at(table: Any, places: Sequence[Name]) -> list[Any]:
    """Between any of the airports and any of the cities named."""
    codes = sorted(place.value for place in places if place.kind == "airport")
    towns = sorted(code for place in places if place.kind != "airport" for code in place.cities)
    return [column.in_(values) for column, values in ((table.c.airport, codes), (table.c.city, towns)) if values]


def _in_words(row: Row) -> Row:
    return {name: ("yes" if value else "no") if isinstance(value, bool) else value for name, value in row.items()}
