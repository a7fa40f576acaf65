"""A ride as something to keep an eye on after the call has ended."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from agent.dialogue.state import Topic
from domains.bus.boardings import boarding_of, calls_at
from domains.bus.live.predictions import Prediction
from domains.bus.live.view import LiveView
from domains.bus.timetable import Timetable


@dataclass(frozen=True)
class Departure:
    expected: datetime
    """Aware, in the time zone of the stop."""
    is_live: bool = False
    is_cancelled: bool = False
    """The bus will not pick up there: its trip is cancelled, or it skips the stop."""


def ride_offered(timetable: Timetable, topic: Topic) -> dict[str, Any] | None:
    """The ride that the caller was last told of, as JSON that holds no database key."""
    row = topic.memory.get("offered")
    boarding = boarding_of(timetable, row) if row else None
    if not row or boarding is None:
        return None
    return {
        "feed": boarding.run.feed.name,
        "trip_id": row["trip_id"],
        "service_day": boarding.run.day.isoformat(),
        "stop_id": row["from_stop_id"],
        "departs": boarding.moment().isoformat(),
        "route": row["route"],
        "from_stop": row["from_stop"],
        "to_stop": row["to_stop"],
        "uses_sample_live": bool(topic.memory.get("uses_sample_live")),
    }


def departure_of(timetable: Timetable, ride: dict[str, Any], live: LiveView | None) -> Departure:
    """With no fresh prediction, or a timetable that no longer has the trip, it is the time that was scheduled."""
    scheduled = datetime.fromisoformat(ride["departs"])
    day = date.fromisoformat(ride["service_day"])
    for boarding in calls_at(timetable, ride["trip_id"], ride["stop_id"], day) if live else ():
        run, position = boarding
        if live and run.feed.name == ride["feed"] and run.departures[position] == scheduled.timestamp():
            prediction = live.predictions_of([run]).get(0, Prediction())
            if prediction.fate != "runs" or position in prediction.skipped:
                return Departure(scheduled, is_live=True, is_cancelled=True)
            delay_s = prediction.delays(len(run.stops))[1][position]
            return Departure(boarding.moment(delay_s or 0), is_live=delay_s is not None)
    return Departure(scheduled)
