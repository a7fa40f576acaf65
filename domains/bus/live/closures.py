"""The stops, trips and routes that NO_SERVICE alerts take out of service."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from db.transit import Network, Pattern
from domains.bus.live.alerts import NO_SERVICE, fits_route, is_active
from domains.bus.live.matching import descriptor, starts_then, trip_id_of
from domains.bus.live.predictions import Prediction
from domains.bus.live.snapshot import Proto
from domains.bus.runs import Run


class Closure(NamedTuple):
    alert: Proto
    selector: Proto
    positions: Sequence[int]
    """Those of the pattern's stops that it names. With none, it is of whole runs."""


def closing_selectors(alerts: Iterable[Proto]) -> list[tuple[Proto, Proto]]:
    """Each with its alert. Where an alert names stops or trips, a bare route beside them only says whom to tell."""
    found = []
    for alert in (each for each in alerts if each.effect == NO_SERVICE):
        selectors = [each for each in alert.informed_entity if each.ListFields()]
        narrow = [each for each in selectors if each.stop_id or _names_a_trip(each)]
        found += [(alert, selector) for selector in narrow or selectors]
    return found


def closures_of(pattern: Pattern, network: Network, selectors: Iterable[tuple[Proto, Proto]]) -> list[Closure]:
    """Those that may touch its runs. A station's closure is its platforms' too."""
    route, closures = network.routes[pattern.route], []
    positions: dict[str, list[int]] = {}
    for at, key in enumerate(pattern.stops):
        for place in (key, network.stops[key].parent):
            if place is not None:
                positions.setdefault(network.stops[place].source_id, []).append(at)
    for alert, selector in selectors:
        if selector.stop_id and selector.stop_id not in positions:
            continue
        if fits_route(selector, route, pattern.direction) and not _is_in_doubt(selector, pattern, route.agency_id):
            closures.append(Closure(alert, selector, positions.get(selector.stop_id, ())))
    return closures


def with_closures(prediction: Prediction | None, run: Run, closures: Iterable[Closure]) -> Prediction | None:
    """A stop is closed to a bus that is expected there during the alert."""
    known = prediction or Prediction()
    if known.is_called_off:
        return known
    closed: set[int] = set()
    for alert, selector, positions in closures:
        if not _fits_run(selector, run):
            continue
        if not positions and _names_a_trip(selector):
            if is_active(alert, run.departures[0], run.arrivals[-1]):
                return Prediction("cancelled")
            continue
        # A bus that is being tracked is running, whatever was said of its whole route.
        if not positions and known.steps:
            continue
        if not positions and is_active(alert, run.departures[0], run.departures[0]):
            return Prediction("cancelled")
        _, delays = known.delays(len(run.stops))
        moments = ((at, run.departures[at] + (delays[at] or 0)) for at in positions or range(len(run.stops)))
        closed |= {at for at, moment in moments if is_active(alert, moment, moment)}
    return known._replace(skipped=sorted({*known.skipped, *closed})) if closed else prediction


def _names_a_trip(selector: Proto) -> bool:
    return bool(trip_id_of(selector.trip) or selector.trip.start_time)


def _is_in_doubt(selector: Proto, pattern: Pattern, agency_id: str | None) -> bool:
    """The selector depends on a direction or an agency that the timetable does not give."""
    if trip_id_of(selector.trip):
        return False
    has_direction = selector.HasField("direction_id") or selector.trip.HasField("direction_id")
    is_by_agency = selector.agency_id and not (selector.route_id or selector.trip.route_id or selector.stop_id)
    return bool((has_direction and pattern.direction is None) or (is_by_agency and agency_id is None))


def _fits_run(selector: Proto, run: Run) -> bool:
    trip, trip_id = descriptor(selector.trip), trip_id_of(selector.trip)
    is_by_start = trip.start_time and (run.is_repeated or not trip_id)
    is_its_start = not is_by_start or starts_then(trip.start_time, run)
    return trip_id in ("", run.trip_id) and trip.start_date in ("", f"{run.day:%Y%m%d}") and is_its_start
