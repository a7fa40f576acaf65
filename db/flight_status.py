"""The latest word on a leg, from all the status records that speak of it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, fields, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, select

from db.flight_legs import DatedLeg
from db.sample.flight_status import invented_records
from db.schema.flight_status import statuses

_OF_THE_LEG = ("number", "day", "airline", "origin", "destination")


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


def statuses_of(connection: Connection, legs: Collection[DatedLeg], now: datetime) -> dict[DatedLeg, Status]:
    """What is recorded of each, or else invented for the sample."""
    if not legs:
        return {}
    wanted = (statuses.c[name].in_(sorted({getattr(leg, name) for leg in legs})) for name in ("number", "day"))
    records = defaultdict(list)
    for row in connection.execute(select(statuses).where(*wanted).order_by(statuses.c.id)).mappings():
        records[tuple(row[name] for name in _OF_THE_LEG)].append({each.name: row[each.name] for each in fields(Status)})
    return {
        leg: merged(records[tuple(getattr(leg, name) for name in _OF_THE_LEG)] or invented_records(leg, now))
        for leg in legs
    }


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
