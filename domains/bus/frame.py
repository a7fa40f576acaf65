"""The bus turn manager's dialogue-state frame."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import Any, Literal, cast

from pydantic import BaseModel

from agent.dialogue.turn import Turn
from agent.understanding.acts import of_type
from domains.bus.journey import Journey
from domains.bus.live.alerts import Notice
from domains.bus.live.view import CHANGING_RUNS, LiveView
from domains.bus.planner_live import Forecast
from domains.bus.search import DAY, NIGHT_ENDS, Goal, RideSearch, Timing
from domains.bus.timetable import Timetable
from domains.bus.when import NOW

SLOTS = ("route", "origin", "destination", "date", "time", "timing")
Intent = Literal["ride", "routes", "departures", "serves", "route", "code"]
LiveQuestion = Literal["live", "whereabouts", "alerts"]
_JUST_MISSED = timedelta(minutes=30)


class Memory(BaseModel):
    intent: Intent = "ride"
    offered: dict[str, Any] | None = None
    """The ride last given, as its row."""
    cursor: datetime | None = None
    """When that ride leaves: "next" and "previous" count from here."""
    last_named: str = "destination"
    whole_streets: list[str] = []
    """Streets whose cross street the caller could not give."""
    uses_old_timetable: bool = False
    has_had_hint: bool = False
    browsing: str | None = None
    """The end that the caller is picking from menus."""
    wanted: LiveQuestion | None = None
    """Asked before it was known which bus is meant."""
    aside: LiveQuestion | None = None
    """The last turn was about this, for a whole route."""
    uses_sample_live: bool = False
    notices_told: list[str] = []
    notice_details: list[Notice] = []
    """Those just told, whose details have not been."""
    notices_left: list[Notice] = []


@dataclass
class BusFrame:
    turn: Turn
    timetable: Timetable
    memory: Memory
    live: LiveView | None = None
    step: Literal["later", "earlier"] | None = None
    goal: Goal | None = None
    rides: list[Journey] | None = None
    """None until they have been looked for."""
    tried: set[str] = field(default_factory=set)
    is_nearest: bool = False
    troubles_told: set[tuple[str, str | None]] = field(default_factory=set)
    """Routes said to be cancelled, or to skip that stop."""

    @cached_property
    def search(self) -> RideSearch:
        return self._search(keeps_troubled=False)

    @cached_property
    def search_with_troubles(self) -> RideSearch:
        return self._search(keeps_troubled=True)

    def _search(self, *, keeps_troubled: bool) -> RideSearch:
        live = self.live if self.live and self.live.feeds(*CHANGING_RUNS) else None
        forecast = Forecast(live.predictions, live.extras, keeps_troubled) if live else None
        return RideSearch(self.timetable.planner, forecast)

    @property
    def now(self) -> datetime:
        return self.timetable.local(self.turn.now, self.turn.value("origin"))

    @property
    def named(self) -> set[str]:
        """The slots that the caller spoke of in this turn."""
        acts = of_type(self.turn.heard, "inform", "deny", "unknown")
        return {act.slot for act in acts if sum(other.p for other in acts if other.slot == act.slot) >= 0.4}

    def asks(self, *queries: str) -> bool:
        return any(self.turn.said("query", slot="", value=query) for query in queries)

    def keyed(self, name: str) -> str | None:
        """The value of one of the keypad's own queries."""
        return next((act.value for act in of_type(self.turn.heard, "query") if act.slot == name), None)

    def need(self, slot: str) -> str:
        value = self.turn.value(slot)
        assert value is not None, f"an earlier rule asks for the {slot}"
        return value

    def describe(self, slot: str, value: str) -> Any:
        """A slot's value as the prompts take it."""
        if slot in ("origin", "destination"):
            return self.timetable.places.spoken(value)
        if slot == "date":
            return self.day(date.fromisoformat(value))
        return {"clock": value, "timing": self.turn.value("timing")} if slot == "time" else value

    def spoken(self, *slots: str) -> dict[str, Any]:
        return {slot: self.describe(slot, value) for slot in slots if (value := self.turn.value(slot))}

    def day(self, day: date) -> dict[str, Any]:
        return {"date": day.isoformat(), "days": (day - self.now.date()).days}

    def when(self) -> tuple[Timing, datetime]:
        """What to look for, and the moment to look from."""
        now, said_day, said_time = self.now, self.turn.value("date"), self.turn.value("time")
        if self.step and self.memory.cursor:
            cursor, second = self.memory.cursor.timestamp(), 1 if self.step == "later" else -1
            return "depart" if self.step == "later" else "before", datetime.fromtimestamp(cursor + second, now.tzinfo)
        timing = cast(Timing, self.turn.value("timing") or "depart")
        day = date.fromisoformat(said_day) if said_day else now.date()
        if timing in ("first", "last"):
            return timing, now if day == now.date() else datetime.combine(day, time(12), now.tzinfo)
        if said_time in (None, NOW):
            return "depart", datetime.combine(day, now.timetz()).replace(second=0, microsecond=0)
        moment = datetime.combine(day, time.fromisoformat(said_time or ""), now.tzinfo)
        has_passed = moment < now - _JUST_MISSED and (not said_day or (day == now.date() and moment.hour < NIGHT_ENDS))
        return timing, moment + DAY if has_passed else moment
