"""A ride and its price, as fare rules see them."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple


class Money(NamedTuple):
    amount: Decimal
    currency: str


@dataclass(frozen=True)
class FareLeg:
    """Ids are the feed's, and times are local. With only a route, it is any ride on that route."""

    route: str
    agency: str = ""
    stops: tuple[str, ...] = ("",)
    """Every stop from boarding to leaving."""
    departs: datetime = datetime.min
    arrives: datetime = datetime.min
    stays_aboard: bool = False
    """The rider was already on this vehicle."""
    stations: tuple[str, str] = ("", "")
    """Those of its first and last stop."""


def total(parts: list[Money | None]) -> Money | None:
    known = [part for part in parts if part]
    if len(known) < len(parts) or len({part.currency for part in known}) != 1:
        return None
    return Money(sum((part.amount for part in known), Decimal()), known[0].currency)
