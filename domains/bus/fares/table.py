"""One feed's prices, whichever form it gives them in."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import date

from db.tariffs import Tariff
from domains.bus.fares import v1
from domains.bus.fares.legs import FareLeg, Money
from domains.bus.fares.riders import regular_categories
from domains.bus.fares.v2 import Buyer


@dataclass(frozen=True)
class FareTable:
    """As the standard says, v2 is used where a feed has both. No `category` is the regular fare."""

    tariff: Tariff
    services_on: Callable[[date], Collection[str]]

    @property
    def is_empty(self) -> bool:
        return not (self.tariff.legs or self.tariff.fares)

    def price(self, legs: Sequence[FareLeg], category: str = "") -> dict[str, Money]:
        """By the fare_media_id of each way to pay that works."""
        if self.tariff.legs:
            prices = {buyer.medium: buyer.price(legs) for buyer in self._buyers(category)}
        else:
            prices = {"": v1.price(self.tariff, legs)}
        return {medium: price for medium, price in prices.items() if price}

    def depends_on_the_trip(self, leg: FareLeg) -> bool:
        """Whether rides on the leg's route differ in price, or some have none."""
        return any(len(set(prices)) > 1 or None in prices for prices in self._prices_on(leg))

    def prices_on(self, leg: FareLeg) -> set[Money]:
        return {price for prices in self._prices_on(leg) for price in prices if price}

    def medium_name(self, key: str) -> str:
        """ "cash", or what the feed calls a card or an app."""
        medium = self.tariff.media.get(key)
        return "cash" if medium and not medium.kind else (medium and medium.name) or key

    def transfer_limit_s(self, leg: FareLeg) -> int | None:
        return self._buyers("")[0].transfer_limit_s() if self.tariff.legs else v1.transfer_limit_s(self.tariff, leg)

    def _prices_on(self, leg: FareLeg) -> list[list[Money | None]]:
        if not self.tariff.legs:
            return [v1.prices_on(self.tariff, leg) or [None]]
        return [prices for buyer in self._buyers("") if any(prices := buyer.prices_on(leg))] or [[None]]

    def _buyers(self, category: str) -> list[Buyer]:
        tariff = self.tariff
        categories = frozenset([*regular_categories(tariff), category])
        media = sorted({price.medium for prices in tariff.products.values() for price in prices} - {""}) or [""]
        return [Buyer(tariff, self.services_on, categories, medium) for medium in media]
