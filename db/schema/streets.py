"""Street networks, as OpenStreetMap has them: ways through numbered nodes."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Float, LargeBinary, Table, Text

from db.schema.base import metadata
from db.schema.sources import source_link

ways = Table(
    "street_ways",
    metadata,
    source_link(),
    Column("way", BigInteger, nullable=False),  # A way that an extract cuts into pieces has a row for each.
    Column("name", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("is_roundabout", Boolean, nullable=False),
    Column("is_tunnel", Boolean, nullable=False),
    Column("is_local_only", Boolean, nullable=False),  # Closed to through traffic.
    Column("walk_forward", Boolean, nullable=False),
    Column("walk_backward", Boolean, nullable=False),
    Column("drive_forward", Boolean, nullable=False),
    Column("drive_backward", Boolean, nullable=False),
    Column("speed_kmh", Float, nullable=False),
    Column("nodes", LargeBinary, nullable=False),  # An array of db.streets.rows.NODE.
)

barriers = Table(
    "street_barriers",
    metadata,
    source_link(),
    Column("node", BigInteger, nullable=False),
    Column("mode", Text, nullable=False),  # The one that it stops: walk or drive.
)

restrictions = Table(
    "street_restrictions",
    metadata,
    source_link(),
    Column("ways", JSON, nullable=False),  # From, any ways between, and to.
    Column("via_node", BigInteger),
    Column("is_only", Boolean, nullable=False),  # The only turn allowed, rather than one that is banned.
)
