"""Imported landmarks and neighborhoods as places to catch a bus."""

import pytest
import shapely

from db.importers.places import import_places
from db.landmarks import Landmark
from db.sample import import_bus_sample
from domains.bus.places import Places
from domains.shared.places.stops import destinations, stops_of
from tests.databases import new_engine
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
    places = [place for place in Places(network, landmarks).all if place.is_imported and not place.namesakes]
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


def test_an_imported_place_is_not_hidden_by_a_street(tmp_path):
    stops = stops_at(Ash=0, Oak=4000).replace("Oak Street", "Hillcrest Ave")
    town = Town(tmp_path).load(feed({"1/a": "Ash 8:00, Oak 8:10"}, stops=stops))
    places = Places(town.network, [district("Hillcrest", -100, 100)])
    town.engine.dispose()
    assert [places.find(words)[0].place.kind for words in ("Hillcrest", "Hillcrest Avenue")] == ["area", "street"]
    assert not any(places.holding(stop).is_imported for stop in town.network.stops)


def test_bare_kinds_and_codes_are_no_names(network):
    assert not added(network, spot("Library", 0, "library"), spot("E14", 0))


def test_a_chain_s_name_stands_for_its_shops(network):
    places = Places(network, [spot("Big Market", north_m, "supermarket") for north_m in (0, 4000)])
    assert len(places.find("Big Market")[0].place.namesakes) == 2


def test_all_of_a_large_map_s_names_are_kept(network):
    parks = [spot(f"Pocket Park {number}", 0, "park") for number in range(1000)]
    assert len(added(network, *parks, spot("Glass Museum", 0))) == 1001


def test_a_rider_names_an_imported_place(tmp_path):
    url = f"sqlite:///{tmp_path}/town.db"
    engine = new_engine(url)
    import_bus_sample(engine)
    (tmp_path / "places.csv").write_text("name,lat,lon\nSt. Brendan's Hall,40.4385,-79.9231\n")
    import_places(engine, tmp_path / "places.csv")
    engine.dispose()
    system = system_over(url, tmp_path)
    _, record = converse(system, "next 61C from downtown to Saint Brendan's Hall")
    system.close()
    assert record.answer[0]["to_stop"] == "Forbes and Murray"


def test_the_to_of_a_headsign_is_no_part_of_a_name(network):
    stops = stops_of(network)
    [place] = destinations(stops, [("84 EXPRESS TO GLEN ODILE", int(stops.ids[0]), 5)], [])
    assert place.name == "Glen Odile"
