"""What a domain supplies for simulated callers: things to ring about, and ways to say them."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from pathlib import Path
from random import Random
from typing import Protocol, runtime_checkable

from agent.dialogue.confirmation import DialogueSettings
from agent.dialogue.domain import Domain
from agent.dialogue.turn import Row, Turn
from agent.discourse.acts import Act
from agent.discourse.belief import Belief
from agent.discourse.state import Topic
from agent.errors import WaylineError
from agent.turnlog.records import TurnRecord

# Calls are dated from here where the data allows, so that a seed gives the same calls on any day.
_USUAL_START = date(2026, 3, 2)
_MOST_DRAWS = 200


@dataclass(frozen=True)
class Errand:
    now: datetime
    goal: Mapping[str, str]
    """Slots and values, as the belief has them."""


class Errands(Protocol):
    wordings: Path
    """A YAML file in the form that `Wordings` reads."""

    def draw(self, chance: Random) -> Errand: ...

    def names(self, errand: Errand, slot: str) -> list[str]:
        """The ways to say the goal's value for a slot, the commonest first."""

    def is_same(self, slot: str, wanted: str, value: str) -> bool: ...

    def objections(self, errand: Errand, record: TurnRecord) -> list[Act] | None:
        """What a caller can tell is wrong with an answer: `inform` for a wish not met, `deny` for one never made.

        None if the reply is not an answer of the kind wanted.
        """

    def gist(self, rows: list[Row]) -> Hashable:
        """What two answers must share to be the same answer."""


@runtime_checkable
class HasErrands(Protocol):
    def errands(self) -> Errands: ...


def moment_within(chance: Random, first: date = date.min, last: date = date.max) -> datetime:
    """A waking hour in one week of the data."""
    start = _USUAL_START if first <= _USUAL_START <= last - timedelta(13) else first
    day = start + timedelta(chance.randrange(max(1, min(7, (last - start).days - 6))))
    return datetime.combine(day, time(chance.randrange(6, 22), chance.randrange(60)))


def right_answer(domain: Domain, errand: Errand) -> list[Row] | None:
    """What the domain's manager answers when it is handed the goal, with no words to be misread."""
    acts = tuple(Act("inform", slot, value) for slot, value in errand.goal.items())
    belief = Belief({slot: {value: 1.0} for slot, value in errand.goal.items()})
    turn = Turn(domain.name, errand.now, acts, Topic(), belief, DialogueSettings())
    domain.take_turn(turn)
    return turn.answer


def draw_answerable(domain: Domain, errands: Errands, chance: Random) -> tuple[Errand, list[Row]]:
    for _ in range(_MOST_DRAWS):
        errand = errands.draw(chance)
        if rows := right_answer(domain, errand):
            return errand, rows
    raise WaylineError(f"none of {_MOST_DRAWS} goals drawn from the {domain.name} data has an answer")
