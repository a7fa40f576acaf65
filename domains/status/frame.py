"""What the status rules work on during one turn, and what they keep for the next."""

from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any

from pydantic import BaseModel

from agent.dialogue.policy import SAFE_TO_QUOTE, Frame
from agent.discourse.acts import Act, of_type
from agent.understanding.slots import Slot
from db.flight_legs import DatedLeg
from domains.shared.air.vocabulary import Vocabulary
from domains.status.board import Board, Goal
from domains.status.report import Report
from domains.status.slots import ENDS, GOAL, SLOTS
from domains.status.trips import as_trip
from domains.status.wording import Wording


class Memory(BaseModel):
    told: str | None = None
    """The key of the leg whose status was given last."""
    stepped_from: str | None = None
    """The leg told of before, if the latest reply was of the one before or after it."""
    questions: tuple[str, ...] = ()
    """What was last asked, which "and Delta 140" asks again. None is the flight's status."""
    end: str | None = None
    """arrival or departure, if the question is about one."""
    time_is_arrival: bool = False
    unknown_to_caller: list[str] = []


def leg_key(leg: DatedLeg) -> str:
    return f"{leg.airline} {leg.number} {leg.origin} {leg.destination} {leg.day}"


@dataclass
class StatusFrame(Frame):
    slots = SLOTS

    memory: Memory
    board: Board
    vocabulary: Vocabulary
    coverage: tuple[date, date] | None
    """The first and last day of the schedules, if they all have them."""
    legs: list[DatedLeg] = field(default_factory=list)
    handed_over: tuple[Act, ...] = ()
    """What the name of another domain's trip says, when the talk has just come from there."""
    has_told_the_state: bool = False

    @property
    def wording(self) -> Wording:
        return Wording(self.vocabulary, self.board.now)

    @property
    def is_narrowing(self) -> bool:
        """Our last turn asked for something about the flight, rather than told of one."""
        return any(act.slot for act in self.turn.before.asked)

    def goal(self, **instead: str | None) -> Goal:
        values = {slot: self.turn.value(slot) for slot in GOAL} | instead
        origins, destinations = (
            self.vocabulary.airports([place]) if (place := values[end]) else None for end in ("origin", "destination")
        )
        number, day = values["number"], values["date"]
        return Goal(
            values["airline"],
            int(number) if number else None,
            origins,
            destinations,
            date.fromisoformat(day) if day else None,
            by_arrival=self.memory.end == "arrival",
        )

    def leg_of(self, key: str) -> DatedLeg | None:
        """None if an import has removed it since. It keeps the number that the caller knows it by."""
        airline, number, origin, destination, day = key.split()
        own = Goal(airline, int(number), [origin], [destination])
        goals = [self.goal(), own] if self.turn.value("number") else [own]
        legs = (leg for goal in goals for leg in self.board.on_days(goal, [date.fromisoformat(day)]))
        return next((leg for leg in legs if leg_key(leg) == key), None)

    @cached_property
    def report(self) -> Report:
        (leg,) = self.legs
        return self.board.report(leg)

    @property
    def is_known(self) -> bool:
        """The leg has just been spoken of, and is "it"."""
        return self.memory.told == leg_key(self.report.leg)

    @property
    def is_disrupted(self) -> bool:
        return self.report.state in ("cancelled", "diverted")

    @property
    def is_arriving(self) -> bool:
        return self.memory.end == "arrival" or (self.memory.end is None and self.report.has_left)

    def tell(self, key: str, **values: Any) -> None:
        turn, report = self.turn, self.report
        turn.say(key, flight=self.wording.report(report), is_known=self.is_known, **values)
        turn.answer, turn.trip, self.memory.told = [report.row()], as_trip(report, self.vocabulary), leg_key(report.leg)
        turn.forget("leg")

    def describe(self, slot: str, value: str) -> Any:
        return self.wording.slot(slot, value)

    def unknown(self) -> list[Slot]:
        """With a flight number, the places do not matter."""
        return [slot for slot in super().unknown() if slot.name not in ENDS or not self.turn.value("number")]

    def ask_for(self, slot: str) -> None:
        """A flight of an airline that we surely lack is let go, lest its number find another's."""
        if slot == "airline" and any(
            a.slot == slot and a.p > SAFE_TO_QUOTE for a in of_type(self.turn.heard, "unknown")
        ):
            self.forget_the_flight()
            self.invite()
        else:
            self.turn.request(slot, arriving=self.memory.end == "arrival")

    def forget_the_flight(self) -> None:
        self.turn.forget(*GOAL, "leg")
        self.memory.told = None

    def on_protest(self) -> None:
        self.forget_the_flight()
        self.turn.request("number", "ask_flight")
