"""Puts one data set in place of its earlier copy, within the caller's transaction."""

from collections.abc import Iterable, Mapping
from datetime import date

from sqlalchemy import Connection, Table, select

from db.errors import DataError
from db.importers.bulk import insert_rows
from db.importers.flights.filling import fill_gaps, remove_filled_rows
from db.importers.flights.summary import FlightSummary
from db.importers.skips import SkipLog
from db.schema import flights, metadata
from db.schema.flight_status import statuses

_CONTENTS = [table for table in reversed(metadata.sorted_tables) if "dataset_id" in table.c]


class DatasetWriter:
    """Removes what the new data set replaces, takes its rows, and completes it in `finish`.

    Status updates replace nothing: they add up.
    """

    def __init__(self, connection: Connection, name: str, format: str, *, is_sample: bool = False) -> None:
        self.connection = connection
        self._name, self._has_schedule = name, format in flights.SCHEDULE_FORMATS
        self._earlier: int | None = None
        self._replaced = self._make_room(format)
        remove_filled_rows(connection)
        row = {"name": name, "format": format, "is_sample": is_sample, "digest": ""}
        self._id: int = connection.execute(flights.datasets.insert().returning(flights.datasets.c.id), row).scalar_one()
        if self._earlier is not None:
            connection.execute(
                statuses.update().where(statuses.c.dataset_id == self._earlier), {"dataset_id": self._id}
            )
            delete_dataset(connection, self._earlier)

    def insert(self, table: Table, rows: Iterable[Mapping[str, object]]) -> int:
        return insert_rows(self.connection, table, rows, dataset_id=self._id)

    def finish(
        self,
        digest: str,
        counts: dict[str, int],
        skips: SkipLog,
        days: tuple[date, date | None] | None = None,
        notes: Iterable[str] = (),
    ) -> FlightSummary:
        fill_gaps(self.connection)
        first_day, last_day = days or (None, None)
        values = {"digest": digest, "first_day": first_day, "last_day": last_day}
        self.connection.execute(flights.datasets.update().where(flights.datasets.c.id == self._id), values)
        return FlightSummary(
            self._name, counts, first_day, last_day, self._has_schedule, tuple(notes), skips.groups(), self._replaced
        )

    def _make_room(self, format: str) -> tuple[str, ...]:
        replaced = []
        for old in self.connection.execute(select(flights.datasets)).all():
            if old.name == self._name and old.format != format:
                raise DataError(f'The name "{old.name}" is taken by data in {old.format} format. Give another --name.')
            if old.name == self._name and format == "status":
                # Its updates move to the new data set, whose id tells a running server of the import.
                self._earlier = old.id
                self.connection.execute(flights.datasets.update().where(flights.datasets.c.id == old.id), {"name": ""})
            elif old.name == self._name or (old.is_sample and self._has_schedule):
                delete_dataset(self.connection, old.id)
                replaced.append("the flight sample" if old.is_sample else "the earlier copy")
        return tuple(replaced)


def delete_dataset(connection: Connection, dataset: int) -> None:
    for table in _CONTENTS:
        connection.execute(table.delete().where(table.c.dataset_id == dataset))
    connection.execute(flights.datasets.delete().where(flights.datasets.c.id == dataset))
