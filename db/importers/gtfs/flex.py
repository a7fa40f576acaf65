"""GTFS-Flex: where and when on-demand trips pick up and set down, and how they are booked."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import asdict

import shapely

from db.errors import DataError
from db.flex import Booking
from db.importers.csv_tables import CsvTables
from db.importers.gtfs import fields
from db.importers.gtfs.stop_times import OnDemandRow, StopTimes
from db.importers.gtfs.stops import StopRow
from db.importers.gtfs.trips import Trip
from db.importers.places.files import features_of
from db.importers.skips import BadRow
from db.schema import bus

_LOCATIONS = "locations.geojson"
_WORLD = shapely.box(-180, -90, 180, 90)

Row = dict[str, object]


def read_flex(
    tables: CsvTables, stops: Mapping[str, StopRow], trips: Mapping[str, Trip], stop_times: StopTimes
) -> tuple[list[Row], list[Row]]:
    """The rows of the tables of zones and of windows."""
    if not stop_times.on_demand:
        return [], []
    by_key = {stop.id: stop for stop in stops.values()}
    # The standard keeps these three kinds of id apart.
    places = {key: shapely.Point(stop.lon, stop.lat) for key, stop in stops.items()} | _read_locations(tables)
    places |= _read_groups(tables, places)
    bookings = _read_bookings(tables)
    zones: dict[str, int] = {}
    windows: list[Row] = []

    def window(place: str, start_s: int, end_s: int, pickup: int, drop_off: int, booking: Booking | None) -> Row:
        return {
            "zone_id": zones.setdefault(place, len(zones)),
            "start_s": start_s,
            "end_s": end_s,
            "can_board": pickup != bus.NOT_AVAILABLE,
            "can_alight": drop_off != bus.NOT_AVAILABLE,
            "booking": booking and asdict(booking),
        }

    def on_demand(row: OnDemandRow) -> tuple[int, Row]:
        fields.known("on-demand location", row.place, places, f"{_LOCATIONS}, location_group_stops.txt or stops.txt")
        start_s = fields.seconds("start_pickup_drop_off_window", row.start)
        if (end_s := fields.seconds("end_pickup_drop_off_window", row.end)) < start_s:
            raise BadRow("end_pickup_drop_off_window is before its start", row.end)
        rules = fields.whole("pickup_type", row.pickup, 3), fields.whole("drop_off_type", row.drop_off, 3)
        booking = bookings.get(row.booking, Booking())
        return fields.whole("stop_sequence", row.sequence), window(row.place, start_s, end_s, *rules, booking)

    for trip_id, rows in stop_times.on_demand.items():
        visits = []
        for row in rows:
            try:
                visits.append(on_demand(row))
            except BadRow as problem:
                tables.skips.add("stop_times.txt", row.line, BadRow(problem.cause, problem.value, is_fault=False))
        for call in stop_times.fixed_calls.get(trip_id, []) if visits else []:
            times = call.arrival_s, call.departure_s
            visits.append(
                (call.sequence, window(by_key[call.stop].source_id, *times, call.pickup, call.drop_off, None))
            )
        trip = {"trip": trip_id, "route_id": trips[trip_id].route, "service_id": trips[trip_id].service.id}
        for _, visit in sorted(visits, key=lambda each: each[0]):
            windows.append({"id": len(windows), **trip, **visit})
    outlines: list[Row] = [
        {"id": key, "outline": shapely.to_wkt(places[place], rounding_precision=6)} for place, key in zones.items()
    ]
    return outlines, windows


def _read_locations(tables: CsvTables) -> dict[str, shapely.Geometry]:
    if _LOCATIONS not in tables.files:
        return {}
    try:
        features = features_of(tables.files[_LOCATIONS])
    except DataError as error:
        tables.leave_out(_LOCATIONS, error)
        return {}
    tables.files_read.append(tables.files[_LOCATIONS])
    found = {}
    for number, feature in enumerate(features, 1):
        try:
            key, shape = str(feature["id"]), shapely.from_geojson(json.dumps(feature["geometry"]))
        except (KeyError, TypeError, shapely.GEOSException):
            shape = None
        if shape and shape.area and _WORLD.covers(shape.envelope):
            found[key] = shapely.make_valid(shape)
        else:
            tables.notes.append(f"{_LOCATIONS}, feature {number}: skipped, as it needs an id and a polygon in degrees.")
    return found


def _read_groups(tables: CsvTables, places: Mapping[str, shapely.Geometry]) -> dict[str, shapely.Geometry]:
    members = defaultdict(list)

    def add(group: str, member: str) -> None:
        if member:
            members[group].append(fields.known("the group's member", member, places, "stops.txt"))

    tables.try_read("location_group_stops.txt", add, ("location_group_id", "stop_id"))
    # Before the standard was adopted, members were listed here.
    tables.try_read("location_groups.txt", add, ("location_group_id",), ("location_id",))
    return {group: shapely.union_all(shapes) for group, shapes in members.items()}


def _read_bookings(tables: CsvTables) -> dict[str, Booking]:
    bookings = {}

    def add(rule_id: str, kind: str, minutes: str, days: str, by: str, phone: str, message: str, pickup: str) -> None:
        notice = fields.whole("booking_type", kind, 2)
        bookings[rule_id] = Booking(
            phone=phone,
            message=fields.words(message or pickup),
            minutes_ahead=fields.whole("prior_notice_duration_min", minutes) if notice == 1 else 0,
            days_ahead=fields.whole("prior_notice_last_day", days or "1") if notice == 2 else 0,
            by_s=fields.seconds("prior_notice_last_time", by) if notice == 2 and by else None,
        )

    notice = ("prior_notice_duration_min", "prior_notice_last_day", "prior_notice_last_time")
    how = ("phone_number", "message", "pickup_message")
    tables.try_read("booking_rules.txt", add, ("booking_rule_id", "booking_type"), (*notice, *how))
    return bookings
