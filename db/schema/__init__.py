"""All tables, one module for each domain. A change here needs a migration in `db/migrations/versions`."""

from db.schema import bus
from db.schema.base import metadata

__all__ = ["bus", "metadata"]
