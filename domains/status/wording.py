"""The plain values that prompts need to speak of a leg."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from db.flight_legs import DatedLeg
from domains.shared.air.vocabulary import Vocabulary
from domains.status.report import LATE_MIN, Report


@dataclass(frozen=True)
class Wording:
    vocabulary: Vocabulary
    now: datetime

    def airline(self, code: str) -> str:
        return self.vocabulary.airlines.spoken(code)

    def airport(self, code: str) -> str:
        """Its city, and its own name too where the city has several."""
        places, city = self.vocabulary.places, self.vocabulary.city_of.get(code)
        name = places.spoken(code)
        if city is None or city not in places.by_value:
            return name
        town = self._town(code)
        if len(places.by_value[city].airports) == 1 or name == f"{town} airport":
            return town
        return name if town in name else f"{town} {name}"

    def slot(self, slot: str, value: str) -> Any:
        if slot == "date":
            return self.day(date.fromisoformat(value), self.now.date())
        names = self.vocabulary.airlines if slot == "airline" else self.vocabulary.places
        return value if slot in ("number", "time") else names.spoken(value)

    def day(self, day: date, today: date) -> dict[str, Any]:
        return {"date": day.isoformat(), "days": (day - today).days}

    def leg(self, leg: DatedLeg) -> dict[str, Any]:
        airline, number = leg.sold_as or (leg.airline, leg.number)
        return {
            "name": f"{self.airline(airline)} {number}",
            "airline": self.airline(airline),
            "operated_as": f"{self.airline(leg.airline)} {leg.number}" if leg.sold_as else None,
            "origin": self.airport(leg.origin),
            "destination": self.airport(leg.destination),
            "scheduled_departs": self._moment(leg.departs),
            "scheduled_arrives": self._arrival(leg, leg.departs, leg.arrives),
        }

    def report(self, report: Report) -> dict[str, Any]:
        """The answer's row, with names and times for the ear."""
        row, leg = report.row(), report.leg
        return {
            **row,
            **self.leg(leg),
            "departs": row["departs"] and self._moment(report.departs),
            "arrives": row["arrives"] and self._arrival(leg, report.departs, report.arrives),
            "diverted_to": row["diverted_to"] and self.airport(row["diverted_to"]),
            "left_late": (row["departure_delay_min"] or 0) >= LATE_MIN,
            "arrives_late": (row["arrival_delay_min"] or 0) >= LATE_MIN,
            "arrives_early": (row["arrival_delay_min"] or 0) <= -LATE_MIN,
            "should_have_left": report.now > report.departs,
            "should_have_landed": report.now > report.arrives,
        }

    def _town(self, airport: str) -> str:
        return self.vocabulary.city_of.get(airport, airport).partition(",")[0]

    def _moment(self, moment: datetime) -> dict[str, Any]:
        day = self.day(moment.date(), self.now.astimezone(moment.tzinfo).date())
        return {"clock": f"{moment:%H:%M}", "zone": None, "changes_day": False, **day}

    def _arrival(self, leg: DatedLeg, departs: datetime, arrives: datetime) -> dict[str, Any]:
        """The zone is named only where it is not the one that the flight leaves from."""
        changes_zone = arrives.astimezone(departs.tzinfo).utcoffset() != arrives.utcoffset()
        zone = self._town(leg.destination) if changes_zone else None
        return self._moment(arrives) | {"zone": zone, "changes_day": arrives.date() != departs.date()}
