"""The rides that the sample must offer."""

from datetime import date, timedelta

import pytest

from db.sample import import_bus_sample
from db.transit import load_network
from domains.bus.routing.planner import Planner
from tests.databases import new_engine
from tests.feeds import MONDAY, journeys_on


@pytest.fixture(scope="module")
def sample(new_database):
    engine = new_engine(new_database())
    import_bus_sample(engine)
    network = load_network(engine)
    yield network, Planner(engine, network)
    engine.dispose()


def journeys(sample, origin, destination, day=MONDAY, **options):
    network, planner = sample
    places = {name: area.stops for area in network.areas for name in (area.name, *area.aliases)}
    return journeys_on(planner, places[origin], places[destination], day, **options)


def routes(sample, *question, **options):
    found = journeys(sample, *question, **options)
    return {tuple(sample[0].routes[leg.route].short_name for leg in journey.legs) for journey in found}


@pytest.mark.parametrize(
    ("route", "places"),
    [
        ("61C", ["downtown", "Oakland", "Squirrel Hill", "Homestead", "McKeesport"]),
        ("28X", ["CMU", "downtown", "the airport"]),
    ],
)
def test_direct_rides_go_both_ways(sample, route, places):
    for origin in places:
        for destination in set(places) - {origin}:
            assert (route,) in routes(sample, origin, destination)


def test_some_pairs_need_a_change_or_a_walk(sample):
    assert routes(sample, "McKeesport", "the airport", walk=True) == set()
    assert routes(sample, "McKeesport", "the airport", transfer=True) == {("61C", "28X")}
    assert routes(sample, "Carnegie Mellon", "Highland Park") == set()
    assert ("71B",) in routes(sample, "Carnegie Mellon", "Highland Park", walk=True)


def test_weekends_are_thinner_and_the_sample_never_expires(sample):
    sunday = MONDAY - timedelta(1)
    counts = [len(journeys(sample, "downtown", "McKeesport", day)) for day in (MONDAY, sunday, date(2126, 3, 4))]
    assert counts[0] == counts[2] > counts[1] > 0
    assert routes(sample, "Oakland", "Swissvale") - routes(sample, "Oakland", "Swissvale", sunday) == {("P3",)}
    assert journeys(sample, "downtown", "McKeesport")[-1].departs.date() == MONDAY + timedelta(1)


def test_every_stop_is_served_and_no_name_means_two_places(sample):
    network, _ = sample
    assert {stop for pattern in network.patterns.values() for stop in pattern.stops} == network.stops.keys()
    names = [name.lower() for area in network.areas for name in (area.name, *area.aliases)]
    assert len(names) == len(set(names))
