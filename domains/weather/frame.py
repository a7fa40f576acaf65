"""What the weather rules work on during one turn, and what they keep for the next."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from agent.dialogue.policy import Frame
from agent.discourse.acts import of_type
from agent.understanding.when.day_parts import day_values
from domains.shared.cities import Place, cities_named, key_of
from domains.weather.forecaster import Forecaster
from domains.weather.periods import SEVERAL_DAYS, days_meant
from domains.weather.settings import Units
from domains.weather.slots import SLOTS
from domains.weather.surroundings import WELL_KNOWN, Surroundings

_FAHRENHEIT_COUNTRIES = ("US", "PR", "VI", "GU", "MP", "AS", "BS", "BZ", "KY", "LR", "PW", "FM", "MH")
_FAMOUS_SHARE = 20


class Memory(BaseModel):
    place: Place | None = None
    """The one under discussion."""
    aspects: list[str] = ["general"]
    """What was last asked, which "and in Boston" asks again."""
    looks_ahead: bool = False
    """With no day named, the question is about the rest of today rather than now."""
    units: Units | None = None
    credited: list[str] = []
    """The sources that the caller has been told of."""
    warned: list[str] = []
    also: str | None = None
    """A second place that was named in the same breath."""


@dataclass
class WeatherFrame(Frame):
    slots = SLOTS

    memory: Memory
    surroundings: Surroundings
    forecaster: Forecaster
    default_units: Units | None
    started: float
    """When the turn began, on the monotonic clock."""

    @property
    def given(self) -> set[str]:
        """The slots that this turn named, and did not only deny."""
        return {
            slot for slot in self.named if self.turn.said("inform", slot=slot) or not self.turn.said("deny", slot=slot)
        }

    @property
    def place(self) -> Place:
        assert self.memory.place, "an earlier rule asks for the place"
        return self.memory.place

    @property
    def now(self) -> datetime:
        """On the clock of the place, once there is one."""
        now = self.turn.now if self.turn.now.tzinfo else self.turn.now.replace(tzinfo=ZoneInfo(self.surroundings.zone))
        return now.astimezone(ZoneInfo(self.memory.place.zone if self.memory.place else self.surroundings.zone))

    @property
    def units(self) -> Units:
        country = (self.surroundings.home or self.place).country
        return (
            self.memory.units or self.default_units or ("fahrenheit" if country in _FAHRENHEIT_COUNTRIES else "celsius")
        )

    def ask_for(self, slot: str) -> None:
        if slot == "place":
            self.turn.start_afresh("place")
            self.turn.forget("region")
            self.memory.place = None
        self.turn.request(slot, region=None)

    def invite(self) -> None:
        self.turn.ask("anything_else" if self.turn.said("negate") else "what_else")

    def on_protest(self) -> None:
        """A place that was said back for want of being sure is the likely fault."""
        return self.ask_for("place") if of_type(self.turn.before.asked, "echo") else self.invite()

    def spoken_place(self) -> dict[str, Any]:
        """The region is added unless the city is at home, or so much the largest of its name that none is needed."""
        place, home = self.place, self.surroundings.home
        others = [city for city in cities_named(key_of(place.name)) if city != place]
        weight = self.surroundings.weight
        is_plain = place.people >= WELL_KNOWN and all(weight(city) * _FAMOUS_SHARE < weight(place) for city in others)
        is_plain = is_plain and not self.surroundings.local_name(key_of(place.name))
        is_local = not place.people or (
            home and home.km_to(place) < 50 and all(weight(c) < weight(place) for c in others)
        )
        region = None if is_plain or is_local or place.region == place.name else place.region
        return {"name": place.name, "region": region, "is_airport": place.is_airport}

    def day(self, iso: str) -> dict[str, Any]:
        return day_values(date.fromisoformat(iso[:10]), self.now.date(), self.now.hour)

    def describe(self, slot: str, value: str) -> Any:
        """A slot's value as the prompts take it."""
        if slot == "place" and value.isupper() and (airport := self.surroundings.airport(value)):
            return airport.name
        if slot == "date" and value not in SEVERAL_DAYS:
            return self.day(days_meant(value, self.now.date())[0].isoformat())
        return value
