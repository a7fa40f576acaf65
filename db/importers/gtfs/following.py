"""Fetches a followed feed again, and imports it if it has changed and is sound."""

from datetime import date

from sqlalchemy import Connection, Engine

from db.errors import DataError
from db.feeds import Feed, followed_feeds, host_of
from db.importers.csv_tables import CsvTables
from db.importers.gtfs.contents import Contents, read_feed
from db.importers.gtfs.feed import MARKER, store_feed
from db.importers.gtfs.lineage import Outline, outline_of
from db.importers.gtfs.summary import ImportSummary
from db.importers.progress import no_progress
from db.importers.source import digest, open_source
from db.transactions import writing


def update_feed(engine: Engine, feed: Feed, today: date) -> ImportSummary | None:
    """None if there is nothing new. With nobody there to read the summary, it refuses more than an import does."""
    assert feed.url
    try:
        with open_source(feed.url, MARKER, no_progress) as files:
            if (download_digest := digest(list(files.values()))) == feed.download_digest:
                return None
            contents = read_feed(CsvTables(files, no_progress))
        with writing(engine) as connection:
            if feed not in followed_feeds(connection):  # another process, or the operator, came first
                return None
            _check_sound(connection, feed, contents, today)
            return store_feed(connection, contents, name=feed.name, followed=(feed.url, download_digest))
    except DataError as error:
        raise DataError(str(error).replace(feed.url, host_of(feed.url))) from error


def _check_sound(connection: Connection, feed: Feed, contents: Contents, today: date) -> None:
    if contents.last_day < today:
        raise DataError(f"What it holds now expired on {contents.last_day}.")
    old, new = Outline.stored(connection, feed), outline_of(contents)
    for noun, before, after in (("routes", old.routes, new.routes), ("stops", old.stops, new.stops)):
        if len(after) < len(before) / 2:
            raise DataError(
                f"Its {noun} have gone from {len(before):,} to {len(after):,}. "
                "If that is right, import it with `wayline import gtfs URL`."
            )
