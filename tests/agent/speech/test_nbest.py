import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.speech.hypothesis import Hypothesis
from agent.speech.nbest import joined, shared_out, without_loops, without_restart, wording

SCORED = st.lists(st.tuples(st.text("aAb .,?", max_size=4), st.floats(-2000, 2000)), max_size=8)


def test_variants_in_case_and_punctuation_pool_their_probability():
    scored = [(" Now.", math.log(0.4)), (" No.", math.log(0.35)), (" no", math.log(0.15)), (" ...", math.log(0.1))]
    nbest = shared_out(scored, 1, 5)
    assert [guess.text for guess in nbest] == ["No.", "Now."]
    assert [guess.p for guess in nbest] == pytest.approx([0.5, 0.4], abs=1e-3)


def test_wordings_keep_apart_what_differs_in_meaning():
    assert wording("At 5:30 p.m.") == wording("at 5.30 PM") != wording("at 530 pm")


@settings(derandomize=True, deadline=None)
@given(st.lists(SCORED, max_size=3))
def test_a_list_is_sorted_distinct_and_leaves_mass_for_none(pieces):
    nbest = joined([shared_out(scored, 0.98, 5) for scored in pieces], 5)
    ps = [guess.p for guess in nbest]
    assert ps == sorted(ps, reverse=True) and sum(ps) < 0.981 and all(p > 0 for p in ps)
    assert len({wording(guess.text) for guess in nbest} - {""}) == len(nbest) <= 5


def test_pieces_multiply_and_a_silent_one_is_passed_over():
    pieces = [[Hypothesis("from", 0.5)], [], [Hypothesis("Oakland", 0.5), Hypothesis("Auckland", 0.25)]]
    assert joined(pieces, 5) == [Hypothesis("from Oakland", 0.25), Hypothesis("from Auckland", 0.125)]


@pytest.mark.parametrize(
    ("text", "most_words", "kept"),
    [
        ("Eight. eight eight", 1, "Eight."),
        ("eight eight one", 5, "eight eight one"),
        ("I need a bus. I need a bus. I need a bus. I need", 5, "I need a bus. I need"),
        ("no repeats in this one", 2, "no repeats in this one"),
    ],
)
def test_only_repetitions_that_could_not_have_been_said_are_dropped(text, most_words, kept):
    assert without_loops(text, most_words) == kept


def test_a_digit_and_its_word_pool_their_probability():
    assert shared_out([("Eight.", 0.0), ("8", 0.0)], 1, 5) == [Hypothesis("Eight.", 1.0)]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Hello. I need a bus. Hello. I ne", "Hello. I need a bus."),
        ("I need a bus and I need it now", "I need a bus and I need it now"),
        ("no no", "no no"),
    ],
)
def test_a_text_that_starts_over_is_cut_there(text, kept):
    assert without_restart(text) == kept
