"""The samples stay in the default database only until it holds anything real."""

from sqlalchemy import Engine, select

from db.schema.bus import feeds
from db.schema.flights import SCHEDULE_FORMATS, datasets
from db.transactions import reading, writing


def drop_samples_if_real(engine: Engine) -> bool:
    """A real bus line must not offer made-up flights, nor the reverse. Says whether there is real data."""
    schedules = select(datasets.c.is_sample, datasets.c.id).where(datasets.c.format.in_(SCHEDULE_FORMATS))
    with reading(engine) as connection:
        bus, flights = (
            connection.execute(select(feeds.c.is_sample, feeds.c.id)).all(),
            connection.execute(schedules).all(),
        )
    kinds = {is_sample for is_sample, _ in (*bus, *flights)}
    if kinds == {True, False}:
        # Imported late: this happens once.
        from db.importers.flights.dataset import delete_dataset
        from db.importers.gtfs.feed import delete_feed

        with writing(engine) as connection:
            for delete, rows in ((delete_feed, bus), (delete_dataset, flights)):
                for id in (id for is_sample, id in rows if is_sample):
                    delete(connection, id)
    return False in kinds
