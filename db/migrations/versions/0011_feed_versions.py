"""A bus feed has versions, may follow a URL, and knows each route's agency."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    if op.get_bind().dialect.name == "sqlite":
        _rebuild_without_unique_names()
    else:
        op.drop_constraint("uq_bus_feeds_name", "bus_feeds")
    op.add_column("bus_feeds", sa.Column("series", sa.Integer, nullable=False, server_default="0"))
    op.execute("UPDATE bus_feeds SET series = id")
    for name, kind in (
        ("valid_from", sa.Date),
        ("imported_on", sa.Date),
        ("retired_at", sa.DateTime),
        ("url", sa.Text),
        ("download_digest", sa.Text),
    ):
        op.add_column("bus_feeds", sa.Column(name, kind))
    for name in ("agency", "phone"):
        op.add_column("bus_routes", sa.Column(name, sa.Text))


def _rebuild_without_unique_names() -> None:
    """SQLite cannot drop a constraint. Rows that refer to a feed are checked again at the commit."""
    last_id = op.get_bind().scalar(sa.text("SELECT seq FROM sqlite_sequence WHERE name = 'bus_feeds'"))
    op.execute("PRAGMA defer_foreign_keys = ON")
    op.execute("CREATE TEMPORARY TABLE old_feeds AS SELECT * FROM bus_feeds")
    op.drop_table("bus_feeds")
    feeds = op.create_table(
        "bus_feeds",
        sa.Column("id", sa.Integer, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=name == "phone") for name in ("name", "agency", "phone", "zone")),
        *(sa.Column(name, sa.Date, nullable=False) for name in ("first_day", "last_day")),
        sa.Column("is_sample", sa.Boolean, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.execute(sa.text("INSERT INTO sqlite_sequence VALUES ('bus_feeds', :last)").bindparams(last=last_id or 0))
    op.execute(f"INSERT INTO bus_feeds SELECT {', '.join(feeds.c.keys())} FROM old_feeds")
    op.execute("DROP TABLE old_feeds")
