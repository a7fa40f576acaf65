"""Held trips. A leg is a copy of what was offered, not a link to it, so no import changes or removes one."""

from sqlalchemy import Column, DateTime, ForeignKey, Integer, Table, Text

from db.schema.base import metadata

HELD = "held"
CANCELLED = "cancelled"

itineraries = Table(
    "itineraries",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("reference", Text, nullable=False, unique=True),  # What the traveller says to find it again.
    Column("idempotency_key", Text, nullable=False, unique=True),  # The same for a repeated yes to one offer.
    Column("status", Text, nullable=False),
    Column("passengers", Integer, nullable=False),
    Column("total_cents", Integer),  # For all passengers. NULL when the schedule has no fares.
    Column("created_at", DateTime, nullable=False),  # UTC
)

legs = Table(
    "itinerary_legs",
    metadata,
    Column("itinerary_id", Integer, ForeignKey("itineraries.id"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("flight_source_id", Text, nullable=False),
    Column("designator", Text, nullable=False),
    Column("airline", Text),
    Column("number", Integer),
    Column("origin", Text, nullable=False),
    Column("destination", Text, nullable=False),
    Column("departs", DateTime, nullable=False),  # Local time at each airport.
    Column("arrives", DateTime, nullable=False),
    Column("cabin", Text),
    Column("fare_basis", Text),
    Column("fare_cents", Integer),  # For one passenger.
)
