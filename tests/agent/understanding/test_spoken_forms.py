from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from num2words import num2words

from agent.understanding.chart import Piece, best_cover
from agent.understanding.gazetteer import Gazetteer
from agent.understanding.grammar import expand
from agent.understanding.when.clock_times import time_pieces
from agent.understanding.when.dates import date_pieces
from agent.understanding.words import words_of

MONDAY = date(2026, 3, 2)


def whole(pieces, words):
    (piece,) = [piece for piece in pieces if (piece.start, piece.end) == (0, len(words))]
    return piece


@pytest.mark.parametrize(
    "spellings",
    [
        ("Sixty-one C", "61C", "61 c."),
        ("5:30 P.M.", "5.30pm", "5:30 p m"),
        ("Café & 1st", "cafe and first"),
        ("I’m at I.W.K.", "im at IWK"),
    ],
)
def test_spellings_of_the_same_words_agree(spellings):
    assert len(set(map(words_of, spellings))) == 1


@pytest.mark.parametrize(
    ("text", "clock", "either_half"),
    [
        ("half past five", "05:30", True),
        ("a quarter to one", "00:45", True),
        ("ten to twelve pm", "11:50", False),
        ("seven oh five p m", "19:05", False),
        ("twelve thirty am", "00:30", False),
        ("twelve noon", "12:00", False),
        ("midnight", "00:00", False),
        ("17:45", "17:45", False),
        ("815am", "08:15", False),
        ("nine o'clock", "09:00", True),
    ],
)
def test_clock_times(text, clock, either_half):
    time = whole(time_pieces(words_of(text)), words_of(text)).value
    assert ("{:02}:{:02}".format(*divmod(time.minutes, 60)), time.either_half) == (clock, either_half)


@settings(derandomize=True)
@given(st.integers(1, 12), st.integers(1, 59), st.sampled_from(["am", "pm"]))
def test_any_time_said_in_words_is_read_back(hour, minute, half):
    words = words_of(f"{num2words(hour)} {'oh ' * (minute < 10)}{num2words(minute)} {half}")
    assert whole(time_pieces(words), words).value.minutes == (hour % 12 + 12 * (half == "pm")) * 60 + minute


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("the day after tomorrow", "2026-03-04"),
        ("Monday", "2026-03-02"),
        ("next Monday", "2026-03-09"),
        ("Friday next week", "2026-03-13"),
        ("the twenty first of March", "2026-03-21"),
        ("January 5th", "2027-01-05"),
        ("on the 1st", "2026-04-01"),
        ("2026-12-25", "2026-12-25"),
    ],
)
def test_dates(text, day):
    assert whole(date_pieces(words_of(text), MONDAY), words_of(text)).value.isoformat() == day


def test_an_impossible_date_is_marked():
    assert whole(date_pieces(words_of("April 31"), MONDAY), words_of("April 31")).label == "bad_date"


def test_templates_expand():
    assert sorted(expand("[the] (next|last [night]) bus")) == [
        "last bus", "last night bus", "next bus", "the last bus", "the last night bus", "the next bus",
    ]  # fmt: skip
    with pytest.raises(ValueError, match="unbalanced"):
        list(expand("(next bus"))


@pytest.mark.parametrize(("known", "level"), [(4, "full"), (3, "robust"), (1, "spotted"), (0, "none")])
def test_the_level_of_a_parse_falls_with_its_coverage(known, level):
    assert best_cover(("word",) * 4, [Piece(at, at + 1, "x") for at in range(known)]).level == level


def test_names_are_found_by_sound_and_through_typos():
    names = ["McKeesport", "Monroeville", "Homestead", "Shadyside"]
    gazetteer = Gazetteer([[words_of(name)] for name in names])
    distances, _ = gazetteer.distances([words_of(text) for text in ("Mickey's port", "home stayed", "shadysdie")])
    assert [names[row.argmin()] for row in distances] == ["McKeesport", "Homestead", "Shadyside"]
