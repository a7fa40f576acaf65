"""Requests to be called back."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "watches",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("request", sa.Text, nullable=False, unique=True),
        sa.Column("conversation", sa.Text, nullable=False),
        *(sa.Column(name, sa.Text) for name in ("asker", "number")),
        sa.Column("subject_key", sa.Text, nullable=False),
        sa.Column("terms", sa.JSON, nullable=False),
        sa.Column("state", sa.Text, nullable=False, index=True),
        sa.Column("tries", sa.Integer, nullable=False),
        *(sa.Column(name, sa.DateTime, nullable=False) for name in ("not_before", "expires_at")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "watch_calls",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("number", sa.Text, nullable=False),
        sa.Column("placed_at", sa.DateTime, nullable=False, index=True),
    )
