"""transfers.txt: where a change of bus is forbidden, or takes a stated time."""

from db.importers.csv_tables import CsvTables
from db.importers.gtfs import fields
from db.importers.gtfs.stops import StopRow
from db.importers.gtfs.trips import RouteRow, Trip
from db.importers.skips import BadRow

_TIMED, _MINIMUM_TIME, _FORBIDDEN, _IN_SEAT, _NOT_IN_SEAT = 1, 2, 3, 4, 5
_LONGEST_S = 86_400


def read_transfers(
    tables: CsvTables, stops: dict[str, StopRow], routes: dict[str, RouteRow], trips: dict[str, Trip]
) -> list[dict[str, object]]:
    """Rows of the transfers table."""
    rules: list[dict[str, object]] = []

    def side(name: str, stop_id: str, route_id: str, trip_id: str) -> dict[str, object]:
        trip = fields.known(f"{name}_trip_id", trip_id, trips, "trips.txt") if trip_id else None
        route = fields.known(f"{name}_route_id", route_id, routes, "routes.txt").id if route_id else None
        if stop_id:
            stop = fields.known(f"{name}_stop_id", stop_id, stops, "stops.txt").id
        elif trip and trip.end_stops:
            # Linked trips meet where the one ends and the other starts.
            stop = trip.end_stops[name == "from"]
        else:
            raise BadRow(f"{name}_stop_id is blank")
        return {f"{name}_stop_id": stop, f"{name}_route_id": None if trip else route, f"{name}_trip": trip_id or None}

    def add(transfer_type: str, minimum: str, *ends: str) -> None:
        kind = fields.whole("transfer_type", transfer_type, _NOT_IN_SEAT)
        minimum_s = None
        if kind in (_TIMED, _IN_SEAT):
            minimum_s = 0
        elif kind == _MINIMUM_TIME and minimum:
            minimum_s = fields.whole("min_transfer_time", minimum, _LONGEST_S)
        in_seat = {_IN_SEAT: True, _NOT_IN_SEAT: False}.get(kind)
        rule = {"id": len(rules), "allowed": kind != _FORBIDDEN, "minimum_s": minimum_s, "in_seat": in_seat}
        rules.append({**rule, **side("from", *ends[:3]), **side("to", *ends[3:])})

    ends = [f"{name}_{what}_id" for name in ("from", "to") for what in ("stop", "route", "trip")]
    tables.read("transfers.txt", add, (), ("transfer_type", "min_transfer_time", *ends))
    return rules
