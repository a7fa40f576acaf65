"""Fares v1 and v2, from a feed's files to a price."""

import random
from datetime import datetime, timedelta
from decimal import Decimal

import pytest

from domains.bus.facts import FeedFacts
from domains.bus.fares.legs import FareLeg
from tests.feeds import Town, feed

ZONED = "stop_id,stop_name,stop_lat,stop_lon,zone_id\n" + "".join(
    f"{stop},{stop},{40 + at / 50},-80,{zone}\n" for at, (stop, zone) in enumerate(zip("ABCD", "1123", strict=True))
)
TRIPS = {"1/a": "A 8:00, B 8:10, C 8:20, D 8:30", "2/a": "A 9:00, D 9:30"}
FARES = "fare_id,price,currency_type,transfers,transfer_duration\n"
RULES = "fare_id,route_id,origin_id,destination_id,contains_id\n"
PRODUCTS = "fare_product_id,amount,currency,rider_category_id,fare_media_id\n"
TRANSFERS = (
    "from_leg_group_id,to_leg_group_id,fare_transfer_type,fare_product_id,transfer_count,"
    "duration_limit,duration_limit_type\n"
)
TWO_NETWORKS = {
    "route_networks": "route_id,network_id\n1,bus\n2,rail\n",
    "fare_products": f"{PRODUCTS}bus,2,USD\nrail,5,USD\nfee,0.5,USD\n",
    "fare_leg_rules": "leg_group_id,network_id,fare_product_id\nb,bus,bus\nr,rail,rail\n",
}


@pytest.fixture
def table(tmp_path):
    town = Town(tmp_path)
    yield lambda **files: FeedFacts(town.load(feed(TRIPS, stops=ZONED, **files)).engine).fares(*town.network.feeds)
    town.engine.dispose()


def leg(route, stops="AB", minute=0, **more):
    departs = datetime(2026, 3, 2, 8) + timedelta(minutes=minute)
    return FareLeg(route, "", tuple(stops), departs, departs + timedelta(minutes=10), **more)


def cost(table, *legs, category=""):
    return min((price.amount for price in table.price(legs, category).values()), default=None)


def test_zones_and_routes_choose_the_fare(table):
    fares = table(
        fare_attributes=f"{FARES}near,1,USD,0\nfar,3,USD,0\nexpress,5,USD,0\n",
        fare_rules=f"{RULES}near,1,1,1\nfar,1,1,3\nexpress,2\n",
    )
    assert [cost(fares, each) for each in (leg("1"), leg("1", "ABCD"), leg("2", "AD"))] == [1, 3, 5]
    assert cost(fares, leg("1", "CD")) is None
    assert [fares.depends_on_the_trip(FareLeg(route)) for route in "12"] == [True, False]


def test_a_fare_contains_exactly_the_zones_passed(table):
    fares = table(
        fare_attributes=f"{FARES}one,1,USD,0\ntwo,2,USD,0\n", fare_rules=f"{RULES}one,,,,1\ntwo,,,,1\ntwo,,,,2\n"
    )
    assert [cost(fares, leg("1", stops)) for stops in ("AB", "ABC", "ABCD")] == [1, 2, None]


def test_a_ticket_covers_its_count_of_transfers_within_its_time(table):
    fares = table(fare_attributes=f"{FARES}f,2,USD,1,3600\n")
    assert cost(fares, leg("1"), leg("2", minute=50)) == 2
    assert cost(fares, leg("1"), leg("2", minute=70)) == 4
    assert cost(fares, leg("1"), leg("2", minute=20), leg("1", minute=40)) == 4
    assert cost(fares, leg("1"), leg("2", minute=20, stays_aboard=True), leg("1", minute=40)) == 2


def test_a_broken_fare_is_not_replaced_by_another_that_also_applies(table):
    fares = table(fare_attributes=f"{FARES}local,?,USD,0\nall,9,USD,0\n", fare_rules=f"{RULES}local,1\n")
    assert [cost(fares, leg(route)) for route in "12"] == [None, 9]


def test_a_fare_whose_row_cannot_be_split_leaves_the_others_in_doubt(table):
    assert cost(table(fare_attributes=f"{FARES}local,1,50,USD,0,60\nall,9,USD,0\n"), leg("1")) is None


@pytest.mark.parametrize(("kind", "expected"), [(0, "2.5"), (1, "7.5"), (2, "0.5")])
def test_each_type_of_transfer(table, kind, expected):
    fares = table(**TWO_NETWORKS, fare_transfer_rules=f"{TRANSFERS}b,r,{kind},fee,,1800,1\n")
    assert cost(fares, leg("1"), leg("2", minute=20)) == Decimal(expected)
    assert cost(fares, leg("1"), leg("2", minute=40)) == cost(fares, leg("2"), leg("1", minute=20)) == 7


def test_free_transfers_run_out_by_count_and_by_time_from_the_first_leg(table):
    fares = table(**TWO_NETWORKS, fare_transfer_rules=f"{TRANSFERS}b,b,0,,2,3600,1\n")
    assert [cost(fares, *(leg("1", minute=10 * n) for n in range(count))) for count in (1, 3, 4)] == [2, 2, 4]
    assert cost(fares, leg("1"), leg("1", minute=40), leg("1", minute=80)) == 4


def test_broken_transfer_rules_leave_only_single_rides_priced(table):
    fares = table(**TWO_NETWORKS, fare_transfer_rules=f"{TRANSFERS}b,r,free\n")
    assert (cost(fares, leg("1")), cost(fares, leg("1"), leg("2", minute=20))) == (2, None)


def test_joined_legs_are_priced_as_one(table):
    fares = table(**TWO_NETWORKS, fare_leg_join_rules="from_network_id,to_network_id\nrail,rail\n")
    assert [cost(fares, leg(route), leg(route, minute=20)) for route in "21"] == [5, 4]


@pytest.mark.parametrize(("column", "far"), [("", 4), (",rule_priority", 1)])
def test_a_blank_area_means_all_others_unless_rules_are_ranked(table, column, far):
    fares = table(
        areas="area_id\nouter\n",
        stop_areas="area_id,stop_id\nouter,D\n",
        fare_products=f"{PRODUCTS}base,1,USD\nlong,4,USD\n",
        fare_leg_rules=f"fare_product_id,to_area_id{column}\nbase,\nlong,outer\n",
    )
    assert [cost(fares, leg("1", stops)) for stops in ("AB", "AD")] == [1, far]


def test_the_peak_outranks_the_usual_fare_in_its_hours(table):
    fares = table(
        timeframes="timeframe_group_id,start_time,end_time,service_id\npeak,7:00:00,9:00:00,daily\n",
        fare_products=f"{PRODUCTS}base,1,USD\npeak,3,USD\n",
        fare_leg_rules="fare_product_id,from_timeframe_group_id,rule_priority\nbase,,\npeak,peak,1\n",
    )
    assert [cost(fares, leg("1", minute=minute)) for minute in (59, 60)] == [3, 1]
    assert fares.depends_on_the_trip(FareLeg("1"))


def test_categories_and_ways_to_pay(table):
    fares = table(
        rider_categories="rider_category_id,rider_category_name,is_default_fare_category\na,Adult,1\ns,Senior,0\n",
        fare_media="fare_media_id,fare_media_name,fare_media_type\ncash,,0\ncard,Go Card,2\n",
        fare_products=f"{PRODUCTS}ride,3,USD,a,cash\nride,2.5,USD,a,card\nride,1,USD,s,card\n",
        fare_leg_rules="fare_product_id\nride\n",
    )
    assert {medium: price.amount for medium, price in fares.price([leg("1")]).items()} == {"cash": 3, "card": 2.5}
    assert cost(fares, leg("1"), category="s") == 1


def test_a_journey_costs_no_more_than_its_legs_and_no_less_than_its_first(table):
    chance = random.Random(0)
    for fares in (
        table(fare_attributes=f"{FARES}f,2,USD,1,3600\ng,3,USD,,7200\n"),
        table(**TWO_NETWORKS, fare_transfer_rules=f"{TRANSFERS}b,b,0,,1,3600,1\nb,r,0,fee\nr,b,0\n"),
    ):
        for _ in range(100):
            minutes = sorted(chance.sample(range(0, 200, 10), chance.randint(1, 5)))
            legs = [leg(chance.choice("12"), minute=minute) for minute in minutes]
            assert cost(fares, legs[0]) <= cost(fares, *legs) <= sum(cost(fares, each) for each in legs)
