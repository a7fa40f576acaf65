"""The direction and agency ids by which live messages name buses."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("bus_patterns", sa.Column("direction", sa.Integer))
    op.add_column("bus_routes", sa.Column("agency_id", sa.Text))
