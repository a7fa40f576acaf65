"""The bus network in memory: everything but the times."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from operator import itemgetter
from typing import Any

from sqlalchemy import Connection, Engine, Result, Table, select

from db.feeds import Feed, by_series, load_feeds, serving
from db.schema import bus
from db.transactions import reading


@dataclass(frozen=True, slots=True)
class Stop:
    """A place to board, or a station that groups some."""

    id: int
    feed: int
    source_id: str
    code: str | None
    name: str
    tts_name: str | None
    lat: float
    lon: float
    parent: int | None
    is_station: bool
    zone: str
    wheelchair: bool | None = None
    """Whether one can board here; None if the feed does not say."""


@dataclass(frozen=True)
class Route:
    """A line. One of its names may be empty; `mode` is the GTFS route_type."""

    id: int
    feed: int
    source_id: str
    short_name: str
    long_name: str
    mode: int
    agency: str | None = None
    """None stands for the feed's, with its phone."""
    phone: str | None = None
    agency_id: str | None = None
    """Empty where the feed has none, and None where it was imported without."""


@dataclass(frozen=True)
class Pattern:
    """The stops that some trips of a route share. Nobody boards at the last or alights at the first."""

    id: int
    route: int
    stops: tuple[int, ...]
    can_board: tuple[bool, ...]
    can_alight: tuple[bool, ...]
    trip_count: int
    headsign: str
    phone_to_board: frozenset[int] = frozenset()
    """Positions at which boarding must be arranged with the agency."""
    phone_to_alight: frozenset[int] = frozenset()
    direction: int | None = None
    """The GTFS direction_id."""


@dataclass(frozen=True)
class Area:
    """A neighborhood or landmark, with its boarding stops."""

    name: str
    aliases: tuple[str, ...]
    stops: frozenset[int]


@dataclass(frozen=True)
class TransferRule:
    """The feed's word on a change between two stops or stations, perhaps only for some routes or trips."""

    from_stop: int
    to_stop: int
    from_route: int | None
    to_route: int | None
    from_trip: str | None
    to_trip: str | None
    allowed: bool
    minimum_s: int | None


@dataclass(frozen=True)
class Translation:
    """A name from one of a feed's tables, in the language of a lower-case BCP 47 tag."""

    table: str
    original: str
    language: str
    text: str
    is_for_speech: bool


@dataclass(frozen=True)
class Network:
    """All versions of the feeds of one database, by database key."""

    feeds: dict[int, Feed]
    stops: dict[int, Stop]
    routes: dict[int, Route]
    patterns: dict[int, Pattern]
    areas: tuple[Area, ...]
    transfers: tuple[TransferRule, ...] = ()
    in_seat: dict[tuple[int, str, str], bool] = field(default_factory=dict)
    """By feed and two trip_ids, whether riders may stay aboard. It overrules the trips' block_id."""

    def feed_of(self, pattern: int) -> Feed:
        return self.feeds[self.routes[self.patterns[pattern].route].feed]

    def in_force(self, patterns: Iterable[int], day: date) -> list[int]:
        """Those of the patterns whose version of its feed serves that day."""
        feeds = {feed.id for versions in by_series(self.feeds.values()) if (feed := serving(versions, day))}
        return [pattern for pattern in patterns if self.feed_of(pattern).id in feeds]


def load_network(engine: Engine) -> Network:
    """Read the network from one snapshot of the database."""
    with reading(engine) as connection:
        stops = _rows(
            connection,
            bus.stops,
            "id feed_id source_id code name tts_name lat lon parent_id is_station zone wheelchair",
        )
        routes = _rows(connection, bus.routes, "id feed_id source_id short_name long_name mode agency phone agency_id")
        terms = "from_stop_id to_stop_id from_route_id to_route_id from_trip to_trip allowed minimum_s"
        rules = _rows(connection, bus.transfers, f"feed_id in_seat {terms}").all()
        return Network(
            feeds={feed.id: feed for feed in load_feeds(connection)},
            stops={row[0]: Stop(*row) for row in stops},
            routes={row[0]: Route(*row) for row in routes},
            patterns=_patterns(connection),
            areas=_areas(connection),
            transfers=tuple(TransferRule(*row[2:]) for row in rules if row.in_seat is not False),
            in_seat={
                (row.feed_id, row.from_trip, row.to_trip): row.in_seat
                for row in rules
                if row.in_seat is not None and row.from_trip and row.to_trip
            },
        )


def load_translations(engine: Engine) -> list[Translation]:
    """Apart from the network, since a line in one language never needs them."""
    with reading(engine) as connection:
        rows = _rows(connection, bus.translations, "table_name original language translation is_for_speech")
        return [Translation(*row) for row in rows]


def load_shape(connection: Connection, pattern: int) -> list[tuple[float, float]]:
    """The latitudes and longitudes of the line that a pattern follows. Empty if the feed has none."""
    packed = connection.scalar(select(bus.patterns.c.shape).where(bus.patterns.c.id == pattern))
    degrees = [number / bus.SHAPE_UNITS_PER_DEGREE for number in bus.unpack(packed or b"")]
    return list(zip(degrees[::2], degrees[1::2], strict=True))


def _rows(connection: Connection, table: Table, columns: str) -> Result[*tuple[Any, ...]]:
    query = select(*(table.c[name] for name in columns.split())).order_by(*table.primary_key)
    return connection.execute(query.where(table.c.feed_id.in_(select(bus.feeds.c.id).where(bus.NOT_RETIRED))))


def _patterns(connection: Connection) -> dict[int, Pattern]:
    heads = {row[0]: row for row in _rows(connection, bus.patterns, "id route_id trip_count headsign direction")}
    calls = _rows(connection, bus.pattern_stops, "pattern_id stop_id pickup drop_off")
    patterns = {}
    for key, rows in groupby(calls, itemgetter(0)):
        _, stops, pickups, drop_offs = zip(*rows, strict=True)
        _, route, trip_count, headsign, direction = heads[key]
        patterns[key] = Pattern(
            id=key,
            route=route,
            stops=stops,
            can_board=(*(rule != bus.NOT_AVAILABLE for rule in pickups[:-1]), False),
            can_alight=(False, *(rule != bus.NOT_AVAILABLE for rule in drop_offs[1:])),
            trip_count=trip_count,
            headsign=headsign,
            direction=direction,
            phone_to_board=frozenset(at for at, rule in enumerate(pickups) if rule == bus.PHONE_AGENCY),
            phone_to_alight=frozenset(at for at, rule in enumerate(drop_offs) if rule == bus.PHONE_AGENCY),
        )
    return patterns


def _areas(connection: Connection) -> tuple[Area, ...]:
    members = defaultdict(set)
    for area, stop in _rows(connection, bus.area_stops, "area_id stop_id"):
        members[area].add(stop)
    rows = _rows(connection, bus.areas, "id name aliases")
    return tuple(Area(name, tuple(aliases), frozenset(members[key])) for key, name, aliases in rows)
