"""Importing lists of places."""

import json

import pytest
import shapely

from db.errors import DataError
from db.importers.places import import_places
from db.landmarks import load_landmarks
from db.transactions import reading

POINT = {"type": "Point", "coordinates": [-79.95, 40.44]}


def geojson(*features, **more):
    features = [{"type": "Feature", "properties": values, "geometry": shape} for values, shape in features]
    return json.dumps({"type": "FeatureCollection", "features": features, **more})


def square(west):
    return shapely.box(west, 40.4, west + 0.01, 40.41).__geo_interface__


@pytest.fixture
def load(engine, tmp_path):
    def load(file, text):
        (tmp_path / file).write_text(text, encoding="utf-8")
        import_places(engine, tmp_path / file)
        with reading(engine) as connection:
            return load_landmarks(connection)

    return load


def test_lists_as_portals_and_spreadsheets_write_them(load):
    point = {"type": "Point", "coordinates": [-79.95, 40.44, 300]}
    tables = [
        "name,lat,lon\nCafé Zoë,40.44,-79.95\n",
        "\ufeffX,Y,SITE_NAME,\r\n-79.95,40.44, Café  Zoë ,\r\n,,,\r\n",
        "Name;Latitude;Longitude\nCafé Zoë;40,44;-79,95\n",
        "Facility Name\tLatitude (deg)\tLong\tOwner Name\nCafé Zoë\t40.44° N\t79.95° W\tAnn\n",
        "Our places, 2026\n\nname;lat;lon\nCafé Zoë;40,44;-79,95\n",
        "sep=;\nname;lat;lon\nCafé Zoë;40.44;-79.95\n",
        "the_geom,title\nPOINT (-79.95 40.44),CAFÉ ZOË\n",
    ]
    for table in tables:
        assert [(it.name, it.lat, it.lon) for it in load("list.csv", table)] == [("Café Zoë", 40.44, -79.95)]
    for field in ("NAME", "PONAME", "hood", "pri_neigh", "NTAName", "name_en"):
        (found,) = load("list.geojson", geojson(({"OBJECTID": 1, "st_name": "Oak", field: "Café Zoë\0"}, point)))
        assert (found.name, found.lat, found.lon, found.outline) == ("Café Zoë", 40.44, -79.95, None)


def test_kind_aliases_and_address(load):
    (found,) = load(
        "a.csv", "name,category,lat,lon,aliases,address\nMercy,Hospitals,40.4,-80,UPMC|The Mercy,1 Pride St"
    )
    assert (found.category, found.aliases, found.address) == ("hospital", ("UPMC", "The Mercy"), "1 Pride St")


def test_the_file_s_name_says_what_its_places_are(load):
    (office,) = load("LANDMARK_PostOffices.geojson", geojson(({"PONAME": "Porter Square"}, POINT)))
    assert (office.name, office.category) == ("Porter Square Post Office", "post_office")
    parts = [({"name": "Hill"}, square(west)) for west in (-80, -79.9)]
    _, hill = load("CDDNeighborhoods.geojson", geojson(*parts, ({"name": " "}, square(-79))))
    assert hill.is_district
    assert shapely.from_wkt(hill.outline).area == pytest.approx(2e-4)


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("a.csv", "name,x,y\nZoo,1341520.5,411230.1\n", "seems projected.*EPSG:4326"),
        ("a.csv", "name,lat,lon\nZoo,-79.95,40.44\n", "line 2: latitude and longitude seem to be swapped"),
        ("a.csv", "name,lat,lon\nZoo,0,0\n", "0, 0"),
        ("a.csv", "name,lat,lon\nZoo,nan,-80\n", "not in decimal degrees"),
        ("a.csv", "name,address\nZoo,1 Oak St\n", "no columns for latitude and longitude"),
        ("a.csv", "park_name,school_name,lat,lon\nA,B,40,-80\n", "could be in park_name or school_name"),
        ("a.geojson", geojson(({"id": 7}, POINT)), "no field seems to hold the names.*It has: id"),
        ("a.geojson", geojson(({"name": "Zoo"}, POINT), crs={"properties": {"name": "EPSG:2272"}}), "EPSG:2272"),
        ("a.geojson", geojson(({"name": "Zoo"}, POINT | {"coordinates": [1.3e6, 4e5]})), "feature 1: .* projected"),
        ("a.geojson", geojson(({"name": "Zoo"}, {"type": "Point"})), "not a valid geometry"),
        ("a.geojson", geojson(({"name": "Zoo"}, None)), "no geometry"),
        ("a.geojson", geojson(), "no features"),
        ("a.geojson", "[1, 2]", "not a GeoJSON FeatureCollection"),
        ("a.geojson", '{"type":', "line 1: not valid JSON"),
        ("a.shp", "", "not a .geojson, .csv or .xlsx file"),
    ],
    ids=range(15),
)
def test_a_bad_file_is_explained_and_loses_nothing(load, file, text, message):
    before = load("a.csv", "name,lat,lon\nAviary,40.45,-80.01\n")
    with pytest.raises(DataError, match=message):
        load(file, text)
    assert load("b.csv", "name,lat,lon\nArena,40.43,-79.98\n")[:1] == before


def test_a_newer_list_replaces_the_old_but_another_towns_does_not(load):
    load("a.csv", "name,lat,lon\nZoo,40.48,-79.92\nArena,40.43,-79.98\nPool,40.44,-79.95\n")
    newer = "name,lat,lon\nZoo,40.481,-79.92\nArena,40.43,-79.98\n"
    assert [(it.name, it.lat) for it in load("b.csv", newer)] == [("Zoo", 40.481), ("Arena", 40.43)]
    with pytest.raises(DataError, match="To keep both, give --add"):
        load("c.csv", newer.replace("40.", "41."))


@pytest.mark.parametrize(
    ("row", "cause"),
    [("Zoo,40.48,79.92", "minus sign"), ("Zoo,-40.48,-79.92", "minus sign"), ("Total,80.88,-159.9", "totals")],
)
def test_a_slip_that_puts_a_place_far_away_is_named(load, row, cause):
    with pytest.raises(DataError, match=f"line 3: .*{cause}"):
        load("a.csv", f"name,lat,lon\nArena,40.43,-79.98\n{row}\nPool,40.45,-79.92\n")


def test_places_may_lie_on_both_sides_of_greenwich(load):
    rows = "Leeds,53.8,-1.55\nBristol,51.45,-2.59\nNorwich,52.63,1.3\nLeicester,52.63,-1.13\nTotal,52.4,-1.5\n"
    assert len(load("a.csv", "name,lat,lon\n" + rows)) == 5
