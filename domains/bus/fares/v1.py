"""Fares v1: the cheapest way to cover a journey's legs with tickets, each for legs in a row."""

from collections.abc import Sequence

from db.tariffs import Fare, Tariff
from domains.bus.fares.legs import FareLeg, Money, total


def price(tariff: Tariff, legs: Sequence[FareLeg]) -> Money | None:
    cheapest = {0: list[Money | None]()}
    for end in range(1, len(legs) + 1):
        ways = []
        for start, earlier in cheapest.items():
            for fare in (fare for fare in tariff.fares if _covers(tariff, fare, legs[start:end])):
                if fare.price is None:
                    return None
                ways.append(total([*earlier, Money(fare.price, fare.currency)]))
        if known := [way for way in ways if way]:
            cheapest[end] = [min(known)]
    return total(cheapest.get(len(legs), []))


def prices_on(tariff: Tariff, leg: FareLeg) -> list[Money | None]:
    """All that a ride on the leg's route may cost."""
    fares = [fare for fare in tariff.fares if _is_for_route(fare, leg)]
    if not any(rule.origin or rule.destination or rule.contains for fare in fares for rule in fare.rules):
        return [price(tariff, [leg])]
    return [None if fare.price is None else Money(fare.price, fare.currency) for fare in fares]


def transfer_limit_s(tariff: Tariff, leg: FareLeg) -> int | None:
    return min((fare.duration_s for fare in tariff.fares if fare.duration_s and _is_for_route(fare, leg)), default=None)


def _is_for_route(fare: Fare, leg: FareLeg) -> bool:
    is_its_agency = not (fare.agency and leg.agency) or fare.agency == leg.agency
    return is_its_agency and (not fare.rules or any(rule.route in ("", leg.route) for rule in fare.rules))


def _covers(tariff: Tariff, fare: Fare, legs: Sequence[FareLeg]) -> bool:
    boardings = [leg for leg in legs[1:] if not leg.stays_aboard]
    if fare.transfers is not None and len(boardings) > fare.transfers:
        return False
    if boardings and fare.duration_s and (boardings[-1].departs - legs[0].departs).total_seconds() > fare.duration_s:
        return False
    if not all(_is_for_route(fare, leg) for leg in legs):
        return False
    zones = [tariff.zones.get(stop, "") for leg in legs for stop in leg.stops]
    routes = {leg.route for leg in legs}
    rules = [
        rule
        for rule in fare.rules
        if rule.origin in ("", zones[0]) and rule.destination in ("", zones[-1]) and rule.route in ("", *routes)
    ]
    has_routes = any(not rule.route for rule in rules) or routes <= {rule.route for rule in rules}
    # The zones that a fare contains must be exactly those that the ride passes through.
    contained = {rule.contains for rule in rules} - {""}
    return not fare.rules or (has_routes and (not contained or contained == set(zones) - {""}))
