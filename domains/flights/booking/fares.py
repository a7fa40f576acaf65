"""Pricing a trip: for each leg, the lowest published fare whose rules the trip meets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any

from sqlalchemy import Connection, select

from db.itineraries import Leg
from db.schema import flights as schema
from domains.flights.conditions import FARES_WITH_BASES, bases, basis_conditions, fares, flights, links
from domains.flights.meaning import FareTerms

_SATURDAY = 5
_RULES = ("advance_purchase_days", "minimum_stay_days", "maximum_stay_days", "needs_saturday_stay")


@dataclass(frozen=True)
class Purchase:
    """What a fare's rules are checked against."""

    bought: date
    stay: tuple[date, date] | None
    """The days of leaving and of coming back, on a round trip."""
    terms: FareTerms


def priced(connection: Connection, leg: Leg, purchase: Purchase) -> Leg:
    """The leg with its fare, or with none. Each way of a round trip may cost half a round-trip fare."""
    offers = [
        (cents, fare.fare_basis, fare.cabin)
        for fare in _published(connection, leg, purchase.terms)
        if _meets_rules(fare, leg.departs.date(), purchase)
        for cents in _prices(fare, purchase)
    ]
    cents, basis, cabin = min(offers, key=lambda offer: offer[:2], default=(None, None, None))
    return replace(leg, fare_cents=cents, fare_basis=basis, cabin=cabin.lower() if cabin else None)


def _published(connection: Connection, leg: Leg, terms: FareTerms) -> Sequence[Any]:
    rules = schema.restrictions.c
    is_the_flight = flights.origin == leg.origin, flights.destination == leg.destination
    on_sale = (
        select(links.fare_id).join(schema.flights).where(*is_the_flight, flights.source_id == leg.flight_source_id)
    )
    query = select(schema.fares, bases.cabin, bases.weekdays, *(rules[name] for name in _RULES))
    query = query.select_from(FARES_WITH_BASES.outerjoin(schema.restrictions, fares.restriction == rules.code))
    unrestricted = [fares.restriction.is_(None)] if terms.unrestricted else []
    return connection.execute(query.where(fares.id.in_(on_sale), *basis_conditions(terms), *unrestricted)).all()


def _prices(fare: Any, purchase: Purchase) -> list[int]:
    one_way = [fare.one_way_cents] if fare.one_way_cents and not fare.needs_round_trip else []
    return one_way + ([(fare.round_trip_cents + 1) // 2] if purchase.stay and fare.round_trip_cents else [])


def _meets_rules(fare: Any, day: date, purchase: Purchase) -> bool:
    if fare.weekdays is not None and not fare.weekdays >> day.weekday() & 1:
        return False
    leaves, returns = purchase.stay or (day, day)
    if (leaves - purchase.bought).days < (fare.advance_purchase_days or 0):
        return False
    if purchase.stay is None:
        return True
    nights = (returns - leaves).days
    saturday = leaves + timedelta((_SATURDAY - leaves.weekday()) % 7)
    is_long_enough = nights >= (fare.minimum_stay_days or 0) and (saturday < returns or not fare.needs_saturday_stay)
    return is_long_enough and nights <= (fare.maximum_stay_days or nights)
