"""Routes, places and roadworks as cards on a map."""

from collections.abc import Sequence
from datetime import date

from agent.dialogue.display import Card, Display, Point
from agent.dialogue.domain import Domain
from agent.dialogue.generation import Generator
from agent.dialogue.pointing import Selection
from agent.dialogue.screen import MOST_ROWS_SHOWN, Caption, Screen, heading, length, shown
from agent.dialogue.turn import Row
from agent.discourse.acts import Act
from domains.directions.atlas import spoken
from domains.directions.slots import SLOTS

_CAPTIONS = {"origin": ("From", "from"), "destination": ("To", "to"), "road": ("Road", "on"), "area": ("Near", "near")}
_IMPACTS = {"closed": "Closed", "alternating": "One lane", "lanes": "Lanes closed", "shoulder": "Shoulder closed"}
_OF_A_PLACE = {
    "Walk to here": (Act("inform", "destination"), Act("query", "mode", "walk")),
    "What's near here?": (Act("inform", "origin"), Act("query", value="near")),
}
_METRES_A_MILE, _METRES_A_FOOT = 1609.344, 0.3048


class DirectionsScreen(Screen):
    slots = tuple(slot.name for slot in SLOTS)
    suggested = _OF_A_PLACE

    def __init__(self, domain: Domain) -> None:
        super().__init__(domain)
        self._is_metric = domain.prompt_values["is_metric"]

    def example(self) -> str | None:
        place = self.domain.prompt_values["example_place"]
        return f"Where is {place}?" if place else "Are there any roadworks?"

    def caption(self, slot: str, value: str, today: date, generator: Generator) -> Caption | None:
        name, lead_in = _CAPTIONS[slot]
        return Caption(name, " & ".join(spoken(value)), lead_in)

    def display(self, rows: Sequence[Row]) -> Display:
        if "step" in rows[0]:
            return Display(title="Directions", total=1, cards=[self._route(rows)])
        title, card = ("Road reports", _report) if "impact" in rows[0] else ("Places", self._place)
        return Display(title=title, total=len(rows), cards=[card(row) for row in rows[:MOST_ROWS_SHOWN]])

    def _route(self, rows: Sequence[Row]) -> Card:
        from shapely import from_wkt

        first = rows[0]
        points = [
            Point(lat=lat, lon=lon, label=row["street"]) for row in rows for lon, lat in from_wkt(row["path"]).coords
        ]
        points[0].label, points[-1].label = first["origin"], first["destination"]
        minutes = max(1, round(sum(row["seconds"] for row in rows) / 60))
        return Card(
            badge=heading(first["mode"]),
            title=f"{first['origin']} to {first['destination']}",
            lines=[f"{_turn(row)}: {row['street'] or row['way']}, {self._distance(row['metres'])}" for row in rows],
            aside=f"{self._distance(sum(row['metres'] for row in rows))}, {length(minutes)}",
            legs=[points],
        )

    def _place(self, row: Row) -> Card:
        name = row["name"]
        selection = Selection(domain=self.domain.name, label=name, place=name, suggestions=tuple(_OF_A_PLACE))
        return Card(
            badge="Place",
            title=name,
            lines=list(
                filter(None, (heading(row["category"]), row["address"], row.get("corner"), row.get("district")))
            ),
            aside=f"{self._distance(row['metres'])} {row['heading']}" if "metres" in row else "",
            selection=None if row["category"] == "stop" else selection,
            legs=[[Point(lat=row["lat"], lon=row["lon"], label=name)]],
        )

    def _distance(self, metres: float) -> str:
        if self._is_metric:
            return f"{round(metres, -1):.0f} m" if metres < 995 else f"{metres / 1000:.1f} km"
        return f"{round(metres / _METRES_A_FOOT, -1):.0f} ft" if metres < 300 else f"{metres / _METRES_A_MILE:.1f} mi"


def _turn(row: Row) -> str:
    others = {
        "start": f"Head {row['heading']}",
        "round": "Turn around",
        "roundabout": f"Roundabout, exit {row['exit']}",
    }
    return others.get(row["turn"]) or heading(row["turn"])


def _report(row: Row) -> Card:
    times = [
        f"{word} {shown(row[k][:10])}, {shown(row[k])}" for k, word in (("starts", "From"), ("ends", "Until")) if row[k]
    ]
    side = {"both": ", both ways", "": ""}.get(row["direction"], f" {row['direction']}bound")
    return Card(
        badge=heading(row["kind"]),
        title=f"{row['road']}{side}",
        lines=list(filter(None, (" to ".join(filter(None, (row["start"], row["end"]))), *times, row["description"]))),
        aside=_IMPACTS.get(row["impact"], ""),
        legs=[[Point(lat=row["lat"], lon=row["lon"], label=row["road"])]],
    )
