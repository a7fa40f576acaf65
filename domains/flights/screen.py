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
from agent.dialogue.screen import MOST_ROWS_SHOWN, Caption, Screen, heading, length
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
_SAID_BY_THE_NAME: tuple[str, ...] = ("coming back ", "arriving ", "by way of ", "from ", "to ", "on ", "numbered ")
_SAID_BY_THE_NAME += ("de ", "a ", "con ", "从", "到")
_OF_ONE_FLIGHT = ("subject", "passengers", "return_date", "return_depart", "return_arrive", *FARE_SLOTS)
_OF_AN_AIRPORT = {
    "Flights from here": (Act("inform", "subject", "flights"), Act("inform", "origin")),
    "Flights to here": (Act("inform", "subject", "flights"), Act("inform", "destination")),
}
_PICK, _BOOK = Act("query", "pick", "1"), Act("query", "booking", "book")
_OF_A_FLIGHT = {"Book this one": (_BOOK, _PICK), "How much is this one?": (Act("inform", "subject", "fares"), _PICK)}
_DETAILS = ("it", "fares", "aircraft", "meals", "classes", "restrictions", "times", "duration", "stops", "days")
_MAY_BE_ANY = ("airline", "depart", "arrive", "cabin", "stops")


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
        return {"any": Act("inform", slot, ANY)} if slot in _MAY_BE_ANY else {}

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
        title = self.say("Flights")
        if status := rows[0].get("status"):
            title = self.say(
                "Itinerary {reference}, {status}" if rows[0]["reference"] else "Itinerary, not yet held",
                reference=rows[0]["reference"],
                status=self.say(status),
            )
        cards = [self._card(row) for row in rows[:MOST_ROWS_SHOWN]]
        airports = [[position] for position in self._vocabulary.positions.values()]
        if status:
            party = rows[0]["passengers"]
            words = "Total for {n} passengers: ${total}" if party > 1 else "Total: ${total}"
            cards[-1].lines.append(self.say(words, n=party, total=self.shown(rows[0]["total"])))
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
        name = self.say(" and ").join(f"{self._vocabulary.airlines.spoken(leg[:2])} {leg[2:]}" for leg in legs)
        facts = [self.say("{start} to {end}", start=row["origin"], end=row["destination"])]
        facts += [self.shown(row["date"]) or row.get("days", ""), self.say(row.get("cabin") or "")]
        if "stops" in row:
            stops = self.say({0: "nonstop", 1: "1 stop"}.get(row["stops"], "{n} stops"), n=row["stops"])
            facts += [stops, length(row["minutes"])]
        later = {0: "", 1: ", next day"}.get(row.get("arrival_days_later", 0), ", another day")
        fare = "from ${fare}" if "status" not in row else "${fare} each" if row["passengers"] > 1 else "${fare}"
        label = self.say("{flight} at {time}", flight=name, time=self.shown(row["departs"]))
        selection = Selection(domain=self.domain.name, label=label, row=row, suggestions=self.offer(_OF_A_FLIGHT))
        ends = [self._point(row[end]) for end in ("origin", "destination") if row[end] in self._vocabulary.positions]
        return Card(
            badge=legs[0][:2],
            title=self.say("{start} to {end}", start=self.shown(row["departs"]), end=self.shown(row["arrives"]))
            + self.say(later),
            lines=[name, ", ".join(filter(None, facts))],
            aside="" if row["fare"] is None else self.say(fare, fare=self.shown(row["fare"])),
            selection=None if "status" in row else selection,
            legs=[ends] if len(ends) > 1 else [],
        )

    def _point(self, code: str) -> Point:
        lat, lon = self._vocabulary.positions[code]
        return Point(lat=lat, lon=lon, label=self._vocabulary.city_of.get(code, code), selection=self._place(code))

    def _place(self, code: str) -> Selection:
        label = self._vocabulary.places.spoken(code)
        return Selection(domain=self.domain.name, label=label, place=code, suggestions=self.offer(_OF_AN_AIRPORT))
