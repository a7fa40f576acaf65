"""Telling of roadworks and incidents: on a road, near a place, on the way or anywhere."""

from datetime import date, datetime, time, timedelta
from typing import Any

from agent.dialogue.turn import Move, Row
from agent.discourse.acts import Act
from domains.directions.atlas import spoken
from domains.directions.frame import DirectionsFrame
from domains.directions.traffic import reports
from domains.directions.traffic.lookup import Lookup, look_up
from domains.directions.ways import find_way

AT_ONCE = 2
_SAID = ("road", "direction", "kind", "impact", "lanes_closed", "start", "end", "has_detour")


def tell_traffic(frame: DirectionsFrame) -> Move:
    turn, memory, now = frame.turn, frame.memory, frame.now
    start = datetime.combine(memory.day, time(), now.tzinfo) if memory.day and memory.day >= now.date() else None
    scope: dict[str, Any] = {"day": _day(start.date(), now) if start else None}
    if memory.on_way:
        way = find_way(frame, "drive", start)
        scope |= {end: frame.place(frame.need_spot(end)) for end in ("origin", "destination")}
        if way.on_it is None:
            turn.say("no_way", mode="drive", **scope)
            turn.ask("anything_else")
            return Move.STOP
        found = way.on_it.model_copy(update={"rows": way.avoided + way.on_it.rows, "upcoming": None})
        turn.echo("origin", "destination")
    else:
        road, area, spot = turn.value("road"), turn.value("area"), frame.spot("area")
        choices = [reports.on_road(road)] if road else []
        choices += [reports.along_streets(frame.atlas.streets, [spot.point])] if spot else []
        choices += [reports.near(spot.point) if spot else reports.mentioning(area)] if area else []
        choices += [reports.towards(memory.side)] if memory.side else []
        window = (max(start, now), start + timedelta(days=1, seconds=-1)) if start else (now, now)
        found = look_up(frame, "traffic", choices, window)
        scope |= {
            "road": road,
            "side": memory.side,
            "area": {"names": spoken(area)} if area else None,
            "is_unplaced": area and not spot,
        }
        turn.echo("road", "area")
    _tell(frame, found, scope)
    return Move.STOP


def _tell(frame: DirectionsFrame, found: Lookup, scope: dict[str, Any]) -> None:
    turn, memory = frame.turn, frame.memory
    batch = found.rows[memory.told : memory.told + AT_ONCE]
    if not memory.told:
        say_how_sure(frame, found)
    if memory.told and not batch:
        turn.say("no_more_traffic")
    elif not found.is_missing and not memory.told:
        turn.say("traffic", count=len(found.rows), **scope)
    for row in batch:
        turn.say("report", report=worded(row, frame.now))
    if found.upcoming and (scope.get("road") or scope.get("area")):
        turn.say("upcoming", report=worded(found.upcoming, frame.now))
    memory.told += len(batch)
    if not found.is_missing:
        turn.answer = [{key: value for key, value in row.items() if key != "shape"} for row in found.rows]
    if left := len(found.rows[memory.told :]):
        can_narrow = not (memory.on_way or scope.get("road"))
        turn.ask("more_traffic", [Act("offer", value="more")], left=left, can_narrow=can_narrow)
    else:
        turn.ask("anything_else")


def say_how_sure(frame: DirectionsFrame, found: Lookup) -> None:
    if found.is_missing:
        frame.turn.say("traffic_missing")
        return
    if found.stale_minutes:
        frame.turn.say("traffic_stale", minutes=found.stale_minutes)
    if found.is_partial:
        frame.turn.say("traffic_partial")


def worded(row: Row, now: datetime) -> dict[str, Any]:
    times = {
        key: row[key] and {"clock": row[key], **_day(date.fromisoformat(row[key][:10]), now)}
        for key in ("starts", "ends")
    }
    return {key: row[key] for key in _SAID} | times


def _day(day: date, now: datetime) -> dict[str, Any]:
    return {"date": day.isoformat(), "days": (day - now.date()).days}
