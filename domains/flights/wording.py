"""Slots and flights as the plain values that the prompts take."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from agent.understanding.when.day_parts import day_values
from domains.flights.meaning import ANY, LISTED, Goal, Limit
from domains.flights.memory import Flight
from domains.shared.air.vocabulary import Vocabulary
from domains.shared.air.windows import PARTS

MOST_SPOKEN = 3
_PLACES = ("origin", "destination", "via", "place")
_ORDER = (
    "flight_number", "origin", "destination", "place", "via", "airline", "date", "arrive_date", "depart", "arrive",
    "return_date", "return_depart", "return_arrive", "stops", "meal", "aircraft", "propulsion", "cabin", "fare_code",
    "trip", "refundable", "price",
)  # fmt: skip


@dataclass(frozen=True)
class Wording:
    vocabulary: Vocabulary
    today: date
    hour: int = 12

    def goal(self, goal: Goal) -> list[dict[str, Any]]:
        """The constraints to say back, in the order that they are said."""
        return [self.slot(slot, goal[slot]) for slot in _ORDER if goal.get(slot, ANY) not in (ANY, LISTED)]

    def slot(self, slot: str, value: str) -> dict[str, Any]:
        options = [] if value == ANY else [self._option(slot, each) for each in value.lstrip("!").split("|")]
        return {"slot": slot, "options": options, "negated": value.startswith("!")}

    def _option(self, slot: str, value: str) -> Any:
        if slot in _PLACES:
            return self.vocabulary.places.spoken(value)
        if slot == "airline":
            return self.vocabulary.airlines.spoken(value)
        if slot.endswith("date") and value[0].isdigit():
            return self.day(date.fromisoformat(value))
        if slot.endswith(("depart", "arrive")):
            return [[term] if term in PARTS else term.split() for term in value.split("&")]
        if slot in ("price", "stops") and (limit := Limit.read(value)):
            return {"relation": limit.relation, "number": limit.number}
        return value.partition(":")[2] if slot == "code" else value

    def day(self, day: date) -> dict[str, Any]:
        return day_values(day, self.today, self.hour)

    def airport(self, code: str) -> str:
        return self.vocabulary.places.spoken(code)

    def city(self, airport: str) -> str:
        return self.vocabulary.city_of.get(airport) or self.airport(airport)

    def flight(self, flight: Flight, goal: Goal) -> dict[str, Any]:
        """An end is named only where the caller's words leave it open."""
        codes = [flight.airline] if flight.airline else [leg[:2] for leg in flight.designator.split("/")]
        ends = {}
        for end, code in (("origin", flight.origin), ("destination", flight.destination)):
            asked = goal.get(end, ANY)
            if asked == ANY or "|" in asked:
                ends[end] = self.city(code)
            else:
                ends[end] = self.airport(code) if len(self.vocabulary.airports([asked])) > 1 else ""
        carriers = [self.vocabulary.airlines.spoken(code) for code in dict.fromkeys(codes)]
        return flight.row() | ends | {"carriers": carriers}
