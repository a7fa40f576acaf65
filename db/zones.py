"""The time zone that the data as a whole is in."""

from datetime import datetime
from zoneinfo import ZoneInfo

from sqlalchemy import Engine, func, select

from db.schema import bus, flights


def home_zone(engine: Engine) -> ZoneInfo | None:
    """That of the first bus feed, or else the one that most flights leave from. None if the data names no zone."""
    feeds, airports = bus.feeds.c, flights.airports.c
    of_feed = select(feeds.zone).order_by(feeds.is_sample, feeds.id)
    of_flights = (
        select(airports.zone)
        .join(flights.flights, flights.flights.c.origin == airports.code)
        .group_by(airports.zone)
        .order_by(func.count().desc(), airports.zone)
    )
    with engine.connect() as connection:
        name = connection.scalar(of_feed.limit(1)) or connection.scalar(of_flights.limit(1))
    return ZoneInfo(name) if name else None


def in_zone(moment: datetime, zone: ZoneInfo | None) -> datetime:
    """With no zone, the server's own. A moment with no offset is already local to the data."""
    return moment.astimezone(zone) if moment.tzinfo or not zone else moment.replace(tzinfo=zone)
