"""Flights' status as cards."""

from collections.abc import Sequence
from datetime import date

from agent.dialogue.display import Card, Display
from agent.dialogue.domain import Domain
from agent.dialogue.generation import Generator
from agent.dialogue.screen import MOST_ROWS_SHOWN, Caption, Screen, heading, shown
from agent.dialogue.turn import Row
from domains.shared.air.vocabulary import Vocabulary
from domains.status.slots import GOAL

_NAMES = {"number": "Flight", "origin": "From", "destination": "To", "date": "Day"}
_LEAD_INS = {"number": "flight", "origin": "from", "destination": "to", "time": "at"}


class StatusScreen(Screen):
    slots = GOAL

    def __init__(self, domain: Domain, vocabulary: Vocabulary) -> None:
        super().__init__(domain)
        self._names = {"airline": vocabulary.airlines, "origin": vocabulary.places, "destination": vocabulary.places}

    def caption(self, slot: str, value: str, today: date, generator: Generator) -> Caption | None:
        if slot not in GOAL:
            return None
        names = self._names.get(slot)
        words = names.spoken(value) if names and value in names.by_value else shown(value)
        return Caption(_NAMES.get(slot, heading(slot)), words, _LEAD_INS.get(slot, ""))

    def example(self) -> str:
        return f"Is {self.domain.prompt_values['example_flight']} on time?"

    def display(self, rows: Sequence[Row]) -> Display:
        return Display(title="Flight status", total=len(rows), cards=[_card(row) for row in rows[:MOST_ROWS_SHOWN]])


def _card(row: Row) -> Card:
    planned = f"{shown(row['scheduled_departs'])} to {shown(row['scheduled_arrives'])}"
    times = " to ".join(shown(row[end] or row[f"scheduled_{end}"]) for end in ("departs", "arrives"))
    lines = [f"Flight {row['number']}, {row['origin']} to {row['destination']}, {shown(row['date'])}"]
    if times != planned:
        lines.append(f"Scheduled for {planned}")
    for end, verb in (("departure", "Leaves from"), ("arrival", "Arrives at")):
        if spots := [f"{spot} {row[f'{end}_{spot}']}" for spot in ("terminal", "gate") if row[f"{end}_{spot}"]]:
            lines.append(f"{verb} {', '.join(spots)}")
    if row["diverted_to"]:
        lines.append(f"Diverted to {row['diverted_to']}")
    state = "No news" if row["status"] == "unknown" else heading(row["status"])
    return Card(badge=row["airline"], title=times, lines=lines, aside=state)
