from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from num2words import num2words

from agent.understanding.chart import best_cover
from agent.understanding.when.people import age_pieces, party_pieces
from agent.understanding.when.reader import when_pieces
from agent.understanding.words import words_of

MONDAY = date(2026, 3, 2)


def read(text, zone="America/New_York", today=MONDAY):
    words = words_of(text)
    return [piece.value for piece in best_cover(words, when_pieces(words, [], today, zone)).pieces]


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("in half an hour", 30),
        ("in a half hour", 30),
        ("in 1/2 an hour", 30),
        ("in 3/4 of an hour", 45),
        ("in three quarters of an hour", 45),
        ("in about a quarter of an hour", 15),
        ("in a quarter hour", 15),
        ("in an hour", 60),
        ("in an hour or so", 60),
        ("in an hour and a quarter", 75),
        ("in an hour and three quarters", 105),
        ("in one and a half hours", 90),
        ("in 1 1/2 hours", 90),
        ("in 1.5 hours", 90),
        ("in two hours and a half", 150),
        ("in an hour and twenty five minutes", 85),
        ("in one hour twenty", 80),
        ("in two hours' time", 120),
        ("in a couple hours", 120),
        ("in a few minutes", 5),
        ("in ten or fifteen minutes", 10),
        ("in another twenty minutes", 20),
        ("an hour and a half from now", 90),
    ],
)
def test_delays(text, minutes):
    assert read(text) == [timedelta(minutes=minutes)]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.integers(2, 12), st.integers(2, 59))
def test_hours_and_minutes_add_up(hours, minutes):
    said = f"in {num2words(hours)} hours and {num2words(minutes)} minutes"
    assert read(said) == [timedelta(hours=hours, minutes=minutes)]


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("quarter to 12:00", [705]),
        ("twenty past 3:00", [200]),
        ("sixish", [360]),
        ("at ten, no, eleven", [600, 660]),
        ("at ten, sorry, I mean eleven", [600, 660]),
        ("between five and seven", [300, 420]),
        ("no, eleven", []),
        ("what about eleven", []),
        ("at ten, the eleven", [600]),
    ],
)
def test_a_number_is_a_time_only_with_a_reason(text, minutes):
    assert [clock.minutes for clock in read(text)] == minutes


@pytest.mark.parametrize(
    ("zone", "text", "day"),
    [
        ("America/New_York", "Thanksgiving", "2026-11-26"),
        ("America/Halifax", "Thanksgiving", "2026-10-12"),
        ("US/Pacific", "the day after Thanksgiving", "2026-11-27"),
        ("America/Chicago", "Independence Day", "2026-07-04"),
        ("America/Mexico_City", "Independence Day", "2026-09-16"),
        ("America/New_York", "Presidents' Day", "2027-02-15"),
        ("America/New_York", "MLK Day", "2027-01-18"),
        ("America/New_York", "St. Patrick's Day", "2026-03-17"),
        ("America/Halifax", "Labour Day", "2026-09-07"),
        ("America/Halifax", "Heritage Day", "2027-02-15"),
        ("America/Edmonton", "Heritage Day", "2026-08-03"),
        ("America/Halifax", "Easter", "2026-04-05"),
        ("America/Detroit", "Canada Day", "2026-07-01"),
        ("America/Toronto", "Mother's Day", "2026-05-10"),
        ("Europe/London", "Easter Monday", "2026-04-06"),
        ("", "Christmas Eve", "2026-12-24"),
        ("UTC", "Boxing Day", "2026-12-26"),
    ],
)
def test_holidays_are_those_of_the_zone(zone, text, day):
    assert read(text, zone) == [date.fromisoformat(day)]


@pytest.mark.parametrize("text", ["Victoria", "Columbus", "Independence", "Memorial"])
def test_half_the_name_of_a_holiday_is_no_day(text):
    assert read(text) == read(text, "America/Toronto") == []


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("two adults and a child", 3),
        ("2 adults, 2 kids and an infant", 5),
        ("one adult one child", 2),
        ("me and my wife", 2),
        ("my husband and I", 2),
        ("myself plus three colleagues", 4),
        ("me, my wife and our two kids", 4),
        ("for my wife and son and me", 3),
        ("me and my parents", 3),
        ("me and my five year old", 2),
        ("I'm going with my daughter", 2),
        ("a family of four", 4),
        ("both of us", 2),
        ("the three of us", 3),
        ("book me two adults", 2),
        ("two adults and I want a window", 2),
        ("me and my kids", None),
        ("my wife is on it", None),
        ("show me a person", None),
    ],
)
def test_party_sizes(text, size):
    assert [int(piece.value) for piece in party_pieces(words_of(text))] == ([size] if size else [])


@pytest.mark.parametrize("text", ["I'm eighty two", "I'll be 67", "she is nearly 90", "61 years old", "turning 65"])
def test_an_age_is_an_aside(text):
    assert [(piece.start, piece.end) for piece in age_pieces(words_of(text))] == [(0, len(words_of(text)))]


@pytest.mark.parametrize("text", ["I'm on the 54", "I'll be 20 minutes", "I'm 61 C"])
def test_other_numbers_are_no_age(text):
    assert not list(age_pieces(words_of(text)))
