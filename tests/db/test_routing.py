"""Routes over small maps, with lengths that can be worked out on paper."""

import random
from itertools import pairwise

import pytest
import shapely

from db.engine import open_database
from db.geo import distance_m
from db.importers.streets import import_osm
from db.streets import load_streets
from tests.databases import new_engine
from tests.osm_maps import GRID, at, osm_xml, street

BLOCKS = {way: street(way) for way in ("ab", "bc", "de", "ef", "gh", "hi", "ad", "dg", "be", "eh", "cf", "fi")}
A, B, C, D, E, F, G, H, _ = (at(*position) for position in GRID.values())


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    engine, path = new_engine(), tmp_path_factory.mktemp("maps") / "town.osm"

    def build(changes=None, base=BLOCKS, **options):
        path.write_bytes(osm_xml(base | (changes or {}), **options))
        import_osm(engine, path)
        return load_streets(engine)

    yield build
    engine.dispose()


def metres(streets, start, end, mode="drive", closed=()):
    route = streets.route(start, end, mode, closed, shortest=True)
    return route and round(route.length_m)


def turn(rule, start, via, end, **tags):
    members = [("from", start), *(("via", each) for each in via.split()), ("to", end)]
    return {"type": "restriction", "restriction": rule, **tags}, members


def line(*positions):
    return shapely.LineString([at(*position)[::-1] for position in positions])


@pytest.mark.parametrize(
    ("tags", "there", "back", "on_foot"),
    [
        ({}, 100, 100, 100),
        ({"oneway": "yes"}, 100, 300, 100),
        ({"oneway": "-1"}, 300, 100, 100),
        ({"oneway": "reversible"}, 300, 300, 100),
        ({"junction": "roundabout"}, 100, 300, 100),
        ({"highway": "motorway"}, 100, 300, 300),
        ({"highway": "motorway", "oneway": "no"}, 100, 100, 300),
        ({"highway": "footway"}, 300, 300, 100),
        ({"highway": "construction"}, 300, 300, 300),
        ({"access": "private"}, 300, 300, 300),
        ({"access": "no", "foot": "yes"}, 300, 300, 100),
        ({"access": "no", "motor_vehicle": "yes"}, 100, 100, 300),
        ({"motor_vehicle": "no", "bus": "yes"}, 300, 300, 100),
        ({"motor_vehicle:backward": "no"}, 100, 300, 100),
        ({"foot": "no"}, 100, 100, 300),
    ],
)
def test_a_way_is_used_as_its_tags_allow(build, tags, there, back, on_foot):
    streets = build({"de": street("de") | tags})
    assert [metres(streets, D, E), metres(streets, E, D), metres(streets, E, D, "walk")] == [there, back, on_foot]


@pytest.mark.parametrize(
    ("tags", "by_car", "on_foot"),
    [
        ({"barrier": "bollard"}, 300, 100),
        ({"barrier": "bollard", "access": "yes"}, 300, 100),
        ({"barrier": "gate"}, 100, 100),
        ({"barrier": "gate", "access": "private"}, 300, 300),
        ({"barrier": "gate", "locked": "yes", "foot": "yes"}, 300, 100),
    ],
)
def test_barriers(build, tags, by_car, on_foot):
    ways = {way: tags for way, tags in BLOCKS.items() if way != "de"} | {"dxe": street()}
    streets = build(base=ways, nodes=GRID | {"x": (50, 100)}, node_tags={"x": tags})
    assert [metres(streets, D, E), metres(streets, D, E, "walk")] == [by_car, on_foot]


def test_a_street_for_local_traffic_is_no_short_cut_but_can_be_reached(build):
    streets = build({"de": street(access="destination")})
    assert metres(streets, at(0, 110), at(110, 100)) == 300
    assert metres(streets, A, at(50, 100)) == 150


@pytest.mark.parametrize(
    ("rule", "straight_on", "left"),
    [
        (turn("no_left_turn", "de", "e", "eh"), 20, 380),
        (turn("only_straight_on", "de", "e", "ef"), 20, 380),
        (turn("only_left_turn", "de", "e", "eh"), 400, 20),
        (turn("no_left_turn", "de", "e", "eh", **{"except": "psv;motorcar"}), 20, 20),
        (turn("no_left_turn", "de", "e", "gh"), 20, 20),
    ],
)
def test_turn_restrictions(build, rule, straight_on, left):
    streets, start = build(relations=[rule]), at(90, 100)
    assert metres(streets, start, at(110, 100)) == straight_on
    assert metres(streets, start, at(100, 110)) == left
    assert metres(streets, start, at(100, 110), "walk") == 20


def test_a_ban_over_several_ways_holds_only_for_those_who_come_that_way(build):
    streets = build(relations=[turn("no_u_turn", "ab", "be", "de")])
    assert metres(streets, at(90, 0), at(90, 100)) == 280
    assert metres(streets, at(110, 0), at(90, 100)) == 120
    assert metres(streets, at(90, 0), at(110, 100)) == 120


def test_ends_in_the_middle_of_a_block(build):
    streets = build({"de": street("de", oneway="yes")})
    assert metres(streets, at(20, 105), at(70, 95)) == 50
    assert metres(streets, at(70, 95), at(20, 105)) == 350
    assert streets.route(D, D, "drive").stretches == ()
    assert streets.route(D, at(5000, 0), "walk") is None


def test_a_stray_path_is_not_snapped_to(build):
    chain = {chr(200 + n): (-100 * (n + 1), 0) for n in range(20)}
    ways = {"xy": street(highway="footway"), **{one + other: street() for one, other in pairwise(["a", *chain])}}
    streets = build(ways, nodes=GRID | chain | {"x": (40, 30), "y": (60, 30)})
    assert metres(streets, at(50, 30), C, "walk") == 150


def test_a_closed_line_is_gone_round_but_may_be_crossed(build):
    streets, works = build(), [line((0, 106), (200, 106))]
    assert metres(streets, D, F, closed=works) == 400
    assert metres(streets, D, E, closed=works) == 300
    assert metres(streets, B, H, closed=works) == 200
    assert metres(streets, at(90, 100), H, closed=works) == 110


def test_closed_points_and_areas(build):
    streets = build()
    assert metres(streets, D, F, closed=[shapely.Point(at(50, 104)[::-1])]) == 400
    assert metres(streets, D, F, closed=[line((50, -50), (50, 250)).buffer(1e-4)]) is None


def test_stretches_say_what_meets_at_their_ends(build):
    route = build({"be": street("be", oneway="yes")}).route(at(50, 100), F, "drive")
    first, last = route.stretches
    assert (first.name, first.kind, first.other_ways, first.exits) == ("de", "residential", 2, 1)
    assert (first.cross_streets, first.points) == (("be", "ef", "eh"), (at(50, 100), E))
    assert (last.name, last.other_ways, round(route.length_m)) == ("ef", 0, 150)


def test_a_sidewalk_takes_the_name_of_its_street(build):
    paths = {"xy": street(highway="footway", footway="sidewalk")}
    paths |= {way: street(highway="footway", footway="crossing") for way in ("ax", "yb")}
    nodes = GRID | {"x": (0, -10), "y": (100, -10)}
    streets = build(paths | {"ab": street("Oak Street", foot="use_sidepath")}, nodes=nodes)
    said = [(stretch.name, stretch.kind) for stretch in streets.route(A, B, "walk").stretches]
    assert said == [("", "crossing"), ("Oak Street", "sidewalk"), ("", "crossing")]


def test_a_walk_keeps_to_one_named_street_rather_than_save_a_few_steps(build):
    nodes = {"a": (0, 0), "b": (100, 30), "c": (200, 0)}
    streets = build(base={"abc": street("Oak Street"), "ac": street(highway="footway")}, nodes=nodes)
    assert {stretch.name for stretch in streets.route(at(0, 0), at(200, 0), "walk").stretches} == {"Oak Street"}


def test_streets_and_corners_by_name_and_position(build):
    streets = build(base={"def": street("Oak Street"), "beh": street("Elm Street"), "fi": street()})
    assert streets.names == ["Elm Street", "Oak Street"]
    assert streets.corners() == [streets.corner_near(*A)] == [("Elm Street", "Oak Street", *E)]
    assert streets.street_near(*at(200, 150)) == "Oak Street"
    assert (streets.point_on("Oak Street"), streets.point_on("Oak Street", G)) == (E, D)
    assert streets.point_on("Ash Street") is streets.street_near(10, 10) is streets.corner_near(10, 10) is None


def test_routes_are_unbroken_and_never_against_a_one_way_street(build):
    chance, found = random.Random(1), 0
    for _ in range(10):
        rules = {way: chance.choice(["yes", "-1", "no", "no"]) for way in BLOCKS}
        streets = build({way: street(way, oneway=rule) for way, rule in rules.items()})
        for _ in range(10):
            start, end = (at(chance.uniform(0, 200), chance.uniform(0, 200)) for _ in range(2))
            route = streets.route(start, end, "drive")
            found, stretches = found + bool(route), route.stretches if route else ()
            assert all(one.points[-1] == other.points[0] for one, other in pairwise(stretches))
            for stretch in stretches:
                first, last = stretch.points
                assert rules[stretch.name] in ("no", "yes" if last > first else "-1")
                assert stretch.length_m == pytest.approx(distance_m(*first, *last), abs=0.05)
    assert found > 80


def test_the_sample_goes_out_on_forbes_and_back_on_fifth():
    engine = open_database(None)
    streets = load_streets(engine)
    engine.dispose()
    downtown, oakland = (40.4406, -80.0026), (40.4443, -79.9534)
    for start, end, name in ((downtown, oakland, "Forbes Avenue"), (oakland, downtown, "Fifth Avenue")):
        assert max(streets.route(start, end, "drive").stretches, key=lambda it: it.length_m).name == name
    assert all(
        streets.route(downtown, it[2:], "drive") and streets.route(it[2:], oakland, "drive") for it in streets.corners()
    )


@pytest.mark.parametrize(
    ("tags", "there_and_back"),
    [
        ({"motor_vehicle:conditional": "no @ (Mo-Fr 07:00-19:00; Sa 09:00-12:00)"}, (500, 500)),
        ({"access:conditional": "yes @ (Su); delivery @ 06:00-11:00"}, (500, 500)),
        ({"oneway:conditional": "yes @ (07:00-09:00)"}, (300, 500)),
        ({"oneway": "yes", "oneway:conditional": "-1 @ (16:00-18:00)"}, (500, 500)),
        ({"vehicle:conditional": "no @ (weight>7.5)"}, (300, 300)),
    ],
)
def test_a_drive_keeps_off_a_street_that_is_closed_at_some_hours(build, tags, there_and_back):
    streets = build({"bc": street("bc", **tags), "cj": street("cj")}, nodes=GRID | {"j": (300, 0)})
    beyond = at(300, 0)
    assert (metres(streets, A, beyond), metres(streets, beyond, A)) == there_and_back
