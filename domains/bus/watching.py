"""A ride as something to keep an eye on after the call has ended."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from agent.discourse.state import Topic
from domains.bus.boardings import Boarding, boarding_of, calls_at
from domains.bus.live.predictions import Prediction
from domains.bus.live.view import LiveView
from domains.bus.steps import NEXT_STEP, vehicles_of
from domains.bus.timetable import Timetable

# How far a departure may move and still be the caller's bus: if its trip_id is kept, and if not.
_SAME_TRIP_S, _OTHER_TRIP_S = 2 * 3600, 15 * 60


@dataclass(frozen=True)
class Departure:
    scheduled: datetime
    expected: datetime
    """Aware, in the time zone of the stop."""
    is_live: bool = False
    is_cancelled: bool = False
    """The bus will not pick up there: its trip is cancelled or no longer in the timetable, or it skips the stop."""


def ride_offered(timetable: Timetable, topic: Topic, live: LiveView | None) -> dict[str, Any] | None:
    """The ride that the caller was last told of, as JSON that holds no database key."""
    row = topic.memory.get("offered")
    if not row:
        return None
    # Partway through the steps of a journey, it is the vehicle of the step just told.
    is_partway = any(act.value == NEXT_STEP for act in topic.asked)
    leg = vehicles_of(row)[topic.memory["steps_told"] - 1 if is_partway else 0][0]
    if (boarding := boarding_of(timetable, live, leg)) is None:
        return None
    return {
        "feed": boarding.run.feed.name,
        "trip_id": leg["trip_id"],
        "service_day": boarding.run.day.isoformat(),
        "stop_id": leg["from_stop_id"],
        "departs": boarding.moment().isoformat(),
        "route": leg["route"],
        "from_stop": leg["from_stop"],
        "to_stop": row["to_stop"],
        "off_at": leg["to_stop"],
        "is_extra": boarding.run.is_extra,
        "uses_sample_live": bool(topic.memory.get("uses_sample_live")),
    }


def departure_of(timetable: Timetable, ride: dict[str, Any], live: LiveView | None) -> Departure:
    """By the timetable as it now stands, and any fresh prediction."""
    told = datetime.fromisoformat(ride["departs"])
    if (boarding := _found_again(timetable, live, ride, told)) is None:
        is_in_the_dark = live and any(
            live.freshness("trip_updates", feed)["state"] != "live" for feed in live.feeds("trip_updates")
        )
        return Departure(told, told, is_cancelled=not (ride.get("is_extra") and is_in_the_dark))
    run, position = boarding
    prediction = live.prediction(run) if live else Prediction()
    scheduled = boarding.moment() if prediction.has_schedule else told
    if prediction.is_called_off or position in prediction.closed_to_boarding:
        return Departure(scheduled, scheduled, is_live=True, is_cancelled=True)
    delay_s = prediction.delays(len(run.stops))[1][position]
    return Departure(scheduled, boarding.moment(delay_s or 0), is_live=delay_s is not None)


def _found_again(timetable: Timetable, live: LiveView | None, ride: dict[str, Any], told: datetime) -> Boarding | None:
    """A new version may move a trip, give it another id, or give its id to another."""
    network, spoken = timetable.network, timetable.places.spoken_stop
    day, routes = date.fromisoformat(ride["service_day"]), timetable.routes.ids.get(ride["route"], frozenset())

    def shift_s(boarding: Boarding) -> float:
        return abs(boarding.run.departures[boarding.position] - told.timestamp())

    calls = calls_at(timetable, live, ride["trip_id"], ride["stop_id"], day)
    same = min((each for each in calls if each.run.route.id in routes), key=shift_s, default=None)
    if ride.get("is_extra") or (same and not shift_s(same)):
        return same
    stops = {key for key, stop in network.stops.items() if stop.source_id == ride["stop_id"]}
    stops |= {key for key in network.stops if spoken(key) == ride["from_stop"]}
    # Requests stored without `off_at` name only the end of the whole journey.
    off_at = ride.get("off_at", ride["to_stop"])
    others = [
        Boarding(run, position)
        for run in timetable.planner.runs(timetable.planner.serving(frozenset(stops), routes), day)
        for position, stop in enumerate(run.pattern.stops)
        if stop in stops
        and run.pattern.can_board[position]
        and off_at in map(spoken, run.pattern.stops[position + 1 :])
    ]
    other = min(others, key=shift_s, default=None)
    for found, most_s in ((other, 0), (same, _SAME_TRIP_S), (other, _OTHER_TRIP_S)):
        if found and shift_s(found) <= most_s:
            return found
    return None
