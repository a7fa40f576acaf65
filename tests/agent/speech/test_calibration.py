import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.speech.calibration import FITTED, Scored, SearchResult
from benchmarks.nbest_calibration import NEUTRAL, Case, calibration_error, fit

SCORED = st.builds(Scored, st.sampled_from("abcde"), st.floats(-900, 0), st.integers(1, 224), st.floats(-900, 900))
WORDINGS = st.lists(SCORED, min_size=1)


def search(*log_ps):
    return SearchResult(tuple(Scored(text, log_p, 2) for text, log_p in zip("abc", log_ps, strict=False)), 0.0, False)


@settings(derandomize=True, deadline=None)
@given(WORDINGS, st.floats(0, 1), st.booleans())
def test_any_search_gives_a_list_with_mass_left_for_none(wordings, no_speech_p, is_short_answer):
    nbest = FITTED.nbest(SearchResult(tuple(wordings), no_speech_p, is_short_answer), 5)
    assert nbest and all(guess.p > 0 for guess in nbest) and sum(guess.p for guess in nbest) <= 0.99


def test_a_list_of_unlikely_wordings_leaves_more_for_none():
    assert FITTED.mass(search(-0.2, -3)) > 0.9 > 0.5 > FITTED.mass(search(-9, -10))


def test_the_fit_finds_the_rates_of_its_cases():
    heard = search(-1, -2)
    calibration = fit([Case("", False, said, heard) for said in "a" * 60 + "b" * 10 + "z" * 30])
    assert calibration != NEUTRAL
    assert [guess.p for guess in calibration.nbest(heard, 5)] == pytest.approx([0.6, 0.1], abs=0.01)


def test_errors_in_opposite_directions_do_not_cancel():
    assert calibration_error([(0.75, True)] * 3 + [(0.75, False)]) == 0
    assert calibration_error([(0.25, True), (0.75, False)]) == 0.75
