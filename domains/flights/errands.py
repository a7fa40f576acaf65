"""What simulated travellers ring about."""

from collections.abc import Hashable
from datetime import date, timedelta
from pathlib import Path
from random import Random

from agent.dialogue.turn import Row
from agent.discourse.acts import Act
from agent.evaluation.simulation.errands import Errand, moment_within
from agent.evaluation.simulation.wordings import names_of_day
from agent.turnlog.records import TurnRecord
from domains.flights.meaning import ANY
from domains.flights.slots import ENDS
from domains.shared.air.vocabulary import Vocabulary

# The shares of travellers who name a part of the day, an airline, and nonstop.
_PART, _AIRLINE, _NONSTOP = 0.6, 0.35, 0.2
_DAYS_AHEAD = 6
_MOST_CITIES = 50
# From this probability on, the manager searches with a value, and its reply states it.
_IN_USE = 0.28


class FlightErrands:
    wordings = Path(__file__).parent / "callers" / "en.yaml"

    def __init__(self, vocabulary: Vocabulary, period: tuple[date, date] | None) -> None:
        self._vocabulary, self._period = vocabulary, period or (date.min, date.max)
        self._cities = vocabulary.places.busiest("city")[:_MOST_CITIES]
        self._airlines = vocabulary.airlines.busiest("airline")

    def draw(self, chance: Random) -> Errand:
        now = moment_within(chance, *self._period)
        goal = {end: chance.choice(self._cities).value for end in ENDS}
        goal["date"] = str(now.date() + timedelta(chance.randint(1, _DAYS_AHEAD)))
        if chance.random() < _PART:
            goal["depart"] = chance.choice(["morning", "afternoon", "evening"])
        if chance.random() < _AIRLINE and self._airlines:
            goal["airline"] = chance.choices(self._airlines, [each.flights for each in self._airlines])[0].value
        return Errand(now, goal | ({"stops": "0"} if chance.random() < _NONSTOP else {}))

    def names(self, errand: Errand, slot: str) -> list[str]:
        value = errand.goal[slot]
        if slot == "date":
            return names_of_day(value, errand.now)
        return [(self._vocabulary.airlines if slot == "airline" else self._vocabulary.places).spoken(value)]

    def is_same(self, slot: str, wanted: str, value: str) -> bool:
        if slot in ENDS and value in self._vocabulary.places.by_value:
            return self._vocabulary.airports([wanted]) == self._vocabulary.airports([value])
        return wanted == value

    def objections(self, errand: Errand, record: TurnRecord) -> list[Act] | None:
        """A list of flights is introduced by every constraint that it meets."""
        used = {s: each[0]["value"] for s, each in record.belief.items() if each[0]["p"] >= _IN_USE}
        goal, keys = errand.goal, {message.key for message in record.frame.messages} if record.frame else set()
        if not keys & {"flights.found", "flights.none"}:
            return None
        unmet = [slot for slot in goal if slot not in used or not self.is_same(slot, goal[slot], used[slot])]
        unwanted = [s for s, value in used.items() if s not in (*goal, "subject", "passengers") and value != ANY]
        return [*(Act("inform", slot, goal[slot]) for slot in unmet), *(Act("deny", slot) for slot in unwanted)]

    def gist(self, rows: list[Row]) -> Hashable:
        return frozenset((row.get("flight_id"), row.get("date")) for row in rows)
