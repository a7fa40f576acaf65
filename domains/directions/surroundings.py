"""Where a place is, and what is near it."""

from typing import Any

from agent.dialogue.turn import Move, Row
from agent.discourse.acts import Act
from domains.directions.atlas import Spot, spoken
from domains.directions.bearings import LatLon, bearing, compass
from domains.directions.bus_stops import stops_around
from domains.directions.frame import DirectionsFrame

OFFER = (Act("offer", value="directions"),)
_AT_ONCE = 3
_NEAR_M, _NEAR_OF_A_KIND_M = 800, 25_000
_MOST_ROWS = 1000


def lying(start: LatLon, spot: Spot) -> dict[str, Any]:
    """As the crow flies."""
    return {"metres": round(spot.metres_to(start)), "heading": compass(bearing(start, spot.point))}


def tell_where(frame: DirectionsFrame) -> Move:
    turn, atlas = frame.turn, frame.atlas
    count = 1 if "destination" in frame.memory.spots else len(atlas.spots(turn.value("destination") or ""))
    is_placed = frame.spot("area") or frame.spot("origin")
    if count > 1 and not is_placed and not frame.asks("unsure"):
        turn.request(
            "origin", "ask_which_branch", count=count, place={"names": spoken(turn.value("destination") or "")}
        )
        return Move.STOP
    spot = frame.need_spot("destination")
    corner, district = atlas.corner_near(spot.point), atlas.district_of(spot)
    landmarks = [each for each in atlas.around(spot.point, None)[:2] if each.name != spot.name]
    origin = frame.spot("origin")
    turn.say(
        "where",
        place=frame.place(spot),
        is_wide=spot.kind in ("district", "street"),
        count=count,
        address=spot.address,
        corner=None if spot.kind in ("corner", "stop") else corner,
        landmark=next((each.name for each in landmarks if each.metres_to(spot.point) < _NEAR_M), None),
        district=district,
        away=lying(origin.point, spot) | {"origin": frame.place(origin)} if origin and origin != spot else None,
    )
    turn.answer = [_row(spot) | {"corner": " & ".join(corner or ()), "district": district}]
    turn.echo("destination")
    _offer_directions(frame)
    return Move.STOP


def has_none_of_the_kind(frame: DirectionsFrame) -> bool:
    kind = frame.memory.kind
    return frame.memory.intent != "traffic" and kind not in (None, "stop") and not frame.atlas.has_any(kind or "")


def say_there_is_none(frame: DirectionsFrame) -> Move:
    origin = None if has_none_of_the_kind(frame) else frame.place(frame.need_spot("origin"))
    frame.turn.say("no_more_near" if frame.memory.told else "none_near", kind=frame.memory.kind, origin=origin)
    frame.turn.answer, frame.memory.kind = [], None
    frame.turn.ask("anything_else")
    return Move.STOP


def tell_what_is_near(frame: DirectionsFrame) -> Move:
    turn, memory, origin, found = frame.turn, frame.memory, frame.need_spot("origin"), _around(frame)
    if not (batch := found[memory.told : memory.told + (1 if memory.wants_one else _AT_ONCE)]):
        return say_there_is_none(frame)
    items = [{"name": spot.name, "category": spot.category, **lying(origin.point, spot)} for spot in batch]
    values = {"kind": memory.kind, "origin": frame.place(origin), "is_more": memory.told > 0}
    turn.answer = [_row(spot) | lying(origin.point, spot) for spot in found[memory.told :][:_MOST_ROWS]]
    memory.listed, memory.told = batch, memory.told + len(batch)
    turn.echo("origin")
    if len(batch) == 1:
        corner = None if batch[0].kind == "stop" else frame.atlas.corner_near(batch[0].point)
        turn.say("nearest", item=items[0], address=batch[0].address, corner=corner, **values)
        frame.put("destination", batch[0])
        _offer_directions(frame)
    else:
        turn.say("near", places=items, **values)
        turn.forget("destination")
        memory.spots.pop("destination", None)
        turn.ask("which_one", names=[spot.name for spot in batch], has_more=memory.told < len(found))
    return Move.STOP


def wants_the_way_to_a_kind(frame: DirectionsFrame) -> bool:
    return frame.memory.intent in ("route", "far") and "destination" not in frame.needed


def head_for_the_nearest(frame: DirectionsFrame) -> Move:
    if not frame.turn.value("origin"):
        frame.ask_for("origin")
        return Move.STOP
    if not (found := _around(frame)):
        return say_there_is_none(frame)
    frame.put("destination", found[0])
    return Move.CONTINUE


def _around(frame: DirectionsFrame) -> list[Spot]:
    origin, kind = frame.need_spot("origin"), frame.memory.kind
    found = stops_around(frame.engine, origin.point) if kind == "stop" else frame.atlas.around(origin.point, kind)
    reach_m = _NEAR_OF_A_KIND_M if kind else _NEAR_M
    return [spot for spot in found if spot != origin and spot.metres_to(origin.point) <= reach_m]


def _offer_directions(frame: DirectionsFrame) -> None:
    if frame.atlas.streets:
        frame.turn.ask("offer_directions", OFFER)
    else:
        frame.turn.ask("anything_else")


def _row(spot: Spot) -> Row:
    name = " & ".join(spoken(spot.name, in_full=True))
    return {"name": name, "category": spot.category, "address": spot.address, "lat": spot.lat, "lon": spot.lon}
