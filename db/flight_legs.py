"""Queries for nonstop legs on given days, each under the number of the airline that flies it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, Connection, Row, Select, select

from db.schema import flights

_flights, _codeshares = flights.flights.c, flights.codeshares.c
_origin, _destination = flights.airports.alias("origins"), flights.airports.alias("destinations")
_NONSTOPS = (
    select(
        flights.flights,
        _origin.c.zone.label("origin_zone"),
        _destination.c.zone.label("destination_zone"),
        flights.datasets.c.is_sample,
    )
    .join(_origin, _origin.c.code == _flights.origin)
    .join(_destination, _destination.c.code == _flights.destination)
    .join(flights.datasets, flights.datasets.c.id == _flights.dataset_id)
    .where(_flights.stops == 0)
    .order_by(_flights.id)
)


@dataclass(frozen=True)
class DatedLeg:
    """One scheduled departure. Each time is in its own airport's zone."""

    source_id: str
    airline: str
    number: int
    origin: str
    destination: str
    departs: datetime
    arrives: datetime
    departure_terminal: str | None
    arrival_terminal: str | None
    is_sample: bool
    sold_as: tuple[str, int] | None = None
    """The codeshare by which it was found, if any."""

    @property
    def day(self) -> date:
        return self.departs.date()


def legs_numbered(connection: Connection, airline: str | None, number: int, days: Collection[date]) -> list[DatedLeg]:
    """The legs that are flown or sold under a number, of one airline or of any, by time of departure."""
    own = _dated(connection, days, _flights.number == number, *_of_airline(_flights.airline, airline))
    shared = (
        _NONSTOPS.add_columns(_codeshares.airline.label("seller"))
        .join(flights.codeshares, _codeshares.flight_id == _flights.id)
        .where(_codeshares.number == number, *_of_airline(_codeshares.airline, airline))
    )
    sold = [replace(leg, sold_as=(row.seller, number)) for row in connection.execute(shared) for leg in _on(row, days)]
    return _distinct([*sold, *own])


def legs_between(
    connection: Connection,
    origins: Collection[str] | None,
    destinations: Collection[str] | None,
    airline: str | None,
    days: Collection[date],
) -> list[DatedLeg]:
    """The legs from and to these airports, either of which may be any, that an airline flies or sells."""
    ends = ((_flights.origin, origins), (_flights.destination, destinations))
    conditions: list[ColumnElement[bool]] = [end.in_(codes) for end, codes in ends if codes is not None]
    if airline:
        sells = select(_codeshares.flight_id).where(
            _codeshares.flight_id == _flights.id, _codeshares.airline == airline
        )
        conditions.append((_flights.airline == airline) | sells.exists())
    return _distinct(_dated(connection, days, *conditions))


def legs_of_flights(connection: Connection, keys: Select[Any], day: date) -> list[tuple[int, DatedLeg]]:
    """Each leg of the flights that leave on that day, with its flight's key."""
    parts = flights.legs.c
    query = _NONSTOPS.add_columns(parts.flight_id).join(flights.legs, parts.leg_id == _flights.id)
    rows = connection.execute(query.where(parts.flight_id.in_(keys)).order_by(None).order_by(parts.position))
    found: list[tuple[int, DatedLeg]] = []
    landings: dict[int, tuple[date, int]] = {}
    for row in rows:
        lands_on, lands_min = landings.get(row.flight_id, (day, 0))
        leaves_on = lands_on + timedelta(row.departs_min < lands_min)
        landings[row.flight_id] = leaves_on + timedelta(row.arrival_days_later), row.arrives_min
        found += [(row.flight_id, leg) for leg in _on(row, [leaves_on])]
    return found


def _of_airline(column: ColumnElement[str], airline: str | None) -> list[ColumnElement[bool]]:
    return [column == airline] if airline else []


def _dated(connection: Connection, days: Collection[date], *conditions: ColumnElement[bool]) -> list[DatedLeg]:
    in_period = (
        _flights.first_day.is_(None) | (_flights.first_day <= max(days)),
        _flights.last_day.is_(None) | (_flights.last_day >= min(days)),
    )
    return [leg for row in connection.execute(_NONSTOPS.where(*conditions, *in_period)) for leg in _on(row, days)]


def _on(row: Row[Any], days: Iterable[date]) -> list[DatedLeg]:
    if row.airline is None or row.number is None:
        return []
    is_codeshare = row.operator_number is not None
    return [
        DatedLeg(
            source_id=row.source_id,
            airline=row.operator if is_codeshare else row.airline,
            number=row.operator_number if is_codeshare else row.number,
            origin=row.origin,
            destination=row.destination,
            departs=_moment(day, row.departs_min, row.origin_zone),
            arrives=_moment(day + timedelta(row.arrival_days_later), row.arrives_min, row.destination_zone),
            departure_terminal=row.departure_terminal,
            arrival_terminal=row.arrival_terminal,
            is_sample=row.is_sample,
            sold_as=(row.airline, row.number) if is_codeshare else None,
        )
        for day in days
        if row.weekdays >> day.weekday() & 1 and (row.first_day or day) <= day <= (row.last_day or day)
    ]


def _moment(day: date, minutes: int, zone: str) -> datetime:
    return datetime.combine(day, time(*divmod(minutes, 60)), ZoneInfo(zone))


def _distinct(legs: Iterable[DatedLeg]) -> list[DatedLeg]:
    """A leg may be listed by each airline that sells it, and by several data sets. The last listed stands."""
    kept: dict[tuple[object, ...], DatedLeg] = {}
    for leg in legs:
        key = leg.airline, leg.number, leg.origin, leg.destination, leg.day
        if not (leg.sold_as and key in kept and not kept[key].sold_as):
            kept[key] = leg
    return sorted(kept.values(), key=lambda leg: (leg.departs.timestamp(), leg.airline, leg.number))
