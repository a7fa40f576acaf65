"""What else a bus feed knows: blocks, shapes, access, fares and on-demand service."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    for table, name, kind in (
        ("bus_stops", "wheelchair", sa.Boolean),
        ("bus_trips", "wheelchair", sa.Boolean),
        ("bus_trips", "bikes", sa.Boolean),
        ("bus_trips", "block_id", sa.Text),
        ("bus_transfers", "in_seat", sa.Boolean),
        ("bus_patterns", "shape", sa.LargeBinary),
    ):
        op.add_column(table, sa.Column(name, kind))
    op.create_table("bus_tariffs", *_keys(), sa.Column("tariff", sa.JSON, nullable=False))
    op.create_table("bus_flex_zones", *_keys(), sa.Column("outline", sa.Text, nullable=False))
    op.create_table(
        "bus_flex_windows",
        *_keys(),
        _link("route_id", "bus_routes"),
        _link("service_id", "bus_services"),
        _link("zone_id", "bus_flex_zones"),
        sa.Column("trip", sa.Text, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("start_s", "end_s")),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("can_board", "can_alight")),
        sa.Column("booking", sa.JSON(none_as_null=True)),
    )


def _keys() -> list[sa.Column[int]]:
    return [sa.Column("id", sa.Integer, primary_key=True, autoincrement=False), _link("feed_id", "bus_feeds")]


def _link(name: str, table: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, sa.ForeignKey(f"{table}.id"), nullable=False, index=True)
