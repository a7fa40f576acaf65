"""Street networks."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _source() -> sa.Column[int]:
    return sa.Column(
        "source_id", sa.Integer, sa.ForeignKey("sources.id", ondelete="CASCADE"), nullable=False, index=True
    )


def upgrade() -> None:
    flags = ("is_roundabout", "is_tunnel", "is_local_only")
    directions = ("walk_forward", "walk_backward", "drive_forward", "drive_backward")
    op.create_table(
        "street_ways",
        _source(),
        sa.Column("way", sa.BigInteger, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("name", "kind")),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in (*flags, *directions)),
        sa.Column("speed_kmh", sa.Float, nullable=False),
        sa.Column("nodes", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "street_barriers",
        _source(),
        sa.Column("node", sa.BigInteger, nullable=False),
        sa.Column("mode", sa.Text, nullable=False),
    )
    op.create_table(
        "street_restrictions",
        _source(),
        sa.Column("ways", sa.JSON, nullable=False),
        sa.Column("via_node", sa.BigInteger),
        sa.Column("is_only", sa.Boolean, nullable=False),
    )
