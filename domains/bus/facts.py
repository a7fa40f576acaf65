"""What feeds say besides their times. It is read when first asked for, since most calls never need it."""

from collections.abc import Collection
from datetime import date
from functools import cache, partial

from sqlalchemy import Engine

from db.flex import FlexTrip, flex_trips_on, has_flex
from db.tariffs import load_tariff
from db.timetable import running_services, stated_access
from db.transactions import reading
from domains.bus.fares.table import FareTable


class FeedFacts:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.fares = cache(partial(_fare_table, engine))
        """By feed. None if it was imported before fares were read."""
        with reading(engine) as connection:
            self.has_flex = has_flex(connection)

    def access(self, what: str, patterns: Collection[int], trip_id: str | None = None) -> set[bool | None]:
        """All that the patterns' trips say of `wheelchair` or `bikes`."""
        with reading(self._engine) as connection:
            return stated_access(connection, what, patterns, trip_id)

    def flex_trips(self, feeds: Collection[int], day: date) -> list[FlexTrip]:
        with reading(self._engine) as connection:
            return [trip for feed in sorted(feeds) for trip in flex_trips_on(connection, feed, day)]


def _fare_table(engine: Engine, feed: int) -> FareTable | None:
    def services_on(day: date) -> Collection[str]:
        with reading(engine) as connection:
            return running_services(connection, feed, day)

    with reading(engine) as connection:
        tariff = load_tariff(connection, feed)
    return FareTable(tariff, cache(services_on)) if tariff else None
