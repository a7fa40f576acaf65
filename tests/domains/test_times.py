"""Deadlines, routines and returns, as the domains take them. It is 8 on a Monday morning."""

from datetime import datetime

import pytest

from tests.domains.test_everyday_wordings import slots
from tests.systems import converse

RIDE = {"origin": "Kennywood", "destination": "Homestead"}
TOMORROW = {"date": "2026-03-03"}


def bus(system, words):
    return slots(system, "bus", f"from Kennywood to Homestead, {words}")


@pytest.mark.parametrize(
    ("words", "time"),
    [
        ("my appointment is at ten", "10:00"),
        ("my appointment's at ten", "10:00"),
        ("my doctor's appointment is for 2:15", "14:15"),
        ("my first class starts at nine", "09:00"),
        ("class is at nine", "09:00"),
        ("work starts at 9:30", "09:30"),
        ("the game kicks off at one", "13:00"),
        ("the concert doesn't start until 7 pm", "19:00"),
        ("doors open at six", "18:00"),
        ("the pharmacy closes at five", "17:00"),
        ("it starts at eleven", "11:00"),
        ("the funeral is at 11", "11:00"),
        ("church service begins at ten", "10:00"),
        ("my train leaves at four", "16:00"),
        ("I have a job interview at three", "15:00"),
        ("I've got dialysis at noon", "12:00"),
        ("I have an appointment with my lawyer at two", "14:00"),
        ("I have a 10:30 appointment", "10:30"),
        ("I've got a two o'clock", "14:00"),
        ("for a nine o'clock class", "09:00"),
        ("for my 3 pm shift", "15:00"),
        ("for a meeting at two", "14:00"),
        ("for a movie that starts at seven", "19:00"),
        ("for the parade at eleven", "11:00"),
        ("for work at nine", "09:00"),
        ("I start work at nine", "09:00"),
        ("I start at nine", "09:00"),
        ("I have to clock in at three", "15:00"),
        ("I'm due in court at ten", "10:00"),
        ("I'm meeting a friend at noon", "12:00"),
        ("I'm seeing the dentist at 4", "16:00"),
        ("I need to pick up my kids at three", "15:00"),
        ("my exam is at ten, no, eleven", "11:00"),
        ("the bell rings at 8:45", "08:45"),
        ("the curtain goes up at 7:30 pm", "19:30"),
        ("the doctor is seeing me at eleven", "11:00"),
        ("my boss wants me there at ten", "10:00"),
        ("they're expecting me at four", "16:00"),
        ("I have to give a talk at three", "15:00"),
        ("I'm taking an exam at two", "14:00"),
        ("we have a dinner reservation at seven pm", "19:00"),
        ("for my 11 o'clock", "11:00"),
        ("before the store closes at six", "18:00"),
        ("the meeting is from two to three", "14:00"),
        ("my appointment is at 2 and I need to be there fifteen minutes early", "13:45"),
        ("half an hour before my class at three", "14:30"),
        ("before lunch", "12:00"),
        ("in time for dinner", "18:00"),
    ],
)
def test_an_event_is_a_deadline(sample_system, words, time):
    assert bus(sample_system, words) == RIDE | {"time": time, "timing": "arrive"}


@pytest.mark.parametrize(
    ("words", "time"),
    [
        ("I get off work at five", "17:00"),
        ("I get off at five", "17:00"),
        ("I don't get off until six", "18:00"),
        ("my class finishes at three", "15:00"),
        ("school lets out at 2:45", "14:45"),
        ("the movie is over at 9 pm", "21:00"),
        ("my shift ends at 11 pm", "23:00"),
        ("I'm done at four", "16:00"),
        ("I finish work at half past five", "17:30"),
        ("I work until five", "17:00"),
        ("I'm in class till two", "14:00"),
        ("my train gets in at four", "16:00"),
        ("my class is at ten so I want to leave at nine", "09:00"),
        ("leaving at nine, my class is at ten", "09:00"),
        ("I need a bus at two", "14:00"),
        ("I'm looking for a ride at two", "14:00"),
        ("do you have a bus at two", "14:00"),
        ("I want to start at nine", "09:00"),
        ("at ten, no, eleven", "11:00"),
        ("my son needs a ride at three", "15:00"),
        ("my wife is travelling at three", "15:00"),
        ("my mother wants to leave at three", "15:00"),
        ("I'm leaving my house at three", "15:00"),
        ("after my class ends at three", "15:00"),
        ("at the end of the day", "17:00"),
        ("after lunch", "13:00"),
        ("after work", "17:00"),
        ("after school", "15:00"),
        ("when I get off work", "17:00"),
        ("around dinner time", "18:00"),
        ("at nine, after supper", "21:00"),
        ("late afternoon", "16:00"),
        ("mid morning", "now"),
        ("I'm eighty two, at ten", "10:00"),
        ("for two adults and a child at ten", "10:00"),
    ],
)
def test_other_times_are_of_leaving(sample_system, words, time):
    assert {"timing": "depart"} | bus(sample_system, words) == RIDE | {"time": time, "timing": "depart"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I have a hearing in Homestead at ten tomorrow, from Kennywood", {"time": "10:00", "timing": "arrive"}),
        ("my lesson in Homestead is tomorrow at 3, I'm at Kennywood", {"time": "15:00", "timing": "arrive"}),
        ("I get off work at Kennywood at five tomorrow, to Homestead", {"time": "17:00", "timing": "depart"}),
        ("Kennywood to Homestead first thing tomorrow", {"time": "06:00", "timing": "depart"}),
        ("Kennywood to Homestead first thing tomorrow morning", {"time": "06:00", "timing": "depart"}),
        ("Kennywood to Homestead tomorrow at nine and back at five", {"time": "09:00", "timing": "depart"}),
    ],
)
def test_whole_requests(sample_system, text, expected):
    assert {"timing": "depart"} | slots(sample_system, "bus", text) == RIDE | TOMORROW | expected


@pytest.mark.parametrize("text", ["I'm fifty four", "I'll be 54", "I am 61 years old", "me and my wife"])
def test_people_are_no_route(sample_system, text):
    assert slots(sample_system, "bus", text) == {}


@pytest.mark.parametrize(
    ("out", "back", "hour"),
    [
        ("at 5:30 PM", "coming back at nine", "2026-03-02T21"),
        ("at 2 pm", "and back two hours later", "2026-03-02T16"),
        ("tomorrow at 2 pm", "I need to be back by seven", "2026-03-03T18"),
        ("at 2 pm", "what about going home at seven", "2026-03-02T19"),
        ("at 5:30 PM", "and back at 9 am", "2026-03-03T09"),
        ("tomorrow at 9 am", "the way back at nine", "2026-03-03T21"),
        ("tomorrow at 9 am", "and home again at eleven", "2026-03-03T11"),
        ("tomorrow at 9 am", "then home after work", "2026-03-03T17"),
        ("tomorrow at 7 am", "and back in the evening", "2026-03-03T18"),
        ("tomorrow, my shift starts at nine", "and back, I finish at four", "2026-03-03T16"),
    ],
)
def test_the_way_back_comes_after_the_ride_out(sample_system, out, back, hour):
    home = converse(sample_system, f"from Kennywood to Homestead {out}", back)[-1].answer[0]
    assert home["departs"].startswith(hour)
    assert "Kennywood" in home["to_stop"]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("for a meeting at two", {"arrive": "by 14:00"}),
        ("the wedding is at four in the afternoon", {"arrive": "by 16:00"}),
        ("I have a 9 am interview", {"arrive": "by 09:00"}),
        ("for a dinner at seven in the evening", {"arrive": "by 19:00"}),
        ("my conference ends at three", {"depart": "after 15:00"}),
        ("I get off work at five", {"depart": "after 17:00"}),
        ("tomorrow, for a meeting on Wednesday at nine", TOMORROW),
        ("for a flight at two", {"depart": "at 14:00"}),
        ("for the 2 pm flight", {"depart": "at 14:00"}),
        ("that leaves at two", {"depart": "at 14:00"}),
        ("after work", {"depart": "after 17:00"}),
        ("after dinner, at eight", {"depart": "at 20:00"}),
        ("first thing tomorrow morning", TOMORROW | {"depart": "early morning"}),
        ("this weekend", {"date": "2026-03-07|2026-03-08"}),
        ("on Memorial Day", {"date": "2026-05-25"}),
        ("I have to give a talk at 3 pm", {"arrive": "by 15:00"}),
        ("at 10 am, coming back at nine", {"depart": "at 10:00", "return_depart": "at 21:00"}),
        ("with dinner", {"meal": "dinner"}),
        ("for my wife and me and our son", {"passengers": "3"}),
        ("for three first class passengers", {"passengers": "3", "cabin": "first"}),
    ],
)
def test_flights(sample_system, words, expected):
    said = slots(sample_system, "flights", f"flights from Boston to Denver {words}")
    assert said == {"origin": "Boston", "destination": "Denver"} | expected


@pytest.mark.parametrize(
    ("domain", "text", "time"),
    [
        ("weather", "will it rain after work", "17:00"),
        ("weather", "the weather first thing tomorrow", "morning"),
        ("weather", "how cold is it in an hour and a quarter", "+75"),
        ("status", "is the flight to Denver around dinner time delayed", "18:00"),
        ("status", "is the late afternoon flight to Denver on time", "afternoon"),
    ],
)
def test_other_domains_read_the_same_words(sample_system, domain, text, time):
    assert slots(sample_system, domain, text)["time"] == time


def test_an_event_may_be_counted_from_now(sample_system):
    said = bus(sample_system, "my appointment is in an hour")
    assert (said["time"], said["timing"]) == ("09:00", "arrive")


@pytest.mark.parametrize("text", ["bus from Kennywood to Homestead", "flights from Boston to Denver", "Boston weather"])
def test_just_after_midnight_tomorrow_is_said_by_its_weekday(sample_system, text):
    reply = converse(sample_system, f"{text} tomorrow morning", now=datetime(2026, 3, 3, 0, 20))[-1].reply
    assert "Wednesday" in reply and "tomorrow" not in reply
