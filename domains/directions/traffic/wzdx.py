"""Work Zone Data Exchange feeds, versions 3 and 4."""

from collections.abc import Iterator
from datetime import tzinfo
from typing import Any

from shapely import LineString
from shapely.geometry import shape

from domains.directions.traffic.events import HEADINGS, Event, Impact, impact_given
from domains.directions.traffic.schedule import ALWAYS, Schedule, moment

_KINDS = {"work-zone": "roadworks", "restriction": "restriction", "incident": "incident"}
_IMPACTS: dict[str, Impact] = {
    "all-lanes-closed": "closed",
    "some-lanes-closed": "lanes",
    "all-lanes-open": "open",
    "alternating-one-way": "alternating",
    "flagging": "alternating",
    "temporary-traffic-signal": "alternating",
}
_NOT_FOR_CARS = ("shoulder", "sidewalk", "bike", "parking", "median", "ramp")


def events_of(feature: dict[str, Any], zone: tzinfo) -> Iterator[Event]:
    """A detour is no obstacle, and gives none."""
    # Version 4 moved some properties into core_details.
    given = feature["properties"] | (feature["properties"].get("core_details") or {})
    kind = _KINDS.get(given.get("event_type") or "work-zone")
    if kind is None or given.get("event_status") in ("completed", "cancelled"):
        return
    names = given.get("road_names") or [given.get("road_name"), given.get("road_number")]
    direction = (given.get("direction") or "").removesuffix("bound")
    closed = [lane.get("type") or "" for lane in given.get("lanes") or () if lane.get("status") == "closed"]
    start, end = (moment(given[key], zone) if given.get(key) else None for key in ("start_date", "end_date"))
    description = given.get("description") or ""
    yield Event(
        id=str(feature.get("id") or given.get("road_event_id") or ""),
        kind=kind,
        roads=tuple(str(name) for name in names if name),
        direction=direction if direction in HEADINGS else "",
        start=str(given.get("beginning_cross_street") or ""),
        end=str(given.get("ending_cross_street") or ""),
        impact=impact_given(_impact(given.get("vehicle_impact") or "", closed), description),
        lanes_closed=sum(not any(word in lane for word in _NOT_FOR_CARS) for lane in closed),
        description=description,
        shape=_shape(feature["geometry"]),
        schedule=Schedule(zone, ((start or ALWAYS[0], end or ALWAYS[1]),)),
        has_detour=any(each.get("type") == "related-detour" for each in given.get("related_road_events") or ()),
    )


def _impact(coded: str, closed_lanes: list[str]) -> Impact:
    impact = _IMPACTS.get(next(filter(coded.startswith, _IMPACTS), ""), "unknown")
    is_only_shoulder = closed_lanes and all("shoulder" in lane for lane in closed_lanes)
    return "shoulder" if is_only_shoulder and impact in ("lanes", "open", "unknown") else impact


def _shape(geometry: dict[str, Any]) -> Any:
    """A MultiPoint holds the two ends of the work."""
    points = geometry["coordinates"]
    return LineString(points) if geometry["type"] == "MultiPoint" and len(points) > 1 else shape(geometry)
