"""What one turn takes from the traffic feeds, logged so that the turn can be replayed without them."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from pydantic import BaseModel

from agent.dialogue.turn import Row
from db.rehearsal import observed
from domains.directions.frame import DirectionsFrame
from domains.directions.traffic.reports import Choice, rows_of
from domains.directions.traffic.schedule import Period

_MOST_ROWS = 1000
_LOOK_AHEAD = timedelta(days=7)


class Lookup(BaseModel):
    rows: list[Row] = []
    upcoming: Row | None = None
    """The next to start, if there are none."""
    is_missing: bool = False
    is_partial: bool = False
    stale_minutes: int = 0

    @property
    def has_closure(self) -> bool:
        return any(row["impact"] == "closed" for row in self.rows)


def look_up(
    frame: DirectionsFrame, name: str, choices: Sequence[Choice], window: Period, with_shapes: bool = False
) -> Lookup:
    def look() -> dict[str, Any]:
        assert frame.traffic is not None
        news = frame.traffic.news(frame.now, frame.deadline)
        events = news.events
        for choose in choices:
            events = list(choose(events))
        rows = rows_of(events, window, frame.now, with_shapes)[:_MOST_ROWS]
        later = [] if rows else rows_of(events, (window[1], window[1] + _LOOK_AHEAD), frame.now)
        return Lookup(
            rows=rows,
            upcoming=min(later, key=lambda row: row["starts"] or "", default=None),
            is_missing=news.is_missing,
            is_partial=news.is_partial,
            stale_minutes=news.stale_minutes,
        ).model_dump(exclude_defaults=True)

    found = observed(name, look)
    return Lookup(is_missing=True) if found is None else Lookup.model_validate(found)
