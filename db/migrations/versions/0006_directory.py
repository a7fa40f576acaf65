"""The directory."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    details = ("title", "department", "site", "room", "phone", "extension", "mobile", "email")
    op.create_table(
        "directory_entries",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("source_id", sa.Integer, sa.ForeignKey("sources.id", ondelete="CASCADE"), nullable=False, index=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("honorific", "given", "family")),
        sa.Column("nicknames", sa.JSON, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in details),
    )
