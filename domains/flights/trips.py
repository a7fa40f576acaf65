"""A flight as a trip that another domain can connect with."""

from datetime import timedelta

from agent.discourse.state import Trip, Waypoint
from db.itineraries import Leg
from domains.flights.memory import Flight
from domains.shared.air.vocabulary import Vocabulary

_MINUTES_TO_CHECK_IN = 90
_MINUTES_TO_GET_OUT = 30


def first_flight(designator: str, vocabulary: Vocabulary) -> str:
    """ "DL655/DL1541" starts with "Delta 655"."""
    code = designator.partition("/")[0]
    return f"{vocabulary.airlines.spoken(code[:2])} {code[2:]}"


def flight_name(designator: str, vocabulary: Vocabulary) -> str:
    """ "Delta 655", or "Delta 655 and 1541" for a connection."""
    first, *others = designator.split("/")
    names = [each[2:] if each[:2] == first[:2] else first_flight(each, vocabulary) for each in others]
    return " and ".join([first_flight(first, vocabulary), *names])


def as_trip(flight: Flight | Leg, vocabulary: Vocabulary) -> Trip | None:
    """None if the data does not say where its airports are."""
    if not {flight.origin, flight.destination} <= vocabulary.positions.keys():
        return None
    if isinstance(flight, Leg):
        clocks = [f"{moment:%H:%M}" for moment in (flight.departs, flight.arrives)]
        days: list[str | None] = [str(moment.date()) for moment in (flight.departs, flight.arrives)]
    else:
        clocks = [flight.departs, flight.arrives]
        days = [str(flight.date + timedelta(n)) if flight.date else None for n in (0, flight.arrival_days_later)]
    ends = (flight.origin, flight.destination)
    start, end = (
        Waypoint(vocabulary.places.spoken(airport), *vocabulary.positions[airport], day, clock, margin)
        for airport, day, clock, margin in zip(
            ends, days, clocks, (_MINUTES_TO_CHECK_IN, _MINUTES_TO_GET_OUT), strict=True
        )
    )
    return Trip(first_flight(flight.designator, vocabulary), start, end)
