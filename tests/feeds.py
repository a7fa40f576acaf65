"""Writes small GTFS feeds for tests."""

import json
import os
import zipfile
from datetime import date
from pathlib import Path

import pytest

from db.importers.gtfs import import_gtfs
from db.timetable import service_day_start
from db.transit import load_network
from domains.bus.journey import Journey
from domains.bus.routing.planner import MOST_RIDES, Planner
from tests.databases import new_engine

MONDAY = date(2026, 3, 2)
CALENDAR_HEADER = "service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date\n"
_METERS_PER_DEGREE = 111_195


def stops_at(**meters_north):
    """stops.txt for stops along one meridian."""
    rows = (
        f"{stop},{stop} Street,{40 + meters / _METERS_PER_DEGREE:.7f},-80\n" for stop, meters in meters_north.items()
    )
    return "stop_id,stop_name,stop_lat,stop_lon\n" + "".join(rows)


def feed(trips=None, **files):
    """A daily 2026 feed as {file name: text}. A keyword replaces that file, and None removes it.

    `trips` is like {"1/a": "A 8:00, B 8:10"}: trip "1/a" of route "1". After a time may come "no-pickup" or
    "no-drop-off". Stops A to H are 2 km apart. A string given as `trips` is the text of trips.txt.
    """
    if isinstance(trips, str):
        files["trips"], trips = trips, None
    trips = trips or {"1/a": "A 8:00, B 8:10, C 8:20"}
    route_of = {trip: trip.split("/")[0] for trip in trips}
    stop_times = "trip_id,stop_sequence,stop_id,arrival_time,departure_time,pickup_type,drop_off_type\n"
    for trip, calls in trips.items():
        for sequence, call in enumerate(calls.split(","), 1):
            stop, clock, *rules = call.split()
            time = "" if clock == "-" else f"{clock}:00"
            stop_times += (
                f"{trip},{sequence},{stop},{time},{time},{'no-pickup' in rules:d},{'no-drop-off' in rules:d}\n"
            )
    tables = {
        "agency": "agency_name,agency_timezone,agency_phone\nTest Transit,America/New_York,555-0100\n",
        "calendar": CALENDAR_HEADER + "daily,1,1,1,1,1,1,1,20260101,20261231\n",
        "stops": stops_at(**{stop: 2000 * index for index, stop in enumerate("ABCDEFGH")}),
        "routes": "route_id,route_short_name,route_type\n"
        + "".join(f"{route},{route},3\n" for route in sorted(set(route_of.values()))),
        "trips": "trip_id,route_id,service_id,trip_headsign\n"
        + "".join(f"{trip},{route},daily,Uptown\n" for trip, route in route_of.items()),
        "stop_times": stop_times,
    }
    return {f"{name}.txt": text for name, text in (tables | files).items() if text is not None}


_NORTH = [[[-80.1, 40.06], [-79.9, 40.06], [-79.9, 40.11], [-80.1, 40.11], [-80.1, 40.06]]]
FLEX = feed(
    "trip_id,route_id,service_id\n1/a,1,daily\nvan,dial,daily\n",
    routes="route_id,route_short_name,route_long_name\n1,1,\ndial,,Dial-a-Ride\n",
    stop_times="trip_id,stop_sequence,stop_id,arrival_time,departure_time,location_id,start_pickup_drop_off_window,"
    "end_pickup_drop_off_window,pickup_type,drop_off_type,pickup_booking_rule_id\n"
    "1/a,1,A,8:00:00,8:00:00\n1/a,2,C,8:20:00,8:20:00\n"
    "van,1,,,,north,7:00:00,18:00:00,2,1,call\nvan,2,,,,north,7:00:00,18:00:00,1,2,call\n",
    booking_rules="booking_rule_id,booking_type,prior_notice_duration_min,phone_number\ncall,1,60,412-555-0177\n",
) | {
    "locations.geojson": json.dumps(
        {"type": "Feature", "id": "north", "geometry": {"type": "Polygon", "coordinates": _NORTH}}
    )
}
"""A bus from A to C, and a van that takes bookings among E, F and G from 7:00 to 18:00."""


def version(leaves, first_day, last_day, **files):
    """A feed with one bus a day from A to B."""
    calendar = f"{CALENDAR_HEADER}daily,1,1,1,1,1,1,1,{first_day},{last_day}\n"
    return feed({"1/a": f"A {leaves}, B 10:00"}, calendar=calendar, **files)


def write_zip(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def real_feeds():
    """Parameters for the published feeds under $WAYLINE_TEST_DATA/gtfs."""
    folder = os.environ.get("WAYLINE_TEST_DATA")
    paths = sorted(Path(folder, "gtfs").rglob("*.zip")) if folder else []
    absent = pytest.mark.skip(reason="set WAYLINE_TEST_DATA to a folder with GTFS zip files under gtfs/")
    return [pytest.param(path, id=path.stem) for path in paths] or [pytest.param(None, marks=absent)]


def journeys_on(planner, origin, destination, day, *, walk=False, transfer=False, **options):
    """A service day's direct rides or, with a walk or a transfer allowed, its first few best journeys."""
    if not (walk or transfer):
        return [Journey((leg,)) for leg in planner.direct(origin, destination, day, **options)]
    start = service_day_start(day, planner.network.feeds[min(planner.network.feeds)].zone)
    options.setdefault("most_rides", MOST_RIDES if transfer else 1)
    found = planner.journeys(origin, destination, start, start + 28 * 3600, count=100, **options)
    return [journey for journey in found if journey.departs.timestamp() < start + 25 * 3600]


class Town:
    """Feeds imported into one database, and asked about by the feeds' own ids."""

    def __init__(self, folder, url="sqlite://"):
        self._folder = folder
        self.engine = new_engine(url)

    def load(self, files, **options):
        self.summary = import_gtfs(self.engine, write_zip(self._folder / "feed.zip", files), **options)
        self.network = load_network(self.engine)
        self.planner = Planner(self.engine, self.network)
        return self

    def stops(self, names):
        return frozenset(key for key, stop in self.network.stops.items() if stop.source_id in names.split())

    def routes(self, names):
        return frozenset(key for key, route in self.network.routes.items() if route.source_id in names.split())

    def journeys(self, origin, destination, day=MONDAY, **options):
        return journeys_on(self.planner, self.stops(origin), self.stops(destination), day, **options)

    def rides(self, origin, destination, day=MONDAY, **options):
        """Each journey like "1/a A 08:00 B 08:10 + 2/a B 08:15 C 08:30"."""
        return [" + ".join(map(self.words, each.legs)) for each in self.journeys(origin, destination, day, **options)]

    def words(self, leg):
        start, end = (self.network.stops[stop].source_id for stop in (leg.from_stop, leg.to_stop))
        return f"{leg.trip_id} {start} {leg.departs:%H:%M} {end} {leg.arrives:%H:%M}"
