"""Calls about places that share a name, and about places that the data lacks."""

import pytest

from agent.runtime.conversation import Conversation
from db.importers.gtfs import import_gtfs
from tests.databases import new_engine
from tests.feeds import feed
from tests.systems import MONDAY_MORNING, converse, system_over

STOPS = """stop_id,stop_code,stop_name,stop_lat,stop_lon
a,0067,Post Office,30.00,-40
b,412,Town Hall,30.01,-40
c,,Stadium,30.05,-40
d,,Cattle Market,30.09,-40
e,,Post Office,30.10,-40
f,,Victoria Rd & Elm St,30.02,-40
g,,Victoria Rd & Oak St,30.03,-40
h,801,Reef Rd,30.20,-40
i,802,Reef Rd,30.215,-40
j,803,Reef Rd (Aquarium),30.23,-40
k,,Coral Beach,30.19,-40
l,,SR 525 at Coles Rd,30.30,-40
"""
TRIPS = {"1/a": "a 8:10, b 8:12, f 8:13, g 8:14, c 8:20", "2/a": "e 8:30, d 8:32, c 8:40"}
TRIPS["3/a"] = "l 8:40, j 8:45, i 8:47, h 8:50, k 8:52, c 9:10"


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shire")
    (folder / "feed").mkdir()
    for name, text in feed(TRIPS, stops=STOPS).items():
        (folder / "feed" / name).write_text(text)
    engine = new_engine(url := f"sqlite:///{folder}/shire.db")
    import_gtfs(engine, folder / "feed")
    engine.dispose()
    system = system_over(url, folder)
    yield system
    system.close()


@pytest.mark.parametrize(
    ("turns", "stop"),
    [
        (["bus from the post office to the stadium", "the one near Cattle Market"], "e"),
        (["bus from the post office to the stadium", "the first one"], "a"),
        (["the number 2 bus from the post office to the stadium"], "e"),
        (["bus from stop 67 to the stadium"], "a"),
        (["bus from stop 0067 to the stadium"], "a"),
        (["bus from stop 067 to the stadium"], "a"),
        (["bus from stop 00412 to the stadium"], "b"),
        (["bus to the stadium", "67"], "a"),
        (["bus to the stadium", "0412"], "b"),
        (["bus from 5670 Victoria Road to the stadium", "Oak"], "g"),
        (["bus from the dentist at Victoria and Oak to the stadium"], "g"),
        (["bus from Reef Road to the stadium", "near the aquarium"], "j"),
        (["bus from Reef Road to the stadium", "stop eight oh two"], "i"),
        (["bus from Reef Road to the stadium", "Coral Beach", "yes"], "h"),
        (["bus from Reef Road Coral Beach to the stadium"], "h"),
        (["bus to the stadium", "Reef Road Coral Beach"], "h"),
        (["bus from five twenty five and Coles to the stadium"], "l"),
        (["bus to the stadium", "five twenty five and Coles"], "l"),
        (["bus from highway five twenty five and Coles to the stadium"], "l"),
    ],
)
def test_a_ride_is_given_only_once_the_place_is_settled(system, turns, stop):
    *before, last = converse(system, *turns)[1:]
    assert not any(record.answer for record in before)
    assert last.answer[0]["from_stop_id"] == stop


def test_a_long_street_with_no_corners_gets_a_question_that_can_be_answered(system):
    *_, asked, answered = converse(system, "bus from Reef Road to the stadium", "anywhere")
    assert "Where on Reef Road? Tell me a landmark or the neighborhood, or the stop's number." in asked.reply
    assert answered.answer


def test_an_unknown_name_is_not_the_street_in_it(system):
    record = converse(system, "bus from Town Hall to Victoria General Hospital")[-1]
    assert not record.answer
    assert "Victoria General Hospital" in record.reply


@pytest.mark.parametrize("digits", ["67", "0067", "00067"])
def test_a_stop_code_is_keyed_with_or_without_its_zeros(system, digits):
    conversation = Conversation(system, "test", MONDAY_MORNING)
    conversation.greet()
    conversation.turn(text="bus to the stadium")
    assert conversation.turn(keys=digits).answer[0]["from_stop_id"] == "a"
