"""Legs and itineraries as the plain values that the prompts take, and as the rows of an answer."""

from collections.abc import Sequence
from typing import Any

from agent.dialogue.turn import Row
from db.itineraries import Itinerary, Leg, total_cents
from domains.flights.booking.frame import BookingFrame
from domains.flights.finder import dollars
from domains.flights.trips import flight_name


def place_name(frame: BookingFrame, airport: str) -> str:
    """The city, unless it has other airports."""
    city = frame.wording.city(airport)
    is_shared = sum(each == city for each in frame.vocabulary.city_of.values()) > 1
    return frame.wording.airport(airport) if is_shared else city


def spoken_leg(frame: BookingFrame, leg: Leg) -> dict[str, Any]:
    return {
        "name": flight_name(leg.designator, frame.vocabulary),
        "origin": place_name(frame, leg.origin),
        "destination": place_name(frame, leg.destination),
        "departs": leg.departs.isoformat(),
        "arrives": leg.arrives.isoformat(),
    }


def say_legs(frame: BookingFrame, legs: Sequence[Leg], known: Sequence[Leg] = ()) -> None:
    """Leave out those that the caller already knows, and an origin that is where the last leg landed."""
    heard = {(leg.designator, leg.departs) for leg in known}
    for at, leg in enumerate(legs):
        if (leg.designator, leg.departs) not in heard:
            follows_on = at > 0 and legs[at - 1].destination == leg.origin
            way = "back" if at and is_home(frame, legs[0], leg) else "on" if at else "out"
            frame.turn.say("leg", **spoken_leg(frame, leg), way=way, follows_on=follows_on)


def is_home(frame: BookingFrame, first: Leg, leg: Leg) -> bool:
    return frame.wording.city(first.origin) == frame.wording.city(leg.destination)


def rows(legs: Sequence[Leg], passengers: int, stored: Itinerary | None = None) -> list[Row]:
    """One for each leg. Only a stored itinerary has a reference."""
    return [
        {
            "reference": stored.reference if stored else None,
            "status": stored.status if stored else "offered",
            "leg": position,
            "flight_id": leg.flight_source_id,
            "designator": leg.designator,
            "origin": leg.origin,
            "destination": leg.destination,
            "date": leg.departs.date().isoformat(),
            "departs": f"{leg.departs:%H:%M}",
            "arrives": f"{leg.arrives:%H:%M}",
            "cabin": leg.cabin,
            "fare_basis": leg.fare_basis,
            "fare": dollars(leg.fare_cents),
            "legs": len(legs),
            "passengers": passengers,
            "total": dollars(total_cents(legs, passengers)),
        }
        for position, leg in enumerate(legs, 1)
    ]
