"""What phrases resolve to, in a made-up city."""

import random

import pytest

from db.landmarks import Landmark
from db.transit import Stop
from domains.shared.places.channel import SPOKEN
from domains.shared.places.geocoder import Geocoder
from domains.shared.places.stop_names import habits_of, read_stop_name
from domains.shared.places.stops import Stops
from domains.shared.places.survey import survey

# Metres north and east of a point at sea, where GeoNames has no towns.
STOPS = [
    ("ALDER AVE + 1ST ST", 0, 0),
    ("ALDER AVE + QUINCE", 0, 400),
    ("ALDER AVE + S 18TH ST", 0, 1200),
    ("ALDER AVE + #2140", 0, 2000),
    ("ALDER AVE + MARLOW RD", 0, 5000),
    ("ALDER AVE + TEAL ST", 0, 5700),
    ("BIRCH ST + LUPINE ST", 200, 420),
    ("FERNLEY AVE + QUINCE", 3000, 0),
    ("FERNLEY AVE + TEAL ST", 3000, 900),
    ("FERNLEY STATION BAY 1", 6000, 0),
    ("FERNLEY STATION BAY 2", 6010, 0),
    ("SAINT CLAIR HOSPITAL", 1500, 0),
    ("HARBORTON INTERNATIONAL AIRPORT", 9000, 9000),
    ("MOUNT SAINT ODILE UNIVERSITY", 4000, 4000),
    ("LARKSPUR/RIDGEWAY STATION", 7000, 3000),
    ("POST OFFICE", 6200, 0),
    ("POST OFFICE", 0, 5300),
]
TOWNS = [("Fernley", 6100, 0), ("Wexcombe", 0, 5300)]


def point(north_m, east_m):
    return 30 + north_m / 111_195, -40 + east_m / 96_297


def stops_of(rows, departures=10):
    stops = {
        id: Stop(id, 1, str(id), None, name, None, *point(*where), None, False, "UTC")
        for id, (name, *where) in enumerate(rows)
    }
    return Stops(stops, dict.fromkeys(stops, departures))


@pytest.fixture(scope="module")
def city():
    towns = [Landmark(name, (), "town", *point(*where), source_kind="places") for name, *where in TOWNS]
    return Geocoder(*survey(stops_of(STOPS), towns))


@pytest.mark.parametrize(
    ("phrase", "name"),
    [
        ("quince and alder", "Alder and Quince"),
        ("alder quince", "Alder and Quince"),
        ("Alder Avenue at Quince Street", "Alder and Quince"),
        ("south eighteenth and alder", "Alder and 18th"),
        ("2140 Alder Avenue", "Alder Avenue at number 2140"),
        ("Fernley", "Fernley"),
        ("Fernley Avenue", "Fernley Avenue"),
        ("Fernley station", "Fernley Station"),
        ("Fernley bus station", "Fernley Station"),
        ("the station in Fernley", "Fernley Station"),
        ("Fernley Fernley", "Fernley"),
        ("the airport", "Harborton International Airport"),
        ("Harborton airport", "Harborton International Airport"),
        ("M S O U", "Mount Saint Odile University"),
        ("Ridgeway station", "Larkspur Ridgeway Station"),
        ("Wexcombe, Alder and Marlow", "Alder and Marlow"),
        ("Alder and Marlow in Wexcombe", "Alder and Marlow"),
        ("the post office in Wexcombe", "Post Office in Wexcombe"),
        ("Fernley post office", "Post Office in Fernley"),
        ("Wexcombe Alder Avenue", "Alder Avenue in Wexcombe"),
        ("Alder and Lupine", "Alder Avenue and Lupine Street"),
        ("5670 Alder Avenue", "5670 Alder Avenue"),
    ],
)
def test_a_phrase_is_one_place(city, phrase, name):
    best = city.find(phrase)[0]
    assert (best.place.name, best.p > 0.9, best.is_sure) == (name, True, True)
    assert city[name].stops == best.place.stops


@pytest.mark.parametrize(
    "phrase", ["Saint John's Hospital", "Alder and 19th", "Alder and Marlow in Fernley", "1800 Argyle Street"]
)
def test_what_the_data_lacks_is_not_guessed(city, phrase):
    assert not [match for match in city.find(phrase) if match.is_sure]


@pytest.mark.parametrize(
    ("written", "phrase"),
    [
        ("SR 20 at Haga Rd", "highway twenty and Haga"),
        ("SR 20 at Haga Rd", "Haga Road and state route twenty"),
        ("Hwy 20 & Haga Rd", "S R twenty at Haga"),
        ("US 30 & Haga Rd", "highway thirty and Haga"),
        ("SR 525 at Haga Rd", "five twenty five and Haga"),
        ("US Hwy 101 & Haga Rd", "one oh one and Haga"),
        ("Haga Ave & W 106 St", "Haga and one oh sixth"),
        ("Haga Ave & W 101 St", "West one oh first Street and Haga"),
        ("Stop 502", "stop five oh two"),
    ],
)
def test_numbers_are_found_as_riders_say_them(written, phrase):
    others = [("SR 21 at Haga Rd", 3000, 0), ("Haga Ave & W 6 St", 6000, 0), ("Stop 501", 9000, 0)]
    places = Geocoder(*survey(stops_of([(written, 0, 0), *others])))
    best = places.find(phrase)[0]
    assert (best.place.stops, best.is_sure) == ({0}, True)
    assert not places.find("five twenty five")


def test_a_stop_named_only_for_its_highway_does_not_stand_for_all_of_it():
    rows = [("SR 20", 0, 0), ("SR 20 at Haga Rd", 3000, 0), ("SR 20 at Teal St", 6000, 0), ("Mill (SR 20)", 9000, 0)]
    assert Geocoder(*survey(stops_of(rows))).find("highway twenty")[0].place.is_long_street


def test_another_hospital_is_no_mishearing(city):
    assert not city.find("Saint Joseph's Hospital", SPOKEN)


def test_an_address_is_only_somewhere_on_its_street(city):
    assert city["5670 Alder Avenue"].is_long_street


def test_a_corner_with_no_stop_is_the_nearest_on_the_busier_street(city):
    assert city["Alder Avenue and Lupine Street"].stops == city["Alder and Quince"].stops


def test_far_namesakes_are_one_question_and_bays_are_none(city):
    offices = city.find("post office")[0].place.namesakes
    assert sorted(office.container for office in offices) == ["Fernley", "Wexcombe"]
    assert (len(city["Fernley Station"].stops), city["Fernley Station"].namesakes) == (2, ())


def test_a_match_gives_its_reasons(city):
    exact, mistyped = (city.find(name)[0].reasons for name in ("Wexcombe", "Wexcmobe"))
    assert exact["sounds wrong"] == 0 > mistyped["sounds wrong"]


def test_places_need_no_timetable():
    library = Landmark("Marlow Public Library", (), "library", *point(0, 0), source_kind="streets")
    assert Geocoder(*survey(landmarks=[library])).find("Marlow library")[0].place.position == point(0, 0)


def test_downtown_is_where_service_is_densest_and_a_headsign_has_no_outliers():
    rows = [(f"Main St & {n}th Ave", 50 * n, 0) for n in range(4, 10)] + [("Far Rd & Elm St", 9000, 0)]
    city = Geocoder(*survey(stops_of(rows), headsigns=[("OUTBOUND-GLEN ODILE", 6, 40), ("To Glen Odile", 0, 2)]))
    assert [city.find(name)[0].place.stops for name in ("downtown", "Glen Odile")] == [set(range(6)), {6}]


def test_towns_come_from_geonames():
    stops = {0: Stop(0, 1, "0", None, "Mill Lane", None, 53.29, -3.06, None, False, "UTC")}
    assert Geocoder(*survey(Stops(stops, {0: 1}))).find("Mill Lane in Neston")[0].place.stops == {0}


def test_a_feed_s_habits_are_learned_from_it():
    towns = ["Ash", "Birch Hill", "Cedar", "Elm Park", "Fir", "Oak", "Yew"]
    assert read_stop_name("Elm Park Railnet", habits_of(f"{town} Railnet" for town in towns)).name == "Elm Park"
    assert read_stop_name("ASH/OAK", habits_of(f"MAIN/{town}" for town in towns)).name == "Ash and Oak"
    village = habits_of(f"House {number}" if number % 2 else f"{number} Farm" for number in range(40))
    assert read_stop_name("Rose & Crown", village).landmarks == ("Rose and Crown",)


def test_every_stop_is_found_by_the_name_that_is_said_for_it():
    rng = random.Random(0)
    streets = [a + b for a in ("Bar", "Ken", "Lis", "Mor", "Sha", "Tal") for b in ("ton", "wick", "ley", "ford")]
    forms = ("{} Ave & {} St", "{} RD + {} FS", "{} St/{} Av", "{} Dr Opposite {} Ln (1234)", "{} Rd | {} Way")
    rows = [(rng.choice(forms).format(*rng.sample(streets, 2)), rng.randrange(9000), 0) for _ in range(150)]
    stops = stops_of(rows)
    city = Geocoder(*survey(stops))
    assert len(set(city.names)) == len(city.all)
    assert all(id in city.find(name.name)[0].place.stops for id, name in stops.names.items())


@pytest.mark.parametrize("phrase", ["Marigold and Justice", "Justice and Marigold"])
def test_a_misheard_cross_street_is_found_though_hundreds_of_streets_sound_nearer(phrase):
    alike = [f"{start}{vowel}ST{end}" for start in "BDGJKPT" for vowel in "AEIOU" for end in ("ESS", "ICE", "OS", "AS")]
    rows = [(f"{name} ST + {name}TON RD", 5000 + 500 * at, 0) for at, name in enumerate(alike)]
    rows += [("MARIGOLD AVE + DUFFUS ST", 0, 0), ("MARIGOLD AVE + WILLOWBROOK ST", 0, 900)]
    found = Geocoder(*survey(stops_of(rows), [])).find(phrase, SPOKEN)
    assert next((match.place.name for match in found if match.place.kind == "corner"), None) == "Marigold and Duffus"


@pytest.mark.parametrize(
    ("phrase", "name"), [("all the rent eel", "Alder and Teal"), ("burton loop in", "Birch and Lupine")]
)
def test_a_corner_is_found_when_its_words_are_heard_with_other_breaks(city, phrase, name):
    best = city.find(phrase, SPOKEN)[0]
    assert (best.place.name, best.is_sure) == (name, True)
