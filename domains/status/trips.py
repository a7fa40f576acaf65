"""A flight, as it now stands, as a trip that another domain can connect with."""

from datetime import datetime

from agent.discourse.state import Trip, Waypoint
from domains.shared.air.vocabulary import Vocabulary
from domains.status.report import Report

_MINUTES_TO_CHECK_IN = 90
_MINUTES_TO_GET_OUT = 30


def as_trip(report: Report, vocabulary: Vocabulary) -> Trip | None:
    """A delay can be made up, so the trip starts at the scheduled time. It ends at the expected one."""
    leg = report.leg
    if report.state in ("cancelled", "diverted") or not {leg.origin, leg.destination} <= vocabulary.positions.keys():
        return None

    def waypoint(airport: str, moment: datetime, margin: int) -> Waypoint:
        name, position = vocabulary.places.spoken(airport), vocabulary.positions[airport]
        return Waypoint(name, *position, moment.date().isoformat(), f"{moment:%H:%M}", margin)

    start = waypoint(leg.origin, leg.departs, _MINUTES_TO_CHECK_IN)
    name = f"{vocabulary.airlines.spoken(leg.airline)} {leg.number}"
    return Trip(name, start, waypoint(leg.destination, report.arrives, _MINUTES_TO_GET_OUT))
