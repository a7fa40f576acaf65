"""The latest word on a leg, from all the status records that speak of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from sqlalchemy import Connection, select

from db.flight_legs import DatedLeg
from db.schema.flight_status import statuses


@dataclass(frozen=True)
class Status:
    """As the columns of `db.schema.flight_status`. None is what nobody has reported."""

    state: str | None = None
    departure_delay_min: int | None = None
    arrival_delay_min: int | None = None
    diverted_to: str | None = None
    reason: str | None = None
    departure_gate: str | None = None
    departure_terminal: str | None = None
    arrival_gate: str | None = None
    arrival_terminal: str | None = None


def recorded_status(connection: Connection, leg: DatedLeg) -> Status | None:
    its_own = select(*(statuses.c[field.name] for field in fields(Status))).where(
        *(statuses.c[name] == getattr(leg, name) for name in ("number", "day", "airline", "origin", "destination"))
    )
    records = connection.execute(its_own.order_by(statuses.c.id)).mappings().all()
    return merged(map(dict, records)) if records else None


def merged(records: Iterable[Mapping[str, Any]]) -> Status:
    """Later values take the place of earlier ones, and of what followed from those."""
    status = Status()
    for record in records:
        news = {name: value for name, value in record.items() if value is not None}
        state = news.get("state", status.state)
        if state == "delayed" and "departure_delay_min" in news:
            news["state"] = "scheduled"
        if "departure_delay_min" in news or news.get("state") in ("delayed", "diverted"):
            status = replace(status, arrival_delay_min=None)
        if news.get("state") == "delayed":
            status = replace(status, departure_delay_min=None)
        if news.get("departure_delay_min") == 0 or (state != status.state and "cancelled" in (state, status.state)):
            status = replace(status, reason=None)
        # A diverted flight that has landed is still where it was diverted to.
        if state not in ("diverted", "landed"):
            status = replace(status, diverted_to=None)
        status = replace(status, **news)
    return status
