"""What passengers paid on average between two places. These are statistics, not fares that can be booked."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, func, or_, select

from db.schema.flights import market_fares

_markets = market_fares.c


class MarketAverage(NamedTuple):
    """One way, in either direction. `quarter` is None where the source gives only the year."""

    source_id: str
    year: int
    quarter: int | None
    average_cents: int
    cheapest_airline: str | None
    cheapest_airline_cents: int | None


def average_between_airports(
    connection: Connection, one: Collection[str], other: Collection[str]
) -> MarketAverage | None:
    """The latest, and of those the lowest, for any pair of these airports."""
    ways = [and_(_markets.airport_1.in_(a), _markets.airport_2.in_(b)) for a, b in ((one, other), (other, one))]
    return _latest(connection, or_(*ways))


def average_between_cities(
    connection: Connection, one: tuple[str, str], other: tuple[str, str]
) -> MarketAverage | None:
    """The latest for two cities, each a name and a state's code."""
    ways = [_names(_markets.city_1, *a) & _names(_markets.city_2, *b) for a, b in ((one, other), (other, one))]
    return _latest(connection, or_(*ways) & _markets.airport_1.is_(None))


def _names(market: ColumnElement[str], city: str, state: str) -> ColumnElement[bool]:
    """A market is "Miami, FL", "New York City, NY" or "Dallas/Fort Worth, TX"."""
    marked = "/" + func.lower(market, type_=market.type)
    names = [marked.contains(f"/{city.lower()}{end}", autoescape=True) for end in (",", "/", " city,")]
    return or_(*names) & marked.contains(f", {state.lower()}", autoescape=True)


def _latest(connection: Connection, condition: ColumnElement[bool]) -> MarketAverage | None:
    order = _markets.year.desc(), func.coalesce(_markets.quarter, 0).desc(), _markets.average_cents
    query = select(*(_markets[name] for name in MarketAverage._fields)).where(condition).order_by(*order).limit(1)
    row = connection.execute(query).first()
    return MarketAverage(*row) if row else None
