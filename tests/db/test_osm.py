"""Importing OpenStreetMap extracts."""

import gzip

import osmium
import pytest
import shapely

from db.errors import DataError
from db.importers.streets import import_osm
from db.landmarks import load_landmarks
from db.streets import load_streets
from db.transactions import reading
from tests.osm_maps import GRID, at, osm_xml, street

WAYS = {"abc": street("Oak Street"), "cfi": street("Elm Street")}


@pytest.fixture
def load(engine, tmp_path):
    def load(content, file="town.osm"):
        (tmp_path / file).write_bytes(content)
        return import_osm(engine, tmp_path / file)

    return load


def walk_m(engine):
    return round(load_streets(engine).route(at(0, 0), at(200, 200), "walk").length_m)


def test_every_form_of_an_extract_gives_one_map(engine, load, tmp_path):
    assert load_streets(engine) is None
    load(osm_xml(WAYS))
    with osmium.SimpleWriter(tmp_path / "packed.osm.pbf") as writer:
        for thing in osmium.FileProcessor(tmp_path / "town.osm"):
            writer.add(thing)
    forms = [
        ("town.osm.pbf", (tmp_path / "packed.osm.pbf").read_bytes()),
        ("town.osm.gz", gzip.compress(osm_xml(WAYS))),
        ("Town.OSM", osm_xml(WAYS, ways_first=True)),
        ("town.osm", osm_xml(WAYS, first_id=-100)),
        ("town.osm", osm_xml(WAYS, first_id=12_000_000_000)),
    ]
    for file, content in forms:
        summary = load(content, file)
        assert (summary.name, summary.ways, summary.cut_ways, walk_m(engine)) == ("town", 2, 0, 400)


def test_a_clipped_way_is_not_joined_across_its_gap(engine, load):
    summary = load(osm_xml(WAYS | {"adxhi": street("Loop Road")}))
    assert (summary.cut_ways, walk_m(engine)) == (1, 400)


def test_neighboring_extracts_join_up(engine, load):
    ways = {"abcfi": street("Oak Street")}
    load(osm_xml(ways, {node: GRID[node] for node in "abc"}), "west.osm")
    whole = osm_xml(ways, {node: GRID[node] for node in "abcfi"})
    load(whole.replace(b'<node lat="0.0000000" lon="30.0000000" id="1" />', b""), "east.osm")
    assert walk_m(engine) == 400


def test_landmarks_and_neighborhoods(engine, load):
    library = {"name": "Main Library", "amenity": "library", "alt_name": "Old Library; Central"}
    building = {"name": "Main Library", "building": "yes", "addr:housenumber": "12", "addr:street": "Oak Street"}
    hill = {"type": "boundary", "place": "neighbourhood", "name": "The Hill"}
    cut_off = {"type": "boundary", "boundary": "administrative", "admin_level": "8", "name": "Next Town"}
    load(
        osm_xml(
            WAYS | {"abeda": building, "adghi": {}},
            node_tags={"e": library, "g": {"name": "In Memory", "amenity": "bench"}, "h": {"amenity": "cafe"}},
            relations=[(hill, [("outer", way) for way in ("abc", "adghi", "cfi")]), (cut_off, [("outer", "abc")])],
        )
    )
    with reading(engine) as connection:
        first, second = load_landmarks(connection)
    assert (first.name, first.category, first.address) == ("Main Library", "library", "12 Oak Street")
    assert (first.aliases, first.source_kind, first.is_district) == (("Old Library", "Central"), "streets", False)
    assert (second.name, second.is_district) == ("The Hill", True)
    assert shapely.contains_xy(shapely.from_wkt(second.outline), *at(190, 10)[::-1])


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("town.osm", b"", "Cannot read town.osm"),
        ("town.osm", osm_xml(WAYS)[:-20], "Cannot read town.osm"),
        ("town.osm", osm_xml(WAYS).replace(b'lat="0.0000000"', b'lat="north"'), "Cannot read town.osm"),
        ("town.osm.pbf", b"<html>Not found</html>", "Cannot read town.osm.pbf"),
        ("town.osm", osm_xml(WAYS, {}), "Their nodes are missing"),
        ("town.osm", osm_xml({}), "no streets"),
        ("town.shp", b"", "must end in .osm or .pbf"),
    ],
    ids=["empty", "cut short", "bad position", "web page", "no nodes", "no ways", "other format"],
)
def test_a_bad_file_is_explained_and_loses_nothing(engine, load, file, content, message):
    load(osm_xml(WAYS))
    with pytest.raises(DataError, match=message):
        load(content, file)
    assert walk_m(engine) == 400


def test_a_real_extract(engine, real_data):
    import_osm(engine, real_data / "streets/osm/kendall.osm")
    streets = load_streets(engine)
    corners = {corner[:2]: corner[2:] for corner in streets.corners()}
    route = streets.route(corners["Amherst Street", "Wadsworth Street"], corners["Ames Street", "Main Street"], "drive")
    assert route.stretches[-1].name == "Main Street"
    assert 450 < route.length_m < 600
