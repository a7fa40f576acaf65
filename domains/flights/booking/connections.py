"""The minimum connection time between two flights that a caller puts together."""

from datetime import timedelta

from sqlalchemy import Connection, select

from db.itineraries import Leg
from db.schema.flights import airports

_DOMESTIC_MIN, _INTERNATIONAL_MIN, _BETWEEN_AIRPORTS_MIN = 45, 90, 180


def minimum_connection(connection: Connection, arriving: Leg, leaving: Leg) -> timedelta:
    """An airport's own figure is for domestic flights. Someone who stays on board needs no time."""
    if arriving.destination != leaving.origin:
        return timedelta(minutes=_BETWEEN_AIRPORTS_MIN)
    if arriving.designator == leaving.designator:
        return timedelta()
    codes = arriving.origin, leaving.origin, leaving.destination
    rows = connection.execute(select(airports).where(airports.c.code.in_(codes))).all()
    own = next((row.minimum_connection_min for row in rows if row.code == leaving.origin), None) or _DOMESTIC_MIN
    is_international = len({row.country for row in rows}) > 1
    return timedelta(minutes=max(own, _INTERNATIONAL_MIN) if is_international else own)
