from hypothesis import given, settings
from hypothesis import strategies as st

from agent.discourse.state import Language
from agent.understanding.languages.choice import OTHER, among, is_unserved, weighed
from agent.understanding.languages.settings import LanguageSettings

SETTINGS = LanguageSettings(served=("en", "es", "cmn"))
UNDER_WAY = Language("en", is_established=True)
SPANISH = {"en": -30.0, "es": 0.0, "cmn": -30.0, OTHER: -8.0}
scores = st.fixed_dictionaries({code: st.floats(-500, 0) for code in (*SETTINGS.served, OTHER)})


def after(language, *turns):
    for each in turns:
        language = weighed(language, each, SETTINGS, is_spoken=True)
    return language


def test_an_opening_is_enough_but_a_call_under_way_takes_two_turns():
    assert after(Language(), SPANISH).code == "es"
    assert after(UNDER_WAY, SPANISH).code == "en"
    assert after(UNDER_WAY, SPANISH, SPANISH).code == "es"


def test_a_turn_in_the_calls_own_language_clears_the_doubt():
    english = {"en": 0.0, "es": -9.0, "cmn": -9.0, OTHER: -9.0}
    assert after(UNDER_WAY, SPANISH, english, SPANISH).code == "en"


@settings(derandomize=True)
@given(scores)
def test_no_single_spoken_turn_flips_a_call_under_way(turn):
    language = after(UNDER_WAY, turn)
    assert language.code == "en" and not is_unserved(language, SETTINGS)


def test_faint_signs_never_add_up():
    assert after(UNDER_WAY, *[{"en": -1.5, "es": 0.0}] * 100).code == "en"


def test_a_language_that_is_not_served_is_not_taken_for_its_nearest():
    language = after(Language(), among({"en": -30, "es": -12, "cmn": -30, "pt": 0, "it": -14}, SETTINGS.served))
    assert language.code == "en" and is_unserved(language, SETTINGS)


def test_a_served_language_is_not_turned_away_for_its_neighbours():
    assert after(Language(), among({"en": -9, "es": -1, "cmn": -12, "gl": 0, "ca": -1}, SETTINGS.served)).code == "es"
