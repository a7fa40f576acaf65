"""What happened, or is expected, to one nonstop leg on one day."""

from sqlalchemy import Column, Date, ForeignKey, Index, Integer, Table, Text

from db.schema.base import metadata

# A record names its flight as a departure board does, not by key, so that it outlives a new copy of the schedule.
# Where several speak of one leg, the higher id is the later word: see `db.flight_status.merged`.
statuses = Table(
    "flight_statuses",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("dataset_id", Integer, ForeignKey("flight_datasets.id"), nullable=False, index=True),
    Column("day", Date, nullable=False),  # Of the scheduled departure, at the origin.
    Column("airline", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("origin", Text, nullable=False),
    Column("destination", Text),
    # scheduled, delayed (for an unknown time), departed, landed, cancelled or diverted.
    # History has flown, which is told as it stood at the time asked about.
    Column("state", Text),
    Column("departure_delay_min", Integer),  # Negative when early.
    Column("arrival_delay_min", Integer),
    Column("diverted_to", Text),
    Column("reason", Text),
    Column("departure_gate", Text),
    Column("departure_terminal", Text),
    Column("arrival_gate", Text),
    Column("arrival_terminal", Text),
    Index("ix_flight_statuses_number", "number", "day", "airline"),
)
