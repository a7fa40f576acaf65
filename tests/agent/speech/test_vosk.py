"""Vosk's results in their documented form, and the real library's refusal of bad models."""

import json

import pytest

from agent.errors import WaylineError
from agent.speech.recognizer import load_recognizer
from agent.speech.settings import SpeechSettings
from agent.speech.vosk.stream import nbest_from_results


def result(*alternatives):
    return json.dumps({"alternatives": [{"confidence": score, "text": text} for text, score in alternatives]})


def test_log_scores_become_probabilities_with_mass_left_for_none():
    nbest = nbest_from_results([result((" to oakland", 2281.1), (" two oakland", 2280.0))], 5)
    assert [guess.text for guess in nbest] == ["to oakland", "two oakland"]
    assert [guess.p for guess in nbest] == pytest.approx([0.675, 0.225], abs=0.001)


@pytest.mark.parametrize("empty", [result(("", 1.0)), result(("[unk]", 90.0), ("yes", 88.0)), '{"text": ""}'])
def test_an_empty_or_unknown_result_is_an_empty_list(empty):
    assert nbest_from_results([empty], 5) == []


def test_the_stretches_between_pauses_are_joined():
    results = [result(("from [unk] downtown", 50.0)), result(("to oakland", 70.0)), result(("", 1.0))]
    assert [guess.text for guess in nbest_from_results(results, 5)] == ["from downtown to oakland"]


def test_a_missing_wrong_or_broken_model_is_a_plain_error(tmp_path):
    def load(folder):
        load_recognizer(SpeechSettings(recognizer="vosk", vosk_model=folder))

    with pytest.raises(WaylineError, match=r"needs a model.*--vosk-model"):
        load(None)
    with pytest.raises(WaylineError, match="not a Vosk model"):
        load(tmp_path)
    (tmp_path / "am").mkdir()
    (tmp_path / "am/final.mdl").write_text("cut short")
    with pytest.raises(WaylineError, match="cannot load"):
        load(tmp_path)
