"""What a feed holds besides its timetable. None of it may keep the timetable out."""

import json
from decimal import Decimal

import pytest

from db.flex import Booking, flex_trips_on
from db.tariffs import load_tariff
from db.timetable import runs_on
from db.transit import load_shape
from tests.feeds import FLEX, MONDAY, feed

RIDE = ["1/a A 08:00 C 08:20"]
FARES = "fare_id,price,currency_type,transfers\n"
SHAPES = "shape_id,shape_pt_sequence,shape_pt_lat,shape_pt_lon\n"
SHAPED = "trip_id,route_id,service_id,shape_id\n1/a,1,daily,s\n"


def read(town, query, *arguments):
    with town.engine.connect() as connection:
        return query(connection, *arguments)


def tariff(town):
    return read(town, load_tariff, *town.network.feeds)


def test_runs_keep_their_block_and_access(town):
    files = feed({"1/a": "A 8:00, B 8:10", "1/b": "B 8:10, C 8:20"})
    files["trips.txt"] = (
        "trip_id,route_id,service_id,block_id,wheelchair_accessible,bikes_allowed\n1/a,1,daily,x,1,2\n1/b,1,daily,,0,?\n"
    )
    runs = read(town.load(files), runs_on, MONDAY, town.network.patterns)
    assert (runs.block_id, runs.wheelchair, runs.bikes) == (("x", None), (True, None), (False, None))


def test_a_platform_takes_its_stations_access_unless_it_has_its_own(town):
    stops = "stop_id,stop_name,stop_lat,stop_lon,location_type,parent_station,wheelchair_boarding\n"
    town.load(feed(stops=stops + "S,S,40,-80,1,,1\nA,A,40,-80,,S,0\nB,B,40,-80,,S,2\nC,C,41,-80,,,\n"))
    access = {stop.source_id: stop.wheelchair for stop in town.network.stops.values()}
    assert access == {"S": True, "A": True, "B": False, "C": None}


@pytest.mark.parametrize(("kind", "stays"), [(4, True), (5, False)])
def test_in_seat_transfers(town, kind, stays):
    transfers = f"from_trip_id,to_trip_id,transfer_type\n1/a,2/a,{kind}\n"
    town.load(feed({"1/a": "A 8:00, B 8:10", "2/a": "B 8:10, C 8:20"}, transfers=transfers))
    assert town.network.in_seat == {(*town.network.feeds, "1/a", "2/a"): stays}
    assert len(town.network.transfers) == stays


def test_a_shape_is_ordered_and_thinned_and_a_bad_point_is_reported(town):
    points = "s,10,40.02,-80.01\ns,1,40,-80\ns,2,40.01,-80\ns,3,north,-80\ns,4,40.02,-80\n"
    town.load(feed(SHAPED, shapes=SHAPES + points))
    assert read(town, load_shape, *town.network.patterns) == [(40, -80), (40.02, -80), (40.02, -80.01)]
    assert "shapes.txt, line 5: shape_pt_lat is not a number" in town.summary.describe(MONDAY)


@pytest.mark.parametrize("price", ["2.50", "2.5", '"2,50"', "$2.50"])
def test_a_price_as_people_write_it(town, price):
    assert tariff(town.load(feed(fare_attributes=f"{FARES}f,{price},usd,\n"))).fares[0].price == Decimal("2.5")


def test_a_fare_whose_row_or_only_rule_is_broken_has_no_price(town):
    fares, rules = f"{FARES}a,two,USD,\nb,1,USD,\nc,3,USD,\n", "fare_id,route_id\nbb,1\nc,1\n"
    town.load(feed(fare_attributes=fares, fare_rules=rules))
    assert [fare.price for fare in tariff(town).fares] == [None, None, 3, None]
    assert "fare_attributes.txt, line 2: price is not an amount" in town.summary.describe(MONDAY)
    assert "fare_rules.txt, line 2: fare_id matches no" in town.summary.describe(MONDAY)


@pytest.mark.parametrize("text", ["what,ever\n1,2\n", b"\x00\xff\x81" * 40])
@pytest.mark.parametrize(
    "name",
    ["shapes", "fare_attributes", "fare_rules", "fare_products", "fare_leg_rules", "timeframes", "booking_rules"],
)
def test_a_broken_file_is_named_and_the_timetable_loads(town, name, text):
    files = feed(fare_leg_rules="fare_product_id\n") | {f"{name}.txt": text}
    files = FLEX | {f"{name}.txt": text} if name == "booking_rules" else files
    assert town.load(files).rides("A", "C") == RIDE
    assert any(note.startswith(name) and note.endswith("The file is left out.") for note in town.summary.notes)


def test_on_demand_trips_keep_their_zone_window_and_booking(town):
    (trip,) = read(town.load(FLEX), flex_trips_on, *town.network.feeds, MONDAY)
    assert [(each.start_s, each.can_board, each.can_alight) for each in trip.windows] == [
        (7 * 3600, True, False),
        (7 * 3600, False, True),
    ]
    assert trip.windows[0].booking == Booking("412-555-0177", minutes_ahead=60)
    assert trip.windows[0].zone.bounds == (-80.1, 40.06, -79.9, 40.11)
    assert "1 on-demand trip" in town.summary.describe(MONDAY)
    assert not town.summary.skipped


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"type":\n', "locations.geojson, line 2: not valid JSON"),
        (json.dumps({"type": "Feature", "id": "north", "geometry": None}), "locations.geojson, feature 1"),
    ],
)
def test_broken_zones_leave_the_timetable(town, text, said):
    assert town.load(FLEX | {"locations.geojson": text}).rides("A", "C") == RIDE
    assert said in town.summary.describe(MONDAY)
    assert read(town, flex_trips_on, *town.network.feeds, MONDAY) == []
