"""Running a search for flights, or for their fares."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, func, select

from agent.dialogue.turn import Row
from agent.understanding.when.clock_times import clock
from db.flight_cancellations import cancelled_flights
from db.itineraries import Leg
from db.schema import flights as schema
from domains.flights import conditions
from domains.flights.conditions import bases, fares, flights, links
from domains.flights.meaning import FlightSearch
from domains.flights.memory import Flight

MOST_ROWS = 1000
BY_PRICE = ("cheapest", "dearest")
_DESCENDING = ("dearest", "latest", "latest arrival", "longest", "largest", "most stops")


@dataclass(frozen=True)
class Finder:
    connection: Connection
    now: datetime | None = None
    """Flights that are known by then to be cancelled are left out. With None, the schedule is searched as it is."""

    @property
    def scheduled(self) -> "Finder":
        return replace(self, now=None)

    def flights(self, search: FlightSearch) -> list[Flight]:
        """In order of departure. With a rank, only those that tie for the best."""
        lowest = conditions.fares_of_flight(search, func.min(conditions.cost(search.fare))).scalar_subquery()
        query = select(schema.flights, lowest.label("cents")).where(*self._conditions(search))
        rows = self._best(query, _measure(search), search.rank, flights.departs_min, flights.arrives_min, flights.id)
        return [_flight(row, search) for row in rows]

    def count(self, search: FlightSearch) -> int:
        query = select(func.count()).select_from(schema.flights).where(*self._conditions(search))
        return self.connection.scalar(query) or 0

    def narrowed(self, search: FlightSearch) -> FlightSearch:
        """The same flights with the rank already applied, so that other tables can be joined to them."""
        if _measure(search) is None:
            return search
        return replace(search, among=frozenset(flight.key for flight in self.flights(search)), rank=None)

    def of_flights(self, search: FlightSearch, column: ColumnElement[Any]) -> Select[Any]:
        return select(column).select_from(schema.flights).where(*self._conditions(self.narrowed(search)))

    def of_fares(self, search: FlightSearch, *columns: Any) -> Select[Any]:
        search = search if search.rank in BY_PRICE else self.narrowed(search)
        query = select(*columns).select_from(conditions.FARES_WITH_BASES).where(*conditions.fare_conditions(search))
        if schedule := list(conditions.schedule_conditions(self._as_flown(search))):
            query = query.where(fares.id.in_(select(links.fare_id).join(schema.flights).where(*schedule)))
        return query

    def fares(self, search: FlightSearch) -> list[Row]:
        """Cheapest first."""
        cost = conditions.cost(search.fare)
        query = self.of_fares(search, schema.fares, bases.cabin)
        rows = self._best(query, cost if search.rank in BY_PRICE else None, search.rank, cost, fares.id)
        return [self._fare_row(row) for row in rows]

    def is_cancelled(self, leg: Leg) -> bool:
        its_own = flights.source_id == leg.flight_source_id, flights.origin == leg.origin
        return bool(self.now and cancelled_flights(self.connection, leg.departs.date(), self.now, *its_own))

    def _conditions(self, search: FlightSearch) -> list[conditions.Condition]:
        return conditions.flight_conditions(self._as_flown(search))

    def _as_flown(self, search: FlightSearch) -> FlightSearch:
        if not (self.now and search.days):
            return search
        scheduled = list(conditions.schedule_conditions(search))
        cancelled: set[tuple[date, int]] = set()
        for day in sorted({day for _, day in search.days.departures}):
            cancelled |= {(day, key) for key in cancelled_flights(self.connection, day, self.now, *scheduled)}
        return replace(search, cancelled=frozenset(cancelled))

    def _best(self, query: Select[Any], measure: Any, rank: str | None, *order: Any) -> Sequence[Any]:
        if measure is None:
            return self.connection.execute(query.order_by(*order).limit(MOST_ROWS)).all()
        measure = measure.label("measure")
        ranked = (measure.desc() if rank in _DESCENDING else measure.asc()).nulls_last()
        rows = self.connection.execute(query.add_columns(measure).order_by(ranked, *order).limit(MOST_ROWS)).all()
        return [row for row in rows if row.measure == rows[0].measure]

    def _fare_row(self, fare: Any) -> Row:
        return {
            "fare_id": fare.source_id,
            "origin": fare.origin,
            "destination": fare.destination,
            "airline": fare.airline,
            "cabin": fare.cabin,
            "fare_basis": fare.fare_basis,
            "restriction": fare.restriction,
            "one_way": dollars(fare.one_way_cents),
            "round_trip": dollars(fare.round_trip_cents),
            "needs_round_trip": fare.needs_round_trip,
        }


def dollars(cents: int | None) -> float | None:
    return None if cents is None else cents / 100


def _measure(search: FlightSearch) -> ColumnElement[Any] | None:
    """What the rank compares flights by."""
    rank = search.rank or ""
    extreme = func.max if rank in _DESCENDING else func.min
    if rank in BY_PRICE:
        return conditions.fares_of_flight(search, extreme(conditions.cost(search.fare))).scalar_subquery()
    if rank in ("smallest", "largest"):
        fleet = schema.equipment.join(schema.aircraft, schema.equipment.c.aircraft == schema.aircraft.c.code)
        seats = select(extreme(schema.aircraft.c.seats)).select_from(fleet)
        return seats.where(schema.equipment.c.sequence == flights.equipment).scalar_subquery()
    return {
        "earliest": flights.departs_min,
        "latest": flights.departs_min,
        "earliest arrival": flights.arrives_min,
        "latest arrival": flights.arrives_min,
        "shortest": flights.elapsed_min,
        "longest": flights.elapsed_min,
        "fewest stops": flights.stops,
        "most stops": flights.stops,
    }.get(rank)


def _flight(row: Any, search: FlightSearch) -> Flight:
    day = search.days.only if search.days else None
    if day and search.days and search.days.of_arrival:
        day -= timedelta(row.arrival_days_later)
    is_dearest = search.rank == "dearest"
    return Flight(
        key=row.id,
        flight_id=row.source_id,
        designator=row.designator,
        airline=row.airline,
        number=row.number,
        origin=row.origin,
        destination=row.destination,
        date=day,
        departs=clock(row.departs_min),
        arrives=clock(row.arrives_min),
        arrival_days_later=row.arrival_days_later,
        minutes=row.elapsed_min,
        stops=row.stops,
        connections=row.connections,
        weekdays=row.weekdays,
        aircraft=row.equipment,
        meal_code=row.meal_code,
        fare=dollars(row.measure if is_dearest else row.cents),
    )
