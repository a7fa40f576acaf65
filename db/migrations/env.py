"""Alembic's entry point: runs the migrations inside the caller's transaction."""

from alembic import context

from db.migrations import VERSION_TABLE
from db.schema import metadata

context.configure(
    connection=context.config.attributes["connection"], target_metadata=metadata, version_table=VERSION_TABLE
)
context.run_migrations()
