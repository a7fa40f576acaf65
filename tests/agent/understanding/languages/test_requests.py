import pytest

from agent.runtime.config import Config
from agent.understanding.languages.requests import requested_language


@pytest.mark.parametrize(
    ("said", "code"),
    [
        ("no hablo inglés", "es"),
        ("hablo inglés", "en"),
        ("I don't speak English, Spanish please", "es"),
        ("我不会说英语", "cmn"),
        ("I don't speak English", None),
    ],
)
def test_a_caller_without_english_asks_for_their_own(said, code):
    assert requested_language(said) == code


@pytest.mark.parametrize(("served", "model"), [(["en"], "base.en"), (["en", "es"], "base")])
def test_logged_settings_bring_back_the_recognizer_that_ran(served, model):
    logged = Config.model_validate({"languages": {"served": served}}).behaviour()
    assert Config.model_validate(logged).speech.for_languages(served).whisper_model == model
