"""Rides as cards on a map, and the stops and rides that a rider points at."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from itertools import pairwise

from agent.dialogue.display import Card, Display, Point
from agent.dialogue.domain import Domain
from agent.dialogue.generation import Generator
from agent.dialogue.pointing import Selection
from agent.dialogue.screen import Caption, Screen, length
from agent.dialogue.turn import Row
from agent.discourse.acts import Act, Parse, of_type
from agent.discourse.state import Topic
from agent.speech.languages import ENGLISH
from agent.understanding.context import Context
from agent.understanding.languages.names import names_of
from db.geo import distance_m
from domains.bus.frame import Memory
from domains.bus.questions.stops_and_routes import IN_PASSING
from domains.bus.routing.spans import direct_span
from domains.bus.shapes import bends_between
from domains.bus.slots import SLOTS
from domains.bus.timetable import Timetable

_MOST_CARDS = 8
_MOST_BACKDROP_LINES = 60
_FARTHEST_STOP_M = 2000
_NAMES = {
    "route": "Route",
    "origin": "From",
    "destination": "To",
    "via": "Via",
    "date": "Day",
    "time": "Time",
    "timing": "Which",
}
_LEAD_INS = {"route": "route", "origin": "from", "destination": "to", "via": "via"}
_ANY_ROUTE = Act("query", value="any_route")
_TIMINGS = {"arrive": "arrive by", "before": "leave before", "first": "first bus", "last": "last bus"}
_OF_A_STOP = {
    "From here": (Act("inform", "origin"),),
    "To here": (Act("inform", "destination"),),
    "Which buses stop here?": (Act("inform", "origin"), Act("query", value="routes"), IN_PASSING),
}
_OF_A_RIDE = {
    "Where do I catch this one?": (Act("query", value="boarding"),),
    "How long does this one take?": (Act("query", value="duration"),),
}


class BusScreen(Screen):
    slots = tuple(slot.name for slot in SLOTS)
    suggested = _OF_A_STOP | _OF_A_RIDE

    def __init__(self, domain: Domain, timetable: Timetable) -> None:
        super().__init__(domain)
        self._timetable, self._stops = timetable, timetable.network.stops

    def example(self) -> str:
        return "Next bus from {example_origin} to {example_destination}".format_map(self.domain.prompt_values)

    def caption(self, slot: str, value: str, today: date, generator: Generator) -> Caption | None:
        text = _TIMINGS.get(value) if slot == "timing" else self.shown(value) if slot in ("date", "time") else value
        if slot in _LEAD_INS and self.language != ENGLISH:
            text = names_of(self.domain, self.language).said(value)
        return Caption(_NAMES[slot], text, _LEAD_INS.get(slot, "")) if text and slot in _NAMES else None

    def alternatives(self, slot: str) -> Mapping[str, Act]:
        if slot == "timing":
            return {label: Act("inform", slot, value) for value, label in ({"depart": "leave at"} | _TIMINGS).items()}
        return {"any": _ANY_ROUTE} if slot == "route" else {}

    def corrected(self, slot: str, words: str, context: Context) -> tuple[Act, ...]:
        """A time and its timing are one phrase: "by 10am"."""
        slots = ("time", "timing") if slot in ("time", "timing") else (slot,)
        acts = self.read_as(slot, words.removeprefix("at ") if slot == "time" else words, context)
        return tuple(act for act in acts if act.slot in slots or (slot == "route" and act == _ANY_ROUTE))

    def parse(self, text: str, context: Context, selection: Selection) -> Parse | None:
        parse = super().parse(text, context, selection)
        if parse and selection.place and any(act.value == "routes" for act in of_type(parse.acts, "query")):
            return replace(parse, acts=(*parse.acts, IN_PASSING))
        return parse

    def is_follow_up(self, acts: tuple[Act, ...]) -> bool:
        return any(act.value != "ride" for act in of_type(acts, "query"))

    def display(self, rows: Sequence[Row]) -> Display:
        if "departs" not in rows[0]:
            return super().display(rows)
        cards = [self._card(row, rows[0]) for row in rows[:_MOST_CARDS]]
        backdrop = self._backdrop([point for card in cards for leg in card.legs for point in leg])
        title = self.say("Rides on {day}", day=self.shown(rows[0]["departs"][:10]))
        return Display(title=title, total=len(rows), cards=cards, backdrop=backdrop)

    def nearest(self, lat: float, lon: float) -> Selection | None:
        served = (stop for stop in self._stops.values() if self._timetable.places.holding(stop.id))
        metres, stop = min(((distance_m(lat, lon, s.lat, s.lon), s.id) for s in served), default=(0.0, None))
        return self._place(stop) if stop is not None and metres <= _FARTHEST_STOP_M else None

    def focus(self, topic: Topic, row: Row) -> Topic:
        memory = Memory.model_validate(topic.memory)
        memory.offered, memory.steps_told = row, 0
        memory.cursor = self._timetable.local(datetime.fromisoformat(row["departs"]), topic.belief.top("origin")[0])
        return replace(topic, memory=memory.model_dump(mode="json"))

    def about_row(self, acts: tuple[Act, ...]) -> tuple[Act, ...] | None:
        if of_type(acts, "inform", "unknown", "deny", "negate"):
            return None
        return tuple(act for act in of_type(acts, "query") if act.value != "ride") or (Act("query", value="boarding"),)

    def _card(self, row: Row, first: Row) -> Card:
        departs, arrives = (datetime.fromisoformat(row[key]).replace(second=0) for key in ("departs", "arrives"))
        lines = [self.say("{start} to {end}", start=row["from_stop"], end=row["to_stop"])]
        if row["departs"][:10] != first["departs"][:10]:
            lines.insert(0, self.shown(row["departs"][:10]))
        for before, leg in pairwise(row["legs"]):
            boarding = {"route": leg["route"], "stop": leg["from_stop"], "time": self.shown(leg["departs"])}
            if leg["stays_aboard"]:
                lines.append(self.say("Stay on as it becomes the {route} at {stop}, {time}", **boarding))
            else:
                lines.append(
                    self.say("Get off at {stop}, {time}", stop=before["to_stop"], time=self.shown(before["arrives"]))
                )
                lines.append(self.say("Change to the {route} at {stop}, {time}", **boarding))
        between = sum(leg["walk_before_minutes"] for leg in row["legs"][1:])
        walks = {"before": row["walk_before_minutes"], "between": between, "after": row["walk_after_minutes"]}
        if any(walks.values()):
            parts = (self.say(f"{{n}} min {end}", n=minutes) for end, minutes in walks.items() if minutes)
            lines.append(self.say("Walk {walks}", walks=", ".join(parts)))
        if row["every_minutes"] or (row["estimated"] and not row.get("is_live")):
            lines.append(
                self.say(
                    "About every {n} min" if row["every_minutes"] else "Times are estimates", n=row["every_minutes"]
                )
            )
        if "is_live" in row:
            lines.append(self._liveness(row))
        if row["must_arrange"]:
            lines.append(self.say("Phone the agency to arrange this ride"))
        label = self.say("the {route} at {time}", route=row["route"], time=self.shown(row["departs"]))
        return Card(
            badge=row["route"],
            title=self.say("{start} to {end}", start=self.shown(row["departs"]), end=self.shown(row["arrives"])),
            lines=lines,
            aside=length(max(1, round((arrives - departs).total_seconds() / 60))),
            selection=Selection(domain=self.domain.name, label=label, row=row, suggestions=self.offer(_OF_A_RIDE)),
            legs=list(filter(None, map(self._way, row["legs"]))),
        )

    def _way(self, leg: Row) -> list[Point]:
        """The route's usual way between the leg's stops. The bends between stops have no label."""
        patterns = self._timetable.patterns(leg["route"])
        for pattern in sorted(patterns, key=lambda pattern: pattern.headsign != leg["headsign"]):
            ends = (
                frozenset(stop for stop in pattern.stops if self._stops[stop].source_id == leg[key])
                for key in ("from_stop_id", "to_stop_id")
            )
            if span := direct_span(pattern, *ends):
                stops = [(self._stops[stop].lat, self._stops[stop].lon) for stop in pattern.stops]
                bends, way = bends_between(self._timetable.planner.shape(pattern), stops), []
                for at in range(*span):
                    way += [self._point(pattern.stops[at]), *(Point(lat=y, lon=x, label="") for y, x in bends[at])]
                return [*way, self._point(pattern.stops[span[1]])]
        return []

    def _point(self, stop: int) -> Point:
        label = self._timetable.places.spoken_stop(stop)
        return Point(lat=self._stops[stop].lat, lon=self._stops[stop].lon, label=label, selection=self._place(stop))

    def _place(self, stop: int) -> Selection | None:
        if not (place := self._timetable.places.holding(stop)):
            return None
        return Selection(
            domain=self.domain.name, label=place.name, place=place.name, suggestions=self.offer(_OF_A_STOP)
        )

    def _backdrop(self, points: Sequence[Point]) -> list[list[tuple[float, float]]]:
        """The busiest routes around these points."""
        if not points:
            return []
        lats, lons = [point.lat for point in points], [point.lon for point in points]
        margin = max(max(lats) - min(lats), max(lons) - min(lons), 0.01)
        south, north, west, east = min(lats) - margin, max(lats) + margin, min(lons) - margin, max(lons) + margin
        lines: dict[int, list[tuple[float, float]]] = {}
        for pattern in self._timetable.patterns(None):
            if pattern.route not in lines and len(lines) < _MOST_BACKDROP_LINES:
                line = [(round(self._stops[stop].lat, 4), round(self._stops[stop].lon, 4)) for stop in pattern.stops]
                if inside := [at for at, (lat, lon) in enumerate(line) if south < lat < north and west < lon < east]:
                    lines[pattern.route] = line[max(0, inside[0] - 1) : inside[-1] + 2]
        return list(lines.values())

    def _liveness(self, row: Row) -> str:
        if not (late := row["late_minutes"]):
            return self.say("By the timetable" if not row["is_live"] else "Live" if late is None else "Live: on time")
        words = "Live: {n} min late, due at {time}" if late > 0 else "Live: {n} min early, due at {time}"
        return self.say(words, n=abs(late), time=self.shown(row["scheduled_departs"]))
