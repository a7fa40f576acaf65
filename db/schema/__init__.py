"""All tables, one module for each domain. A change here needs a migration in `db/migrations/versions`."""

from db.schema import (
    answers,
    bus,
    directory,
    flight_status,
    flights,
    itineraries,
    names,
    records,
    sources,
    streets,
    watches,
)
from db.schema.base import metadata

__all__ = [
    "answers",
    "bus",
    "directory",
    "flight_status",
    "flights",
    "itineraries",
    "metadata",
    "names",
    "records",
    "sources",
    "streets",
    "watches",
]
