"""Open511 event feeds, in JSON."""

from collections.abc import Iterator
from datetime import date, time, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

from shapely.geometry import shape

from domains.directions.traffic.events import Event, Impact, impact_given
from domains.directions.traffic.schedule import ALWAYS, Hours, Period, Recurrence, Schedule, moment

_KINDS = {
    "CONSTRUCTION": "roadworks",
    "SPECIAL_EVENT": "event",
    "WEATHER_CONDITION": "weather",
    "ROAD_CONDITION": "conditions",
}
_IMPACTS: dict[str, Impact] = {
    "CLOSED": "closed",
    "SOME_LANES_CLOSED": "lanes",
    "SINGLE_LANE_ALTERNATING": "alternating",
    "ALL_LANES_OPEN": "open",
}
_DIRECTIONS = {
    "N": "north", "NE": "northeast", "E": "east", "SE": "southeast",
    "S": "south", "SW": "southwest", "W": "west", "NW": "northwest", "BOTH": "both",
}  # fmt: skip
_NO_NAME = "Other Roads"


def events_of(event: dict[str, Any], zone: tzinfo) -> Iterator[Event]:
    """One for each road that it lists."""
    if event.get("status") == "ARCHIVED":
        return
    description = event.get("description") or event.get("headline") or ""
    is_crash = "ACCIDENT" in (event.get("event_subtypes") or ())
    schedule = _schedule(event, ZoneInfo(event["timezone"]) if event.get("timezone") else zone)
    for road in event.get("roads") or [{}]:
        name, state = str(road.get("name") or ""), _IMPACTS.get(road.get("state") or "", "unknown")
        if name == _NO_NAME:  # DriveBC then opens its description with the name.
            name = description.partition(".")[0].partition(",")[0]
        yield Event(
            id=str(event.get("id") or ""),
            kind="crash" if is_crash else _KINDS.get(event["event_type"], "incident"),
            roads=(name,) if name else (),
            direction=_DIRECTIONS.get(road.get("direction") or "", ""),
            start=str(road.get("from") or "").removeprefix("at "),
            end=str(road.get("to") or ""),
            impact=impact_given(state, description) if state == "unknown" else state,
            lanes_closed=int(road.get("lanes_closed") or 0),
            description=description,
            shape=shape(event["geography"]),
            schedule=schedule,
            has_detour=bool(event.get("detour")),
        )


def _schedule(event: dict[str, Any], zone: tzinfo) -> Schedule:
    """Feeds that follow the draft of the standard have a list of `schedules`, with other names for the same things."""
    given, drafts = event.get("schedule") or {}, event.get("schedules") or ()
    recurring = [*(given.get("recurring_schedules") or ()), *(each for each in drafts if "start_date" in each)]
    special = [*(given.get("exceptions") or ()), *(day for each in drafts for day in each.get("specific_dates", ()))]
    exceptions = {
        date.fromisoformat(day): tuple(_hours(*span.split("-")) for span in spans)
        for day, *spans in map(str.split, special)
    }
    intervals = tuple(_interval(text, zone) for text in given.get("intervals") or ())
    return Schedule(zone, intervals or (ALWAYS,), tuple(map(_recurrence, recurring)), exceptions)


def _interval(text: str, zone: tzinfo) -> Period:
    start, _, end = text.partition("/")
    return moment(start, zone), moment(end, zone) if end else ALWAYS[1]


def _recurrence(given: dict[str, Any]) -> Recurrence:
    return Recurrence(
        date.fromisoformat(given["start_date"]),
        date.fromisoformat(given["end_date"]) if given.get("end_date") else date.max,
        frozenset(map(int, given.get("days") or range(1, 8))),
        _hours(*(given.get(f"daily_{key}") or given.get(key) or "00:00" for key in ("start_time", "end_time"))),
    )


def _hours(start: str, end: str) -> Hours:
    return time.fromisoformat(start), time() if end in ("23:59", "24:00") else time.fromisoformat(end)
