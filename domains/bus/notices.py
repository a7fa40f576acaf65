"""Service alerts in the dialogue: one headline unasked and only once, and the rest on request."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from agent.dialogue.turn import Row
from db.transit import Pattern
from domains.bus.frame import BusFrame
from domains.bus.live.alerts import Concern, Notice
from domains.bus.live.view import MOST_NOTICES
from domains.bus.routing.goals import NIGHT_ENDS, instant

_AT_ONCE = 2


def volunteer(frame: BusFrame, row: Row) -> None:
    memory = frame.memory
    new = [each for each in _for_ride(frame, row) if each["matters"] and each["key"] not in memory.notices_told]
    if new:
        frame.turn.say("notice", notice=new[0], has_more=bool(new[0]["details"] or new[1:]))
        _note_told(frame, new[:1], new[1:])


def tell(frame: BusFrame, found: Sequence[Notice], **subject: object) -> None:
    assert frame.live
    found = list({each["key"]: each for each in found}.values())
    freshness = [frame.live.freshness("alerts", feed) for feed in frame.live.feeds("alerts")]
    worst = next((each for each in freshness if each["state"] != "live"), freshness[0])
    frame.turn.say("notice_count", count=len(found), is_all=len(found) < MOST_NOTICES, **subject, **worst)
    frame.turn.answer = [_row(each) for each in found]
    _read_out(frame, found)


def tell_more(frame: BusFrame, *, wants_details: bool) -> None:
    """The details of what was last told, or the next headlines: whichever is asked for, if there is any."""
    memory = frame.memory
    if memory.notice_details and (wants_details or not memory.notices_left):
        notice, *memory.notice_details = memory.notice_details
        frame.turn.say("notice_details", notice=notice)
        frame.turn.answer = [_row(notice)]
    elif memory.notices_left:
        frame.turn.answer = [_row(each) for each in memory.notices_left]
        _read_out(frame, memory.notices_left)
    else:
        frame.turn.say("no_more_notices")


def _read_out(frame: BusFrame, found: Sequence[Notice]) -> None:
    for notice in found[:_AT_ONCE]:
        frame.turn.say("headline", notice=notice)
    _note_told(frame, found[:_AT_ONCE], found[_AT_ONCE:])


def _note_told(frame: BusFrame, told: Sequence[Notice], left: Sequence[Notice]) -> None:
    memory = frame.memory
    memory.notices_told = sorted({*memory.notices_told, *(each["key"] for each in told)})
    memory.notice_details, memory.notices_left = [each for each in told if each["details"]], list(left)


def _row(notice: Notice) -> Row:
    return {"notice": notice["headline"][""], "details": notice["details"].get(""), "effect": notice["effect"]}


def about(frame: BusFrame, routes: Sequence[str], place: str | None, moment: datetime) -> list[Notice]:
    """On these routes, or any, at this place, or anywhere along them."""
    timetable = frame.timetable
    patterns = [pattern for route in routes for pattern in timetable.patterns(route)] or timetable.patterns(None)
    stops = timetable.stops(place) if place else {stop for pattern in patterns for stop in pattern.stops}
    patterns = [pattern for pattern in patterns if stops.intersection(pattern.stops)]
    trips = {run.trip_id for run in timetable.planner.runs(patterns, moment.date())}
    return _look_up(frame, f"{routes} at {place}", patterns, stops, trips, (moment, moment), is_whole_route=not place)


def _for_ride(frame: BusFrame, row: Row) -> list[Notice]:
    """For each of its buses, at the stops where the rider gets on and off."""
    timetable, found = frame.timetable, []
    departs, arrives = (
        datetime.fromisoformat(row[key]).replace(tzinfo=frame.now.tzinfo) for key in ("departs", "arrives")
    )
    for leg in row["legs"]:
        patterns, trip_id = timetable.patterns(leg["route"]), leg["trip_id"]
        ends, called = (leg["from_stop_id"], leg["to_stop_id"]), {stop for each in patterns for stop in each.stops}
        stops = {stop for stop in called if timetable.network.stops[stop].source_id in ends}
        patterns = [pattern for pattern in patterns if stops.intersection(pattern.stops)]
        own = [run.pattern for run in timetable.planner.runs(patterns, departs.date(), trip_id, on_any_day=True)]
        found += _look_up(frame, trip_id, own or patterns, stops, {trip_id}, (departs, arrives))
    return list({each["key"]: each for each in found}.values())


def _look_up(
    frame: BusFrame,
    subject: str,
    patterns: Sequence[Pattern],
    stops: Iterable[int],
    trip_ids: set[str],
    period: tuple[datetime, datetime],
    *,
    is_whole_route: bool = False,
) -> list[Notice]:
    assert frame.live
    network, found = frame.timetable.network, []
    # An alert for a station is for its platforms too.
    places = [network.stops[key] for stop in stops for key in (stop, network.stops[stop].parent) if key is not None]
    days = {f"{day:%Y%m%d}" for day in (period[0], period[0] - timedelta(hours=NIGHT_ENDS))}
    for feed in frame.live.feeds("alerts"):
        versions = {key for key, each in network.feeds.items() if each.series == feed.series}
        own_routes = {
            (route, each.direction) for each in patterns if (route := network.routes[each.route]).feed in versions
        }
        stop_ids = {stop.source_id for stop in places if stop.feed in versions}
        concern = Concern(own_routes, stop_ids, trip_ids, days, instant(period[0]), instant(period[1]), is_whole_route)
        found += frame.live.notices(feed, concern, subject)
    return found
