"""Flights' status as cards."""

from collections.abc import Sequence
from datetime import date

from agent.dialogue.display import Card, Display
from agent.dialogue.domain import Domain
from agent.dialogue.generation import Generator
from agent.dialogue.screen import MOST_ROWS_SHOWN, Caption, Screen, heading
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
        words = names.spoken(value) if names and value in names.by_value else self.shown(value)
        return Caption(_NAMES.get(slot, heading(slot)), words, _LEAD_INS.get(slot, ""))

    def example(self) -> str:
        return f"Is {self.domain.prompt_values['example_flight']} on time?"

    def display(self, rows: Sequence[Row]) -> Display:
        return Display(
            title=self.say("Flight status"), total=len(rows), cards=[self._card(row) for row in rows[:MOST_ROWS_SHOWN]]
        )

    def _card(self, row: Row) -> Card:
        to = self.say(" to ")
        planned = to.join(self.shown(row[f"scheduled_{end}"]) for end in ("departs", "arrives"))
        times = to.join(self.shown(row[end] or row[f"scheduled_{end}"]) for end in ("departs", "arrives"))
        lines = [
            f"{self.say('Flight')} {row['number']}, {row['origin']}{to}{row['destination']}, {self.shown(row['date'])}"
        ]
        if times != planned:
            lines.append(self.say("Scheduled for {times}", times=planned))
        for end, verb in (("departure", "Leaves from"), ("arrival", "Arrives at")):
            if spots := [
                f"{self.say(spot)} {row[f'{end}_{spot}']}" for spot in ("terminal", "gate") if row[f"{end}_{spot}"]
            ]:
                lines.append(f"{self.say(verb)} {', '.join(spots)}")
        if row["diverted_to"]:
            lines.append(self.say("Diverted to {airport}", airport=row["diverted_to"]))
        state = "No news" if row["status"] == "unknown" else heading(row["status"])
        return Card(badge=row["airline"], title=times, lines=lines, aside=self.say(state))
