"""Requests to be called back. A watch names its flight or bus as a traveller would, so no import changes it."""

from sqlalchemy import JSON, Column, DateTime, Integer, Table, Text

from db.schema.base import metadata

PENDING, RINGING = "pending", "ringing"
ANSWERED, DECLINED, UNANSWERED, CANCELLED, MOOT = "answered", "declined", "unanswered", "cancelled", "moot"

# Times are UTC, and phone numbers are E.164.
watches = Table(
    "watches",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("request", Text, nullable=False, unique=True),  # The turn that asked, however often it is run.
    Column("conversation", Text, nullable=False),
    Column("asker", Text),  # The number that the request came from, if the line gave one.
    Column("number", Text),  # The one to call. NULL for a request made to try the sample.
    Column("subject_key", Text, nullable=False),
    Column("terms", JSON, nullable=False),
    Column("state", Text, nullable=False, index=True),
    Column("tries", Integer, nullable=False),
    Column("not_before", DateTime, nullable=False),  # The next try, or when a ringing call is taken to have died.
    Column("expires_at", DateTime, nullable=False),
    sqlite_autoincrement=True,
)

calls = Table(
    "watch_calls",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("number", Text, nullable=False),
    Column("placed_at", DateTime, nullable=False, index=True),
)
