"""Puts a version of a feed into the database, in one transaction."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

from sqlalchemy import Connection, Engine

from db.feeds import Feed, delete_feed, lapsed, last_days_served, load_feeds, periods, retire
from db.importers.bulk import insert_rows, next_key
from db.importers.csv_tables import CsvTables
from db.importers.gtfs.contents import Contents, read_feed
from db.importers.gtfs.lineage import predecessor
from db.importers.gtfs.summary import ImportSummary
from db.importers.progress import Progress, no_progress
from db.importers.source import digest, is_url, open_source
from db.schema import bus
from db.transactions import writing

MARKER = "stop_times.txt"


def import_gtfs(
    engine: Engine,
    source: str | Path,
    *,
    name: str | None = None,
    progress: Progress | None = None,
    once: bool = False,
) -> ImportSummary:
    """Load a zip file, folder or URL as the newest version of its feed. A URL is kept, to be fetched again."""
    progress = progress or no_progress
    with open_source(source, MARKER, progress) as files:
        contents = read_feed(CsvTables(files, progress))
        followed = (str(source), digest(list(files.values()))) if is_url(source) and not once else None
    with writing(engine) as connection:
        return store_feed(connection, contents, name=name, followed=followed, progress=progress)


def store_feed(
    connection: Connection,
    contents: Contents,
    *,
    name: str | None,
    followed: tuple[str, str] | None = None,
    sample_digest: str | None = None,
    progress: Progress = no_progress,
) -> ImportSummary:
    """Within the caller's transaction. `followed` is a URL and its download's digest."""
    agency, name, feeds = contents.agency, (name or "").strip(), load_feeds(connection)
    samples = [feed for feed in feeds if feed.is_sample]
    for sample in samples:
        delete_feed(connection, sample.id)
    before = predecessor(connection, [feed for feed in feeds if not feed.is_sample], contents, name or agency.slug)
    url, download_digest = followed or (None, None)
    row = {
        "name": name or (before.name if before else agency.slug),
        "agency": agency.name,
        "phone": agency.phone,
        "zone": agency.zone,
        "first_day": contents.first_day,
        "last_day": contents.last_day,
        "valid_from": contents.info.valid_from,
        "imported_on": date.today(),
        "is_sample": sample_digest is not None,
        "digest": sample_digest or contents.digest,
        "url": url,
        "download_digest": download_digest,
    }
    key = connection.execute(bus.feeds.insert().returning(bus.feeds.c.id), row).scalar_one()
    series = before.series if before else key
    connection.execute(bus.feeds.update().where(bus.feeds.c.id == key).values(series=series))
    progress("Saving trips", 0, 1)
    _insert(connection, key, contents)
    progress("Saving trips", 1, 1)

    versions = [feed for feed in load_feeds(connection) if feed.series == series]
    retire(connection, dropped := list(_outlived(versions)))
    *older, new = versions
    return ImportSummary(
        name=new.name,
        agency=agency.name,
        info=contents.info,
        first_day=new.first_day,
        last_day=new.last_day,
        routes=len(contents.rows[bus.routes]),
        stops=len(contents.rows[bus.stops]),
        trips=len(contents.rows[bus.trips]),
        stop_times=contents.stop_times,
        areas=len(contents.rows[bus.areas]),
        translations=len(contents.rows[bus.translations]),
        fares=contents.fares,
        on_demand_trips=len({window["trip"] for window in contents.rows[bus.flex_windows]}),
        skipped=contents.skipped,
        replaced=(*samples, *dropped),
        others=tuple(each for each in periods([f for f in versions if f not in dropped]) if each.feed is not new),
        notes=(*contents.notes, *_following(new, older)),
    )


def _insert(connection: Connection, feed: int, contents: Contents) -> None:
    """Keys, and the columns that refer to them, are moved past those that are taken."""
    first_keys = {table: next_key(connection, table) for table in bus.FEED_CONTENTS if "id" in table.c}
    for table in reversed(bus.FEED_CONTENTS):
        targets = {"id": table} | {link.parent.name: link.column.table for link in table.foreign_keys}
        shifts = {column: first_keys[target] for column, target in targets.items() if target in first_keys}
        rows = (
            {**row, **{column: key + shift for column, shift in shifts.items() if (key := row[column]) is not None}}
            for row in contents.rows[table]
        )
        insert_rows(connection, table, rows, feed_id=feed)


def _outlived(versions: list[Feed]) -> Iterator[Feed]:
    """Those with no day left to them. One whose days were over before it was imported is wanted for those days."""
    ends, over = last_days_served(versions), lapsed(versions, date.today())
    for feed in versions[:-1]:
        if feed not in ends or (feed in over and feed.imported_on and feed.imported_on <= ends[feed]):
            yield feed


def _following(new: Feed, older: list[Feed]) -> Iterator[str]:
    if new.url:
        yield "`wayline serve` will fetch this URL again, and import it when it has changed."
    elif older and older[-1].url:
        yield "The feed's URL is no longer followed. Import from it to follow it again."
