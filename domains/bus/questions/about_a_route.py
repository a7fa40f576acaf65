"""A route's service: whether it runs on a day, how early, how late, how often, and its stops."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial
from itertools import groupby, pairwise
from statistics import median_low

from agent.dialogue.question import Question
from agent.dialogue.turn import Row
from agent.discourse.acts import Act
from domains.bus import subjects
from domains.bus.boardings import Boarding
from domains.bus.frame import BusFrame
from domains.bus.journey import Journey, Leg
from domains.bus.questions.ride import offer_a_ride
from domains.bus.route_names import route_name
from domains.bus.route_service import boardings_on, on_the_trunk, one_each_way
from domains.bus.slots import ENDS
from domains.bus.timetable import local_iso

_DAY = timedelta(days=1)
_SATURDAY = 5
_WHEN = ("route", "date", "time", "timing")
_MOST_WAYS, _MOST_TIMES, _STOPS_AT_ONCE = 2, 3, 5
_RIDES_FOR_A_SPACING = 5
_LONGEST_SPACING_MINUTES = 120


def say_whether_it_runs(frame: BusFrame) -> None:
    turn, route = frame.turn, _route(frame)
    wants_a_ride = (
        all(map(turn.value, ENDS)) and frame.named & {*ENDS, "time"} and "days" not in frame.memory.qualifiers
    )
    if wants_a_ride or _is_for_the_planner(frame, route):
        return offer_a_ride(frame)
    if not (days := _days(frame, route, "runs")):
        return None
    turn.answer = []
    for day in days:
        boardings = _boardings(frame, route, day)
        if rides := [_row(frame, each) for each in boardings[:1] + boardings[1:][-1:]]:
            turn.answer += rides
            facts = {
                "routes": len({route_name(each.run.route) for each in boardings}),
                "first": rides[0],
                "last": rides[-1],
            }
            is_plain = len(days) == 1 and "time" not in frame.named and bool(turn.value("date"))
            turn.say(
                "runs", route=route, day=frame.day(day), is_plain=is_plain, **facts, **_spoken_origin(frame, route)
            )
        else:
            _say_it_does_not_run(frame, route, day, with_next=day == days[-1])
    subjects.close(frame, "runs", *_WHEN)
    return None


def give_the_outermost(frame: BusFrame, question: str, timing: str) -> None:
    turn, route = frame.turn, _route(frame)
    if not (route or turn.value("origin")):
        turn.pending = (question, *turn.pending)
        return frame.ask_for("origin")
    if all(_ends(frame, route)) or _is_for_the_planner(frame, route):
        turn.settle("timing", timing)
        turn.forget("time")
        frame.memory.intent = "ride" if turn.value("destination") else "departures"
        return offer_a_ride(frame)
    if not (days := _days(frame, route, question)):
        return None
    turn.answer = []
    for day in days:
        boardings = _boardings(frame, route, day)
        if timing == "last":
            last_night = _boardings(frame, route, day - _DAY) if day == frame.now.date() else []
            boardings = (last_night if last_night and last_night[-1].moment() >= frame.now else boardings)[::-1]
        if rides := [_row(frame, each) for each in one_each_way(boardings)]:
            turn.answer += rides
            spoken = rides[: _MOST_WAYS // len(days)]
            turn.say("outermost", route=route, day=frame.day(day), timing=timing, rides=spoken)
        else:
            _say_it_does_not_run(frame, route, day, with_next=day == days[-1])
    if turn.answer and "timing" in frame.named and not turn.value("origin"):
        return turn.request("origin")  # "The last 54" may be the start of a trip.
    turn.forget("timing")
    subjects.close(frame, question, *_WHEN)
    return None


def give_the_frequency(frame: BusFrame) -> None:
    turn, route = frame.turn, frame.turn.value("route")
    has_trip = all(map(turn.value, ENDS))
    if _is_for_the_planner(frame, route):
        offer_a_ride(frame)
        if not turn.answer:
            return
        route, has_trip = turn.answer[0]["route"], False
    if not (route or has_trip):
        return _ask_which_route(frame, "frequency")
    if not (days := _days(frame, route, "frequency")):
        return
    rows = []
    for day in days:
        origin, destination = _ends(frame, route)
        if boardings := _boardings(frame, route, day):
            stops = frame.timetable.stops(origin) if origin else None
            rows += _say_the_spacing(frame, route, day, boardings if destination else on_the_trunk(boardings, stops))
        else:
            _say_it_does_not_run(frame, route, day, with_next=day == days[-1])
    turn.answer = turn.answer or rows
    subjects.close(frame, "frequency", *_WHEN)


def _say_the_spacing(frame: BusFrame, route: str | None, day: date, boardings: Sequence[Boarding]) -> list[Row]:
    """Around the time asked about, or now, or else in the middle of that day's service."""
    moment = frame.when()[1].replace(day.year, day.month, day.day)
    times = [key for key, _ in groupby(each.moment() for each in boardings)]
    is_timed = frame.turn.value("time") or (day == frame.now.date() and times[0] <= moment <= times[-1])
    start = sum(time < moment for time in times) if is_timed else (len(times) - _RIDES_FOR_A_SPACING) // 2
    start = max(0, min(start, len(times) - _RIDES_FOR_A_SPACING))
    near = times[start : start + _RIDES_FOR_A_SPACING]
    gaps = [max(1, round((later - time).total_seconds() / 60)) for time, later in pairwise(near)]
    facts = {"route": route, "day": frame.day(day), "times": [local_iso(time) for time in near]}
    if len(times) <= _MOST_TIMES or max(gaps) > _LONGEST_SPACING_MINUTES:
        facts["times"] = [local_iso(time) for time in times[:_MOST_TIMES]]
        frame.turn.say("seldom", count=len(times), from_stop=_row(frame, boardings[0])["from_stop"], **facts)
    else:
        is_even = 2 * max(gaps) <= 3 * min(gaps)
        frame.turn.say("spacing", minutes=[median_low(gaps)] if is_even else [min(gaps), max(gaps)], **facts)
    return [_row(frame, each) for each in boardings if each.moment() in near]


def list_the_stops(frame: BusFrame) -> None:
    """Those of its usual run, a few at a time."""
    turn, route, last = frame.turn, _route(frame), frame.last_subject
    if route is None:
        return _ask_which_route(frame, "stops")
    patterns, spoken = frame.timetable.patterns(route), frame.timetable.places.spoken_stop
    goes_on = last and last.question == "stops" and not frame.named
    is_back = bool(last and goes_on and last.is_reversed) != frame.asks("reverse")
    usual = patterns[0]
    others = (each for each in patterns if (each.direction, each.headsign) != (usual.direction, usual.headsign))
    pattern = max(others, key=lambda each: each.direction != usual.direction, default=usual) if is_back else usual
    names = [name for name, _ in groupby(map(spoken, pattern.stops))]
    told = last.told if last and goes_on and not frame.asks("reverse") else 0
    turn.answer = [{"route": route, "stop": name} for name in names]
    upto = told + _STOPS_AT_ONCE
    facts = {"count": len(names), "end": names[-1], "is_first": not told, "is_last": upto >= len(names)}
    turn.say("stops", route=route, names=names[told:upto], **facts)
    subject = subjects.close(frame, "stops", "route")
    subject.slots["route"], subject.told, subject.is_reversed = route, upto, is_back
    if upto < len(names):
        turn.ask("offer_more_stops", [Act("offer", value=subjects.MORE)])
    return None


def _route(frame: BusFrame) -> str | None:
    """ "It" is the route of the ride that was offered."""
    offered = frame.turn.before.memory.get("offered") if frame.named.isdisjoint(ENDS) else None
    return frame.turn.value("route") or (offered["route"] if offered else None)


def _ask_which_route(frame: BusFrame, question: str) -> None:
    if frame.asks("any_route", "unsure"):
        return offer_a_ride(frame)
    frame.turn.pending = (question, *frame.turn.pending)
    return frame.ask_for("route")


def _ends(frame: BusFrame, route: str | None) -> tuple[str | None, str | None]:
    """The rider's, as far as the route serves them."""
    origin, destination = map(frame.turn.value, ENDS)
    if origin and destination and frame.timetable.joins(route, origin, destination):
        return origin, destination
    start, end = (
        place if place and route and frame.timetable.serves(route, place) else None for place in (origin, destination)
    )
    return (start or (None if route else origin), None) if origin else (None, end)


def _is_for_the_planner(frame: BusFrame, route: str | None) -> bool:
    """No one vehicle serves the places in question."""
    wanted = [end for end in ENDS if frame.turn.value(end) and (end in frame.named or route is None)]
    return any(end in wanted and not place for end, place in zip(ENDS, _ends(frame, route), strict=True))


def _spoken_origin(frame: BusFrame, route: str | None) -> Row:
    origin = _ends(frame, route)[0]
    return {"origin": origin and frame.describe("origin", origin)}


def _boardings(frame: BusFrame, route: str | None, day: date) -> list[Boarding]:
    return boardings_on(frame.timetable, day, route, *_ends(frame, route))


def _days(frame: BusFrame, route: str | None, question: str) -> list[date]:
    """Empty, with the reason said, if the timetable cannot tell."""
    turn, timetable, today = frame.turn, frame.timetable, frame.now.date()
    said, kinds = turn.value("date"), frame.memory.qualifiers.get("days", [])
    days = [date.fromisoformat(said) if said else today]
    if "holidays" in kinds and "date" not in frame.named:
        turn.say("which_holiday")
        turn.pending = (question, *turn.pending)
        frame.ask_for("date")
        return []
    week = [today + ahead * _DAY for ahead in range(7)]
    if "weekend" in kinds:
        days = [days[0], days[0] + _DAY] if days[0].weekday() == _SATURDAY else days
    elif "weekdays" in kinds:
        days = [next(day for day in week if day.weekday() < _SATURDAY)]
    feeds = {timetable.network.feed_of(pattern.id) for pattern in timetable.on(days[0]).patterns(route)}
    if covered := [day for day in days if any(timetable.covers(feed, day) for feed in feeds)]:
        return covered
    first, last = min(feed.first_day for feed in feeds), max(feed.last_day for feed in feeds)
    turn.answer = []
    if today > last:
        turn.say("expired", date=last.isoformat())
    else:
        turn.say("not_covered", first=first.isoformat(), last=last.isoformat(), early=days[0] < first)
    turn.say("contact")
    turn.forget("date")
    return []


def _say_it_does_not_run(frame: BusFrame, route: str | None, day: date, *, with_next: bool) -> None:
    ids = frame.timetable.routes.ids[route] if route else None
    running = frame.timetable.planner.service_days(ids, day, day + 14 * _DAY)
    origin, destination = (place and frame.describe("origin", place) for place in _ends(frame, route))
    # If it runs that day, then it is only the rider's stop that it leaves out.
    places = {"origin": origin, "destination": destination} if day in running else {}
    following = frame.day(running[0]) if running and with_next and not places else None
    frame.turn.say("does_not_run", route=route, day=frame.day(day), following=following, places=places)


def _row(frame: BusFrame, boarding: Boarding) -> Row:
    """The ride to the end of the line."""
    run, last = boarding.run, len(boarding.run.stops) - 1
    ends, times = (run.stops[boarding.position].id, run.stops[last].id), (boarding.moment(), boarding.arrival(last))
    leg = Leg(run.trip_id, run.route.id, run.pattern.headsign, *ends, *times, headway_s=run.headway_s)
    return frame.timetable.row(Journey((leg,)))


RUNS = Question("runs", answer=say_whether_it_runs)
EARLIEST = Question[BusFrame]("earliest", answer=partial(give_the_outermost, question="earliest", timing="first"))
LATEST = Question[BusFrame]("latest", answer=partial(give_the_outermost, question="latest", timing="last"))
FREQUENCY = Question("frequency", answer=give_the_frequency)
STOPS = Question("stops", answer=list_the_stops)
