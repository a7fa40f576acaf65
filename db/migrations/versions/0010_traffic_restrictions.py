"""Flights that may not be sold by themselves."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("flights", sa.Column("traffic_restriction", sa.Text))
