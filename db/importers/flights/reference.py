"""What is generally known about airports and airlines, for sources that give only their codes."""

from functools import cache

import airportsdata


@cache
def _airports() -> dict[str, airportsdata.Airport]:
    return airportsdata.load("IATA")


def known_airport(code: str) -> airportsdata.Airport | None:
    return _airports().get(code)
