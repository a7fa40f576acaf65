"""Rides as rows, with what the live data adds to them."""

from datetime import datetime

from agent.dialogue.turn import Row
from domains.bus.frame import BusFrame
from domains.bus.journey import Journey, Leg
from domains.bus.timetable import local_iso

_ON_TIME_S = 60


def row_of(frame: BusFrame, journey: Journey) -> Row:
    """`departs` and `arrives` are the times expected. With no trip updates set up, it is the timetable's row."""
    row, first, last = frame.timetable.row(journey), journey.legs[0], journey.legs[-1]
    network = frame.timetable.network
    if frame.live is None or not frame.live.feeds("trip_updates"):
        return row
    feed = network.feeds[network.routes[first.route].feed]
    for leg, shown in zip(journey.legs, row["legs"], strict=True):
        shown |= {"is_live": leg.delay_s is not None, "scheduled_departs": local_iso(scheduled(leg))}
        shown["late_minutes"] = _late_minutes(leg)
    return row | {
        "is_live": first.delay_s is not None,
        "scheduled_departs": local_iso(scheduled(first)),
        "scheduled_arrives": local_iso(shifted(last.arrives, -last.arrival_delay_s)),
        "late_minutes": _late_minutes(first),
        "second_late_minutes": next((_late_minutes(second) for _, second in journey.changes), None),
        "live_age_s": None if first.delay_s is None else frame.live.freshness("trip_updates", feed)["age_s"],
    }


def scheduled(leg: Leg) -> datetime:
    return shifted(leg.departs, -(leg.delay_s or 0))


def shifted(moment: datetime, seconds: int) -> datetime:
    """In real time, whatever the clocks do."""
    return datetime.fromtimestamp(moment.timestamp() + seconds, moment.tzinfo)


def minutes_late(scheduled_at: int, delay_s: int | None, headway_s: int | None) -> int | None:
    """The difference between the two times as they are spoken. A bus that only keeps a spacing is never late."""
    if delay_s is None or headway_s:
        return None
    return 0 if abs(delay_s) < _ON_TIME_S else (scheduled_at + delay_s) // 60 - scheduled_at // 60


def _late_minutes(leg: Leg) -> int | None:
    return minutes_late(int(scheduled(leg).timestamp()), leg.delay_s, leg.headway_s) if leg.has_schedule else None
