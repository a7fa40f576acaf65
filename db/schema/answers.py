"""An agency's own answers and announcements, and the messages that callers leave. Times are in UTC."""

from sqlalchemy import JSON, Column, Date, DateTime, ForeignKey, Integer, Table, Text

from db.schema.base import metadata

# A change is a new row, so an id names one version, and the ids show when anything has changed.
answers = Table(
    "answers",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("source_id", Integer, ForeignKey("sources.id", ondelete="CASCADE")),  # Only the sample has one.
    Column("question", Text, nullable=False),
    Column("desk", Text, nullable=False),
    Column("file", Text, nullable=False),  # Empty once it has been saved in the console.
    Column("operator", Text, nullable=False),
    Column("also", JSON, nullable=False),
    Column("texts", JSON, nullable=False),  # By language.
    Column("first_day", Date),
    Column("last_day", Date),
    sqlite_autoincrement=True,
)

announcements = Table(
    "announcements",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("kind", Text, nullable=False, unique=True),
    Column("texts", JSON, nullable=False),
    Column("ends_at", DateTime),
    sqlite_autoincrement=True,
)

messages = Table(
    "messages",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("conversation", Text, nullable=False, index=True),
    Column("about", Text, nullable=False),
    Column("desk", Text, nullable=False),
    Column("number", Text),
    Column("parts", JSON, nullable=False),  # The words, by the turn whose recording holds them.
    Column("first_turn", Integer, nullable=False),
    Column("taken_at", DateTime, nullable=False),
    Column("dealt_with_by", Text),
    sqlite_autoincrement=True,
)
