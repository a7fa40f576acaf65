"""The bus turn manager's dialogue-state frame."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import Any, Literal, cast

from pydantic import BaseModel

from agent.dialogue.confirmation import Standing, standing
from agent.dialogue.policy import Frame
from agent.discourse.acts import Act, mass, of_type
from agent.understanding.when.day_parts import day_values
from domains.bus.journey import Journey
from domains.bus.live.alerts import Notice
from domains.bus.live.view import CHANGING_RUNS, LiveView
from domains.bus.routing.goals import DAY, NIGHT_ENDS, Goal, RideSearch, Timing
from domains.bus.routing.preferences import Aim
from domains.bus.routing.stop_times import Forecast
from domains.bus.slots import ENDS, SLOTS
from domains.bus.timetable import Timetable
from domains.bus.when import NOW

_AFTER_AN_ANSWER = ("bus.follow_up", "bus.another_trip", "bus.what_is_wrong", "bus.where_next")
_ASKS_FOR_A_RIDE = ("back", "reverse", "any_route", "original", "departures", "next", "catch", "meet")
_FAINT = 0.2
Intent = Literal["ride", "departures"]
LiveQuestion = Literal["live", "whereabouts", "alerts"]
_JUST_MISSED = timedelta(minutes=30)


class Wishes(BaseModel):
    """The rider's preferences, by names that outlive an import."""

    aim: Aim = "balanced"
    avoided: list[str] = []
    """Routes."""
    walks_slowly: bool = False
    wheelchair: bool = False
    bike: bool = False


class Subject(BaseModel):
    """A question beside the trip that has just been answered."""

    question: str
    varies: list[str]
    """The slots that ask it again when they are said alone."""
    slots: dict[str, str]
    told: int = 0
    """How much of its list has been read out."""
    is_reversed: bool = False


class Memory(BaseModel):
    intent: Intent = "ride"
    offered: dict[str, Any] | None = None
    """The ride last given, as its row."""
    cursor: datetime | None = None
    """When that ride leaves: "next" and "previous" count from here."""
    steps_told: int = 0
    """How many of that ride's vehicles have been told one at a time."""
    last_named: str = "destination"
    whole_streets: list[str] = []
    """Streets whose cross street the caller could not give."""
    wishes: Wishes = Wishes()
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
    subject: Subject | None = None
    qualifiers: dict[str, list[str]] = {}


@dataclass
class BusFrame(Frame):
    slots = SLOTS

    timetable: Timetable
    memory: Memory
    live: LiveView | None = None
    step: Literal["later", "earlier"] | None = None
    goal: Goal | None = None
    rides: list[Journey] | None = None
    """None until they have been looked for."""
    tried: set[str] = field(default_factory=set)
    is_nearest: bool = False
    has_new_wish: bool = False
    reconsidered: dict[str, Any] | None = None
    """The ride that had been given before that wish."""
    last_subject: Subject | None = None
    """Set if this turn goes on from it."""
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

    def keyed(self, name: str) -> str | None:
        """The value of one of the keypad's own queries."""
        return next((act.value for act in of_type(self.turn.heard, "query") if act.slot == name), None)

    def leave_the_trip_alone(self) -> None:
        """Undo what this turn's words did to the trip."""
        before, memory = Memory.model_validate(self.turn.memory), self.memory
        self.turn.belief = self.turn.before.belief
        memory.intent, memory.offered, memory.cursor = before.intent, before.offered, before.cursor
        memory.last_named = before.last_named

    def describe(self, slot: str, value: str) -> Any:
        """A slot's value as the prompts take it."""
        if slot in (*ENDS, "via"):
            return self.timetable.places.spoken(value)
        if slot == "date":
            return self.day(date.fromisoformat(value))
        return {"clock": value, "timing": self.turn.value("timing")} if slot == "time" else value

    def doubtful(self) -> list[str]:
        """Today and now are taken anyway, so they are not worth a question."""
        taken = {"date": {f"{self.now:%Y-%m-%d}"}, "time": {NOW}}
        slots = self.turn.belief.slots
        return [slot for slot in super().doubtful() if slot != "timing" and set(slots[slot]) != taken.get(slot)]

    def only_reacts(self) -> bool:
        turn, question = self.turn, self.turn.before.question
        is_answered = question and question.message.key in _AFTER_AN_ANSWER
        is_declined = turn.was_offered("old_timetable") and turn.said("negate")
        wants_more = (
            self.named
            or self.step
            or self.has_new_wish
            or (self.asks("unsure") and question and question.message.key == "bus.where_next")
            or self.asks(*_ASKS_FOR_A_RIDE)
            or (self.memory.wanted and self.asks("live", "whereabouts", "alerts"))
            or any(
                not turn.said("negate") or mass(turn.heard, "inform", slot=slot) > _FAINT for slot in self.doubtful()
            )
        )
        return bool(is_answered or is_declined) and not wants_more

    def was_sure(self) -> bool:
        before = self.turn.before
        is_sure = all(standing(before.belief, end, self.turn.settings) is Standing.SURE for end in ENDS)
        return (
            is_sure or bool(before.memory.get("aside") or before.memory.get("subject"))
        ) and not self.turn.was_offered("old_timetable")

    def on_protest(self) -> None:
        if self.turn.was_offered("old_timetable"):
            self.turn.say("contact")
            self.invite()
        else:
            self.turn.ask("what_is_wrong")

    def invite(self) -> None:
        if not self.turn.messages:
            self.turn.say("acknowledged")
        self.turn.ask("follow_up" if self.memory.offered else "another_trip", level=int(self.turn.said("affirm")))

    def ask_for(self, slot: str) -> None:
        turn = self.turn
        if slot not in ENDS:
            return turn.request(slot, is_browsing=False)
        if self.asks("unsure") and Act("request", slot) in turn.before.asked:
            turn.say("how_to_name_a_place")
        if likely := [
            each for each in ("route", *ENDS) if each in self.named and turn.standing(each) is Standing.LIKELY
        ]:
            turn.say("heard", goal=self.spoken(*likely))
            turn.echo(*likely)
        return None if self.offer_a_short_choice(slot) else turn.request(slot)

    def day(self, day: date) -> dict[str, Any]:
        return day_values(day, self.now.date(), self.now.hour)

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
