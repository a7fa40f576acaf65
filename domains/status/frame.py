"""What the status rules work on during one turn, and what they keep for the next."""

from dataclasses import dataclass, field
from datetime import date

from pydantic import BaseModel

from agent.dialogue.turn import Turn
from agent.understanding.acts import Act
from db.flight_legs import DatedLeg
from domains.flights.vocabulary import Vocabulary
from domains.status.board import Board, Goal
from domains.status.wording import Wording

SLOTS = ("airline", "number", "origin", "destination", "date", "time")


class Memory(BaseModel):
    told: str | None = None
    """The key of the leg whose status was given last."""
    stepped_from: str | None = None
    """The leg told of before, if the latest reply was of the one before or after it."""
    question: str = "status"
    """status, when, gate, terminal or why. It waits here while the flight is narrowed down."""
    end: str | None = None
    """arrival or departure, if the question is about one."""
    time_is_arrival: bool = False
    unknown_to_caller: list[str] = []


def leg_key(leg: DatedLeg) -> str:
    return f"{leg.airline} {leg.number} {leg.origin} {leg.destination} {leg.day}"


@dataclass
class StatusFrame:
    turn: Turn
    memory: Memory
    board: Board
    vocabulary: Vocabulary
    coverage: tuple[date, date] | None
    """The first and last day of the schedules, if they all have them."""
    legs: list[DatedLeg] = field(default_factory=list)
    handed_over: tuple[Act, ...] = ()
    """What the name of another domain's trip says, when the talk has just come from there."""

    @property
    def wording(self) -> Wording:
        return Wording(self.vocabulary, self.board.now)

    @property
    def named(self) -> set[str]:
        """The slots that this turn gave a value, or tried to."""
        return {s for s in (*SLOTS, "leg") if self.turn.said("inform", slot=s) or self.turn.said("unknown", slot=s)}

    @property
    def is_narrowing(self) -> bool:
        """Our last turn asked for something about the flight, rather than told of one."""
        return any(act.slot for act in self.turn.before.asked)

    def asks(self, *questions: str) -> bool:
        return any(self.turn.said("query", value=question) for question in questions)

    def goal(self, **instead: str | None) -> Goal:
        values = {slot: self.turn.value(slot) for slot in SLOTS} | instead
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

    def spoken(self, *slots: str) -> dict[str, object]:
        return {slot: self.wording.slot(slot, value) for slot in slots if (value := self.turn.value(slot))}
