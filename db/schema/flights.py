"""Flights, fares and what describes them, from any number of data sets.

- Places, airlines, aircraft and fare rules are keyed by their source's code, and are shared: a flight names them by
  code, whichever data set described them. Those with no `dataset_id` were filled in from reference tables, so every
  airline and airport that a flight names has a row, and every airport serves a city. Names keep their source's case.
- Flights and fares have an `id` of ours, and in `source_id` the one that they had in their source.
- `*_min` clock times are minutes since midnight at that airport. In `weekdays`, bit 0 is Monday.
- Money is in US cents. NULL means that the source does not say.

Status records are in `db.schema.flight_status`, and bookings in `db.schema.itineraries`.
"""

from typing import Any

from sqlalchemy import Boolean, Column, Date, Double, ForeignKey, Index, Integer, Table, Text

from db.schema.base import metadata

EVERY_DAY = 0b1111111
SCHEDULE_FORMATS = ("atis", "ssim", "bts")
STATUS_FORMATS = ("bts", "status")
# SSIM appendix G. A, H and I allow no traffic; the rest only those who connect or stop over. B, C and F are not here.
NO_LOCAL_TRAFFIC = tuple("ADEGHIKMNOQTVWXY")


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def _optional(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind) for name in names]


def _codes(*names: str) -> list[Column[str]]:
    return [Column(name, Text, primary_key=True) for name in names]


def _key() -> Column[int]:
    # Importers number the rows themselves, so that they can link them without reading keys back.
    return Column("id", Integer, primary_key=True, autoincrement=False)


def _of_flight() -> Column[int]:
    return Column("flight_id", Integer, ForeignKey("flights.id"), primary_key=True)


def _table(name: str, *parts: Column[Any] | Index, fillable: bool = False) -> Table:
    # No index: it would tempt the query planner, and a data set is only ever deleted whole.
    dataset = Column("dataset_id", Integer, ForeignKey("flight_datasets.id"), nullable=fillable)
    return Table(name, metadata, *parts, dataset)


datasets = Table(
    "flight_datasets",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("format", Text, nullable=False),  # atis, ssim, bts, fares or status
    *_optional(Date, "first_day", "last_day"),  # NULL when it never expires.
    *_required(Boolean, "is_sample"),
    *_required(Text, "digest"),
    # An id is never used twice, which is how a running process notices a new import.
    sqlite_autoincrement=True,
)

states = _table("flight_states", *_codes("code"), *_required(Text, "name", "country"), fillable=True)

time_zones = _table("flight_time_zones", *_codes("code"), *_required(Text, "name"), *_required(Double, "utc_hours"))

cities = _table(
    "flight_cities",
    *_codes("code"),
    *_required(Text, "name"),
    *_optional(Text, "state", "country", "zone_code"),  # `state` and `zone_code` are codes of the tables above.
    fillable=True,
)

airports = _table(
    "flight_airports",
    *_codes("code"),
    *_required(Text, "name", "zone"),  # `zone` is an IANA name; `zone_code` is a code of `time_zones`.
    *_optional(Text, "location", "state", "country", "zone_code"),
    *_optional(Integer, "minimum_connection_min"),
    *_optional(Double, "lat", "lon"),
    fillable=True,
)

# Which airports serve which cities. `direction` is a compass point.
airport_services = _table(
    "flight_airport_services",
    *_codes("city", "airport"),
    *_optional(Double, "miles"),
    *_optional(Text, "direction"),
    *_optional(Integer, "minutes"),
    fillable=True,
)

# `transport` is LIMOUSINE, RENTAL CAR, TAXI, AIR TAXI OPERATION, RAPID TRANSIT or the like.
ground_services = _table(
    "flight_ground_services", *_codes("city", "airport", "transport"), *_optional(Integer, "fare_cents")
)

airlines = _table("flight_airlines", *_codes("code"), *_required(Text, "name"), *_optional(Text, "note"), fillable=True)

# Flights that `airline` lists with numbers in this range are flown by `operator`, under `service_name`.
dual_carriers = _table(
    "flight_dual_carriers",
    *_codes("airline"),
    Column("low_number", Integer, primary_key=True),
    *_required(Integer, "high_number"),
    *_required(Text, "operator", "service_name"),
)

aircraft = _table(
    "flight_aircraft",
    *_codes("code"),
    *_required(Text, "description"),
    *_optional(Text, "manufacturer", "basic_type", "propulsion"),
    *_optional(Integer, "engines", "weight_lb", "seats", "payload_lb", "speed_mph", "range_miles"),
    *_optional(Double, "wing_span_ft", "length_ft"),
    *_optional(Boolean, "is_wide_body", "is_pressurized"),
    fillable=True,
)

# The aircraft types in a flight's `equipment`: the sequence "72S/D10" has two rows.
equipment = _table("flight_equipment", *_codes("sequence", "aircraft"), fillable=True)

# What a flight's `meal_code` stands for: the nth meal (BREAKFAST, LUNCH, DINNER, SNACK) in FIRST or COACH.
meals = _table(
    "flight_meals", *_codes("code", "compartment", "description"), Column("number", Integer, primary_key=True)
)

# The compartment in which each `fare_bases.cabin` is seated.
compartments = _table("flight_compartments", *_codes("compartment", "cabin"))

booking_classes = _table(
    "flight_booking_classes", *_codes("code"), *_required(Integer, "rank"), *_required(Text, "description")
)

fare_bases = _table(
    "flight_fare_bases",
    *_codes("code"),
    *_required(Text, "booking_class", "cabin", "season"),  # Cabins: FIRST, BUSINESS, COACH, THRIFT, SHUTTLE, STANDARD.
    *_required(Boolean, "is_premium", "is_economy", "is_discounted", "is_night"),
    *_required(Integer, "weekdays"),
)

restrictions = _table(
    "flight_restrictions",
    *_codes("code"),
    *_optional(Integer, "advance_purchase_days", "minimum_stay_days", "maximum_stay_days"),
    *_required(Boolean, "allows_stopovers", "needs_saturday_stay"),
    *_optional(Text, "application", "no_discounts"),
)

code_descriptions = _table("flight_code_descriptions", *_codes("code"), *_required(Text, "description"))

# One way to get from `origin` to `destination`: a nonstop, a flight with stops, or a connection. It leaves on its
# `weekdays` from `first_day` to `last_day`, or always if they are NULL, by the calendar at the origin.
flights = _table(
    "flights",
    _key(),
    *_required(Text, "source_id", "origin", "destination"),
    *_required(Text, "designator"),  # "DL611", or "DL655/DL1541" for a connection.
    *_optional(Text, "airline"),  # NULL for a connection between airlines.
    *_optional(Integer, "number"),  # NULL for a connection.
    *_required(Integer, "departs_min", "arrives_min", "elapsed_min", "weekdays"),
    *_required(Integer, "arrival_days_later"),  # 1 for an overnight flight.
    *_optional(Date, "first_day", "last_day"),
    *_required(Integer, "stops", "connections"),  # A connection counts as a stop too.
    *_optional(Text, "equipment", "meal_code", "departure_terminal", "arrival_terminal"),
    *_required(Boolean, "is_dual_carrier"),
    *_optional(Text, "operator"),  # With `operator_number`, the flight that this one is a codeshare of.
    *_optional(Integer, "operator_number"),
    *_optional(Text, "traffic_restriction"),  # An SSIM code, which may bar a trip from `origin` to `destination`.
    Index("ix_flights_origin", "origin", "destination", "departs_min"),
    Index("ix_flights_destination", "destination"),
    Index("ix_flights_number", "number", "airline"),
    Index("ix_flights_airline", "airline"),
    Index("ix_flights_equipment", "equipment"),
)

# The nonstops that make up a flight, from position 1. A nonstop is its own only leg.
legs = _table(
    "flight_legs",
    _of_flight(),
    Column("position", Integer, primary_key=True),
    Column("leg_id", Integer, ForeignKey("flights.id"), nullable=False, index=True),
)

stops = _table(
    "flight_stops",
    _of_flight(),
    Column("position", Integer, primary_key=True),
    Column("airport", Text, nullable=False, index=True),
    *_required(Integer, "weekdays", "arrives_min", "departs_min", "ground_min", "arriving_number", "departing_number"),
    *_required(Text, "arriving_airline", "departing_airline"),
)

# Other airlines' numbers under which a flight is sold.
codeshares = _table(
    "flight_codeshares", _of_flight(), *_codes("airline"), Column("number", Integer, primary_key=True, index=True)
)

# Published fares. One with no `airline` is offered by all.
fares = _table(
    "flight_fares",
    _key(),
    *_required(Text, "source_id", "origin", "destination", "fare_basis"),
    *_optional(Text, "airline", "restriction"),
    *_optional(Integer, "one_way_cents", "round_trip_cents"),
    *_required(Boolean, "needs_round_trip"),
    Index("ix_flight_fares_origin", "origin", "destination"),
    Index("ix_flight_fares_destination", "destination"),
    Index("ix_flight_fares_fare_basis", "fare_basis"),
)

fare_links = _table(
    "flight_fare_links",
    _of_flight(),
    Column("fare_id", Integer, ForeignKey("flight_fares.id"), primary_key=True, index=True),
)

# What passengers paid on average, one way, in either direction, in a quarter or (`quarter` NULL) a year. Nobody can
# book these. A market is a pair of cities, as the source names them ("Miami, FL"), and perhaps of airports.
market_fares = _table(
    "flight_market_fares",
    _key(),
    *_required(Text, "source_id", "city_1", "city_2"),
    *_optional(Text, "airport_1", "airport_2", "largest_airline", "cheapest_airline"),
    *_required(Integer, "year", "average_cents"),
    *_optional(Integer, "quarter", "miles", "daily_passengers", "largest_airline_cents", "cheapest_airline_cents"),
    Index("ix_flight_market_fares_airport_1", "airport_1", "airport_2"),
    Index("ix_flight_market_fares_city_1", "city_1", "city_2"),
)
