"""Fares v1 and v2. What a broken row might have changed is left unknown, so that no wrong price is given."""

import re
from collections import defaultdict
from collections.abc import Mapping
from decimal import Decimal

from db.importers.csv_tables import CsvTables
from db.importers.gtfs import fields
from db.importers.gtfs.services import Service
from db.importers.gtfs.stops import AreaRow, StopRow
from db.importers.gtfs.trips import RouteRow
from db.importers.skips import BadRow
from db.tariffs import Category, Fare, FareRule, FareTransfer, JoinRule, LegRule, Medium, Price, Tariff, Timeframe

# A comma before one or two digits is a decimal comma. A spreadsheet may add the currency's sign.
_AMOUNT = re.compile(r"(-?)[$€£¥]? ?(\d{1,9}(?:\.\d{0,9}|,\d\d?)?|\.\d{1,9}) ?€?")


def read_tariff(
    tables: CsvTables,
    stops: Mapping[str, StopRow],
    areas: list[AreaRow],
    routes: Mapping[str, RouteRow],
    services: Mapping[str, Service],
) -> Tariff:
    tariff = Tariff(fares=_read_fares(tables, routes))
    by_key = {stop.id: stop for stop in stops.values()}
    if tariff.fares:
        tariff.zones = {stop.source_id: stop.fare_zone for stop in by_key.values() if stop.fare_zone}
    if "fare_leg_rules.txt" not in tables.files:
        return tariff
    tariff.networks = {route.source_id: route.network for route in routes.values() if route.network}
    for area in areas:
        for stop in area.stops:
            tariff.areas.setdefault(by_key[stop].source_id, []).append(area.source_id)
    if all([_read_products(tables, tariff), _read_leg_rules(tables, tariff, services)]):
        _read_transfer_rules(tables, tariff)
        return tariff
    tables.notes.append(
        "The fares of fare_leg_rules.txt are left out, since what was skipped could change any of them."
    )
    return Tariff(fares=tariff.fares, zones=tariff.zones)


def _read_fares(tables: CsvTables, routes: Mapping[str, RouteRow]) -> list[Fare]:
    fares: dict[str, Fare] = {}
    rules: dict[str, list[FareRule]] = defaultdict(list)

    def add_fare(fare_id: str, price: str, currency: str, transfers: str, duration: str, agency: str) -> None:
        is_repeated = fare_id in fares
        earlier, fares[fare_id] = fares.get(fare_id), Fare(agency=agency)
        if (amount := _amount("price", price)) < 0:
            raise BadRow("price is negative", price)
        count = fields.whole("transfers", transfers) if transfers else None
        fare = Fare(amount, _currency(currency), count, fields.whole("transfer_duration", duration) or None, agency)
        if is_repeated and fare != earlier:
            raise BadRow("fare_id repeats an earlier row", fare_id)
        fares[fare_id] = fare

    def add_rule(fare_id: str, route: str, *zones: str) -> None:
        rules[fare_id].append(FareRule(route, *zones))
        if fare_id not in fares:
            raise BadRow("fare_id matches no usable row of fare_attributes.txt", fare_id)
        if route and route not in routes:
            raise BadRow("route_id matches no usable row of routes.txt", route, is_fault=False)

    terms = ("price", "currency_type", "transfers", "transfer_duration", "agency_id")
    where = ("route_id", "origin_id", "destination_id", "contains_id")
    if not (
        tables.try_read("fare_attributes.txt", add_fare, ("fare_id",), terms)
        and tables.try_read("fare_rules.txt", add_rule, ("fare_id",), where)
    ):
        return []
    for fare_id in fares.keys() - rules.keys() if tables.skips.faults("fare_rules.txt") else ():
        fares[fare_id].price = None  # The skipped rule may have been its only one.
    for fare_id, own in rules.items():
        fares.setdefault(fare_id, Fare()).rules = list(dict.fromkeys(own))
    unpriced = sum(fare.price is None for fare in fares.values())
    # A row so broken that even its id was lost may have been any ride's fare.
    return [*fares.values(), *([Fare()] if tables.skips.faults("fare_attributes.txt") > unpriced else [])]


def _read_products(tables: CsvTables, tariff: Tariff) -> bool:
    broken: set[str] = set()

    def add_category(category_id: str, name: str, is_default: str) -> None:
        flag = fields.whole("is_default_fare_category", is_default, 1)
        tariff.categories[category_id] = Category(fields.words(name) or category_id, bool(flag))

    def add_medium(medium_id: str, name: str, kind: str) -> None:
        tariff.media[medium_id] = Medium(fields.words(name), fields.whole("fare_media_type", kind, 4))

    def add_product(product_id: str, amount: str, currency: str, category: str, medium: str) -> None:
        try:
            if category:
                fields.known("rider_category_id", category, tariff.categories, "rider_categories.txt")
            price = Price(_amount("amount", amount), _currency(currency), category, medium)
        except BadRow:
            broken.add(product_id)
            raise
        tariff.products.setdefault(product_id, []).append(price)

    named = ("rider_category_name", "is_default_fare_category")
    priced = ("amount", "currency", "rider_category_id", "fare_media_id")
    tables.try_read("rider_categories.txt", add_category, ("rider_category_id",), named)
    tables.try_read("fare_media.txt", add_medium, ("fare_media_id",), ("fare_media_name", "fare_media_type"))
    is_read = tables.try_read("fare_products.txt", add_product, ("fare_product_id",), priced)
    tariff.products = {key: prices for key, prices in tariff.products.items() if key not in broken}
    return is_read


def _read_leg_rules(tables: CsvTables, tariff: Tariff, services: Mapping[str, Service]) -> bool:
    """Whether they are whole."""

    def add_network(route: str, network: str) -> None:
        tariff.networks[route] = network

    def add_timeframe(group: str, service: str, start: str, end: str) -> None:
        fields.known("service_id", service, services, "calendar.txt or calendar_dates.txt")
        span = fields.seconds("start_time", start or "0:00"), fields.seconds("end_time", end or "24:00")
        tariff.timeframes.append(Timeframe(group, service, *span))

    def add_leg(
        product: str, group: str, network: str, origin: str, to: str, leaving: str, arriving: str, priority: str
    ) -> None:
        is_ranked = "rule_priority" in tables.header("fare_leg_rules.txt")
        rank = fields.whole("rule_priority", priority) if is_ranked else None
        tariff.legs.append(LegRule(product, group, network, origin, to, leaving, arriving, rank))
        if product not in tariff.products:
            raise BadRow("fare_product_id matches no usable row of fare_products.txt", product, is_fault=False)

    ends = ("from_area_id", "to_area_id", "from_timeframe_group_id", "to_timeframe_group_id")
    files = (
        ("route_networks.txt", add_network, ("route_id", "network_id"), ()),
        ("timeframes.txt", add_timeframe, ("timeframe_group_id", "service_id"), ("start_time", "end_time")),
        ("fare_leg_rules.txt", add_leg, ("fare_product_id",), ("leg_group_id", "network_id", *ends, "rule_priority")),
    )
    whole = [tables.try_read(*file) and not tables.skips.faults(file[0]) for file in files]
    return all(whole)


def _read_transfer_rules(tables: CsvTables, tariff: Tariff) -> None:
    rules: list[FareTransfer] = []

    def add_join(*ids: str) -> None:
        tariff.joins.append(JoinRule(*ids))

    def add_transfer(kind: str, first: str, second: str, product: str, count: str, limit: str, limit_kind: str) -> None:
        rule = FareTransfer(
            from_group=first,
            to_group=second,
            product=product,
            kind=fields.whole("fare_transfer_type", kind, 2),
            count=fields.whole("transfer_count", count) if count and not count.startswith("-1") else None,
            limit_s=fields.whole("duration_limit", limit) if limit else None,
            limit_kind=fields.whole("duration_limit_type", limit_kind, 3),
        )
        rules.append(rule)

    limits = ("transfer_count", "duration_limit", "duration_limit_type")
    terms = ("from_leg_group_id", "to_leg_group_id", "fare_product_id", *limits)
    files = (
        ("fare_leg_join_rules.txt", add_join, ("from_network_id", "to_network_id"), ("from_stop_id", "to_stop_id")),
        ("fare_transfer_rules.txt", add_transfer, ("fare_transfer_type",), terms),
    )
    whole = [tables.try_read(*file) and not tables.skips.faults(file[0]) for file in files]
    tariff.transfers = rules if all(whole) else None


def _amount(column: str, text: str) -> Decimal:
    if not (match := _AMOUNT.fullmatch(text)):
        raise BadRow(f"{column} is not an amount like 2.75", text)
    return Decimal(match[1] + match[2].replace(",", "."))


def _currency(text: str) -> str:
    if not re.fullmatch("[A-Za-z]{3}", text):
        raise BadRow("the currency is not a code like USD", text)
    return text.upper()
