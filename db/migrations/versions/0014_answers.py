"""An agency's own answers and announcements, and the messages that callers leave."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table(
        "answers",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("source_id", sa.Integer, sa.ForeignKey("sources.id", ondelete="CASCADE")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("question", "desk", "file", "operator")),
        *(sa.Column(name, sa.JSON, nullable=False) for name in ("also", "texts")),
        *(sa.Column(name, sa.Date) for name in ("first_day", "last_day")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "announcements",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False, unique=True),
        sa.Column("texts", sa.JSON, nullable=False),
        sa.Column("ends_at", sa.DateTime),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "messages",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("conversation", sa.Text, nullable=False, index=True),
        sa.Column("about", sa.Text, nullable=False),
        sa.Column("desk", sa.Text, nullable=False),
        sa.Column("number", sa.Text),
        sa.Column("parts", sa.JSON, nullable=False),
        sa.Column("first_turn", sa.Integer, nullable=False),
        sa.Column("taken_at", sa.DateTime, nullable=False),
        sa.Column("dealt_with_by", sa.Text),
        sqlite_autoincrement=True,
    )
