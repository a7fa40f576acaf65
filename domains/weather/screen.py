"""Forecasts and warnings as cards."""

from collections.abc import Sequence
from datetime import date

from agent.dialogue.display import Card, Display
from agent.dialogue.generation import Generator
from agent.dialogue.screen import MOST_ROWS_SHOWN, Caption, Screen, heading
from agent.dialogue.turn import Row
from domains.weather.periods import SEVERAL_DAYS, days_meant
from domains.weather.slots import SLOTS

_CREDITS = {
    "sample": "Invented sample weather",
    "nws": "From the US National Weather Service",
    "met": "Based on data from MET Norway (CC BY 4.0)",
}
_PLACE_CREDIT = "Places from GeoNames (CC BY 4.0)"


class WeatherScreen(Screen):
    slots = tuple(slot.name for slot in SLOTS)

    def example(self) -> str:
        return "Will it rain tomorrow?"

    def caption(self, slot: str, value: str, today: date, generator: Generator) -> Caption | None:
        if slot == "date":
            day = heading(value) if value in SEVERAL_DAYS else self.shown(days_meant(value, today)[0].isoformat())
            return Caption("Day", day)
        if slot == "time":
            words = (
                self.say("in {n} min", n=value[1:])
                if value[0] == "+"
                else self.say(" or ").join(map(self.shown, value.split("|")))
            )
            return Caption("Time", words)
        return Caption(heading(slot), value, "in")

    def display(self, rows: Sequence[Row]) -> Display:
        cards = [self._warning(row) if "warning" in row else self._forecast(row) for row in rows[:MOST_ROWS_SHOWN]]
        cards[-1].lines.append(f"{self.say(_CREDITS[rows[0]['source']])}. {self.say(_PLACE_CREDIT)}.")
        return Display(title=self.say("Weather in {place}", place=rows[0]["place"]), total=len(rows), cards=cards)

    def _warning(self, row: Row) -> Card:
        ends = (("From", row["starts"]), ("Until", row["ends"]))
        lines = [f"{self.say(word)} {self.shown(moment[:10])}, {self.shown(moment)}" for word, moment in ends if moment]
        return Card(badge="!", title=row["warning"], lines=lines)

    def _forecast(self, row: Row) -> Card:
        degrees, speed = ("°F", "mph") if row["units"] == "fahrenheit" else ("°C", "km/h")
        figures = [str(row[key]) for key in ("temperature", "high", "low") if row[key] is not None]
        details = [
            row["chance"] and self.say("{n}% chance of precipitation", n=row["chance"]),
            row["wind"] and f"{self.say('Wind')} {row['wind_from'] or ''} {row['wind']} {speed}",
            row["humidity"] and f"{self.say('Humidity')} {row['humidity']}%",
        ]
        part = "" if row["part"] == "day" else f", {self.say(self.shown(row['part']))}"
        return Card(
            badge=self.say("Now") if row["part"] == "now" else self.weekday(row["date"]),
            title=self.say(heading(row["precipitation"] or row["sky"] or "dry")),
            lines=[f"{self.shown(row['date'])}{part}", *filter(None, details)],
            aside=f"{' / '.join(figures)} {degrees}" if figures else "",
        )
