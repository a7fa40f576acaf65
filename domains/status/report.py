"""Where a leg stands at one moment, from its schedule and its status."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from db.flight_legs import DatedLeg
from db.flight_status import Status

# The US Department of Transportation's line between on time and late.
LATE_MIN = 15


@dataclass(frozen=True)
class Report:
    leg: DatedLeg
    status: Status
    now: datetime

    @property
    def departs(self) -> datetime:
        """The actual time, or the best estimate."""
        return _later(self.leg.departs, self.status.departure_delay_min or 0)

    @property
    def arrives(self) -> datetime:
        return _later(self.leg.arrives, self.arrival_delay_min or 0)

    @property
    def arrival_delay_min(self) -> int | None:
        """With no word on the arrival, a flight that leaves late is expected as late."""
        if self.status.arrival_delay_min is not None or self.status.state in ("landed", "diverted"):
            return self.status.arrival_delay_min
        return None if self.status.departure_delay_min is None else max(0, self.status.departure_delay_min)

    @property
    def state(self) -> str:
        """One of unknown, on_time, delayed, departed, landed, cancelled and diverted."""
        state, delay = self.status.state, self.status.departure_delay_min
        if state in ("flown", "diverted") and self.now >= self.departs:
            return "diverted" if state == "diverted" else "landed" if self.now >= self.arrives else "departed"
        if (state == "landed" and self.status.diverted_to) or (state == "diverted" and delay is None):
            return "diverted"
        if state in ("cancelled", "departed", "landed", "delayed"):
            return state
        if state is None and self.arrival_delay_min is None:
            return "unknown"
        return "delayed" if ((self.arrival_delay_min if delay is None else delay) or 0) >= LATE_MIN else "on_time"

    @property
    def has_left(self) -> bool:
        return self.state in ("departed", "landed", "diverted")

    def row(self) -> dict[str, Any]:
        """Clock times are local to each airport."""
        leg, status, state = self.leg, self.status, self.state
        has_times = state not in ("unknown", "cancelled") and status.state != "delayed"
        will_arrive = state not in ("cancelled", "diverted")
        has_arrival = has_times and will_arrive and self.arrival_delay_min is not None
        return {
            "flight_id": leg.source_id,
            "airline": leg.airline,
            "number": leg.number,
            "sold_as": "{}{}".format(*leg.sold_as) if leg.sold_as else None,
            "origin": leg.origin,
            "destination": leg.destination,
            "date": leg.day.isoformat(),
            "arrival_date": self.arrives.date().isoformat(),
            "status": state,
            "scheduled_departs": f"{leg.departs:%H:%M}",
            "scheduled_arrives": f"{leg.arrives:%H:%M}",
            "departs": f"{self.departs:%H:%M}" if has_times and status.departure_delay_min is not None else None,
            "arrives": f"{self.arrives:%H:%M}" if has_arrival else None,
            "departure_delay_min": status.departure_delay_min if has_times else None,
            "arrival_delay_min": self.arrival_delay_min if has_arrival else None,
            "diverted_to": status.diverted_to if state == "diverted" else None,
            # The cause of a diversion that is yet to happen explains nothing now.
            "reason": None if status.state == "diverted" != state else status.reason,
            "departure_gate": status.departure_gate,
            "departure_terminal": status.departure_terminal or leg.departure_terminal,
            "arrival_gate": status.arrival_gate if will_arrive else None,
            "arrival_terminal": (status.arrival_terminal or leg.arrival_terminal) if will_arrive else None,
            "is_sample": leg.is_sample,
        }


def _later(moment: datetime, minutes: int) -> datetime:
    """By way of UTC, since the clocks may change meanwhile."""
    return (moment.astimezone(UTC) + timedelta(minutes=minutes)).astimezone(moment.tzinfo)
