"""The rows of operators' own domains."""

from sqlalchemy import JSON, Column, ForeignKey, Integer, Table, Text

from db.schema.base import metadata

records = Table(
    "records",
    metadata,
    Column("source_id", Integer, ForeignKey("sources.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("cells", JSON, nullable=False),
)

record_keys = Table(
    "record_keys",
    metadata,
    Column("source_id", Integer, ForeignKey("sources.id", ondelete="CASCADE"), primary_key=True),
    Column("field", Text, primary_key=True),
    Column("value", Text, primary_key=True),  # A name, a weekday or an ISO date. Empty for a row that fits any.
    Column("number", Integer, primary_key=True),
    Column("aliases", JSON, nullable=False),
)
