"""A feed's fares, in both GTFS forms. Ids are the feed's own, and an empty one was left blank.

A tariff is stored as one JSON document with these field names, so a new field needs a default.
"""

from dataclasses import dataclass, field
from decimal import Decimal

from pydantic import TypeAdapter
from sqlalchemy import Connection, select

from db.schema import bus


@dataclass(frozen=True)
class FareRule:
    route: str = ""
    origin: str = ""
    destination: str = ""
    contains: str = ""


@dataclass
class Fare:
    """Fares v1. With no rules it holds on all of its agency's routes."""

    price: Decimal | None = None
    """None if its rows were broken: where it applies, the fare is not known."""
    currency: str = ""
    transfers: int | None = None
    """None is any number."""
    duration_s: int | None = None
    agency: str = ""
    rules: list[FareRule] = field(default_factory=list)


@dataclass(frozen=True)
class Price:
    """Of a fare product, for one category of rider and one way to pay."""

    amount: Decimal
    currency: str
    category: str = ""
    medium: str = ""


@dataclass(frozen=True)
class Category:
    name: str
    is_default: bool = False


@dataclass(frozen=True)
class Medium:
    name: str
    kind: int
    """The GTFS fare_media_type; 0 is cash."""


@dataclass(frozen=True)
class LegRule:
    product: str
    group: str
    network: str
    from_area: str
    to_area: str
    from_timeframe: str
    to_timeframe: str
    priority: int | None
    """None if the file has no such column, which changes what a blank means."""


@dataclass(frozen=True)
class JoinRule:
    """Two legs that are priced as one."""

    from_network: str
    to_network: str
    from_stop: str
    to_stop: str


@dataclass(frozen=True)
class FareTransfer:
    from_group: str
    to_group: str
    product: str
    kind: int
    """The GTFS fare_transfer_type."""
    count: int | None
    limit_s: int | None
    limit_kind: int
    """The GTFS duration_limit_type."""


@dataclass(frozen=True)
class Timeframe:
    group: str
    service: str
    start_s: int
    end_s: int


@dataclass
class Tariff:
    fares: list[Fare] = field(default_factory=list)
    zones: dict[str, str] = field(default_factory=dict)
    """By stop."""
    products: dict[str, list[Price]] = field(default_factory=dict)
    categories: dict[str, Category] = field(default_factory=dict)
    media: dict[str, Medium] = field(default_factory=dict)
    legs: list[LegRule] = field(default_factory=list)
    joins: list[JoinRule] = field(default_factory=list)
    transfers: list[FareTransfer] | None = field(default_factory=list)
    """None if they were broken, so that only a single ride can be priced."""
    timeframes: list[Timeframe] = field(default_factory=list)
    networks: dict[str, str] = field(default_factory=dict)
    """By route."""
    areas: dict[str, list[str]] = field(default_factory=dict)
    """By stop."""


DOCUMENT = TypeAdapter(Tariff)


def load_tariff(connection: Connection, feed: int) -> Tariff | None:
    """None for a feed that was imported before fares were read."""
    document = connection.scalar(select(bus.tariffs.c.tariff).where(bus.tariffs.c.feed_id == feed))
    return None if document is None else DOCUMENT.validate_python(document)
