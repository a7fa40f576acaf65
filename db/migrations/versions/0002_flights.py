"""Flights, fares, status records and itineraries."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _key() -> sa.Column[int]:
    return sa.Column("id", sa.Integer, primary_key=True, autoincrement=False)


def _link(name: str, table: str, **options: Any) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, sa.ForeignKey(f"{table}.id"), **{"nullable": False, **options})


def _dataset(*, nullable: bool = False) -> sa.Column[int]:
    return _link("dataset_id", "flight_datasets", nullable=nullable)


def _primary(kind: Any, names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, primary_key=True) for name in names.split()]


def _required(kind: Any, names: str, *, unique: bool = False) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False, unique=unique) for name in names.split()]


def _optional(kind: Any, names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name in names.split()]


def _index(table: str, *columns: str) -> None:
    op.create_index(f"ix_{table}_{columns[0]}", table, list(columns))


def upgrade() -> None:
    op.create_table(
        "flight_datasets",
        *_primary(sa.Integer, "id"),
        *_required(sa.Text, "name", unique=True),
        *_required(sa.Text, "format digest"),
        *_optional(sa.Date, "first_day last_day"),
        *_required(sa.Boolean, "is_sample"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "itineraries",
        *_primary(sa.Integer, "id"),
        *_required(sa.Text, "reference idempotency_key", unique=True),
        *_required(sa.Text, "status"),
        *_required(sa.Integer, "passengers"),
        *_optional(sa.Integer, "total_cents"),
        *_required(sa.DateTime, "created_at"),
    )
    op.create_table(
        "flight_aircraft",
        *_primary(sa.Text, "code"),
        *_required(sa.Text, "description"),
        *_optional(sa.Text, "manufacturer basic_type propulsion"),
        *_optional(sa.Integer, "engines weight_lb seats payload_lb speed_mph range_miles"),
        *_optional(sa.Double, "wing_span_ft length_ft"),
        *_optional(sa.Boolean, "is_wide_body is_pressurized"),
        _dataset(nullable=True),
    )
    op.create_table(
        "flight_airlines",
        *_primary(sa.Text, "code"),
        *_required(sa.Text, "name"),
        *_optional(sa.Text, "note"),
        _dataset(nullable=True),
    )
    op.create_table(
        "flight_airport_services",
        *_primary(sa.Text, "city airport"),
        *_optional(sa.Double, "miles"),
        *_optional(sa.Text, "direction"),
        *_optional(sa.Integer, "minutes"),
        _dataset(nullable=True),
    )
    op.create_table(
        "flight_airports",
        *_primary(sa.Text, "code"),
        *_required(sa.Text, "name zone"),
        *_optional(sa.Text, "location state country zone_code"),
        *_optional(sa.Integer, "minimum_connection_min"),
        *_optional(sa.Double, "lat lon"),
        _dataset(nullable=True),
    )
    op.create_table(
        "flight_booking_classes",
        *_primary(sa.Text, "code"),
        *_required(sa.Integer, "rank"),
        *_required(sa.Text, "description"),
        _dataset(),
    )
    op.create_table(
        "flight_cities",
        *_primary(sa.Text, "code"),
        *_required(sa.Text, "name"),
        *_optional(sa.Text, "state country zone_code"),
        _dataset(nullable=True),
    )
    op.create_table(
        "flight_code_descriptions", *_primary(sa.Text, "code"), *_required(sa.Text, "description"), _dataset()
    )
    op.create_table("flight_compartments", *_primary(sa.Text, "compartment cabin"), _dataset())
    op.create_table(
        "flight_dual_carriers",
        *_primary(sa.Text, "airline"),
        *_primary(sa.Integer, "low_number"),
        *_required(sa.Integer, "high_number"),
        *_required(sa.Text, "operator service_name"),
        _dataset(),
    )
    op.create_table("flight_equipment", *_primary(sa.Text, "sequence aircraft"), _dataset(nullable=True))
    op.create_table(
        "flight_fare_bases",
        *_primary(sa.Text, "code"),
        *_required(sa.Text, "booking_class cabin season"),
        *_required(sa.Boolean, "is_premium is_economy is_discounted is_night"),
        *_required(sa.Integer, "weekdays"),
        _dataset(),
    )
    op.create_table(
        "flight_fares",
        _key(),
        *_required(sa.Text, "source_id origin destination fare_basis"),
        *_optional(sa.Text, "airline restriction"),
        *_optional(sa.Integer, "one_way_cents round_trip_cents"),
        *_required(sa.Boolean, "needs_round_trip"),
        _dataset(),
    )
    _index("flight_fares", "destination")
    _index("flight_fares", "fare_basis")
    _index("flight_fares", "origin", "destination")
    op.create_table(
        "flight_ground_services",
        *_primary(sa.Text, "city airport transport"),
        *_optional(sa.Integer, "fare_cents"),
        _dataset(),
    )
    op.create_table(
        "flight_market_fares",
        _key(),
        *_required(sa.Text, "source_id city_1 city_2"),
        *_optional(sa.Text, "airport_1 airport_2 largest_airline cheapest_airline"),
        *_required(sa.Integer, "year average_cents"),
        *_optional(sa.Integer, "quarter miles daily_passengers largest_airline_cents cheapest_airline_cents"),
        _dataset(),
    )
    _index("flight_market_fares", "airport_1", "airport_2")
    _index("flight_market_fares", "city_1", "city_2")
    op.create_table(
        "flight_meals", *_primary(sa.Text, "code compartment description"), *_primary(sa.Integer, "number"), _dataset()
    )
    op.create_table(
        "flight_restrictions",
        *_primary(sa.Text, "code"),
        *_optional(sa.Integer, "advance_purchase_days minimum_stay_days maximum_stay_days"),
        *_required(sa.Boolean, "allows_stopovers needs_saturday_stay"),
        *_optional(sa.Text, "application no_discounts"),
        _dataset(),
    )
    op.create_table(
        "flight_states", *_primary(sa.Text, "code"), *_required(sa.Text, "name country"), _dataset(nullable=True)
    )
    op.create_table(
        "flight_statuses",
        _key(),
        *_required(sa.Date, "day"),
        *_required(sa.Text, "airline origin"),
        *_required(sa.Integer, "number"),
        *_optional(sa.Text, "destination state diverted_to reason departure_gate departure_terminal"),
        *_optional(sa.Text, "arrival_gate arrival_terminal"),
        *_optional(sa.Integer, "departure_delay_min arrival_delay_min"),
        _dataset(),
    )
    _index("flight_statuses", "dataset_id")
    _index("flight_statuses", "number", "day", "airline")
    op.create_table(
        "flight_time_zones",
        *_primary(sa.Text, "code"),
        *_required(sa.Text, "name"),
        *_required(sa.Double, "utc_hours"),
        _dataset(),
    )
    op.create_table(
        "flights",
        _key(),
        *_required(sa.Text, "source_id origin destination designator"),
        *_optional(sa.Text, "airline equipment meal_code departure_terminal arrival_terminal operator"),
        *_optional(sa.Integer, "number operator_number"),
        *_required(sa.Integer, "departs_min arrives_min elapsed_min weekdays arrival_days_later stops"),
        *_required(sa.Integer, "connections"),
        *_optional(sa.Date, "first_day last_day"),
        *_required(sa.Boolean, "is_dual_carrier"),
        _dataset(),
    )
    _index("flights", "airline")
    _index("flights", "destination")
    _index("flights", "equipment")
    _index("flights", "number", "airline")
    _index("flights", "origin", "destination", "departs_min")
    op.create_table(
        "itinerary_legs",
        _link("itinerary_id", "itineraries", primary_key=True),
        *_primary(sa.Integer, "position"),
        *_required(sa.Text, "flight_source_id designator origin destination"),
        *_optional(sa.Text, "airline cabin fare_basis"),
        *_optional(sa.Integer, "number fare_cents"),
        *_required(sa.DateTime, "departs arrives"),
    )
    op.create_table(
        "flight_codeshares",
        _link("flight_id", "flights", primary_key=True),
        *_primary(sa.Text, "airline"),
        *_primary(sa.Integer, "number"),
        _dataset(),
    )
    _index("flight_codeshares", "number")
    op.create_table(
        "flight_fare_links",
        _link("flight_id", "flights", primary_key=True),
        _link("fare_id", "flight_fares", primary_key=True),
        _dataset(),
    )
    _index("flight_fare_links", "fare_id")
    op.create_table(
        "flight_legs",
        _link("flight_id", "flights", primary_key=True),
        _link("leg_id", "flights"),
        *_primary(sa.Integer, "position"),
        _dataset(),
    )
    _index("flight_legs", "leg_id")
    op.create_table(
        "flight_stops",
        _link("flight_id", "flights", primary_key=True),
        *_primary(sa.Integer, "position"),
        *_required(sa.Text, "airport arriving_airline departing_airline"),
        *_required(sa.Integer, "weekdays arrives_min departs_min ground_min arriving_number departing_number"),
        _dataset(),
    )
    _index("flight_stops", "airport")
