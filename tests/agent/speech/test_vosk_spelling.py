import pytest

from agent.speech.vosk.spelling import MOST_READINGS, readings

WORDS = """zero oh one two five six eight twelve fifteen twenty sixty eighty hundred thousand first fourth
b c i m p w and avenue don't i'd id i'm o'clock café jose forbes murray mary's"""


def said(phrase):
    return readings(phrase, set(WORDS.split()).__contains__)


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("61C", {"sixty one c", "six one c"}),
        ("P1", {"p one"}),
        ("182", {"one eighty two", "one hundred eighty two", "one eight two"}),
        ("05", {"oh five", "zero five"}),
        ("4th Avenue", {"fourth avenue"}),
        ("21st", {"twenty first"}),
        ("i dont", {"i don't"}),
        ("id", {"id", "i'd"}),
        ("im", {"i'm"}),
        ("marys", {"mary's"}),
        ("5 oclock", {"five o'clock"}),
        ("5 pm", {"five p m"}),
        ("BWI", {"b w i"}),
        ("Café José", {"café jose"}),
        ("Forbes & Murray.", {"forbes and murray"}),
        (" - ", set()),
    ],
)
def test_a_written_phrase_becomes_the_models_words(written, spoken):
    assert set(said(written)) == spoken


def test_long_numbers_are_also_said_in_pairs():
    assert "twelve oh five" in said("1205") and "fifteen hundred" in said("1500")


def test_an_unknown_word_keeps_its_place_so_that_its_neighbours_do_not_meet():
    assert said("Forbes Smithfield Avenue") == ["forbes [unk] avenue"]


def test_endless_numbers_give_a_bounded_list():
    assert len(said("182 " * 50)) == MOST_READINGS
    assert said("1" * 5000 + "th") == ["[unk]"]
