"""Imports other than timetables and flights. A source's rows refer to it, and go when it does."""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, LargeBinary, Table, Text, UniqueConstraint

from db.schema.base import metadata

sources = Table(
    "sources",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("digest", Text, nullable=False),
    Column("is_sample", Boolean, nullable=False),
    UniqueConstraint("kind", "name"),
    sqlite_autoincrement=True,
)


def source_link() -> Column[int]:
    return Column("source_id", Integer, ForeignKey("sources.id", ondelete="CASCADE"), nullable=False, index=True)


landmarks = Table(
    "landmarks",
    metadata,
    Column("id", Integer, primary_key=True),
    source_link(),
    Column("name", Text, nullable=False),
    Column("aliases", JSON, nullable=False),
    Column("category", Text, nullable=False),  # OpenStreetMap's word, such as library or neighbourhood. May be empty.
    Column("lat", Float, nullable=False),
    Column("lon", Float, nullable=False),
    Column("address", Text),
    Column("outline", Text),  # WKT in longitude and latitude, for a place that has an extent.
)

addresses = Table(
    "addresses",
    metadata,
    Column("id", Integer, primary_key=True),
    source_link(),
    Column("street", Text, nullable=False),
    Column("town", Text, nullable=False),  # May be empty.
    Column("houses", LargeBinary, nullable=False),  # An array of db.addresses.HOUSE, by number.
)
