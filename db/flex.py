"""On-demand (GTFS-Flex) service."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from itertools import compress, groupby
from typing import Any

import shapely
from sqlalchemy import Connection, select

from db.schema import bus
from db.timetable import running_services
from db.transit import Stop

_ABOUT_TEN_METRES = 1e-4


@dataclass(frozen=True)
class Booking:
    phone: str = ""
    message: str = ""
    minutes_ahead: int = 0
    days_ahead: int = 0
    by_s: int | None = None
    """The latest time to book on that earlier day."""


@dataclass(frozen=True)
class Window:
    """When a trip serves a zone, a group of stops or one stop."""

    zone: shapely.Geometry
    """In longitude and latitude."""
    start_s: int
    end_s: int
    can_board: bool
    can_alight: bool
    booking: Booking | None
    """None at a timetabled stop of a trip that deviates."""


@dataclass(frozen=True)
class FlexTrip:
    source_id: str
    route: int
    windows: tuple[Window, ...]


def flex_trips_on(connection: Connection, feed: int, day: date) -> list[FlexTrip]:
    windows, zones = bus.flex_windows.c, bus.flex_zones.c
    outlines = connection.execute(select(zones.id, zones.outline).where(zones.feed_id == feed))
    if not (shapes := {key: shapely.from_wkt(outline) for key, outline in outlines}):
        return []
    running = windows.service_id.in_(running_services(connection, feed, day).values())
    rows = connection.execute(select(bus.flex_windows).where(running).order_by(windows.id))
    return [
        FlexTrip(
            *key,
            tuple(
                Window(
                    shapes[r.zone_id], r.start_s, r.end_s, r.can_board, r.can_alight, r.booking and Booking(**r.booking)
                )
                for r in own
            ),
        )
        for key, own in groupby(rows, lambda row: (row.trip, row.route_id))
    ]


def flex_stops(connection: Connection, stops: Collection[Stop]) -> list[int]:
    """Those in an on-demand zone of their own feed."""
    found: set[int] = set()
    for feed, outline in connection.execute(select(bus.flex_zones.c.feed_id, bus.flex_zones.c.outline)):
        own = [stop for stop in stops if stop.feed == feed and not stop.is_station]
        points = shapely.points([stop.lon for stop in own], [stop.lat for stop in own])
        found.update(stop.id for stop in compress(own, reaches(shapely.from_wkt(outline), points)))
    return sorted(found)


def reaches(zone: shapely.Geometry, places: shapely.Geometry) -> Any:
    """Whether the zone holds any of a place, or for an array, of each."""
    return shapely.dwithin(zone, places, _ABOUT_TEN_METRES)


def has_flex(connection: Connection) -> bool:
    return connection.scalar(select(bus.flex_zones.c.id).limit(1)) is not None
