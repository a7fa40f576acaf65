"""Compiling a meaning to SQL conditions. Every value is bound."""

import operator
from collections.abc import Callable, Iterator
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Select, and_, false, func, or_, select

from db.schema import flights as schema
from domains.flights.meaning import Days, FareTerms, FlightSearch, Limit
from domains.shared.air.windows import Window

Condition = ColumnElement[bool]
flights, fares, bases, links = schema.flights.c, schema.fares.c, schema.fare_bases.c, schema.fare_links.c

_COMPARISONS: dict[str, Callable[[Any, Any], Condition]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}
FARES_WITH_BASES = schema.fares.outerjoin(schema.fare_bases, fares.fare_basis == bases.code)
_IS_FOR_SALE = flights.traffic_restriction.is_(None) | flights.traffic_restriction.not_in(schema.NO_LOCAL_TRAFFIC)


def flight_conditions(search: FlightSearch) -> list[Condition]:
    """Everything but the rank. Flights that were already found, or are legs of those, need not be for sale."""
    conditions = [*schedule_conditions(search), *([_IS_FOR_SALE] if search.among is None else [])]
    return [*conditions, fares_of_flight(search, fares.id).exists()] if search.fare.required else conditions


def schedule_conditions(search: FlightSearch) -> Iterator[Condition]:
    """What the search asks of a flight whatever its fares."""
    for column, values in (
        (flights.id, search.among),
        (flights.origin, search.origins),
        (flights.destination, search.destinations),
    ):
        if values is not None:
            yield column.in_(sorted(values))
    if search.via:
        stop = schema.stops.c
        calls = select(stop.position).where(stop.flight_id == flights.id, stop.airport.in_(sorted(search.via.values)))
        yield ~calls.exists() if search.via.negated else calls.exists()
    if search.days:
        yield _runs(search, search.days)
    if search.days and search.departs and len(search.days.dates) == len(search.departs.choices) > 1:
        # "Wednesday evening or Thursday morning"
        pairs = zip(search.days.dates, search.departs.choices, strict=True)
        yield or_(*(and_(_leaves_on(search, day), _within(flights.departs_min, window)) for day, window in pairs))
    if search.nights is not None:
        yield flights.arrival_days_later == search.nights
    for column, window in ((flights.departs_min, search.departs), (flights.arrives_min, search.arrives)):
        if window:
            yield _within(column, window)
    yield from _carrier(search)
    for column, limit in ((flights.stops, search.stops), (flights.connections, search.connections)):
        if limit:
            yield _compare(column, limit)
    if search.meals:
        wanted = [schema.meals.c.description == meal.upper() for meal in sorted(search.meals - {"meal"})]
        yield flights.meal_code.in_(select(schema.meals.c.code).where(*([or_(*wanted)] if wanted else [])))
    if types := aircraft_conditions(search):
        fleet = select(schema.aircraft.c.code).where(*types)
        yield flights.equipment.in_(select(schema.equipment.c.sequence).where(schema.equipment.c.aircraft.in_(fleet)))


def aircraft_conditions(search: FlightSearch) -> list[Condition]:
    conditions = [schema.aircraft.c.code.in_(sorted(search.aircraft))] if search.aircraft else []
    by_engine = [func.lower(schema.aircraft.c.propulsion) == search.propulsion] if search.propulsion else []
    return [*conditions, *by_engine]


def _carrier(search: FlightSearch) -> Iterator[Condition]:
    own: list[Condition] = []
    if search.airlines:
        is_theirs = flights.airline.in_(sorted(search.airlines.values))
        own.append(~is_theirs if search.airlines.negated else is_theirs)
    if search.number is None:
        yield from own
        return
    share = schema.codeshares.c
    sold_as = select(share.flight_id).where(share.number == search.number)
    if search.airlines and not search.airlines.negated:
        sold_as = sold_as.where(share.airline.in_(sorted(search.airlines.values)))
    yield or_(and_(flights.number == search.number, *own), flights.id.in_(sold_as))


def _compare(column: ColumnElement[Any], limit: Limit, scale: int = 1) -> Condition:
    return _COMPARISONS[limit.relation](column, limit.number * scale)


def _within(column: ColumnElement[int], window: Window) -> Condition:
    in_time = or_(false(), *(column.between(start, end) for start, end in window.spans))
    return and_(in_time, flights.arrival_days_later > 0) if window.overnight else in_time


def _has_weekdays(column: ColumnElement[int], bits: int) -> Condition:
    return column.bitwise_and(bits) == bits


def _leaves_on(search: FlightSearch, day: date) -> Condition:
    cancelled = sorted(key for its_day, key in search.cancelled if its_day == day)
    return and_(
        *([flights.id.not_in(cancelled)] if cancelled else []),
        _has_weekdays(flights.weekdays, 1 << day.weekday()),
        or_(flights.first_day.is_(None), flights.first_day <= day),
        or_(flights.last_day.is_(None), flights.last_day >= day),
    )


def _runs(search: FlightSearch, days: Days) -> Condition:
    if not days.dates:
        return _has_weekdays(flights.weekdays, days.weekdays)
    ways = ((nights, _leaves_on(search, day)) for nights, day in days.departures)
    return or_(*(runs if nights is None else and_(flights.arrival_days_later == nights, runs) for nights, runs in ways))


def cost(terms: FareTerms) -> ColumnElement[int]:
    """What prices are compared by: the round trip if one was asked for, and otherwise one direction."""
    return fares.round_trip_cents if terms.trip == "round trip" else fares.one_way_cents


def basis_conditions(terms: FareTerms) -> Iterator[Condition]:
    if terms.cabins:
        yield or_(*map(_in_cabin, sorted(terms.cabins)))
    if terms.codes:
        yield bases.code.in_(sorted(terms.codes))


def _in_cabin(cabin: str) -> Condition:
    if cabin == "economy":
        return bases.is_economy.is_(True)
    if cabin == "premium economy":
        return and_(bases.is_premium, bases.cabin.not_in(["FIRST", "BUSINESS"]))
    return bases.cabin == cabin.upper()


def fare_conditions(search: FlightSearch) -> Iterator[Condition]:
    """Over FARES_WITH_BASES."""
    terms = search.fare
    yield from basis_conditions(terms)
    yield cost(terms).is_not(None)
    if terms.trip == "one way":
        yield fares.needs_round_trip.is_(False)
    if terms.dollars:
        yield _compare(cost(terms), terms.dollars, scale=100)
    if terms.unrestricted:
        yield fares.restriction.is_(None)
    if search.days:
        weekdays = [1 << day.weekday() for day in search.days.dates] or [search.days.weekdays]
        yield or_(bases.weekdays.is_(None), *(_has_weekdays(bases.weekdays, bits) for bits in weekdays))


def fares_of_flight(search: FlightSearch, *columns: Any) -> Select[Any]:
    """The fares on the search's terms for the flight of an enclosing query."""
    linked = schema.fare_links.join(schema.fares).outerjoin(schema.fare_bases, fares.fare_basis == bases.code)
    query = select(*columns).select_from(linked).where(links.flight_id == flights.id, *fare_conditions(search))
    return query.correlate(schema.flights)
