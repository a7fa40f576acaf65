"""Bus stops as places to walk to."""

from math import cos, radians

from sqlalchemy import ColumnElement, Engine, select

from db.schema.bus import stops
from db.transactions import reading
from domains.directions.atlas import Spot
from domains.directions.bearings import METRES_A_DEGREE, LatLon
from domains.shared.places.stop_names import read_stop_name

_REACH_M = 2000


def stop_of_ride(engine: Engine, ride: dict[str, str], end: str, near: LatLon | None) -> Spot | None:
    """`end` is from_stop or to_stop. Two feeds may use one id, so the name decides, and then the distance."""
    found = _stops(engine, stops.c.source_id == ride[f"{end}_id"])
    return min(found, key=lambda stop: (stop.name != ride[end], stop.metres_to(near) if near else 0), default=None)


def stops_around(engine: Engine, point: LatLon) -> list[Spot]:
    """Nearest first, and one of each name."""
    (lat, lon), tall = point, _REACH_M / METRES_A_DEGREE
    wide = tall / cos(radians(lat))
    found = _stops(engine, stops.c.lat.between(lat - tall, lat + tall) & stops.c.lon.between(lon - wide, lon + wide))
    nearest: dict[frozenset[str], Spot] = {}
    for stop in sorted(found, key=lambda stop: stop.metres_to(point)):
        nearest.setdefault(frozenset(stop.name.split()), stop)
    return list(nearest.values())


def _stops(engine: Engine, condition: ColumnElement[bool]) -> list[Spot]:
    query = select(stops.c.name, stops.c.tts_name, stops.c.lat, stops.c.lon).where(condition).order_by(stops.c.id)
    with reading(engine) as connection:
        return [
            Spot(name=said or read_stop_name(name).spoken, kind="stop", lat=lat, lon=lon, category="stop")
            for name, said, lat, lon in connection.execute(query)
        ]
