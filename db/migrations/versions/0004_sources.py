"""Sources of data other than timetables and flights, and the landmarks that they name."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "sources",
        sa.Column("id", sa.Integer, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "name", "digest")),
        sa.Column("is_sample", sa.Boolean, nullable=False),
        sa.UniqueConstraint("kind", "name"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "landmarks",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("source_id", sa.Integer, sa.ForeignKey("sources.id", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("aliases", sa.JSON, nullable=False),
        sa.Column("category", sa.Text, nullable=False),
        *(sa.Column(name, sa.Float, nullable=False) for name in ("lat", "lon")),
        *(sa.Column(name, sa.Text) for name in ("address", "outline")),
    )
