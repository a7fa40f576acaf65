"""The runs behind an answer's row, for what the row does not say: stops passed, agency, access."""

from datetime import datetime, timedelta
from typing import NamedTuple

from agent.dialogue.turn import Row
from db.transit import Stop
from domains.bus.boardings import calls_at
from domains.bus.live.view import LiveView
from domains.bus.runs import Run
from domains.bus.timetable import Timetable


class Ridden(NamedTuple):
    leg: Row
    run: Run
    stops: list[Stop]
    """From boarding to leaving."""


def ridden(timetable: Timetable, live: LiveView | None, row: Row) -> list[Ridden]:
    """One for each leg. Empty if the timetable no longer has them all."""
    found = []
    for leg in row["legs"]:
        departs = datetime.fromisoformat(leg["departs"])
        days = (departs.date() - timedelta(back) for back in (0, 1))
        calls = [call for day in days for call in calls_at(timetable, live, leg["trip_id"], leg["from_stop_id"], day)]
        if not calls:
            return []
        run, start = min(calls, key=lambda call: abs(call.moment().replace(tzinfo=None) - departs))
        later = [stop.source_id for stop in run.stops[start + 1 :]]
        if leg["to_stop_id"] not in later:
            return []
        found.append(Ridden(leg, run, run.stops[start : start + later.index(leg["to_stop_id"]) + 2]))
    return found
