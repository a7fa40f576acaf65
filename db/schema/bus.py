"""Bus timetables. `source_id` is a row's id in its feed; times are seconds into the service day."""

import struct
from collections.abc import Sequence

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    DateTime,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
)

from db.schema.base import metadata

# GTFS pickup_type and drop_off_type values that change what a rider can do.
NOT_AVAILABLE = 1
PHONE_AGENCY = 2

PACKED_DTYPE = "<i4"
SHAPE_UNITS_PER_DEGREE = 1_000_000


def pack(numbers: Sequence[int]) -> bytes:
    """One number for each stop of a trip, in the layout that NumPy reads as `PACKED_DTYPE`."""
    return struct.pack(f"<{len(numbers)}i", *numbers)


def unpack(packed: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(packed) // 4}i", packed)


def _key() -> Column[int]:
    # Importers number the rows themselves, so that they can link them without reading keys back.
    return Column("id", Integer, primary_key=True, autoincrement=False)


def _link(name: str, table: str, *, nullable: bool = False) -> Column[int]:
    return Column(name, Integer, ForeignKey(f"{table}.id"), nullable=nullable, index=True)


# One row for each version of a feed. `db.feeds.Feed` explains the columns.
feeds = Table(
    "bus_feeds",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("agency", Text, nullable=False),
    Column("phone", Text),
    Column("zone", Text, nullable=False),
    Column("first_day", Date, nullable=False),
    Column("last_day", Date, nullable=False),
    Column("is_sample", Boolean, nullable=False),
    Column("digest", Text, nullable=False),
    Column("series", Integer, nullable=False, server_default="0"),
    Column("valid_from", Date),
    Column("imported_on", Date),
    Column("retired_at", DateTime),  # UTC. From then on, only a process that loaded it earlier reads its rows.
    Column("url", Text),
    Column("download_digest", Text),
    # An id is never used twice, which is how a running process notices a new import.
    sqlite_autoincrement=True,
)
NOT_RETIRED = feeds.c.retired_at.is_(None)

stops = Table(
    "bus_stops",
    metadata,
    _key(),
    _link("feed_id", "bus_feeds"),
    Column("source_id", Text, nullable=False),
    Column("code", Text),
    Column("name", Text, nullable=False),
    Column("tts_name", Text),
    Column("lat", Double, nullable=False),
    Column("lon", Double, nullable=False),
    _link("parent_id", "bus_stops", nullable=True),
    Column("is_station", Boolean, nullable=False),
    Column("zone", Text, nullable=False),
    Column("wheelchair", Boolean),
)

routes = Table(
    "bus_routes",
    metadata,
    _key(),
    _link("feed_id", "bus_feeds"),
    Column("source_id", Text, nullable=False),
    Column("short_name", Text, nullable=False),
    Column("long_name", Text, nullable=False),
    Column("mode", Integer, nullable=False),
    Column("agency", Text),  # NULL, with the phone, stands for the feed's.
    Column("phone", Text),
    Column("agency_id", Text),
)

services = Table(
    "bus_services",
    metadata,
    _key(),
    _link("feed_id", "bus_feeds"),
    Column("source_id", Text, nullable=False),
    Column("weekdays", Integer, nullable=False),  # Bit 0 is Monday. 0 when the service has only listed dates.
    Column("first_day", Date),
    Column("last_day", Date),
)

service_exceptions = Table(
    "bus_service_exceptions",
    metadata,
    _link("feed_id", "bus_feeds"),
    Column("service_id", Integer, ForeignKey("bus_services.id"), primary_key=True),
    Column("day", Date, primary_key=True, index=True),
    Column("runs", Boolean, nullable=False),
)

# A pattern is what trips of one route share when they call at the same stops under the same rules.
patterns = Table(
    "bus_patterns",
    metadata,
    _key(),
    _link("feed_id", "bus_feeds"),
    _link("route_id", "bus_routes"),
    Column("headsign", Text, nullable=False),
    Column("trip_count", Integer, nullable=False),
    Column("direction", Integer),
    Column("shape", LargeBinary),  # That of most of its trips: latitudes and longitudes in turn, packed.
)

pattern_stops = Table(
    "bus_pattern_stops",
    metadata,
    _link("feed_id", "bus_feeds"),
    Column("pattern_id", Integer, ForeignKey("bus_patterns.id"), primary_key=True),
    Column("position", Integer, primary_key=True),
    _link("stop_id", "bus_stops"),
    Column("pickup", Integer, nullable=False),
    Column("drop_off", Integer, nullable=False),
)

# One row for each run; the runs of a frequency-based trip share its source_id. Stop times are packed by position
# in the pattern, because a search for a change of bus reads tens of thousands of them within one turn.
trips = Table(
    "bus_trips",
    metadata,
    _key(),
    _link("feed_id", "bus_feeds"),
    Column("source_id", Text, nullable=False),
    Column("pattern_id", Integer, ForeignKey("bus_patterns.id"), nullable=False),
    _link("service_id", "bus_services"),
    Column("headsign", Text, nullable=False),
    Column("headway_s", Integer),
    Column("start_s", Integer, nullable=False),
    Column("end_s", Integer, nullable=False),
    Column("arrivals", LargeBinary, nullable=False),
    Column("departures", LargeBinary, nullable=False),
    Column("stop_sequences", LargeBinary, nullable=False),
    Column("estimated", LargeBinary, nullable=False),  # One byte for each stop.
    Column("stop_headsigns", JSON(none_as_null=True)),
    Column("block_id", Text),
    Column("wheelchair", Boolean),
    Column("bikes", Boolean),
    Index("ix_bus_trips_running", "pattern_id", "service_id", "start_s", "end_s"),
)

transfers = Table(
    "bus_transfers",
    metadata,
    _key(),
    _link("feed_id", "bus_feeds"),
    _link("from_stop_id", "bus_stops"),
    _link("to_stop_id", "bus_stops"),
    _link("from_route_id", "bus_routes", nullable=True),
    _link("to_route_id", "bus_routes", nullable=True),
    Column("from_trip", Text),
    Column("to_trip", Text),
    Column("allowed", Boolean, nullable=False),
    Column("minimum_s", Integer),
    Column("in_seat", Boolean),  # Whether riders may stay aboard from the one trip to the other, if the row says.
)

areas = Table(
    "bus_areas",
    metadata,
    _key(),
    _link("feed_id", "bus_feeds"),
    Column("name", Text, nullable=False),
    Column("aliases", JSON, nullable=False),
)

area_stops = Table(
    "bus_area_stops",
    metadata,
    _link("feed_id", "bus_feeds"),
    Column("area_id", Integer, ForeignKey("bus_areas.id"), primary_key=True),
    Column("stop_id", Integer, ForeignKey("bus_stops.id"), primary_key=True, index=True),
)

# `original` is a name as the feed writes it, and `language` a BCP 47 tag in lower case.
translations = Table(
    "bus_translations",
    metadata,
    _key(),
    _link("feed_id", "bus_feeds"),
    *(Column(name, Text, nullable=False) for name in ("table_name", "original", "language", "translation")),
    Column("is_for_speech", Boolean, nullable=False),
)

# One row for each feed, as `db.tariffs` describes it. A feed that was imported before fares were read has none.
tariffs = Table("bus_tariffs", metadata, _key(), _link("feed_id", "bus_feeds"), Column("tariff", JSON, nullable=False))

flex_zones = Table(
    "bus_flex_zones",
    metadata,
    _key(),
    _link("feed_id", "bus_feeds"),
    Column("outline", Text, nullable=False),  # WKT
)

# A trip's windows are numbered in the order in which it serves them. `db.flex.Window` explains the columns.
flex_windows = Table(
    "bus_flex_windows",
    metadata,
    _key(),
    _link("feed_id", "bus_feeds"),
    _link("route_id", "bus_routes"),
    _link("service_id", "bus_services"),
    _link("zone_id", "bus_flex_zones"),
    Column("trip", Text, nullable=False),
    *(Column(name, Integer, nullable=False) for name in ("start_s", "end_s")),
    *(Column(name, Boolean, nullable=False) for name in ("can_board", "can_alight")),
    Column("booking", JSON(none_as_null=True)),
)

FEED_CONTENTS = (
    flex_windows,
    flex_zones,
    tariffs,
    translations,
    area_stops,
    areas,
    transfers,
    trips,
    pattern_stops,
    patterns,
    service_exceptions,
    services,
    routes,
    stops,
)
"""Every table with a `feed_id`, in an order in which a feed's rows can be deleted."""
