"""The samples stay in the default database only until it holds anything real."""

from sqlalchemy import Engine, select

from db.feeds import delete_feed
from db.schema.bus import feeds
from db.schema.flights import SCHEDULE_FORMATS, datasets
from db.sources import delete_source, sources_of
from db.transactions import reading, writing


def drop_samples_if_real(engine: Engine) -> bool:
    """A real bus line must not offer made-up flights, nor the reverse. Says whether the samples are gone for good.

    The sample timetable is stored only in a new database, so its absence shows that real data has been there.
    """
    schedules = select(datasets.c.is_sample, datasets.c.id).where(datasets.c.format.in_(SCHEDULE_FORMATS))
    with reading(engine) as connection:
        bus, flights = (
            connection.execute(select(feeds.c.is_sample, feeds.c.id)).all(),
            connection.execute(schedules).all(),
        )
        # Landmarks answer nothing by themselves, so they may be tried out on the samples.
        others = [source for source in sources_of(connection) if source.kind not in ("places", "addresses")]
    kinds = {is_sample for is_sample, _ in (*bus, *flights)} | {source.is_sample for source in others}
    if kinds == {True, False}:
        # Imported late: this happens once.
        from db.importers.flights.dataset import delete_dataset

        with writing(engine) as connection:
            for delete, rows in ((delete_feed, bus), (delete_dataset, flights)):
                for id in (id for is_sample, id in rows if is_sample):
                    delete(connection, id)
            for source in (source for source in others if source.is_sample):
                delete_source(connection, source)
    return False in kinds or not bus
