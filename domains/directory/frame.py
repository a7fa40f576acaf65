"""What the directory's rules work on during one turn, and what they keep for the next."""

from dataclasses import dataclass, field

from pydantic import BaseModel

from agent.dialogue.policy import Frame
from agent.discourse.acts import of_type
from agent.understanding.slots import Slot
from db.directory import Entry
from domains.directory.roster import CLUE_SLOTS, NAME_SLOTS, Roster
from domains.directory.search import Clue, Ranking
from domains.directory.settings import DirectorySettings
from domains.directory.slots import SLOTS

_WORTH_WEIGHING = 0.25


class Memory(BaseModel):
    wanted: list[str] = []
    """Such as phone, email or connect. It waits here while the person is narrowed down."""
    clues: list[Clue] = []
    rejected: list[str] = []
    spent: list[str] = []
    """The slots that have been asked about in this search."""
    candidates: list[str] = []
    """Those in question, for the parser and the recognizer to favour."""
    told: str | None = None
    """The key of the entry that "her" means."""
    told_of: list[str] = []
    listing: list[str] = []
    """The people of the latest list, of whom `listed` have been named."""
    listed: int = 0
    has_said_sample: bool = False

    def begin_search(self) -> None:
        self.clues, self.rejected, self.spent, self.candidates, self.listing, self.told = [], [], [], [], [], None


@dataclass
class DirectoryFrame(Frame):
    slots = SLOTS

    memory: Memory
    roster: Roster
    settings: DirectorySettings
    is_sample: bool
    ranking: Ranking = field(default_factory=lambda: Ranking({}))

    @property
    def new_clues(self) -> list[Clue]:
        """A name that we lack is a clue with no values."""
        heard = of_type(self.turn.heard, "inform", "unknown")
        return [
            Clue(slot=slot, values={act.value: act.p for act in acts if act.type == "inform"})
            for slot in CLUE_SLOTS
            for acts in [[act for act in heard if act.slot == slot]]
            if sum(act.p for act in acts) >= _WORTH_WEIGHING
        ]

    @property
    def offered(self) -> list[str]:
        """Those whom our last question named, as far as it was heard."""
        return list(dict.fromkeys(act.value for act in of_type(self.turn.before.asked, "choose", "confirm")))

    @property
    def is_narrowing(self) -> bool:
        return bool(self.memory.clues and not self.memory.told and not self.memory.listing)

    @property
    def can_put_through(self) -> bool:
        return self.turn.can_put_through and self.settings.put_through

    def is_surely_named(self, key: str) -> bool:
        """Whether the caller chose that person, or gave no name that is merely like theirs."""
        names = [clue for clue in self.memory.clues if clue.slot in NAME_SLOTS]
        is_chosen = key in self.offered or any(clue.slot == "person" and key in clue.values for clue in names)
        return is_chosen or all(clue.plainly_names(self.roster, key) for clue in names)

    def unknown(self) -> list[Slot]:
        """A name that we lack is a clue too, and the search deals with it."""
        return []

    def doubtful(self) -> list[str]:
        """It is the person who is confirmed, never a clue."""
        return []

    def only_reacts(self) -> bool:
        turn = self.turn
        is_call = turn.was_offered("connect") and turn.said("affirm")
        asks = any(self.asks(act.value) for act in of_type(turn.heard, "query") if act.value != "unsure")
        return not (self.new_clues or asks or of_type(turn.heard, "deny") or self.is_narrowing or is_call)

    def was_sure(self) -> bool:
        question = self.turn.before.question
        return bool(question and question.message.key.endswith("_else"))

    def invite(self) -> None:
        if self.turn.said("affirm") or not (self.memory.told or self.memory.listing):
            self.ask_for("name")
        else:
            self.ask_what_else()

    def ask_for(self, slot: str) -> None:
        self.note_the_sample()
        self.turn.request(slot)

    def ask_what_else(self) -> None:
        if self.memory.told:
            self.turn.ask("anything_else", can_put_through=self.can_put_through)
        else:
            self.turn.ask("anyone_else")

    def note_the_sample(self) -> None:
        if self.is_sample and not self.memory.has_said_sample:
            self.turn.say("sample")
            self.memory.has_said_sample = True

    def entry(self, key: str) -> Entry:
        return self.roster.entries[key]

    def clue(self, slot: str) -> str | None:
        """The likeliest value of the latest clue of that kind."""
        values = next((clue.values for clue in reversed(self.memory.clues) if clue.slot == slot), {})
        return max(values, key=values.__getitem__, default=None)
