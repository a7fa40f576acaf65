"""The sample data of the default database: real places, invented times."""

import hashlib
from pathlib import Path

from sqlalchemy import Connection, Engine, select

from db.schema import bus
from db.transactions import reading, writing

_INGREDIENTS = ("areas.csv", "corners.csv", "routes.toml", "bus_feed.py", "bus_translations.csv")


def import_bus_sample(engine: Engine) -> None:
    """Load the sample through the GTFS importer, in place of any earlier copy."""
    with writing(engine) as connection:
        _store(connection)


def refresh_bus_sample(engine: Engine) -> None:
    """Replace a sample that was built from other tables. A database without the sample is left alone."""
    outdated = select(bus.feeds.c.id).where(bus.feeds.c.is_sample, bus.feeds.c.digest != _digest())
    with reading(engine) as connection:
        if connection.scalar(outdated) is None:
            return
    with writing(engine) as connection:
        # A real import may have removed the sample while we waited for our turn.
        if connection.scalar(outdated) is not None:
            _store(connection)


def _digest() -> str:
    return hashlib.sha256(b"".join(Path(__file__).with_name(name).read_bytes() for name in _INGREDIENTS)).hexdigest()


def _store(connection: Connection) -> None:
    # Imported late: nearly every start finds the sample already there.
    from db.importers.csv_tables import CsvTables
    from db.importers.gtfs.contents import read_feed
    from db.importers.gtfs.feed import store_feed
    from db.importers.progress import no_progress
    from db.sample.bus_feed import feed_files

    store_feed(connection, read_feed(CsvTables(feed_files(), no_progress)), name="sample", sample_digest=_digest())
