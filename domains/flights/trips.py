"""A flight as a trip that another domain can connect with."""

from datetime import timedelta

from agent.dialogue.state import Trip, Waypoint
from domains.flights.memory import Flight
from domains.flights.vocabulary import Vocabulary

_MINUTES_TO_CHECK_IN = 90
_MINUTES_TO_GET_OUT = 30


def as_trip(flight: Flight, vocabulary: Vocabulary) -> Trip | None:
    """None if the data does not say where its airports are."""
    if not {flight.origin, flight.destination} <= vocabulary.positions.keys():
        return None

    def waypoint(airport: str, days_later: int, clock: str, margin: int) -> Waypoint:
        day = (flight.date + timedelta(days_later)).isoformat() if flight.date else None
        return Waypoint(vocabulary.places.spoken(airport), *vocabulary.positions[airport], day, clock, margin)

    return Trip(
        "flight",
        waypoint(flight.origin, 0, flight.departs, _MINUTES_TO_CHECK_IN),
        waypoint(flight.destination, flight.arrival_days_later, flight.arrives, _MINUTES_TO_GET_OUT),
    )
