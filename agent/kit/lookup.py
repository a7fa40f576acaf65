"""What a table domain's rules work on."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

from pydantic import BaseModel

from agent.dialogue.confirmation import Standing
from agent.dialogue.policy import Frame
from agent.dialogue.turn import Turn
from agent.discourse.acts import Act, mass, of_type
from agent.discourse.state import Message, OpenQuestion
from agent.errors import WaylineError
from agent.kit.table import Table
from agent.kit.wording import Prompts
from agent.understanding.slots import Slot
from agent.understanding.when.dates import date_pieces
from agent.understanding.words import words_of

MOST_ON_A_MENU = 6
_WORTH_CONFIRMING = 0.25


class Memory(BaseModel):
    question: str = ""
    unknown_to_caller: list[str] = []
    told: int = 0
    """How many of the rows found have been read out."""
    is_answered: bool = False
    knows_of_sample: bool = False


class Lookup(Frame):
    """One turn. Public: `now`, `question`, `rows`, `value`, `assume` and `say`."""

    def __init__(self, turn: Turn, table: Table, prompts: Prompts, questions: Sequence[str]) -> None:
        self.turn, self.table, self.prompts, self.questions = turn, table, prompts, questions
        self.slots = table.slots  # type: ignore[misc]
        self.memory = Memory.model_validate(turn.memory)
        self._assumed: dict[str, str] = {}
        self._found: dict[tuple[tuple[str, str], ...], list[dict[str, str]]] = {}

    @property
    def now(self) -> datetime:
        return self.table.local(self.turn.now)

    @property
    def question(self) -> str:
        """The last that was asked, or else the grammar's first."""
        return self.memory.question or self.questions[0]

    @property
    def rows(self) -> list[dict[str, str]]:
        """Those that fit all that is known so far."""
        return self.find(self.wanted())

    def value(self, column: str) -> str | None:
        """What the caller said for a key column, or what was assumed. A day is an ISO date."""
        return self.turn.value(column) or self._assumed.get(column)

    def assume(self, column: str, value: str) -> None:
        """Use this value for this turn, unless the caller gave one. A day may be in words, like "today"."""
        if column == self.table.day:
            words = words_of(value)
            days = [
                p.value
                for p in date_pieces(words, self.now.date())
                if p.label == "date" and p.end - p.start == len(words)
            ]
            if not days:
                raise WaylineError(f"the {self.turn.domain} domain assumes {value!r}, which is not a day.")
            value = days[0].isoformat()
        self._assumed[column] = value

    def say(self, prompt: str, /, **values: Any) -> None:
        """Add a prompt to the reply. It is given these JSON values, and what the caller is asking about."""
        wanted = self.wanted()
        known = {column: wanted.get(column, "") for column in self.table.keys}
        when = self.describe(self.table.day, wanted[self.table.day]) if self.table.day in wanted else None
        facts = {"wanted": {column: self.describe(column, value) for column, value in wanted.items()}, "when": when}
        self.turn.messages.append(Message(f"{self.turn.domain}.{prompt}", known | facts | values))

    def wanted(self) -> dict[str, str]:
        return {column: value for column in self.table.keys if (value := self.value(column))}

    def find(self, wanted: dict[str, str]) -> list[dict[str, str]]:
        if (key := tuple(wanted.items())) not in self._found:
            self._found[key] = self.table.find(wanted)
        return self._found[key]

    def describe(self, slot: str, value: str) -> Any:
        if slot != self.table.day:
            return value
        return {"date": value, "days": (date.fromisoformat(value) - self.now.date()).days}

    def standing(self, *standings: Standing) -> list[str]:
        return [column for column in self.table.keys if self.turn.standing(column) in standings]

    @property
    def given(self) -> set[str]:
        """The columns named in this turn with a value that is at least worth confirming."""
        return {column for column in self.named if mass(self.turn.heard, "inform", slot=column) >= _WORTH_CONFIRMING}

    def unknown(self) -> list[Slot]:
        """The hypotheses may disagree on whether the table has the name, yet agree that the old one no longer holds."""
        lacking = {column for column in self.named if mass(self.turn.heard, "unknown", slot=column)}
        found = self.given.difference(self.standing(Standing.MISSING))
        return [slot for slot in self.slots if slot.name in lacking - found]

    def say_unknown(self, slot: Slot, words: str) -> None:
        self.turn.say("unknown", column=slot.name, is_day=slot.name == self.table.day)

    def doubtful(self) -> list[str]:
        """The domain's own rules say when to confirm."""
        return []

    def ask_for(self, slot: str) -> None:
        before = self.turn.before.question
        self.turn.start_afresh(slot)
        self.request(slot, is_narrowing=bool(before and before.message.values.get("is_narrowing")))

    def on_protest(self) -> None:
        if echoed := of_type(self.turn.before.asked, "echo"):
            self.ask_for(echoed[0].slot)
        else:
            self.invite()

    def invite(self) -> None:
        self.turn.forget(*self.table.keys)
        self.memory.is_answered = False
        self.turn.ask("opening")

    def request(self, column: str, *, is_narrowing: bool = False, least_level: int = 0) -> None:
        is_day, others = column == self.table.day, {c: v for c, v in self.wanted().items() if c != column}
        options = [] if is_day else list(self.table.names[column])
        if others and not is_day:
            options = list(dict.fromkeys(row[column] for row in self.find(others) if row[column])) or options
        values = {
            "column": column,
            "options": options[:MOST_ON_A_MENU],
            "count": len(options),
            "is_day": is_day,
            "is_number": all(map(str.isdigit, options)),
            "is_narrowing": is_narrowing,
        }
        message = Message(f"{self.turn.domain}.ask_{column}", values, max(least_level, self.turn.failed_tries(column)))
        self.turn.question = OpenQuestion(message, (Act("request", column),))
        self.memory.is_answered = False

    def close(self) -> None:
        """Ask whether there is anything else. On the keypad, that is a menu."""
        others = [name for name in self.questions if name != self.question]
        columns = [column for column in self.table.keys if column in (self.table.keys[0], self.table.day)]
        self.turn.ask("anything_else", columns=columns, questions=others[: MOST_ON_A_MENU - len(columns)])
        self.memory.is_answered = True
