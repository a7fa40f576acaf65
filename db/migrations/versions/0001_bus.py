"""Bus timetables."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _key() -> sa.Column[int]:
    return sa.Column("id", sa.Integer, primary_key=True, autoincrement=False)


def _link(name: str, table: str, *, nullable: bool = False) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, sa.ForeignKey(f"{table}.id"), nullable=nullable, index=True)


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _feed_table(name: str, *columns: sa.Column[Any]) -> None:
    op.create_table(name, *columns, _link("feed_id", "bus_feeds"))


def upgrade() -> None:
    op.create_table(
        "bus_feeds",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        *_required(sa.Text, "agency", "zone", "digest"),
        sa.Column("phone", sa.Text),
        *_required(sa.Date, "first_day", "last_day"),
        *_required(sa.Boolean, "is_sample"),
        sqlite_autoincrement=True,
    )
    _feed_table(
        "bus_stops",
        _key(),
        *_required(sa.Text, "source_id", "name", "zone"),
        sa.Column("code", sa.Text),
        sa.Column("tts_name", sa.Text),
        *_required(sa.Double, "lat", "lon"),
        _link("parent_id", "bus_stops", nullable=True),
        *_required(sa.Boolean, "is_station"),
    )
    _feed_table(
        "bus_routes",
        _key(),
        *_required(sa.Text, "source_id", "short_name", "long_name"),
        *_required(sa.Integer, "mode"),
    )
    _feed_table(
        "bus_services",
        _key(),
        *_required(sa.Text, "source_id"),
        *_required(sa.Integer, "weekdays"),
        sa.Column("first_day", sa.Date),
        sa.Column("last_day", sa.Date),
    )
    _feed_table(
        "bus_service_exceptions",
        sa.Column("service_id", sa.Integer, sa.ForeignKey("bus_services.id"), primary_key=True),
        sa.Column("day", sa.Date, primary_key=True, index=True),
        *_required(sa.Boolean, "runs"),
    )
    _feed_table(
        "bus_patterns",
        _key(),
        _link("route_id", "bus_routes"),
        *_required(sa.Text, "headsign"),
        *_required(sa.Integer, "trip_count"),
    )
    _feed_table(
        "bus_pattern_stops",
        sa.Column("pattern_id", sa.Integer, sa.ForeignKey("bus_patterns.id"), primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        _link("stop_id", "bus_stops"),
        *_required(sa.Integer, "pickup", "drop_off"),
    )
    _feed_table(
        "bus_trips",
        _key(),
        sa.Column("pattern_id", sa.Integer, sa.ForeignKey("bus_patterns.id"), nullable=False),
        _link("service_id", "bus_services"),
        *_required(sa.Integer, "start_s", "end_s"),
        sa.Column("headway_s", sa.Integer),
        *_required(sa.Text, "source_id", "headsign"),
        *_required(sa.LargeBinary, "arrivals", "departures", "stop_sequences", "estimated"),
        sa.Column("stop_headsigns", sa.JSON),
    )
    op.create_index("ix_bus_trips_running", "bus_trips", ["pattern_id", "service_id", "start_s", "end_s"])
    _feed_table(
        "bus_transfers",
        _key(),
        _link("from_stop_id", "bus_stops"),
        _link("to_stop_id", "bus_stops"),
        _link("from_route_id", "bus_routes", nullable=True),
        _link("to_route_id", "bus_routes", nullable=True),
        sa.Column("from_trip", sa.Text),
        sa.Column("to_trip", sa.Text),
        *_required(sa.Boolean, "allowed"),
        sa.Column("minimum_s", sa.Integer),
    )
    _feed_table("bus_areas", _key(), *_required(sa.Text, "name"), *_required(sa.JSON, "aliases"))
    _feed_table(
        "bus_area_stops",
        sa.Column("area_id", sa.Integer, sa.ForeignKey("bus_areas.id"), primary_key=True),
        sa.Column("stop_id", sa.Integer, sa.ForeignKey("bus_stops.id"), primary_key=True, index=True),
    )
