"""Keeps the flight sample in the default database until a real schedule takes its place."""

import hashlib
from pathlib import Path

from sqlalchemy import Connection, Engine, select

from db.schema.flights import SCHEDULE_FORMATS, datasets
from db.transactions import reading, writing

_INGREDIENTS = ("flights.toml", "flight_schedule.py", "flight_tables.py", "chance.py")


def ensure_flight_sample(engine: Engine) -> None:
    """Load the sample, unless there is a real schedule or a sample built from the same tables."""
    digest = hashlib.sha256(b"".join(Path(__file__).with_name(name).read_bytes() for name in _INGREDIENTS)).hexdigest()
    with reading(engine) as connection:
        if _has_schedule(connection, digest):
            return
    # Imported late: nearly every start finds the sample already there.
    from db.importers.flights.dataset import DatasetWriter
    from db.sample.flight_tables import store_flight_sample

    with writing(engine) as connection:
        # A real import may have come while we waited for our turn.
        if not _has_schedule(connection, digest):
            store_flight_sample(DatasetWriter(connection, "sample", "atis", is_sample=True), digest)


def _has_schedule(connection: Connection, digest: str) -> bool:
    usable = datasets.c.format.in_(SCHEDULE_FORMATS), ~datasets.c.is_sample | (datasets.c.digest == digest)
    return connection.scalar(select(datasets.c.id).where(*usable)) is not None
