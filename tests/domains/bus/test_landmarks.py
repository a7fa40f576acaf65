"""Imported landmarks and neighborhoods as places to catch a bus."""

import pytest
import shapely

from db.engine import open_database
from db.importers.places import import_places
from db.landmarks import Landmark
from db.sample import import_bus_sample
from domains.bus.places import Places
from tests.feeds import Town, feed, stops_at
from tests.systems import converse, system_over


@pytest.fixture(scope="module")
def network(tmp_path_factory):
    stops = stops_at(Ash=0, Birch=150, Cedar=450, Elm=2000, Fir=2400, Oak=4000, Yew=6000)
    trip = "Ash 8:00, Birch 8:01, Cedar 8:02, Elm 8:05, Fir 8:06, Oak 8:10, Yew 8:15"
    town = Town(tmp_path_factory.mktemp("town")).load(feed({"1/a": trip}, stops=stops))
    yield town.network
    town.engine.dispose()


def lat(north_m):
    return 40 + north_m / 111_195


def spot(name, north_m, category="museum", source_kind="streets", aliases=()):
    return Landmark(name, aliases, category, lat(north_m), -80, source_kind=source_kind)


def district(name, south_m, north_m):
    outline = shapely.box(-80.01, lat(south_m), -79.99, lat(north_m)).wkt
    return Landmark(name, (), "neighbourhood", lat(south_m), -80, outline=outline, source_kind="places")


def added(network, *landmarks):
    places = [place for place in Places(network, landmarks).all if place.is_imported]
    return {place.name: " ".join(sorted(network.stops[stop].source_id for stop in place.stops)) for place in places}


def test_a_landmark_is_its_nearest_stops_and_a_neighborhood_those_inside(network):
    landmarks = (
        spot("Glass Museum", 10),
        spot("Rail Museum", 4400),
        spot("Far Museum", 5000),
        district("Hill", 400, 2100),
    )
    assert added(network, *landmarks) == {"Glass Museum": "Ash Birch", "Rail Museum": "Oak", "Hill": "Cedar Elm"}


def test_the_halves_of_a_neighborhood_are_also_one(network):
    found = added(network, district("Fox Hill North", 2200, 2500), district("Fox Hill South", 1900, 2200))
    assert found == {"Fox Hill North": "Fir", "Fox Hill South": "Elm", "Fox Hill": "Elm Fir"}


def test_the_feed_s_own_names_win(network):
    places = Places(network, [district("Uptown", -100, 100), spot("Glass Museum", 0, aliases=("Oak St", "the Glass"))])
    assert (places["Uptown"].stops, places["Uptown"].is_imported) == (Places(network)["Uptown"].stops, False)
    assert places["Glass Museum"].forms == {("glass", "museum"), ("glass",)}
    assert not any(places.holding(stop).is_imported for stop in network.stops)


def test_shops_chains_and_bare_kinds_are_left_out_unless_listed(network):
    chain = [spot("Big Market", north_m, "supermarket") for north_m in (0, 4000)]
    assert not added(network, *chain, spot("Corner Cafe", 0, "cafe"), spot("Library", 0, "library"), spot("E14", 0))
    assert added(network, spot("Corner Cafe", 4000, "cafe", "places")) == {"Corner Cafe": "Oak"}


def test_a_map_adds_a_bounded_number_of_names_and_the_best_known_first(network):
    parks = [spot(f"Pocket Park {number}", 0, "park") for number in range(1000)]
    found = added(network, *parks, spot("Glass Museum", 0))
    assert (len(found), "Glass Museum" in found) == (300, True)


def test_a_rider_names_an_imported_place(tmp_path):
    url = f"sqlite:///{tmp_path}/town.db"
    engine = open_database(url, create=True)
    import_bus_sample(engine)
    (tmp_path / "places.csv").write_text("name,lat,lon\nSt. Brendan's Hall,40.4385,-79.9231\n")
    import_places(engine, tmp_path / "places.csv")
    engine.dispose()
    system = system_over(url, tmp_path)
    _, record = converse(system, "next 61C from downtown to Saint Brendan's Hall")
    system.close()
    assert record.answer[0]["to_stop"] == "Forbes and Murray"
