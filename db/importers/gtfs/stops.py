"""stops.txt, and the areas that group stops."""

from collections import defaultdict
from dataclasses import dataclass

from db.importers.csv_tables import CsvTables
from db.importers.gtfs import fields
from db.importers.skips import BadRow

_STATION, _BOARDING_AREA = 1, 4


@dataclass
class StopRow:
    """A row of the stops table."""

    id: int
    source_id: str
    code: str | None
    name: str
    tts_name: str | None
    lat: float
    lon: float
    is_station: bool
    zone: str
    parent_id: int | None = None
    wheelchair: bool | None = None
    fare_zone: str = ""
    """Stored in the tariff."""


@dataclass
class AreaRow:
    id: int
    name: str
    aliases: list[str]
    stops: set[int]
    source_id: str = ""


def read_stops(tables: CsvTables, agency_zone: str) -> dict[str, StopRow]:
    """Stops and stations by stop_id. An entrance, node or boarding area stands for its parent."""
    stops: dict[str, StopRow] = {}
    parents: dict[str, str] = {}
    parts: dict[str, str] = {}

    def add(stop_id: str, name: str, lat: str, lon: str, code: str, tts_name: str, *rest: str) -> None:
        kind, parent, zone, wheelchair, fare_zone = rest
        fields.check_new("stop_id", stop_id, stops)
        location_type = fields.whole("location_type", kind, _BOARDING_AREA)
        if location_type > _STATION:
            parts[stop_id] = parent
            return
        if not name:
            raise BadRow("stop_name is blank")
        stops[stop_id] = StopRow(
            id=len(stops),
            source_id=stop_id,
            code=code or None,
            name=fields.words(name),
            tts_name=fields.words(tts_name) or None,
            lat=fields.number("stop_lat", lat, 90),
            lon=fields.number("stop_lon", lon, 180),
            is_station=location_type == _STATION,
            zone=fields.zone("stop_timezone", zone) if zone else agency_zone,
            wheelchair=fields.stated(wheelchair),
            fare_zone=fare_zone,
        )
        parents[stop_id] = parent

    described = ("stop_name", "stop_lat", "stop_lon", "stop_code", "tts_stop_name")
    placed = ("location_type", "parent_station", "stop_timezone", "wheelchair_boarding", "zone_id")
    tables.read("stops.txt", add, ("stop_id",), (*described, *placed), needed=True)
    for stop_id, stop in stops.items():
        station = stops.get(parents[stop_id])
        if station and station.is_station and not stop.is_station:
            stop.parent_id, stop.zone = station.id, station.zone
            stop.wheelchair = station.wheelchair if stop.wheelchair is None else stop.wheelchair
    return {part: stops[parent] for part, parent in parts.items() if parent in stops} | stops


def read_areas(tables: CsvTables, stops: dict[str, StopRow]) -> list[AreaRow]:
    """Areas with their boarding stops."""
    areas: dict[str, AreaRow] = {}
    platforms = defaultdict(set)
    for stop in stops.values():
        if stop.parent_id is not None:
            platforms[stop.parent_id].add(stop.id)

    def add_area(area_id: str, name: str, aliases: str) -> None:
        fields.check_new("area_id", area_id, areas)
        names = [fields.words(alias) for alias in aliases.split("|") if alias.strip()]
        areas[area_id] = AreaRow(len(areas), fields.words(name), names, set(), area_id)

    def add_stop(area_id: str, stop_id: str) -> None:
        stop = fields.known("stop_id", stop_id, stops, "stops.txt")
        fields.known("area_id", area_id, areas, "areas.txt").stops.update(platforms.get(stop.id, {stop.id}))

    tables.read("areas.txt", add_area, ("area_id",), ("area_name", "aliases"))
    tables.read("stop_areas.txt", add_stop, ("area_id", "stop_id"))
    return [area for area in areas.values() if area.stops]
