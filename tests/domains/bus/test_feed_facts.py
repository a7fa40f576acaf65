"""What a caller hears of fares, on-demand service and vehicles, on feeds other than the sample."""

import pytest
from sqlalchemy import delete

from db.schema import bus
from db.transactions import writing
from tests.feeds import FLEX, Town, feed
from tests.systems import MONDAY_MORNING, converse, system_over

NAMES = ("Market Square", "Union Station", "City Hall", "Old Mill", "Pine Ridge", "Maple Farm")
STOPS = "stop_id,stop_name,stop_lat,stop_lon,zone_id\n" + "".join(
    f"{'ABCDEF'[at]},{name},{40 + at * 0.018},-80,{at}\n" for at, name in enumerate(NAMES)
)
ZONAL = {
    "stops": STOPS,
    "fare_attributes": "fare_id,price,currency_type\nnear,1.50,EUR\nfar,4,EUR\n",
    "fare_rules": "fare_id,origin_id,destination_id\nnear,0,1\nfar,0,2\n",
}


@pytest.fixture
def town(tmp_path):
    url = f"sqlite:///{tmp_path}/bus.db"
    town = Town(tmp_path, url)

    def replies(*texts):
        system = system_over(url, tmp_path / "logs")
        records = converse(system, *texts, now=MONDAY_MORNING)
        system.close()
        return [record.reply for record in records[-len(texts) :]]

    town.replies = replies
    yield town
    town.engine.dispose()


def test_a_fare_by_zones_asks_for_the_trip_and_is_not_guessed(town):
    town.load(feed(**ZONAL))
    general, _, far, near, unknown = town.replies(
        "what's the bus fare",
        "Market Square",
        "City Hall",
        "and to Union Station",
        "fare from Union Station to City Hall",
    )
    assert "from 1.50 euros to 4.00 euros" in general
    assert "4.00 euros" in far
    assert "1.50 euros" in near
    assert "can't work out the fare" in unknown
    assert "euros" not in unknown


def test_a_feed_from_before_fares_were_read_says_that_an_import_adds_them(town):
    assert "import" not in town.load(feed(stops=STOPS)).replies("what's the bus fare")[0]
    with writing(town.engine) as connection:
        connection.execute(delete(bus.tariffs))
    assert "A new import" in town.replies("what's the bus fare")[0]


def test_an_on_demand_service_is_offered_only_for_trips_within_its_zone(town):
    asked, within, beyond = town.load(FLEX | {"stops.txt": STOPS}).replies(
        "is there an on-demand bus", "bus from Pine Ridge to Maple Farm", "bus from Pine Ridge to City Hall"
    )
    for words in ("Dial-a-Ride", "covers that trip", "7 AM to 6 PM", "412-555-0177", "1 hour ahead"):
        assert words in within
    assert "Dial-a-Ride" not in beyond
    assert "412-555-0177" in asked


def test_a_feed_that_is_all_on_demand_answers_with_how_to_book(town):
    files = {name: text.replace("1/a,1,daily\n", "") for name, text in FLEX.items()}
    files["stop_times.txt"] = "".join(row for row in FLEX["stop_times.txt"].splitlines(True) if "1/a" not in row)
    town.load(files | {"stops.txt": STOPS})
    for text in ("bus from Pine Ridge to Maple Farm", "how late do the buses run", "next bus from Pine Ridge"):
        assert "412-555-0177" in town.replies(text)[0]


@pytest.mark.parametrize(("route_type", "vehicle"), [(106, "train"), (900, "tram"), (1200, "ferry")])
def test_a_vehicle_is_called_what_it_is(town, route_type, vehicle):
    town.load(feed(stops=STOPS, routes=f"route_id,route_short_name,route_type\n1,1,{route_type}\n"))
    ride, earlier = town.replies("from Market Square to City Hall", "the one before that")
    assert f"next {vehicle}" in ride
    assert f"no earlier {vehicle}" in earlier


@pytest.mark.parametrize(
    "text",
    [
        "how late does the 54 run",
        "does the 54 run on Sunday",
        "how often does the 54 run",
        "how much is the bus from Kennywood to Oakland",
    ],
)
def test_an_answers_rides_can_be_shown_as_cards(sample_system, text):
    rows = converse(sample_system, text, now=MONDAY_MORNING)[-1].answer
    assert sample_system.domains["bus"].screen().display(rows).cards
