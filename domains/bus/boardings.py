"""Finding again the run that a caller was told of, from names that outlive an import."""

from datetime import date, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from agent.dialogue.turn import Row
from domains.bus.live.view import LiveView
from domains.bus.runs import Run
from domains.bus.timetable import Timetable

# A trip's times may run on to 48:00 and beyond.
_DAYS_BACK = (0, 1, 2)
_MOST_DRIFT = timedelta(hours=1)


class Boarding(NamedTuple):
    run: Run
    position: int

    def moment(self, delay_s: int = 0) -> datetime:
        """When the bus leaves, in the time zone of the stop."""
        zone = ZoneInfo(self.run.stops[self.position].zone)
        return datetime.fromtimestamp(self.run.departures[self.position] + delay_s, zone)

    def arrival(self, position: int, delay_s: int = 0) -> datetime:
        """When it gets to a later stop."""
        return datetime.fromtimestamp(self.run.arrivals[position] + delay_s, ZoneInfo(self.run.stops[position].zone))


def calls_at(timetable: Timetable, live: LiveView | None, trip_id: str, stop_id: str, day: date) -> list[Boarding]:
    """Each time that a trip may be boarded at a stop, on one service day. Extra runs come first."""
    stops = frozenset(stop.id for stop in timetable.network.stops.values() if stop.source_id == stop_id)
    runs = timetable.planner.runs(timetable.planner.serving(stops), day, trip_id)
    extras = [run for run, _ in live.extras(stops, day) if run.trip_id == trip_id] if live else []
    return [
        Boarding(run, position)
        for run in (*extras, *runs)
        for position, stop in enumerate(run.pattern.stops)
        if stop in stops and run.pattern.can_board[position]
    ]


def boarding_of(timetable: Timetable, live: LiveView | None, row: Row) -> Boarding | None:
    """Where an answer's row gets on its first bus. None if neither the timetable nor the live data still has it."""
    scheduled = datetime.fromisoformat(row.get("scheduled_departs") or row["departs"])

    def drift(boarding: Boarding) -> timedelta:
        return abs(boarding.moment().replace(tzinfo=None) - scheduled)

    for days_back in _DAYS_BACK:
        calls = calls_at(timetable, live, row["trip_id"], row["from_stop_id"], scheduled.date() - timedelta(days_back))
        # An extra run's schedule may be only its predictions, and move with them.
        if fitting := [each for each in calls if not drift(each) or (each.run.is_extra and drift(each) <= _MOST_DRIFT)]:
            return min(fitting, key=drift)
    return None
