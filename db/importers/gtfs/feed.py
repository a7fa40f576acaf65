"""Puts a whole feed into the database, or takes one out, in one transaction."""

from collections.abc import Iterable, Mapping
from datetime import date
from pathlib import Path

from sqlalchemy import Connection, Engine, Table, select

from db.errors import DataError
from db.importers.bulk import insert_rows, next_key
from db.importers.csv_tables import CsvTables
from db.importers.gtfs.agency import Agency, read_agencies, read_feed_info
from db.importers.gtfs.patterns import TripWriter
from db.importers.gtfs.services import Service, read_services
from db.importers.gtfs.stop_times import StopTimes
from db.importers.gtfs.stops import AreaRow, StopRow, read_areas, read_stops
from db.importers.gtfs.summary import ImportSummary
from db.importers.gtfs.transfers import read_transfers
from db.importers.gtfs.translations import read_translations
from db.importers.gtfs.trips import Trip, read_routes, read_trips
from db.importers.progress import Progress, no_progress
from db.importers.source import digest, open_source
from db.schema import bus
from db.transactions import writing

_TRIPS_PER_REPORT = 500


def import_gtfs(
    engine: Engine, source: str | Path, *, name: str | None = None, progress: Progress | None = None
) -> ImportSummary:
    """Load a zip file, folder or URL in place of the feed of the same name, and of the sample."""
    progress = progress or no_progress
    with open_source(source, "stop_times.txt", progress) as files, writing(engine) as connection:
        return store_feed(connection, CsvTables(files, progress), name=name)


def remove_feed(engine: Engine, name: str) -> None:
    """Delete a feed and all that came with it."""
    with writing(engine) as connection:
        feeds = {feed.name: feed.id for feed in connection.execute(select(bus.feeds))}
        if name not in feeds:
            raise DataError(f'There is no feed named "{name}". Feeds here: {", ".join(sorted(feeds)) or "none"}.')
        delete_feed(connection, feeds[name])


def store_feed(
    connection: Connection, tables: CsvTables, *, name: str | None, sample_digest: str | None = None
) -> ImportSummary:
    """Import within the caller's transaction. `sample_digest` marks the feed as the sample of that version."""
    agencies, info = read_agencies(tables), read_feed_info(tables)
    agency = agencies[0]
    name = (name or "").strip() or agency.slug
    replaced = _make_room(connection, name)
    feed = _FeedWriter(connection, tables, name, agency)

    stops = feed.add_stops(agency.zone)
    areas = feed.add_areas(stops)
    routes = read_routes(tables, next_key(connection, bus.routes))
    feed.insert(bus.routes, map(vars, routes.values()))
    services = feed.add_services()
    trips = read_trips(tables, routes, services)
    written = feed.add_trips(trips, stops)
    feed.insert(bus.transfers, read_transfers(tables, next_key(connection, bus.transfers), stops, routes, trips))
    originals = {
        ("agency", "agency_name"): {each.source_id: each.name for each in agencies},
        ("stops", "stop_name"): {id: stop.name if id == stop.source_id else "" for id, stop in stops.items()},
        ("stops", "tts_stop_name"): {id: stop.tts_name for id, stop in stops.items() if stop.tts_name},
        ("routes", "route_short_name"): {id: route.short_name for id, route in routes.items()},
        ("routes", "route_long_name"): {id: route.long_name for id, route in routes.items()},
        ("trips", "trip_headsign"): {id: trip.headsign for id, trip in trips.items()},
        ("areas", "area_name"): {area.source_id: area.name for area in areas},
    }
    translations = read_translations(tables, next_key(connection, bus.translations), originals)
    feed.insert(bus.translations, translations)

    used = {trip.service.id: trip.service for trip in trips.values() if trip.end_stops}
    days = [day for service in used.values() for day in service.outer_days()]
    if not days or not written.runs:
        raise tables.skips.failure("No trip of this feed runs on any day. Check trips.txt and the calendars.")
    feed.update(
        first_day=min(days),
        last_day=max(days),
        is_sample=sample_digest is not None,
        digest=sample_digest or digest(tables.files_read),
    )
    return ImportSummary(
        name=name,
        agency=agency.name,
        info=info,
        first_day=min(days),
        last_day=max(days),
        routes=len(routes),
        stops=len({stop.id for stop in stops.values()}),
        trips=written.runs,
        stop_times=written.calls,
        areas=len(areas),
        skipped=tables.skips.groups(),
        replaced=replaced,
        translations=len(translations),
    )


class _FeedWriter:
    """Writes the rows of one new feed."""

    def __init__(self, connection: Connection, tables: CsvTables, name: str, agency: Agency) -> None:
        self._connection, self._tables = connection, tables
        known = {"name": name, "agency": agency.name, "phone": agency.phone, "zone": agency.zone}
        # The other rows need this one's id; `update` completes it when they have all been read.
        pending = {"first_day": date.min, "last_day": date.min, "is_sample": False, "digest": ""}
        self._id: int = connection.execute(bus.feeds.insert().returning(bus.feeds.c.id), known | pending).scalar_one()

    def update(self, **values: object) -> None:
        self._connection.execute(bus.feeds.update().where(bus.feeds.c.id == self._id), values)

    def insert(self, table: Table, rows: Iterable[Mapping[str, object]]) -> int:
        return insert_rows(self._connection, table, rows, feed_id=self._id)

    def add_stops(self, zone: str) -> dict[str, StopRow]:
        stops = read_stops(self._tables, next_key(self._connection, bus.stops), zone)
        distinct = (stop for stop_id, stop in stops.items() if stop_id == stop.source_id)
        self.insert(bus.stops, map(vars, sorted(distinct, key=lambda stop: not stop.is_station)))
        return stops

    def add_areas(self, stops: dict[str, StopRow]) -> list[AreaRow]:
        areas = read_areas(self._tables, next_key(self._connection, bus.areas), stops)
        self.insert(bus.areas, ({"id": area.id, "name": area.name, "aliases": area.aliases} for area in areas))
        self.insert(bus.area_stops, ({"area_id": area.id, "stop_id": stop} for area in areas for stop in area.stops))
        return areas

    def add_services(self) -> dict[str, Service]:
        services = read_services(self._tables, next_key(self._connection, bus.services))
        columns = ("id", "source_id", "weekdays", "first_day", "last_day")
        self.insert(bus.services, ({name: getattr(each, name) for name in columns} for each in services.values()))
        exceptions = (
            {"service_id": service.id, "day": day, "runs": runs}
            for service in services.values()
            for day, runs in service.exceptions.items()
        )
        self.insert(bus.service_exceptions, exceptions)
        return services

    def add_trips(self, trips: dict[str, Trip], stops: dict[str, StopRow]) -> TripWriter:
        stop_times = StopTimes(self._tables, trips, stops)
        writer = TripWriter(self._connection, self._id, stop_times)
        for done, (trip, calls) in enumerate(stop_times.by_trip()):
            if done % _TRIPS_PER_REPORT == 0:
                self._tables.progress("Saving trips", done, len(trips))
            writer.add(trip, calls)
        writer.finish()
        self._tables.progress("Saving trips", len(trips), len(trips))
        return writer


def _make_room(connection: Connection, name: str) -> tuple[str, ...]:
    old = connection.execute(select(bus.feeds).where((bus.feeds.c.name == name) | bus.feeds.c.is_sample)).all()
    for feed in old:
        delete_feed(connection, feed.id)
    return tuple(
        "the sample" if feed.is_sample else f"the earlier copy ({feed.agency}, {feed.first_day} to {feed.last_day})"
        for feed in old
    )


def delete_feed(connection: Connection, feed: int) -> None:
    for table in bus.FEED_CONTENTS:
        connection.execute(table.delete().where(table.c.feed_id == feed))
    connection.execute(bus.feeds.delete().where(bus.feeds.c.id == feed))
