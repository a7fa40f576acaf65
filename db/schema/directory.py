"""The directory: people, and the lines of groups, which are entries with no name. What is not known is empty."""

from sqlalchemy import JSON, Column, Integer, Table, Text

from db.schema.base import metadata
from db.schema.sources import source_link

entries = Table(
    "directory_entries",
    metadata,
    Column("id", Integer, primary_key=True),
    source_link(),
    Column("honorific", Text, nullable=False),
    Column("given", Text, nullable=False),
    Column("family", Text, nullable=False),
    Column("nicknames", JSON, nullable=False),
    Column("title", Text, nullable=False),
    Column("department", Text, nullable=False),
    Column("site", Text, nullable=False),
    Column("room", Text, nullable=False),
    Column("phone", Text, nullable=False),  # Digits, after a + if the file gave the country.
    Column("extension", Text, nullable=False),
    Column("mobile", Text, nullable=False),
    Column("email", Text, nullable=False),
)
