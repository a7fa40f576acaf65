"""What live data adds when a ride is given: the buses passed over, and whether its time is a prediction."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from agent.dialogue.turn import Move, Row
from domains.bus import live_status, notices
from domains.bus.frame import BusFrame
from domains.bus.journey import Journey, Leg
from domains.bus.live_rows import scheduled, shifted
from domains.bus.route_names import route_name
from domains.bus.routing.goals import Goal, instant
from domains.bus.timetable import local_iso

_MOST_TROUBLES, _MOST_TIMES = 2, 3
_EXPECTED_LIVE_S = 2 * 3600


def without_the_ride_offered(frame: BusFrame, rides: list[Journey]) -> list[Journey]:
    """It may be caught at another stop too, or its prediction may have moved past the cursor."""
    row = frame.memory.offered
    if not (frame.step and row):
        return rides
    leaves, gets_in = row.get("scheduled_departs", row["departs"]), row.get("scheduled_arrives", row["arrives"])

    def was_told(first: Leg, last: Leg) -> bool:
        if first.trip_id == row["trip_id"] and (not first.has_schedule or local_iso(scheduled(first)) == leaves):
            return True
        is_due = local_iso(shifted(last.arrives, -last.arrival_delay_s))
        return bool(last.trip_id == row["legs"][-1]["trip_id"] and is_due == gets_in)

    return [ride for ride in rides if not was_told(ride.legs[0], ride.legs[-1])]


def passed_over(frame: BusFrame, goal: Goal, given: Journey | None) -> list[Leg]:
    """The buses that would have come before the one given, but are cancelled or skip a stop."""
    if not (frame.live and frame.live.has_seen_trouble):
        return []
    rides = without_the_ride_offered(frame, frame.search_with_troubles.rides(goal))
    if given:
        order = 1 if goal.timing in ("depart", "first") else -1
        rides = [ride for ride in rides if order * instant(ride.departs) <= order * instant(given.departs)]
    rides = [ride for ride in rides if instant(ride.arrives) >= instant(frame.now)]
    return [leg for ride in rides for leg in ride.legs if leg.trouble]


def tell_passed_over(frame: BusFrame, goal: Goal, given: Journey | None) -> bool:
    network, spoken_stop = frame.timetable.network, frame.timetable.places.spoken_stop
    times = defaultdict(list)
    for leg in passed_over(frame, goal, given):
        stop = {"skips_from": spoken_stop(leg.from_stop), "skips_to": spoken_stop(leg.to_stop)}.get(leg.trouble or "")
        times[route_name(network.routes[leg.route]), stop].append(local_iso(scheduled(leg)))
    for (route, stop), clocks in list(times.items())[:_MOST_TROUBLES]:
        clocks = sorted(set(clocks))
        if (route, stop) not in frame.troubles_told:
            frame.turn.say("passed_over", route=route, stop=stop, times=clocks[:_MOST_TIMES], count=len(clocks))
        frame.troubles_told.add((route, stop))
    return bool(times)


def a_stop_is_skipped(frame: BusFrame) -> bool:
    goal, given = frame.goal, frame.rides[0] if frame.rides else None
    if not (frame.live and goal and goal.destination and goal.means == "direct" and goal.timing == "depart"):
        return False
    return any(leg.trouble != "cancelled" for leg in passed_over(frame, goal, given))


def walk_to_another_stop(frame: BusFrame) -> Move:
    assert frame.goal
    goal = replace(frame.goal, means="walk")
    rides = without_the_ride_offered(frame, frame.search.rides(goal))
    rides = [ride for ride in rides if ride.sets_out >= instant(frame.now)]
    if rides and (not frame.rides or rides[0].gets_there < frame.rides[0].gets_there):
        tell_passed_over(frame, frame.goal, rides[0])
        frame.goal, frame.rides = goal, rides
    return Move.CONTINUE


def add_remarks(frame: BusFrame, rows: Sequence[Row]) -> None:
    """After these rides have been said. A time far off is plainly the timetable's."""
    assert frame.live and frame.rides
    ride, network = frame.rides[0], frame.timetable.network
    wanted, frame.memory.wanted = frame.memory.wanted, None
    feed = network.feeds[network.routes[ride.legs[0].route].feed]
    is_near = (
        instant(ride.arrives) - instant(frame.now) >= 0
        and instant(ride.departs) - instant(frame.now) <= _EXPECTED_LIVE_S
    )
    is_predicted = any(leg.get("is_live") for row in rows for leg in row["legs"])
    if frame.live.has("trip_updates", feed) and (is_predicted or is_near or wanted):
        if not is_predicted:
            frame.turn.say("by_the_timetable", count=len(rows), **frame.live.freshness("trip_updates", feed))
        elif frame.memory.intent == "ride":
            frame.turn.say("live_ride", ride=rows[0])
        else:
            frame.turn.say("live_departures", timetabled=[row["departs"] for row in rows if not row["is_live"]])
    skipped = {stop for route, stop in frame.troubles_told if route == rows[0]["route"]}
    if not is_predicted and skipped & {rows[0]["from_stop"], rows[0]["to_stop"]}:
        frame.turn.say("may_skip_too")
    if wanted == "whereabouts":
        live_status.say_where(frame, rows[0], is_list=len(rows) > 1)
    # News of a cancellation is enough for one reply, and is often what the alert would say.
    if not any(stop is None for _, stop in frame.troubles_told):
        notices.volunteer(frame, rows[0])
