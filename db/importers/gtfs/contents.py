"""Reads a whole feed into rows. It needs no database, so no writer waits for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import Table

from db.importers.csv_tables import CsvTables
from db.importers.gtfs.agency import Agency, FeedInfo, read_agencies, read_feed_info
from db.importers.gtfs.fares import read_tariff
from db.importers.gtfs.flex import read_flex
from db.importers.gtfs.patterns import TripRows
from db.importers.gtfs.services import read_services
from db.importers.gtfs.shapes import read_shapes
from db.importers.gtfs.stop_times import StopTimes
from db.importers.gtfs.stops import read_areas, read_stops
from db.importers.gtfs.transfers import read_transfers
from db.importers.gtfs.translations import read_translations
from db.importers.gtfs.trips import read_routes, read_trips
from db.importers.skips import Skipped
from db.importers.source import digest
from db.schema import bus
from db.tariffs import DOCUMENT

_TRIPS_PER_REPORT = 500
_SERVICE_COLUMNS = ("id", "source_id", "weekdays", "first_day", "last_day")


@dataclass(frozen=True)
class Contents:
    agency: Agency
    info: FeedInfo
    first_day: date
    last_day: date
    rows: Mapping[Table, Sequence[Mapping[str, Any]]]
    """Each table's keys count from 0."""
    stop_times: int
    fares: int
    digest: str
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...]


def read_feed(tables: CsvTables) -> Contents:
    agencies, info = read_agencies(tables), read_feed_info(tables)
    stops = read_stops(tables, agencies[0].zone)
    fare_areas = read_areas(tables, stops)
    areas = [area for area in fare_areas if area.name]  # No caller can say the others.
    routes, services = read_routes(tables, agencies), read_services(tables)
    trips = read_trips(tables, routes, services)
    stop_times = StopTimes(tables, trips, stops)
    timed = TripRows(stop_times.headsigns)
    for done, (trip, calls) in enumerate(stop_times.by_trip()):
        if done % _TRIPS_PER_REPORT == 0:
            tables.progress("Checking trips", done, len(trips))
        timed.add(trip, calls)
    tables.progress("Checking trips", len(trips), len(trips))
    transfers = read_transfers(tables, stops, routes, trips)
    originals = {
        ("agency", "agency_name"): {each.source_id: each.name for each in agencies},
        ("stops", "stop_name"): {id: stop.name if id == stop.source_id else "" for id, stop in stops.items()},
        ("stops", "tts_stop_name"): {id: stop.tts_name for id, stop in stops.items() if stop.tts_name},
        ("routes", "route_short_name"): {id: route.short_name for id, route in routes.items()},
        ("routes", "route_long_name"): {id: route.long_name for id, route in routes.items()},
        ("trips", "trip_headsign"): {id: trip.headsign for id, trip in trips.items()},
        ("areas", "area_name"): {area.source_id: area.name for area in areas},
    }
    translations = read_translations(tables, originals, timed.stop_headsign)

    tariff = read_tariff(tables, stops, fare_areas, routes, services)
    zones, windows = read_flex(tables, stops, trips, stop_times)

    on_demand = {window["trip"] for window in windows}
    used = {trip.service.id: trip.service for trip in trips.values() if trip.end_stops or trip.source_id in on_demand}
    days = [day for service in used.values() for day in service.outer_days()]
    if not days or not (timed.runs or windows):
        raise tables.skips.failure("No trip of this feed runs on any day. Check trips.txt and the calendars.")
    distinct = (stop for stop_id, stop in stops.items() if stop_id == stop.source_id)
    rows: dict[Table, Sequence[Mapping[str, object]]] = {
        bus.stops: [vars(stop) for stop in sorted(distinct, key=lambda stop: not stop.is_station)],
        bus.routes: [vars(route) for route in routes.values()],
        bus.services: [{name: getattr(each, name) for name in _SERVICE_COLUMNS} for each in services.values()],
        bus.service_exceptions: [
            {"service_id": service.id, "day": day, "runs": runs}
            for service in services.values()
            for day, runs in service.exceptions.items()
        ],
        bus.patterns: timed.patterns(read_shapes(tables)),
        bus.pattern_stops: timed.pattern_stops(),
        bus.trips: timed.runs,
        bus.transfers: transfers,
        bus.areas: [{"id": area.id, "name": area.name, "aliases": area.aliases} for area in areas],
        bus.area_stops: [{"area_id": area.id, "stop_id": stop} for area in areas for stop in area.stops],
        bus.translations: translations,
        bus.tariffs: [{"id": 0, "tariff": DOCUMENT.dump_python(tariff, mode="json")}],
        bus.flex_zones: zones,
        bus.flex_windows: windows,
    }
    return Contents(
        agency=agencies[0],
        info=info,
        first_day=min(days),
        last_day=max(days),
        rows=rows,
        stop_times=timed.calls,
        fares=sum(fare.price is not None for fare in tariff.fares) + len(tariff.products),
        digest=digest(tables.files_read),
        skipped=tables.skips.groups(),
        notes=tuple(tables.notes),
    )
