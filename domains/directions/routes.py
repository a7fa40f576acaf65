"""How far it is, and the start of the directions."""

from typing import Any

from agent.dialogue.turn import Move, Row
from db.geo import distance_m
from db.streets import Mode, Route
from domains.directions import guidance
from domains.directions.atlas import Spot, spoken
from domains.directions.bearings import LatLon, bearing, compass, swing
from domains.directions.frame import DirectionsFrame, Guide
from domains.directions.steps import Step, steps_of
from domains.directions.surroundings import OFFER, lying
from domains.directions.traffic.replies import AT_ONCE, say_how_sure, worded
from domains.directions.ways import Found, find_way

_LONGEST_USUAL_WALK_M = 3000
_THERE_M = 25
_ON_THE_STREET_M, _BESIDE_THE_STREET_M = 4, 90


def tell_the_way(frame: DirectionsFrame) -> Move:
    turn, memory, origin, destination = (
        frame.turn,
        frame.memory,
        frame.need_spot("origin"),
        frame.need_spot("destination"),
    )
    apart_m = origin.metres_to(destination.point)
    mode: Mode = memory.mode or ("walk" if apart_m <= _LONGEST_USUAL_WALK_M else "drive")
    ends: dict[str, Any] = {"origin": frame.place(origin), "destination": frame.place(destination), "mode": mode}
    found = find_way(frame, mode)
    turn.echo("origin", "destination")
    if not (found.route and found.route.stretches) or apart_m < _THERE_M:
        key = (
            "already_there" if found.route or apart_m < _THERE_M else "no_way" if frame.atlas.streets else "no_streets"
        )
        turn.say(key, away=lying(origin.point, destination), **ends)
        turn.answer = []
        turn.ask("anything_else")
        return Move.STOP
    steps = steps_of(found.route.stretches)
    turn.answer = _rows(steps, origin, destination, mode)
    if not (
        frame.last_question == "offer_directions" and turn.before.memory.get("intent") == "far" and turn.said("affirm")
    ):
        turn.say("distance", metres=round(found.route.length_m), minutes=round(found.route.duration_s / 60), **ends)
        _mention_traffic(frame, found)
    if memory.intent == "far":
        turn.ask("offer_directions", OFFER)
        return Move.STOP
    arrival = _arrival(found.route, destination)
    memory.guide = Guide(
        origin=origin, destination=destination, mode=mode, steps=[s for s, _ in steps], arrival=arrival
    )
    if origin.metres_to(first := steps[0][1][0]) > _BESIDE_THE_STREET_M:
        heading = compass(bearing(origin.point, first))
        turn.say("to_the_street", step=steps[0][0].model_dump(), metres=round(origin.metres_to(first)), heading=heading)
    return guidance.give_all(frame) if frame.asks("all") else guidance.give(frame, 0, with_hint=True)


def _mention_traffic(frame: DirectionsFrame, found: Found) -> None:
    if found.on_it is None:
        return
    say_how_sure(frame, found.on_it)
    if found.avoided:
        frame.turn.say("avoiding", roads=list(dict.fromkeys(row["road"] for row in found.avoided if row["road"])))
    felt = [row for row in found.on_it.rows if row["impact"] not in ("open", "shoulder")]
    for row in felt[:AT_ONCE]:
        frame.turn.say("no_way_round" if row["impact"] == "closed" else "on_the_way", report=worded(row, frame.now))
    if felt[AT_ONCE:]:
        frame.turn.say("more_on_the_way", count=len(felt[AT_ONCE:]))


def _arrival(route: Route, destination: Spot) -> dict[str, Any]:
    *_, before, end = dict.fromkeys(point for stretch in route.stretches for point in stretch.points)
    off_m = distance_m(*end, *destination.point)
    if off_m > _BESIDE_THE_STREET_M and destination.kind != "district":
        return lying(end, destination)
    if off_m < _ON_THE_STREET_M or destination.is_rough or destination.kind in ("district", "street", "corner"):
        return {}
    degrees = swing(bearing(before, end), bearing(end, destination.point))
    return {"side": "right" if degrees > 0 else "left"} if 30 < abs(degrees) < 150 else {}


def _rows(steps: list[tuple[Step, list[LatLon]]], origin: Spot, destination: Spot, mode: Mode) -> list[Row]:
    ends = {key: " & ".join(spoken(spot.name)) for key, spot in (("origin", origin), ("destination", destination))}
    return [
        {"step": number, **step.model_dump(), "mode": mode, **ends, "path": _path(points)}
        for number, (step, points) in enumerate(steps, 1)
    ]


def _path(points: list[LatLon]) -> str:
    """WKT, without the points that a map would not show."""
    from shapely import LineString, to_wkt

    return str(to_wkt(LineString([point[::-1] for point in points]).simplify(3e-5), rounding_precision=5))
