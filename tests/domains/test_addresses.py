"""House numbers, from their files to a caller's ride and walk."""

import gzip
import json
import random

import pytest

from db.addresses import AddressList, house_numbers, load_addresses
from db.errors import DataError
from db.importers.places import import_places
from db.importers.places.addresses import import_addresses
from db.importers.streets import import_osm
from db.transactions import reading
from domains.shared.places.addresses import AddressBook
from tests.feeds import Town, feed, stops_at
from tests.systems import converse, system_over, wayline

HEADER = "LON,LAT,NUMBER,STREET,UNIT,CITY,DISTRICT,REGION,POSTCODE,ID,HASH"
HOUSES = [(100, "WILLOW RD", 0, "Neston"), (140, "WILLOW RD", 200, "Neston"), (900, "WILLOW RD", 3950, "Neston")]


def lat(north_m):
    return round(40 + north_m / 111_195, 7)


def table(houses=HOUSES, lon=-80):
    return "\n".join([HEADER, *(f"{lon},{lat(m)},{n},{street},,{town},,,,," for n, street, m, town in houses)])


def features():
    return [
        {
            "type": "Feature",
            "properties": {"number": str(number), "street": street, "city": town},
            "geometry": {"type": "Point", "coordinates": [-80, lat(north_m)]},
        }
        for number, street, north_m, town in HOUSES
    ]


@pytest.fixture
def town(tmp_path):
    stops = stops_at(Ash=0, Elm=2000, Oak=4000, Yew=6000)
    town = Town(tmp_path, f"sqlite:///{tmp_path}/town.db").load(
        feed({"1/a": "Ash 8:10, Elm 8:15, Oak 8:20, Yew 8:25"}, stops=stops)
    )
    yield town
    town.engine.dispose()


def load(town, path, text):
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    import_addresses(town.engine, path, name="county")
    with reading(town.engine) as connection:
        return [(row.street, row.town, row.houses.tolist()) for row in load_addresses(connection)]


def north_of(number, *houses, street="elm street"):
    known = AddressList()
    for each, north_m in houses:
        known.add(str(each), "Elm St", "", lat(north_m), -80)
    book = AddressBook(known.rows())
    found = book.locate(number, [each for each, _ in book.streets(tuple(street.split()), 0)])
    return [round((place.position[0] - 40) * 111_195, -1) for _, place in found]


@pytest.mark.parametrize(
    ("number", "houses", "north_m"),
    [
        (10, [(10, 50), (20, 90)], [50]),
        (20, [(10, 0), (50, 200)], [50]),
        (60, [(10, 0), (50, 200)], [200]),
        (100, [(10, 0), (50, 200)], []),
        (21, [(10, 0), (50, 200)], []),
        (100, [(10, 0), (190, 3000)], []),
        (200, [(10, 0), (390, 300)], []),
        (20, [(10, 0), (30, 100), (18, 9000), (22, 9020)], [50, 9010]),
    ],
)
def test_a_number_is_placed_only_where_that_is_safe(number, houses, north_m):
    assert north_of(number, *houses) == north_m


def test_another_type_of_street_is_another_street():
    assert north_of(10, (10, 50), street="elm") == [50] and not north_of(10, (10, 50), street="elm avenue")


def test_houses_that_are_left_out_are_found_again():
    chance = random.Random(1)
    for _ in range(30):
        numbers = chance.sample(range(2, 100, 2), 6)
        missing = sorted(numbers)[chance.randrange(1, 5)]
        houses = [(number, 5 * number) for number in numbers if number != missing]
        assert north_of(missing, *houses) == [5 * missing]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [("12A", [12]), ("12 1/2", [12]), ("12-14", [12, 14]), ("3;5", [3, 5]), ("37-11", []), ("4-120", []), ("0", [])],
)
def test_house_numbers(text, numbers):
    assert sorted(house_numbers(text)) == numbers


def test_every_form_of_the_file_gives_the_same(town, tmp_path):
    lines = "\n".join(map(json.dumps, features())) + "\n"
    forms = {
        "excel.csv": table().replace(",", ";").replace(".", ",").replace("\n", "\r\n").encode("utf-16"),
        "lines.geojson": lines,
        "lines.geojson.gz": gzip.compress(lines.encode()),
        "whole.geojson": json.dumps({"type": "FeatureCollection", "features": features()}, indent=1),
    }
    clean = load(town, tmp_path / "clean.csv", table())
    assert len(clean[0][2]) == 3 and all(load(town, tmp_path / name, text) == clean for name, text in forms.items())


@pytest.mark.parametrize("importer", [import_addresses, import_places])
@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["80,40", "80,40.01"], "line 2: .* minus sign"),
        (["-80,40", "-80,40.01", "80,40.02"], "line 4: .* minus sign"),
        (["40,-80", "40.01,-80"], "line 2, 3: .*swapped"),
        (["40,80", "40.01,80"], "line 2: .*swapped"),
        (["-122,45", "-122,45.01"], "line 2: .* feed's area"),
    ],
)
def test_a_misplaced_file_is_refused_and_nothing_is_lost(town, tmp_path, importer, rows, message):
    before = load(town, tmp_path / "county.csv", table())
    lines = (f"{row},{number},Elm St,House {number}" for number, row in enumerate(rows, start=1))
    (path := tmp_path / "county.csv").write_text("\n".join(["lon,lat,number,street,name", *lines]))
    with pytest.raises(DataError, match=message):
        importer(town.engine, path)
    with reading(town.engine) as connection:
        assert [row.houses.tolist() for row in load_addresses(connection)] == [before[0][2]]


def test_a_ride_starts_at_the_stop_nearest_the_house(town, tmp_path):
    twins = [(7, "MILL LN", 10, "Neston"), (7, "MILL LN", 4010, "Chester")]
    load(town, tmp_path / "county.csv", table([*HOUSES, *twins]))
    system = system_over(str(town.engine.url), tmp_path)
    for said, stop in {
        "120 Willow Road": "Ash",
        "one oh four Willow Road": "Ash",
        "nine hundred Willow": "Oak",
        "900 Wilow Road": "Oak",
    }.items():
        assert converse(system, f"next bus from {said} to Yew Street")[-1].answer[0]["from_stop_id"] == stop
    assert converse(system, "next bus from 500 Willow Road to Yew Street")[-1].answer is None
    _, which, ride = converse(system, "next bus from 7 Mill Lane to Yew Street", "in Chester")
    assert "Neston" in which.reply and "Chester" in which.reply and ride.answer[0]["from_stop_id"] == "Oak"


def test_a_walk_joins_a_map_s_house_to_a_timetable_s_stop(town, tmp_path):
    def tags(**given):
        return "".join(f'<tag k="{key.replace("_", ":")}" v="{value}"/>' for key, value in given.items())

    (path := tmp_path / "town.osm").write_text(
        f"""<osm version="0.6"><node id="1" lat="40" lon="-80"/><node id="2" lat="{lat(6000)}" lon="-80"/>
        <node id="3" lat="{lat(1500)}" lon="-80">{tags(addr_housenumber=10, addr_street="Long Road")}</node>
        <node id="4" lat="{lat(1690)}" lon="-80"/><node id="5" lat="{lat(1710)}" lon="-80"/>
        <way id="1"><nd ref="1"/><nd ref="2"/>{tags(highway="residential", name="Long Road")}</way>
        <way id="2"><nd ref="4"/><nd ref="5"/>{tags(addr_housenumber=50, addr_street="Long Road")}</way></osm>"""
    )
    assert import_osm(town.engine, path).addresses == 2
    system = system_over(str(town.engine.url), tmp_path)
    walk = converse(system, "walk from 30 Long Road to Elm Street")[-1]
    assert sum(step["metres"] for step in walk.answer) == pytest.approx(400, abs=5)


def test_the_operator_is_told_what_is_hard_and_why(tmp_path):
    stops = stops_at(Ash=0, Elm=2000, Oak=4000, Yew=6000)
    for old, new in {"Ash Street": "Post Office", "Oak Street": "Post Office", "Yew Street": "Zwirble Mnr"}.items():
        stops = stops.replace(old, new)
    town = Town(tmp_path, f"sqlite:///{tmp_path}/town.db").load(
        feed({"1/a": "Ash 8:10, Elm 8:15, Oak 8:20, Yew 8:25"}, stops=stops)
    )
    load(town, tmp_path / "county.csv", table())
    town.engine.dispose()
    report = wayline("places", "--db", town.engine.url).stdout
    assert "Post Office: Post Office near" in report and '"Mnr" is no word' in report and "zwirble, as in" in report
    why = wayline("places", "120 Willow Road", "the Louvre", "--db", town.engine.url).stdout
    assert "between known houses" in why and "100%  no place that is known" in why
