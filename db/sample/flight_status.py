"""Invented status for the sample's flights. It follows from the flight and the date, so it never runs out."""

from datetime import datetime, timedelta
from typing import Any

from db.flight_legs import DatedLeg
from db.sample.chance import draw

INVENTED_AHEAD = timedelta(hours=48)
"""Like a real one, a sample flight has no status until its day is near."""
_CANCELLED_PERCENT, _DIVERTED_PERCENT, _DELAYED_PERCENT = 3, 2, 22
_REASONS = ("weather", "a late incoming aircraft", "air traffic conditions", "maintenance")
_ALTERNATES = {
    "BOS": "JFK", "JFK": "EWR", "LGA": "EWR", "EWR": "PHL", "PHL": "IAD", "DCA": "IAD", "IAD": "PIT",
    "ORD": "MDW", "MDW": "ORD", "ATL": "CLT", "CLT": "ATL", "MIA": "MCO", "MCO": "MIA", "SFO": "LAX",
}  # fmt: skip


def invented_records(leg: DatedLeg, now: datetime) -> list[dict[str, Any]]:
    """One or none. A `now` with no zone is read at the origin."""
    ahead = leg.departs - now.replace(tzinfo=now.tzinfo or leg.departs.tzinfo)
    return [_record(leg)] if leg.is_sample and ahead <= INVENTED_AHEAD else []


def _record(leg: DatedLeg) -> dict[str, Any]:
    seed = leg.airline, leg.number, leg.day
    roll, reason = draw(100, *seed), _REASONS[draw(len(_REASONS), *seed, "reason")]
    if roll < _CANCELLED_PERCENT:
        return {"state": "cancelled", "reason": reason}
    alternate = _ALTERNATES.get(leg.destination, leg.origin)
    is_diverted = roll < _CANCELLED_PERCENT + _DIVERTED_PERCENT and alternate != leg.origin
    delay = 20 + 5 * draw(18, *seed, "delay") if roll >= 100 - _DELAYED_PERCENT else 0
    departure_terminal, departure_gate = _gate(leg.airline, leg.origin, seed)
    arrival_terminal, arrival_gate = (None, None) if is_diverted else _gate(leg.airline, leg.destination, seed)
    return {
        "state": "diverted" if is_diverted else "flown",
        "departure_delay_min": delay,
        "arrival_delay_min": None if is_diverted else delay,
        "diverted_to": alternate if is_diverted else None,
        "reason": "weather" if is_diverted else reason if delay else None,
        "departure_gate": departure_gate,
        "departure_terminal": departure_terminal,
        "arrival_gate": arrival_gate,
        "arrival_terminal": arrival_terminal,
    }


def _gate(airline: str, airport: str, seed: tuple[object, ...]) -> tuple[str, str]:
    """An airline keeps to one terminal of an airport."""
    terminal = draw(3, airline, airport)
    return str(terminal + 1), f"{'ABC'[terminal]}{1 + draw(30, *seed, airport)}"
