"""Fares v2: each leg is matched to products, and transfer rules say what follows from one leg to the next."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from decimal import Decimal
from itertools import pairwise, product
from operator import attrgetter
from typing import TypeVar

from db.tariffs import FareTransfer, LegRule, Tariff
from domains.bus.fares.legs import FareLeg, Money, total

Rule = TypeVar("Rule", LegRule, FareTransfer)

_ADDS_THE_NEXT_LEG, _REPLACES_BOTH = 1, 2
# By duration_limit_type: from this time of the first leg, to this of the next.
_LIMITS = (("departs", "arrives"), ("departs", "departs"), ("arrives", "departs"), ("arrives", "arrives"))


@dataclass(frozen=True)
class Buyer:
    """Prices rides for one category of rider who pays in one way."""

    tariff: Tariff
    services_on: Callable[[date], Collection[str]]
    categories: frozenset[str] = frozenset()
    medium: str = ""

    def price(self, legs: Sequence[FareLeg]) -> Money | None:
        legs = self._joined(legs)
        if len(legs) > 1 and self.tariff.transfers is None:
            return None
        choices = [self._choices(self._rules(leg)) for leg in legs]
        costs = (self._cost(legs, chosen) for chosen in product(*(each.items() for each in choices)))
        return min(filter(None, costs), default=None)

    def prices_on(self, leg: FareLeg) -> list[Money | None]:
        """All that a ride on the leg's route may cost."""
        by_trip = defaultdict(list)
        for rule in self._of_network(leg):
            by_trip[rule.from_area, rule.to_area, rule.from_timeframe, rule.to_timeframe].append(rule)
        prices = [min(self._choices(_foremost(rules)).values(), default=None) for rules in by_trip.values()]
        # Where every rule names places or hours, there may be rides that none covers.
        return prices if len(prices) > 1 or ("",) * 4 in by_trip else [*prices, None]

    def transfer_limit_s(self) -> int | None:
        return min((rule.limit_s for rule in self.tariff.transfers or () if rule.limit_s), default=None)

    def _network(self, leg: FareLeg) -> str:
        return self.tariff.networks.get(leg.route, "")

    def _joined(self, legs: Sequence[FareLeg]) -> list[FareLeg]:
        joined = [legs[0]]
        for before, leg in pairwise(legs):
            networks = self._network(before), self._network(leg)
            ends = ("", before.stops[-1], before.stations[1]), ("", leg.stops[0], leg.stations[0])
            if (leg.stays_aboard and networks[0] == networks[1]) or any(
                (rule.from_network, rule.to_network) == networks
                and rule.from_stop in ends[0]
                and rule.to_stop in ends[1]
                for rule in self.tariff.joins
            ):
                # A leg across two networks belongs to neither.
                route = joined[-1].route if networks[0] == networks[1] else ""
                joined[-1] = replace(joined[-1], route=route, stops=joined[-1].stops + leg.stops, arrives=leg.arrives)
            else:
                joined.append(leg)
        return joined

    def _of_network(self, leg: FareLeg) -> list[LegRule]:
        return self._matching(self.tariff.legs, "network", [self._network(leg)])

    def _rules(self, leg: FareLeg) -> list[LegRule]:
        rules = self._matching(self._of_network(leg), "from_area", self.tariff.areas.get(leg.stops[0], []))
        rules = self._matching(rules, "to_area", self.tariff.areas.get(leg.stops[-1], []))
        leaving, arriving = self._timeframes(leg.departs), self._timeframes(leg.arrives)
        return _foremost([rule for rule in rules if rule.from_timeframe in leaving and rule.to_timeframe in arriving])

    def _matching(self, rules: list[LegRule], column: str, values: Collection[str]) -> list[LegRule]:
        is_ranked = self.tariff.legs[0].priority is not None
        return _matching(rules, column, values, () if is_ranked else self.tariff.legs)

    def _timeframes(self, moment: datetime) -> set[str]:
        time_s = moment.hour * 3600 + moment.minute * 60 + moment.second
        frames = [each for each in self.tariff.timeframes if each.start_s <= time_s < each.end_s]
        services = self.services_on(moment.date()) if frames else ()
        return {"", *(each.group for each in frames if each.service in services)}

    def _choices(self, rules: Iterable[LegRule]) -> dict[str, Money]:
        """By leg group, the cheapest product. Nothing, if one of them is broken and might have been cheaper."""
        choices: dict[str, Money] = {}
        for rule in rules:
            if rule.product not in self.tariff.products:
                return {}
            if cost := self._product(rule.product):
                choices[rule.group] = min(cost, choices.get(rule.group, cost))
        return choices

    def _product(self, key: str) -> Money | None:
        prices = (
            Money(price.amount, price.currency)
            for price in self.tariff.products.get(key, ())
            if price.category in ("", *self.categories) and price.medium in ("", self.medium)
        )
        return min(prices, default=None)

    def _cost(self, legs: Sequence[FareLeg], chosen: Sequence[tuple[str, Money]]) -> Money | None:
        paid: list[Money | None] = [chosen[0][1]]
        since, last_pair = 0, None
        for at, ((from_group, _), (to_group, own)) in enumerate(pairwise(chosen), 1):
            is_first = last_pair is None
            # A rule's count and time limit run over the transfers in a row that it covers.
            since = since if last_pair == (from_group, to_group) else at - 1
            rules = self._transfers(from_group, to_group, legs[since], legs[at], count=at - since)
            if any(rule.product and rule.product not in self.tariff.products for rule in rules):
                return None
            ways = []
            for rule in rules:
                fee = self._product(rule.product) if rule.product else Money(Decimal(), own.currency)
                kept = paid[:-1] if rule.kind == _REPLACES_BOTH and is_first else paid
                ways += [[*kept, fee, *[own] * (rule.kind == _ADDS_THE_NEXT_LEG)]] if fee else []
            paid = min(ways, key=lambda way: sum(part.amount for part in way if part), default=[*paid, own])
            last_pair = (from_group, to_group) if ways else None
        return total(paid)

    def _transfers(
        self, from_group: str, to_group: str, first: FareLeg, leg: FareLeg, count: int
    ) -> list[FareTransfer]:
        everything = self.tariff.transfers or []
        rules = _matching(
            _matching(everything, "from_group", [from_group], everything), "to_group", [to_group], everything
        )
        rules = [rule for rule in rules if count <= (rule.count or count) and _is_in_time(rule, first, leg)]
        fewest = min((rule.count for rule in rules if rule.count), default=None)
        return [rule for rule in rules if rule.count == fewest]


def _matching(rules: list[Rule], column: str, values: Collection[str], listed: Iterable[Rule]) -> list[Rule]:
    """A blank stands for every value but those that the `listed` rules name."""
    own, wanted = attrgetter(column), set(values) - {""}
    takes_blank = wanted.isdisjoint(map(own, listed))
    return [rule for rule in rules if own(rule) in wanted or (takes_blank and not own(rule))]


def _foremost(rules: list[LegRule]) -> list[LegRule]:
    highest = max((rule.priority or 0 for rule in rules), default=0)
    return [rule for rule in rules if (rule.priority or 0) == highest]


def _is_in_time(rule: FareTransfer, first: FareLeg, leg: FareLeg) -> bool:
    start, end = _LIMITS[rule.limit_kind]
    return rule.limit_s is None or (getattr(leg, end) - getattr(first, start)).total_seconds() <= rule.limit_s
