import pytest

from agent.discourse.state import Message
from domains.shared.places.stop_names import Habits, read_stop_name


@pytest.mark.parametrize(
    ("written", "spoken", "heading", "landmarks"),
    [
        ("FORBES AVE AT MURRAY AVE FS", "Forbes and Murray", "", ()),
        ("4TH NB & SANTA MONICA NS (Downtown Sta)", "4th and Santa Monica", "northbound", ("Downtown Station",)),
        ("St Johns Rd Before Dr Martin Dr (6176)", "Saint Johns and Doctor Martin", "", ()),
        ("W CARSON ST + MC KEAN ST", "Carson and McKean", "", ()),
        ("Main St & Main Ave", "Main Street and Main Avenue", "", ()),
        ("Loridan Dr C48", "Loridan Drive", "", ()),
        ("N St Clair St", "North Saint Clair Street", "", ()),
        ("Bridge Term Bay 2 (7602)", "Bridge Terminal, bay 2", "", ("Bridge Terminal",)),
        ("Elm St Opposite Mercy Hosp", "Elm Street at Mercy Hospital", "", ("Mercy Hospital",)),
        ("Lakeside Park & Ride", "Lakeside Park and Ride", "", ("Lakeside Park and Ride",)),
        ("Town Hall: Elm St at 9th Ave", "Elm and 9th", "", ("Town Hall",)),
        ("8 AV/W 14 ST", "8th Avenue and West 14th Street", "", ()),
        ("Elm St | Oak Ave", "Elm and Oak", "", ()),
        ("Elm St - Oak Ave", "Elm and Oak", "", ()),
        ("MAIN NB & BAY NS", "Main and Bay", "northbound", ()),
        ("Mill Street Stop HH (Stop HH)", "Mill Street, stop HH", "", ()),
        ("Upton, o/s Red Lion", "Upton, Red Lion", "", ("Upton", "Red Lion", "Upton, Red Lion")),
    ],
)
def test_stops_are_said_as_riders_say_them(written, spoken, heading, landmarks):
    name = read_stop_name(written)
    assert (name.spoken, name.heading, name.landmarks) == (spoken, heading, landmarks)


@pytest.mark.parametrize("written", ["()", "&", "NB", "12345", "at", "Bay 1", "- : -", "東京駅"])
def test_any_name_can_be_said(written):
    assert read_stop_name(written).spoken.strip()


@pytest.mark.parametrize(("name", "spoken"), [("LA GRANGE", "La Grange"), ("DOWNTOWN LA", "Downtown LA")])
def test_an_article_is_not_read_as_initials(name, spoken):
    assert read_stop_name(name, Habits({"LA"})).spoken == spoken


def test_a_walk_takes_the_article_that_its_number_does(sample_system):
    walks = [sample_system.generator.generate([Message("bus.walk", {"minutes": n})]) for n in (5, 8, 11, 12)]
    assert [walk.split()[0] for walk in walks] == ["a", "an", "an", "a"]
