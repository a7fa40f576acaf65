import math
import random

import pytest

from agent.speech.corpus import Corpus, spelled
from agent.speech.language_model import LanguageModel
from agent.speech.nbest import said_once
from agent.speech.whisper.fusion import Fusion, Position

PLACES = {"love field": 1.0, "love": 0.1, "duquesne": 1.0, "forbes and murray": 2.0}
CORPUS = Corpus(("fly to <place> tomorrow", "a bus from <place> to <place>"), ("route <number>",), {"<place>": PLACES})


def fusion(language="en", corpus=CORPUS, seconds=(0.01, 100), **start):
    return Fusion(None, Position(LanguageModel(corpus, language).start(**start)), *seconds)


def bonus(text, fusion):
    return fusion.at_end(fusion.after_text(fusion.start, spelled(text))).bonus


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("St. Mary's, 61C at 6 p.m.", "st marys 61 c at 6 pm"),
        ("¿Cuándo? 7.20", "cuando 7 20"),
        ("从Oakland到市中心。", "从 oakland 到 市 中 心"),
    ],
)
def test_text_is_spelled_one_way(text, words):
    assert spelled(text).strip() == words


def test_any_name_of_a_class_gains_where_the_class_stands():
    assert bonus("from Love Field", fusion()) > bonus("from left field", fusion()) + 3
    assert bonus("fly to Duquesne", fusion()) > bonus("fly Duquesne", fusion())
    assert bonus("to Forbes and Murray", fusion()) > bonus("to Forbes and Mary", fusion()) + 3


def test_a_name_gains_most_when_it_was_asked_for_or_offered():
    assert bonus("Duquesne", fusion(asked_for="<place>")) > bonus("Duquesne", fusion()) > 0
    assert bonus("Zorblat", fusion(choices=["Zorblat"])) > 0 > bonus("Zorblat", fusion())


def test_a_name_gains_from_its_first_letters_and_gives_that_back_if_it_breaks_off():
    fused = fusion(asked_for="<place>")
    assert fused.after_text(fused.start, " duq").bonus > 2
    assert bonus("Duqrat", fused) < 0


def test_a_copy_gains_nothing():
    assert bonus("fly to Duquesne fly to Duquesne", fusion()) < bonus("fly to Duquesne fly to", fusion())
    assert bonus("Duquesne Duquesne", fusion()) < bonus("Duquesne", fusion())


def test_a_street_that_is_named_twice_is_no_copy():
    assert bonus("Forbes and Murray to Forbes and Murray", fusion()) < 2 * bonus("to Forbes and Murray", fusion())
    assert bonus("from Love Field to Love Field", fusion()) > bonus("from Love Field to", fusion())


def test_a_word_that_whisper_expects_anyway_gains_little():
    fused = fusion(asked_for="<place>")
    expected, unexpected = (fused.after_text(fused.start, " duquesne", charged=cost).bonus for cost in (0, 9))
    assert expected <= 1 < 5 < unexpected


def test_a_wording_must_fit_the_length_of_the_speech():
    fused = Fusion(None, Position(None), 2, 2)
    fitting = "I left my umbrella on the way to work"
    assert bonus("I left", fused) < bonus(fitting, fused) - 2
    assert (
        bonus(f"{fitting} and then we all went home again for some dinner with the neighbours", fused)
        < bonus(fitting, fused) - 2
    )


@pytest.mark.parametrize("language", ["en", "es", "cmn"])
def test_no_word_costs_much_and_how_it_is_cut_into_tokens_makes_no_difference(language):
    chance, fused = random.Random(0), fusion(language, asked_for="<place>")
    words = ["love", "field", "forbes", "and", "to", "fly", "route", "61", "4125550100", "fire", "qxzzy", "救", "я"]
    for _ in range(200):
        said = chance.choices(words, k=chance.randint(1, 8))
        text, position = " ".join(said), fused.start
        cuts = sorted(chance.choices(range(len(text)), k=4))
        for start, end in zip([0, *cuts], [*cuts, None], strict=True):
            position = fused.after_text(position, text[start:end])
        assert fused.at_end(position).bonus == pytest.approx(bonus(text, fused))
        assert -4 * len(said) < bonus(text, fused) < math.inf


def test_a_line_with_no_sentences_or_names_still_scores_words():
    assert math.isfinite(bonus("route 5 please", fusion(corpus=Corpus())))


@pytest.mark.parametrize(
    ("heard", "once"),
    [
        ("Oakland. Oakland", "Oakland."),
        ("Sí. Si. Sí.", "Sí."),
        ("To the airport to the airport.", "To the airport"),
        ("不对。不对。", "不对。"),
        ("谢谢", "谢谢"),
        ("Five five", "Five five"),
        ("12 12", "12 12"),
        ("No. No. Oakland", "No. No. Oakland"),
        ("", ""),
    ],
)
def test_what_is_written_over_again_is_written_once_unless_it_is_digits(heard, once):
    assert said_once(heard) == once
