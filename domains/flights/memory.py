"""What the flight domain remembers between turns, besides the belief."""

import datetime
from typing import Literal

from pydantic import BaseModel

from agent.dialogue.turn import Row
from agent.understanding.when.dates import WEEKDAYS
from domains.flights.booking.draft import Booking


class Flight(BaseModel):
    """One way to get from an airport to another, as a search found it. Clock times are each airport's own."""

    key: int
    """`flights.id` in our schema. `flight_id` is the id that it had in its source."""
    flight_id: str
    designator: str
    airline: str | None
    number: int | None
    origin: str
    destination: str
    date: datetime.date | None
    """The day of departure, if the caller gave one."""
    departs: str
    arrives: str
    arrival_days_later: int
    minutes: int
    stops: int
    connections: int
    weekdays: int
    aircraft: str | None
    meal_code: str | None
    fare: float | None
    """The lowest on the terms asked for, in dollars a person."""

    @property
    def days(self) -> list[str]:
        return [name.title() for bit, name in enumerate(WEEKDAYS) if self.weekdays >> bit & 1]

    def row(self) -> Row:
        row = self.model_dump(mode="json", exclude={"key", "weekdays"})
        return row | {"days": "daily" if len(self.days) == len(WEEKDAYS) else " ".join(day[:3] for day in self.days)}


class Memory(BaseModel):
    read_out: list[Flight] = []
    """The flights last read out, in that order: "the second one" counts in here."""
    focus: Flight | None = None
    """The one that "it" means."""
    outbound: Flight | None = None
    """The one that was in focus when the talk turned to the way back."""
    leg: Literal["out", "back"] = "out"
    answered: bool = False
    """The last question was whole, and got its answer."""
    heard: int = 0
    """How many of the matching flights have been read out."""
    would_relax: list[str] = []
    """The slots that a yes would drop."""
    period: str = ""
    """The words for a week or a month, while its day is asked for."""
    last_named: str = "destination"
    booking: Booking = Booking()
