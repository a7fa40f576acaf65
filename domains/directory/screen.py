"""Entries as cards."""

from collections.abc import Container, Sequence
from dataclasses import replace
from datetime import date

from agent.dialogue.display import Card, Display
from agent.dialogue.domain import Domain
from agent.dialogue.generation import Generator
from agent.dialogue.pointing import Selection
from agent.dialogue.screen import MOST_ROWS_SHOWN, Caption, Screen, heading
from agent.dialogue.turn import Row
from agent.discourse.acts import Act, of_type
from agent.discourse.state import Topic
from domains.directory.roster import CLUE_SLOTS, HEAD

_LEAD_INS = {"department": "in", "site": "at", "given": "first name", "family": "last name"}
_NAMES = {"given": "First name", "family": "Last name"}
_OF_A_PERSON = {
    "Spell it": (Act("query", value="spell"),),
    "What's the e-mail for this one?": (Act("query", value="email"),),
}


class DirectoryScreen(Screen):
    slots = CLUE_SLOTS
    suggested = _OF_A_PERSON

    def __init__(self, domain: Domain, keys: Container[str]) -> None:
        super().__init__(domain)
        self._keys = keys

    def example(self) -> str:
        return f"What's the phone number for {self.domain.prompt_values['example']}?"

    def caption(self, slot: str, value: str, today: date, generator: Generator) -> Caption | None:
        if slot not in ("person", "title", *_LEAD_INS):
            return None
        words = "Head" if value == HEAD else value.partition(" #")[0]
        return Caption(_NAMES.get(slot, heading(slot)), words, _LEAD_INS.get(slot, ""))

    def display(self, rows: Sequence[Row]) -> Display:
        return Display(title="Directory", total=len(rows), cards=[_card(row) for row in rows[:MOST_ROWS_SHOWN]])

    def focus(self, topic: Topic, row: Row) -> Topic:
        if row["entry_id"] not in self._keys:
            return Topic()
        return replace(topic, memory={**topic.memory, "told": row["entry_id"], "clues": []})

    def about_row(self, acts: tuple[Act, ...]) -> tuple[Act, ...] | None:
        return None if of_type(acts, "inform", "unknown") else tuple(of_type(acts, "query"))


def _card(row: Row) -> Card:
    lines = [
        ", ".join(each for each in (row["title"], row["department"]) if each and each != row["name"]),
        " ".join(filter(None, (row["phone"], row["extension"] and f"ext. {row['extension']}"))),
        row["mobile"] and f"Mobile {row['mobile']}",
        row["email"],
        ", ".join(filter(None, (row["room"] and f"Room {row['room']}", row["site"]))),
    ]
    selection = Selection(domain="directory", label=row["name"], row=row, suggestions=tuple(_OF_A_PERSON))
    initials = "".join(word[0] for word in row["name"].split()[:2]).upper()
    return Card(badge=initials, title=row["name"], lines=list(filter(None, lines)), selection=selection)
