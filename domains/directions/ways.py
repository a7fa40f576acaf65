"""Finding a route, and for a driver one that goes round what is closed."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from agent.dialogue.turn import Row
from db.streets import Mode, Route
from domains.directions.frame import DirectionsFrame
from domains.directions.traffic.lookup import Lookup, look_up
from domains.directions.traffic.reports import Choice, Way, along_streets

_MOST_DETOURS = 4


@dataclass
class Found:
    route: Route | None
    on_it: Lookup | None = None
    """None if traffic was not looked at."""
    avoided: list[Row] = field(default_factory=list)


def find_way(frame: DirectionsFrame, mode: Mode, start: datetime | None = None) -> Found:
    """Only closures that a route meets are shut, so that one side of a road may stay open."""
    from shapely import from_wkt

    streets, ends = frame.atlas.streets, (frame.need_spot("origin").point, frame.need_spot("destination").point)
    route = streets.route(*ends, mode) if streets else None
    if not (streets and route and route.stretches and frame.traffic and mode == "drive"):
        return Found(route)
    direct = found = Found(route, _on(frame, route, 0, start))
    for attempt in range(1, _MOST_DETOURS + 1):
        closures = [row for row in found.on_it.rows if row["impact"] == "closed"] if found.on_it else []
        if not closures:
            return found
        avoided = found.avoided + closures
        detour = streets.route(*ends, mode, [from_wkt(row["shape"]) for row in avoided])
        if detour is None or detour == found.route:
            break
        found = Found(detour, _on(frame, detour, attempt, start), avoided)
    return found if found.on_it and not found.on_it.has_closure else direct


def _on(frame: DirectionsFrame, route: Route, attempt: int, start: datetime | None) -> Lookup:
    points = [point for stretch in route.stretches for point in stretch.points]
    way = Way(points, frozenset(stretch.name for stretch in route.stretches))
    window = (
        (start, start + timedelta(days=1)) if start else (frame.now, frame.now + timedelta(seconds=route.duration_s))
    )
    choices: list[Choice] = [along_streets(frame.atlas.streets, points), way]
    return look_up(frame, f"traffic on route {attempt}", choices, window, with_shapes=True)
