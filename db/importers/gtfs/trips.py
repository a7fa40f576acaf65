"""routes.txt, trips.txt and frequencies.txt."""

from dataclasses import dataclass

from db.errors import DataError
from db.importers.csv_tables import CsvTables
from db.importers.gtfs import fields
from db.importers.gtfs.agency import Agency
from db.importers.gtfs.services import Service
from db.importers.limits import MOST_RUNS_BY_FREQUENCY
from db.importers.skips import BadRow

_BUS = "3"


@dataclass
class RouteRow:
    """A row of the routes table."""

    id: int
    source_id: str
    short_name: str
    long_name: str
    mode: int
    agency: str
    phone: str | None
    agency_id: str
    network: str = ""
    """Stored in the tariff."""


@dataclass(frozen=True)
class Frequency:
    starts: range
    exact: bool


@dataclass(slots=True)
class Trip:
    source_id: str
    line: int
    route: int
    service: Service
    headsign: str
    direction: int | None
    block_id: str | None
    shape_id: str
    wheelchair: bool | None
    bikes: bool | None
    frequencies: list[Frequency] | None = None
    """None for a trip that runs once, at its own stop times."""
    end_stops: tuple[int, int] | None = None
    """Its first and last stop, once its stop times have proved usable."""

    def runs(self, own_start_s: int) -> dict[int, int | None]:
        """The start of each run, with its headway if the start is not exact."""
        if self.frequencies is None:
            return {own_start_s: None}
        return {start: None if each.exact else each.starts.step for each in self.frequencies for start in each.starts}


def read_routes(tables: CsvTables, agencies: list[Agency]) -> dict[str, RouteRow]:
    by_id = {agency.source_id: agency for agency in agencies}
    routes: dict[str, RouteRow] = {}

    def add(route_id: str, short_name: str, long_name: str, route_type: str, agency_id: str, network: str) -> None:
        fields.check_new("route_id", route_id, routes)
        if not short_name and not long_name:
            raise BadRow("route_short_name and route_long_name are both blank")
        mode = fields.whole("route_type", route_type or _BUS)
        agency, names = by_id.get(agency_id, agencies[0]), (fields.words(short_name), fields.words(long_name))
        routes[route_id] = RouteRow(
            len(routes), route_id, *names, mode, agency.name, agency.phone, agency.source_id, network
        )

    described = ("route_short_name", "route_long_name", "route_type", "agency_id", "network_id")
    tables.read("routes.txt", add, ("route_id",), described, needed=True)
    return routes


def read_trips(tables: CsvTables, routes: dict[str, RouteRow], services: dict[str, Service]) -> dict[str, Trip]:
    trips: dict[str, Trip] = {}

    def add_trip(trip_id: str, route_id: str, service_id: str, headsign: str, direction_id: str, *rest: str) -> None:
        block_id, shape_id, wheelchair, bikes = rest
        fields.check_new("trip_id", trip_id, trips)
        route = fields.known("route_id", route_id, routes, "routes.txt")
        service = fields.known("service_id", service_id, services, "calendar.txt or calendar_dates.txt")
        # The trip is worth having whatever its direction says.
        direction = {"0": 0, "1": 1}.get(direction_id)
        vehicle = block_id or None, shape_id, fields.stated(wheelchair), fields.stated(bikes)
        trips[trip_id] = Trip(trip_id, tables.line, route.id, service, fields.words(headsign), direction, *vehicle)

    def add_frequency(trip_id: str, start: str, end: str, headway: str, exact: str) -> None:
        trip = fields.known("trip_id", trip_id, trips, "trips.txt")
        # Even if this row is bad, the trip's own times are only a template and must not be offered.
        trip.frequencies = trip.frequencies or []
        start_s, end_s = fields.seconds("start_time", start), fields.seconds("end_time", end)
        if not (headway_s := fields.whole("headway_secs", headway)):
            raise BadRow("headway_secs is 0")
        if end_s < start_s:
            raise BadRow("end_time is before start_time", end)
        starts = range(start_s, max(end_s, start_s + 1), headway_s)
        trip.frequencies.append(Frequency(starts, exact=bool(fields.whole("exact_times", exact, 1))))

    described = ("trip_headsign", "direction_id", "block_id", "shape_id", "wheelchair_accessible", "bikes_allowed")
    tables.read("trips.txt", add_trip, ("trip_id", "route_id", "service_id"), described, needed=True)
    tables.read(
        "frequencies.txt", add_frequency, ("trip_id", "start_time", "end_time", "headway_secs"), ("exact_times",)
    )
    if sum(len(each.starts) for trip in trips.values() for each in trip.frequencies or ()) > MOST_RUNS_BY_FREQUENCY:
        raise DataError(
            f"frequencies.txt stands for more than the limit of {MOST_RUNS_BY_FREQUENCY:,} runs. "
            "Check that headway_secs is in seconds."
        )
    return trips
