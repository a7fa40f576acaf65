"""All tables, one module for each domain. A change here needs a migration in `db/migrations/versions`."""

from db.schema import bus, flight_status, flights, itineraries, names
from db.schema.base import metadata

__all__ = ["bus", "flight_status", "flights", "itineraries", "metadata", "names"]
