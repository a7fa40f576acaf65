import json
import random
from itertools import pairwise

import pytest

from agent.dialogue.screen import screen_of
from agent.discourse.state import Message, Topic
from agent.understanding.context import Context
from db.geo import distance_m
from db.rehearsal import first_found, rehearsing
from db.streets import Stretch, load_streets
from domains.directions.atlas import short_name
from domains.directions.steps import steps_of
from domains.shared.places.street_words import as_street, key_of
from tests.systems import MONDAY_MORNING, converse, system_over, wayline


def stretch(name, *metres, kind="residential", is_roundabout=False, others=1):
    """Points are metres east and north."""
    points = tuple((north / 111_195, east / 111_195) for east, north in metres)
    length = sum(distance_m(*a, *b) for a, b in pairwise(points))
    return Stretch(name, kind, is_roundabout, length, length, points, others, others, ())


def turns(*stretches):
    return [(step.turn, step.street) for step, _ in steps_of(stretches)]


@pytest.mark.parametrize(
    ("end", "turn"),
    [
        ((100, 100), "right"),
        ((-100, 100), "left"),
        ((5, 200), "straight"),
        ((60, 200), "slight_right"),
        ((-40, 0), "sharp_left"),
    ],
)
def test_turns(end, turn):
    assert turns(stretch("A", (0, 0), (0, 100)), stretch("B", (0, 100), end)) == [("start", "A"), (turn, "B")]


def test_a_crossing_in_the_middle_of_a_street_is_no_step():
    jog = stretch("", (0, 100), (10, 100), kind="crossing")
    assert turns(stretch("A", (0, 0), (0, 100)), jog, stretch("A", (10, 100), (10, 200))) == [("start", "A")]


def test_a_street_that_turns_is_a_step_only_where_there_is_a_choice():
    onward = stretch("A", (0, 100), (100, 100))
    assert turns(stretch("A", (0, 0), (0, 100), others=0), onward) == [("start", "A")]
    assert steps_of([stretch("A", (0, 0), (0, 100)), onward])[1][0].stays


def test_a_roundabouts_exits_are_counted():
    ring = [(0, 100), (20, 120), (10, 138), (0, 140), (-20, 120)]
    circle = [
        stretch("", a, b, is_roundabout=True, others=others)
        for (a, b), others in zip(pairwise(ring), (1, 0, 1, 1), strict=True)
    ]
    _, (step, _) = steps_of([stretch("A", (0, 0), (0, 100)), *circle, stretch("B", (-20, 120), (-120, 120))])
    assert (step.turn, step.exit, step.street) == ("roundabout", 3, "B")


def check_steps_add_up(system, pairs):
    streets, chance = load_streets(system.engine), random.Random(1)
    ends = [[corner[2:] for corner in chance.sample(streets.corners(), 2)] for _ in range(pairs)]
    routes = [route for pair in ends for mode in ("walk", "drive") if (route := streets.route(*pair, mode))]
    assert len(routes) > pairs
    for route in routes:
        steps = steps_of(route.stretches)
        assert [p for _, points in steps for p in points] == [p for each in route.stretches for p in each.points]
        assert sum(step.metres for step, _ in steps) == pytest.approx(route.length_m, abs=len(steps))
        for step, _ in steps:
            assert "_" not in system.generator.generate([Message("directions.step", {"step": step.model_dump()})])


def test_the_steps_are_the_whole_route(sample_system):
    check_steps_add_up(sample_system, 30)


def test_portland(real_data, tmp_path):
    url = f"sqlite:///{tmp_path}/portland.db"
    assert not wayline(
        "import", "osm", real_data / "streets/osm/portland-central-filtered.osm.pbf", "--db", url
    ).returncode
    system = system_over(url, tmp_path, domains={"directions": {"units": "metric"}})
    check_steps_add_up(system, 25)
    _, drive, which, where = converse(
        system, "drive from 5th and Burnside to Broadway and Main", "where is Naito Parkway", "the southwest one"
    )
    assert (
        drive.answer[-1]["destination"] == "Broadway & Main" and "meters" in drive.reply and "sample" not in drive.reply
    )
    assert which.answer is None and where.answer[0]["name"] == "Southwest Naito Parkway"


@pytest.mark.parametrize(
    ("name", "said", "short"),
    [
        ("SW Broadway", "broadway", "Broadway"),
        ("West Street", "west", "West"),
        ("N St Clair St", "saint clair", "St Clair"),
        ("E Street", "e street", "E Street"),
    ],
)
def test_street_names(name, said, short):
    assert tuple(said.split()) in as_street(key_of(name)).forms and short_name(name) == short


@pytest.mark.parametrize(
    ("before", "text", "domain"),
    [
        ("", "how do I get to the Carnegie Museum", "bus"),
        ("", "bus directions from Oakland to downtown", "bus"),
        ("", "I'm near Forbes and Murray and I need to get to the airport", "bus"),
        ("", "where is the 61C", "bus"),
        ("", "I want to drive to the airport", "directions"),
        ("", "is there a pharmacy near Pitt", "directions"),
        ("next bus", "near the Carnegie Museum", "bus"),
        ("next bus", "I can walk to Forbes and Craig", "bus"),
        ("next bus from Oakland to downtown", "I don't want to walk", "bus"),
        ("next bus from Oakland to downtown", "the way back", "bus"),
        ("next bus from Oakland to downtown", "where is the Carnegie Museum", "directions"),
        ("walk from CMU to Phipps", "how do I get to Oakland", "directions"),
        ("walk from CMU to Phipps", "61C from Oakland to downtown", "bus"),
        ("walking directions", "flights from Boston to Denver", "flights"),
    ],
)
def test_whose_turn_it_is(sample_system, before, text, domain):
    assert converse(sample_system, *filter(None, (before, text)))[-1].domain == domain


def test_other_talk_does_not_load_the_map(tmp_path):
    system = system_over(None, tmp_path)
    turns = converse(system, "next bus near Forbes and Murray", "Homestead", "the one after that")
    domain = system.domains["directions"]
    assert {turn.domain for turn in turns[1:]} == {"bus"} and domain.prime(Context(MONDAY_MORNING, Topic())).vocabulary
    assert domain._loaded is None


def test_a_detour_is_replayed_from_the_log(sample_system, tmp_path):
    text = "drive from Forbes and Craig to Fifth and Craig"
    first = converse(sample_system, text)[1]
    without_feed = system_over(
        None, tmp_path, domains={"directions": {"traffic": [str(tmp_path / "gone")], "timezone": "America/New_York"}}
    )
    with rehearsing(first_found(json.loads(json.dumps(first.queries)))):
        again = converse(without_feed, text)[1]
    assert again.answer == first.answer and "around a closure" in again.reply


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("walk from CMU to Phipps", "Carnegie Mellon University to Phipps Conservatory"),
        ("where is Heinz Hall", "Heinz Hall"),
        ("what's near Pitt", "Cathedral of Learning"),
        ("any roadworks", "Craig Street, both ways"),
    ],
)
def test_answers_are_cards_on_a_map(sample_system, text, title):
    card = screen_of(sample_system.domains["directions"]).display(converse(sample_system, text)[1].answer).cards[0]
    assert card.title == title and all(40.4 < point.lat < 40.5 for point in card.legs[0])


def test_no_run_of_requests_breaks_a_call(sample_system):
    texts = [
        "yes", "no", "next", "back", "more", "all of it", "I'm lost", "the way back", "the second one",
        "how far", "from there", "walk there", "drive", "where is it", "Pitt", "Forbes", "Craig",
        "the Louvre", "nearest cafe", "what's near here", "any roadworks", "on my way", "tomorrow", "on I-70",
        "near Phipps", "to my stop", "I don't know", "scratch that", "17 Murray",
        "next bus from Oakland to downtown", "how much further", "where is Heinz Hall",
    ]  # fmt: skip
    chance = random.Random(2)
    for _ in range(15):
        said = ["walking directions", *chance.choices(texts, k=9)]
        assert all(record.reply for record in converse(sample_system, *said)), said
