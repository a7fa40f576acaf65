"""Deciding which feed, if any, an import is a new version of."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from sqlalchemy import Connection, select

from db.errors import DataError
from db.feeds import Feed
from db.geo import distance_m
from db.importers.gtfs.contents import Contents
from db.schema import bus

_SAME_TOWN_M = 30_000
# Parts of one timetable, such as its weekdays and its weekends, start within a week of each other.
_SAME_START_DAYS = 7


@dataclass(frozen=True)
class Outline:
    """Enough of a feed to know it again when all its ids have changed."""

    routes: set[str]
    stops: set[str]
    lats: tuple[float, float]
    lons: tuple[float, float]

    @classmethod
    def of(cls, routes: Iterable[Mapping[Any, Any]], stops: Sequence[Mapping[Any, Any]]) -> Self:
        lats, lons = ([stop[axis] for stop in stops] for axis in ("lat", "lon"))
        names = {route["short_name"] or route["long_name"] for route in routes}
        return cls(names, {stop["name"] for stop in stops}, (min(lats), max(lats)), (min(lons), max(lons)))

    @classmethod
    def stored(cls, connection: Connection, feed: Feed) -> Self:
        queries = (select(table).where(table.c.feed_id == feed.id) for table in (bus.routes, bus.stops))
        return cls.of(*(connection.execute(query).mappings().all() for query in queries))

    def gap_m(self, other: Self) -> float:
        """Between the two bounding boxes."""
        lat, lon = max(self.lats[0], other.lats[0]), max(self.lons[0], other.lons[0])
        return distance_m(lat, lon, min(lat, self.lats[1], other.lats[1]), min(lon, self.lons[1], other.lons[1]))

    def is_mostly(self, other: Self) -> bool:
        pairs = (self.routes, other.routes), (self.stops, other.stops)
        return self.gap_m(other) <= _SAME_TOWN_M and all(len(a & b) > len(a | b) / 2 for a, b in pairs)


def outline_of(contents: Contents) -> Outline:
    return Outline.of(contents.rows[bus.routes], contents.rows[bus.stops])


def predecessor(connection: Connection, feeds: Sequence[Feed], contents: Contents, name: str) -> Feed | None:
    """The newest version of that name. Failing that, one with the same agency, routes and stops, and other dates."""
    outline = outline_of(contents)
    if namesake := next((feed for feed in reversed(feeds) if feed.name == name), None):
        if (gap_m := outline.gap_m(Outline.stored(connection, namesake))) > _SAME_TOWN_M:
            raise DataError(
                f'This is not a version of "{name}": its stops are {gap_m / 1000:,.0f} km from that feed\'s. '
                f"Give it another --name to keep both, or first run `wayline feeds remove {name}`."
            )
        return namesake
    for feed in reversed(feeds):
        has_other_dates = abs(feed.first_day - contents.first_day).days >= _SAME_START_DAYS
        is_related = feed.agency == contents.agency.name and has_other_dates
        if is_related and outline.is_mostly(Outline.stored(connection, feed)):
            return feed
    return None
