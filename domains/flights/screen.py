"""Flights as cards on a map, and the flights and airports that a traveller points at."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from sqlalchemy import Engine

from agent.dialogue.display import Card, Display, Point
from agent.dialogue.domain import Domain
from agent.dialogue.generation import Generator
from agent.dialogue.pointing import Selection
from agent.dialogue.screen import MOST_ROWS_SHOWN, Caption, Screen, heading, length, shown
from agent.dialogue.turn import Row
from agent.discourse.acts import Act, of_type
from agent.discourse.state import Message, Topic
from agent.understanding.context import Context
from agent.understanding.when.clock_times import is_likelier_pm, minutes_of
from agent.understanding.words import words_of
from db.geo import distance_m
from db.transactions import reading
from domains.flights.catalog import Catalog
from domains.flights.finder import Finder
from domains.flights.frame import FARE_SLOTS
from domains.flights.meaning import ANY, read_search
from domains.flights.memory import Memory
from domains.flights.wording import Wording
from domains.shared.air.vocabulary import Vocabulary

_FARTHEST_AIRPORT_M = 150_000
_NAMES = {"origin": "From", "destination": "To", "date": "Day", "depart": "Leaving", "arrive": "Arriving"}
_NAMES |= {"rank": "Which", "return_date": "Back", "return_depart": "Back, leaving", "return_arrive": "Back, arriving"}
_LEAD_INS = {"origin": "from", "destination": "to", "via": "via", "airline": "on", "flight_number": "flight"}
_LEAD_INS |= {"depart": "leaving", "arrive": "arriving", "arrive_date": "arriving", "return_date": "returning"}
_SAID_BY_THE_NAME = ("coming back ", "arriving ", "by way of ", "from ", "to ", "on ", "numbered ")
_OF_ONE_FLIGHT = ("subject", "passengers", "return_date", "return_depart", "return_arrive", *FARE_SLOTS)
_OF_AN_AIRPORT = {
    "Flights from here": (Act("inform", "subject", "flights"), Act("inform", "origin")),
    "Flights to here": (Act("inform", "subject", "flights"), Act("inform", "destination")),
}
_PICK, _BOOK = Act("query", "pick", "1"), Act("query", "booking", "book")
_OF_A_FLIGHT = {"Book this one": (_BOOK, _PICK), "How much is this one?": (Act("inform", "subject", "fares"), _PICK)}
_DETAILS = ("it", "fares", "aircraft", "meals", "classes", "restrictions", "times", "duration", "stops", "days")
_NEEDED = ("origin", "destination", "date", "passengers")


class FlightScreen(Screen):
    suggested = _OF_AN_AIRPORT | _OF_A_FLIGHT

    def __init__(self, domain: Domain, engine: Engine, vocabulary: Vocabulary, catalog: Catalog) -> None:
        super().__init__(domain)
        self._engine, self._vocabulary, self._catalog = engine, vocabulary, catalog

    def example(self) -> str:
        return "Flights from {example_origin} to {example_destination} tomorrow".format_map(self.domain.prompt_values)

    def caption(self, slot: str, value: str, today: date, generator: Generator) -> Caption | None:
        if slot == "subject":
            return None
        words = generator.generate([Message("flights.constraint", Wording(self._vocabulary, today).slot(slot, value))])
        for lead in _SAID_BY_THE_NAME:
            words = words.removeprefix(lead)
        return Caption(_NAMES.get(slot, heading(slot)), words, _LEAD_INS.get(slot, ""))

    def alternatives(self, slot: str) -> Mapping[str, Act]:
        return {} if slot in _NEEDED else {"any": Act("inform", slot, ANY)}

    def corrected(self, slot: str, words: str, context: Context) -> tuple[Act, ...]:
        if slot == "passengers":
            return super().corrected(slot, f"{words} passengers", context) or super().corrected(slot, words, context)
        acts = super().corrected(slot, words, context)
        held = re.search(r"\d\d:\d\d", context.topic.belief.top(slot)[0] or "")
        if held and is_likelier_pm(words_of(words), minutes_of(held[0])):
            return super().corrected(slot, f"{words} pm", context) or acts
        return acts

    def display(self, rows: Sequence[Row]) -> Display:
        if "designator" not in rows[0] or "departs" not in rows[0]:
            return super().display(rows)
        title = "Flights"
        if status := rows[0].get("status"):
            title = f"Itinerary {rows[0]['reference']}, {status}" if rows[0]["reference"] else "Itinerary, not yet held"
        cards = [self._card(row) for row in rows[:MOST_ROWS_SHOWN]]
        airports = [[position] for position in self._vocabulary.positions.values()]
        if status:
            party = rows[0]["passengers"]
            cards[-1].lines.append(f"Total for {party} passenger{'s' * (party > 1)}: ${shown(rows[0]['total'])}")
        return Display(title=title, total=len(rows), reference=rows[0].get("reference"), cards=cards, backdrop=airports)

    def nearest(self, lat: float, lon: float) -> Selection | None:
        positions = self._vocabulary.positions
        served = (name.value for name in self._vocabulary.places.busiest("airport") if name.value in positions)
        metres, code = min(((distance_m(lat, lon, *positions[code]), code) for code in served), default=(0.0, None))
        return self._place(code) if code and metres <= _FARTHEST_AIRPORT_M else None

    def focus(self, topic: Topic, row: Row) -> Topic:
        goal = {slot: row[slot] for slot in ("origin", "destination", "date") if row[slot]}
        with reading(self._engine) as connection:
            found = Finder(connection).flights(read_search(goal, self._vocabulary, self._catalog))
        memory = Memory.model_validate(topic.memory)
        # With none, after an import, "the first one" is refused rather than taken for another flight.
        same = [each for each in found if (each.flight_id, each.departs) == (row["flight_id"], row["departs"])]
        memory.read_out = [each.model_copy(update={"fare": row["fare"]}) for each in same[:1]]
        memory.focus, memory.answered = next(iter(memory.read_out), None), bool(same)
        return replace(topic, memory=memory.model_dump(mode="json"))

    def about_row(self, acts: tuple[Act, ...]) -> tuple[Act, ...] | None:
        names_others = any(act.slot not in _OF_ONE_FLIGHT for act in of_type(acts, "inform", "unknown"))
        if names_others or of_type(acts, "negate", "deny") or any(act.slot == "pick" for act in acts):
            return None
        if any(act.value in ("later", "earlier", "more", "all") for act in of_type(acts, "query")):
            return acts
        return (*(act for act in acts if act.type != "affirm"), _PICK)

    def is_follow_up(self, acts: tuple[Act, ...]) -> bool:
        asked = {act.value for act in acts if act.type == "query" or act.slot == "subject"}
        return not asked.isdisjoint((*_DETAILS, _BOOK.value))

    def _card(self, row: Row) -> Card:
        legs = row["designator"].split("/")
        name = " and ".join(f"{self._vocabulary.airlines.spoken(leg[:2])} {leg[2:]}" for leg in legs)
        facts = [f"{row['origin']} to {row['destination']}", shown(row["date"]) or row.get("days"), row.get("cabin")]
        if "stops" in row:
            stops = {0: "nonstop", 1: "1 stop"}.get(row["stops"], f"{row['stops']} stops")
            facts += [stops, length(row["minutes"])]
        later = {0: "", 1: ", next day"}.get(row.get("arrival_days_later", 0), ", another day")
        each = " each" if row.get("passengers", 1) > 1 else ""
        label = f"{name} at {shown(row['departs'])}"
        selection = Selection(domain=self.domain.name, label=label, row=row, suggestions=tuple(_OF_A_FLIGHT))
        ends = [self._point(row[end]) for end in ("origin", "destination") if row[end] in self._vocabulary.positions]
        return Card(
            badge=legs[0][:2],
            title=f"{shown(row['departs'])} to {shown(row['arrives'])}{later}",
            lines=[name, ", ".join(filter(None, facts))],
            aside="" if row["fare"] is None else f"{'' if 'status' in row else 'from '}${shown(row['fare'])}{each}",
            selection=None if "status" in row else selection,
            legs=[ends] if len(ends) > 1 else [],
        )

    def _point(self, code: str) -> Point:
        lat, lon = self._vocabulary.positions[code]
        return Point(lat=lat, lon=lon, label=self._vocabulary.city_of.get(code, code), selection=self._place(code))

    def _place(self, code: str) -> Selection:
        label = self._vocabulary.places.spoken(code)
        return Selection(domain=self.domain.name, label=label, place=code, suggestions=tuple(_OF_AN_AIRPORT))
