"""Bus feeds' names in other languages."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "bus_translations",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("feed_id", sa.Integer, sa.ForeignKey("bus_feeds.id"), nullable=False, index=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("table_name", "original", "language", "translation")),
        sa.Column("is_for_speech", sa.Boolean, nullable=False),
    )
