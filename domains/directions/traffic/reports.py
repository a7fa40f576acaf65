"""Picking the events that answer a question, as plain rows."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from math import cos, radians
from typing import TYPE_CHECKING, Any

from agent.dialogue.turn import Row
from agent.understanding.words import words_of
from domains.directions.bearings import METRES_A_DEGREE, LatLon, bearing, swing
from domains.directions.traffic.events import HEADINGS, WORST_FIRST, Event
from domains.directions.traffic.roads import roads_meant, tidied
from domains.directions.traffic.schedule import Period

if TYPE_CHECKING:
    from db.streets import StreetMap

Choice = Callable[[Sequence[Event]], Iterable[Event]]

NEAR_M = 1500
_BESIDE_M = 15
# A road that only crosses the route lies beside it for about twice _BESIDE_M.
_SHARED_M = 50
_AGAINST_DEGREES = 110
_FARTHEST_END = timedelta(days=365)
_LONGEST_DESCRIPTION = 300


def on_road(said: str) -> Choice:
    def choose(events: Sequence[Event]) -> Iterable[Event]:
        names = roads_meant(said, {name for event in events for name in event.roads})
        return (event for event in events if names.intersection(event.roads))

    return choose


def towards(side: str) -> Choice:
    return lambda events: (event for event in events if event.direction not in HEADINGS or side in event.direction)


def mentioning(said: str) -> Choice:
    """For a town that the map lacks. Feeds often name the nearest one."""
    wanted = f" {' '.join(words_of(said))} "
    return lambda events: (
        event for event in events if wanted in _plain(f" {event.start} {event.end} {event.description} ")
    )


def near(point: LatLon) -> Choice:
    from shapely import Point

    here = _in_metres(Point(point[::-1]), point)
    return lambda events: (event for event in events if _in_metres(event.shape, point).distance(here) <= NEAR_M)


def along_streets(streets: "StreetMap | None", points: Sequence[LatLon]) -> Choice:
    """An event that is given by its two ends follows its road, if it could come near these points."""
    from shapely import LineString, MultiPoint

    around = _in_metres(MultiPoint([point[::-1] for point in points]), points[0])

    def traced(event: Event) -> Event:
        if not (streets and isinstance(event.shape, LineString) and len(event.shape.coords) == 2):
            return event
        chord = _in_metres(event.shape, points[0])
        if chord.distance(around) > chord.length + NEAR_M:
            return event
        start, end = ((lat, lon) for lon, lat, *_ in event.shape.coords)
        line = streets.street_between(
            start, end, lambda names: {meant for road in event.roads for meant in roads_meant(road, names)}
        )
        return replace(event, shape=line) if line else event

    return lambda events: map(traced, events)


@dataclass(frozen=True)
class Way:
    """A route, for finding what lies on it."""

    points: Sequence[LatLon]
    streets: frozenset[str]

    def __call__(self, events: Sequence[Event]) -> Iterable[Event]:
        from shapely import LineString

        line = LineString([point[::-1] for point in self.points])
        around, flat = line.envelope.buffer(0.001), _in_metres(line, self.points[0])
        verge = flat.buffer(_BESIDE_M)
        return (event for event in events if around.intersects(event.shape) and self._meets(event, flat, verge))

    def _meets(self, event: Event, line: Any, verge: Any) -> bool:
        from shapely import get_coordinates, line_locate_point, points

        shape = _in_metres(event.shape, self.points[0])
        shared = shape.intersection(verge)
        if shared.is_empty:
            return False
        is_same_road = not event.roads or any(roads_meant(name, self.streets) for name in event.roads)
        if shared.length < _SHARED_M and not (is_same_road and shared.length >= shape.length / 2):
            return False
        # A feed's direction is that of the whole stretch, however it bends.
        along = line_locate_point(line, points(get_coordinates(shared)))
        middle = (along.min() + along.max()) / 2
        before = line.interpolate(max(0, min(along.min(), middle - _SHARED_M)))
        after = line.interpolate(max(along.max(), middle + _SHARED_M))
        heading = bearing((0, 0), (after.y - before.y, after.x - before.x))
        return event.direction not in HEADINGS or abs(swing(HEADINGS[event.direction], heading)) < _AGAINST_DEGREES


def rows_of(events: Iterable[Event], window: Period, now: datetime, with_shapes: bool = False) -> list[Row]:
    """Those in force, worst first. The two sides of one road's works make one row."""
    rows: dict[tuple[Any, ...], Row] = {}
    for event in events:
        if period := event.schedule.first_within(*window):
            row = _row(event, period, now) | ({"shape": event.shape.wkt} if with_shapes else {})
            same = (row["road"], *sorted((event.start, event.end)), row["kind"], row["impact"], row["starts"])
            first = rows.setdefault((*same, "" if event.start and event.end else event.description), row)
            if {first["direction"], event.direction} <= HEADINGS.keys() and first["direction"] != event.direction:
                first["direction"] = "both"
    return sorted(
        rows.values(),
        key=lambda row: (WORST_FIRST.index(row["impact"]), row["kind"] == "roadworks", row["starts"] or ""),
    )


def _row(event: Event, period: Period, now: datetime) -> Row:
    starts, ends = (each.astimezone(now.tzinfo).replace(tzinfo=None).isoformat(timespec="minutes") for each in period)
    middle = event.shape.representative_point()
    return {
        "event_id": event.id,
        "road": tidied(event.roads[0]) if event.roads else "",
        "direction": event.direction,
        "kind": event.kind,
        "impact": event.impact,
        "lanes_closed": event.lanes_closed,
        "start": event.start,
        "end": "" if event.end == event.start else event.end,
        "starts": starts if period[0] > now else None,
        "ends": ends if period[1] < now + _FARTHEST_END else None,
        "has_detour": event.has_detour,
        "description": event.description[:_LONGEST_DESCRIPTION],
        "lat": round(middle.y, 5),
        "lon": round(middle.x, 5),
    }


def _in_metres(shape: Any, around: LatLon) -> Any:
    from shapely import transform

    scale = (METRES_A_DEGREE * cos(radians(around[0])), METRES_A_DEGREE)
    return transform(shape, lambda points: (points - around[::-1]) * scale)


def _plain(text: str) -> str:
    return "".join(letter if letter.isalnum() else " " for letter in text.casefold().replace("'", ""))
