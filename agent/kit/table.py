"""One domain's table in the database: its rows, and what callers can name in it."""

import functools
from collections.abc import Mapping
from datetime import date, datetime
from zoneinfo import ZoneInfo

from sqlalchemy import Engine, select

from agent.understanding.slots import Slot
from db.importers.records import Layout
from db.importers.records_cells import WEEKDAYS
from db.records import ANY, Cells, find_rows, key_values
from db.schema.bus import feeds
from db.sources import Source
from db.transactions import reading


def label_of(column: str) -> str:
    """Of the pieces that fill it. A column may share its own name with one of the grammar's labels."""
    return f"key_{column}"


class Table:
    def __init__(self, engine: Engine, layout: Layout, source: Source, zone: ZoneInfo | None = None) -> None:
        self._engine, self.source, self.keys = engine, source, layout.keys
        self.day = next((key for key in self.keys if layout.kinds.get(key) == "day"), "")
        """The key column of days, whose slot holds an ISO date. Empty if there is none."""
        marks = ("cue", "heading")
        self.slots = [Slot(key, reads=label_of(key), weak_cues=marks, followed_by=marks) for key in self.keys]
        with reading(engine) as connection:
            self.columns = list(find_rows(connection, source, {}, limit=1)[0])
            values = key_values(connection, source, self.keys)
            timetables = connection.execute(
                select(feeds.c.id, feeds.c.zone, feeds.c.is_sample).order_by(feeds.c.id)
            ).all()
        self.feed_ids = {feed.id for feed in timetables}
        self.zone = zone or next((ZoneInfo(feed.zone) for feed in timetables if not feed.is_sample), None)
        """That of its days. None if only the server's is known."""
        self._keyed = {column for column, found in values.items() if found.pop(ANY, None) is not None or found}
        self._days = values.pop(self.day, {})
        self.names = values
        """For each other key column, its values and their aliases."""

    def local(self, now: datetime) -> datetime:
        return now.astimezone(self.zone) if now.tzinfo and self.zone else now

    def find(self, wanted: Mapping[str, str]) -> list[Cells]:
        """On a given day, a row for that date takes the place of the usual ones."""
        values = {column: [value] for column, value in wanted.items()}
        if self.day in wanted:
            values[self.day].append(WEEKDAYS[date.fromisoformat(wanted[self.day]).weekday()])
        with reading(self._engine) as connection:
            rows = find_rows(connection, self.source, values)
        if self.day not in wanted:
            return rows
        dated = [row for row in rows if row[self.day] == wanted[self.day]]
        return [
            row
            for row in rows
            if row[self.day] == wanted[self.day] or not any(self._covers(each, row) for each in dated)
        ]

    def _covers(self, dated: Cells, usual: Cells) -> bool:
        return all(dated[column] in ("", usual[column]) for column in self.names)

    @functools.cached_property
    def last_date(self) -> str | None:
        """None if any row is for a day of the week."""
        return max(self._days) if self._days and self._days.keys().isdisjoint(WEEKDAYS) else None

    def has_key(self, column: str) -> bool:
        """False if the domain's keys have changed since the import, so that no row could be found by this one."""
        return column in self._keyed
