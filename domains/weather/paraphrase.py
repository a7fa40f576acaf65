"""A caller's question about the weather, said back."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from agent.discourse.acts import Act, of_type
from agent.discourse.state import Message
from domains.weather.discourse import ASPECTS
from domains.weather.periods import SEVERAL_DAYS, days_meant
from domains.weather.surroundings import Surroundings


def paraphrase(acts: Sequence[Act], today: date, surroundings: Surroundings) -> list[Message]:
    def name(value: str) -> str:
        airport = surroundings.airport(value) if value.isupper() else None
        return airport.name if airport else value

    given = {act.slot: act.value for act in of_type(acts, "inform")}
    unknown = {act.slot: act.value.title() for act in of_type(acts, "unknown")}
    queries = of_type(acts, "query")
    asks = [act.value for act in queries if not act.slot]
    places = [given.get("place") or unknown.get("place"), *(act.value for act in queries if act.slot == "also")]
    values: dict[str, Any] = {
        "aspects": [aspect for aspect in ASPECTS if aspect in asks],
        "asks": asks,
        "places": [name(place) for place in places if place],
        "region": given.get("region"),
        "dates": _dates(given["date"], today) if "date" in given else [],
        "bad_date": unknown.get("date"),
        "time": given.get("time"),
    }
    messages = [Message("weather.said_not", {"name": name(act.value)}) for act in of_type(acts, "deny")]
    if "retry" in asks:
        return [*messages, Message("weather.said_retry")]
    return [*messages, Message("weather.said", values)] if any(values.values()) else messages


def _dates(code: str, today: date) -> list[Any]:
    if code in SEVERAL_DAYS:
        return [code]
    return [{"date": day.isoformat(), "days": (day - today).days} for day in days_meant(code, today)]
