"""Turning a route's stretches into the steps that a person would give."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from db.streets import Stretch
from domains.directions.bearings import LatLon, along, bearing, compass, swing

_LOOK_M = 20
# Anything shorter is part of a junction: a crossing, a slip lane, a jog.
_SHORTEST_M = 20
_SHORTEST_NAMELESS_M = 35
_STRAIGHT, _SLIGHT, _SHARP, _ROUND = 20, 50, 135, 165
_WAYS = {"steps": "steps", "service": "lane", "track": "lane", "crossing": "crossing", "sidewalk": "sidewalk"}
_PATHS = ("footway", "path", "cycleway", "pedestrian", "corridor", "platform", "elevator")


class Step(BaseModel, frozen=True):
    turn: str
    """start, straight, round, roundabout, or left or right with slight_ or sharp_ before it or not."""
    street: str
    way: str
    """What to call it if it has no name: road, ramp, lane, path, sidewalk, crossing or steps."""
    heading: str
    metres: int
    seconds: int
    stays: bool = False
    """On the same street as the step before."""
    until: str = ""
    """The cross street at its end."""
    exit: int = 0
    """Of the roundabout."""


@dataclass
class _Leg:
    stretches: list[Stretch]
    """Those that give it its name and its headings."""
    lead_in: list[Stretch]

    @property
    def all(self) -> list[Stretch]:
        return [*self.lead_in, *self.stretches]

    @property
    def points(self) -> list[LatLon]:
        return [point for stretch in self.stretches for point in stretch.points]

    @property
    def main(self) -> Stretch:
        return max(self.stretches, key=lambda stretch: stretch.length_m)


def steps_of(stretches: Sequence[Stretch]) -> list[tuple[Step, list[LatLon]]]:
    """Each with its points. Together they are the whole route."""
    legs = _legs(stretches)
    return [
        (_step(before, leg, after), [point for stretch in leg.all for point in stretch.points])
        for before, leg, after in zip([None, *legs], legs, [*legs[1:], None], strict=False)
    ]


def _legs(stretches: Sequence[Stretch]) -> list[_Leg]:
    runs: list[_Leg] = []
    for stretch in stretches:
        _extend(runs, _Leg([stretch], []))
    legs: list[_Leg] = []
    lead_in: list[Stretch] = []
    for run in runs:
        if run.main.is_roundabout or _is_slight(run):
            lead_in += run.stretches
        else:
            _extend(legs, _Leg(run.stretches, lead_in))
            lead_in = []
    if legs and lead_in and not any(stretch.is_roundabout for stretch in lead_in):
        legs[-1].stretches += lead_in
    elif lead_in:
        legs.append(_Leg(lead_in, []))
    return legs


def _is_slight(run: _Leg) -> bool:
    shortest = _SHORTEST_M if run.main.name else _SHORTEST_NAMELESS_M
    return sum(stretch.length_m for stretch in run.stretches) < shortest and run.main.kind != "steps"


def _extend(legs: list[_Leg], leg: _Leg) -> None:
    """Join it to the last, if nothing need be said between them."""
    if legs and _identity(legs[-1].main) == _identity(leg.main) and not any(s.is_roundabout for s in leg.lead_in):
        is_choice = any(stretch.other_ways for stretch in (legs[-1].stretches[-1], *leg.lead_in))
        if leg.main.is_roundabout or not is_choice or abs(_swing(legs[-1], leg)) < _SLIGHT:
            legs[-1].stretches += leg.all
            return
    legs.append(leg)


def _identity(stretch: Stretch) -> tuple[object, ...]:
    return (True,) if stretch.is_roundabout else (stretch.name, stretch.kind == "steps", _way(stretch) == "ramp")


def _way(stretch: Stretch) -> str:
    return (
        "ramp"
        if stretch.kind.endswith("_link")
        else "path"
        if stretch.kind in _PATHS
        else _WAYS.get(stretch.kind, "road")
    )


def _setting_out(points: Sequence[LatLon]) -> float:
    return bearing(points[0], along(points, _LOOK_M))


def _swing(before: _Leg, after: _Leg) -> float:
    return swing(_setting_out(before.points[::-1]) + 180, _setting_out(after.points))


def _turn(degrees: float) -> str:
    size, side = abs(degrees), "right" if degrees > 0 else "left"
    if size < _STRAIGHT or size > _ROUND:
        return "straight" if size < _STRAIGHT else "round"
    return f"slight_{side}" if size < _SLIGHT else side if size < _SHARP else f"sharp_{side}"


def _step(before: _Leg | None, leg: _Leg, after: _Leg | None) -> Step:
    circling = [stretch for stretch in leg.lead_in if stretch.is_roundabout]
    crossing = leg.stretches[-1].cross_streets if after else ()
    onto = after.main.name if after and after.main.name != leg.main.name else ""
    return Step(
        turn="roundabout" if circling and before else _turn(_swing(before, leg)) if before else "start",
        street=leg.main.name,
        way=_way(leg.main),
        heading=compass(_setting_out(leg.points)),
        metres=round(sum(stretch.length_m for stretch in leg.all)),
        seconds=round(sum(stretch.duration_s for stretch in leg.all)),
        stays=bool(before and leg.main.name and _identity(before.main) == _identity(leg.main)),
        until=onto or next((name for name in crossing if name != leg.main.name), ""),
        exit=1 + sum(stretch.exits > 0 for stretch in circling[:-1]) if circling else 0,
    )
