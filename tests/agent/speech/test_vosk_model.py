"""The real Vosk library on the tiny model of `tests/tiny_vosk_model.py`, spoken to by synthetic voices."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from agent.speech.audio import Audio
from agent.speech.hypothesis import Priming
from agent.speech.recognizer import load_recognizer
from agent.speech.settings import SpeechSettings
from agent.speech.vosk.recognizer import unhearable_names
from tests.tiny_vosk_model import model_folder
from tests.voices import chain, hiss, silence, spoken

BUS = Priming(
    vocabulary=(
        "when is the next",
        "i dont know",
        "from",
        "going to",
        "61C",
        "28X",
        "downtown",
        "oakland",
        "4th avenue",
    )
)


@pytest.fixture(scope="module")
def folder():
    if not model_folder().is_dir():
        pytest.skip("build the tiny Vosk model first: python -m tests.tiny_vosk_model")
    return model_folder()


@pytest.fixture(scope="module")
def vosk(folder):
    return load_recognizer(SpeechSettings(recognizer="vosk", vosk_model=folder))


def frames(audio, size):
    return [Audio(audio.pcm[at : at + 2 * size], audio.rate_hz) for at in range(0, len(audio.pcm), 2 * size)]


@pytest.mark.parametrize("rate_hz", [8000, 16_000, 44_100, 48_000])
def test_one_clip_gives_one_wording_at_any_rate(vosk, rate_hz):
    assert (
        vosk.recognize(spoken("from downtown going to oakland", rate_hz=rate_hz), BUS)[0].text
        == "from downtown going to oakland"
    )


@pytest.mark.parametrize("text", ["when is the next sixty one c", "twenty eight x", "fourth avenue", "i don't know"])
def test_digits_and_contractions_of_the_vocabulary_are_heard(vosk, text):
    assert vosk.recognize(spoken(text, "slt", 8000), BUS)[0].text == text


def test_raw_scores_become_probabilities_with_mass_left_for_none(vosk):
    nbest = vosk.recognize(spoken("two"), Priming())
    ps = [guess.p for guess in nbest]
    assert {guess.text for guess in nbest[:2]} == {"to", "two"}
    assert ps == sorted(ps, reverse=True) and min(ps) > 0 and sum(ps) <= 0.9


def test_each_utterance_has_its_own_grammar(vosk):
    def heard(word):
        return [guess.text for guess in vosk.recognize(spoken("no"), Priming(vocabulary=(word,)))[:1]]

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(heard, ["no", "know", "homestead"] * 3)) == [["no"], ["know"], []] * 3


def test_the_expected_answer_joins_the_grammar(vosk):
    assert vosk.recognize(spoken("yes"), Priming("yes-no", vocabulary=BUS.vocabulary))[0].text == "yes"


@pytest.mark.parametrize("text", ["pass me the sugar please", "my brother loves fishing", "what lovely weather"])
def test_talk_off_the_subject_is_not_forced_into_a_name(vosk, text):
    assert vosk.recognize(spoken(text), Priming(vocabulary=("downtown", "oakland", "homestead", "airport"))) == []


@pytest.mark.parametrize("audio", [silence(0), silence(2), hiss(2, 0.05)], ids=["nothing", "silence", "hiss"])
def test_silence_and_hiss_give_an_empty_list(vosk, audio):
    assert vosk.recognize(audio, BUS) == []


def test_partials_grow_across_a_pause_and_end_in_the_batch_list(vosk):
    audio = chain(
        spoken("from downtown", rate_hz=8000), silence(2.5), spoken("going to oakland", rate_hz=8000), silence(0.5)
    )
    stream, partials = vosk.stream(BUS, 8000), []
    for frame in frames(audio, 160):
        stream.accept(frame)
        partials.append(stream.partial())
    assert (partials[0], partials[len(partials) // 2]) == ("", "from downtown")
    assert partials[-1] == "from downtown going to oakland"
    assert stream.finish() == stream.finish() == vosk.recognize(audio, BUS)


def test_a_stream_refuses_another_rate_and_audio_after_its_end(vosk):
    stream = vosk.stream(BUS, 8000)
    with pytest.raises(ValueError, match="16000 Hz"):
        stream.accept(silence(1, 16_000))
    stream.finish()
    with pytest.raises(ValueError, match="finished"):
        stream.accept(silence(1))


def test_the_names_that_the_model_cannot_hear_are_listed(folder):
    names = ["Forbes & Murray", "McKeesport", "61C", "4th Avenue", "Smithfield Street", "McKeesport", "71Q"]
    assert unhearable_names(folder, names) == ["McKeesport", "Smithfield Street", "71Q"]


def test_a_model_with_a_fixed_graph_hears_without_the_grammar_and_without_warnings(folder, tmp_path, capfd):
    fixed = shutil.copytree(folder, tmp_path / "model")
    (fixed / "graph/HCLr.fst").rename(fixed / "graph/HCLG.fst")
    recognizer = load_recognizer(SpeechSettings(recognizer="vosk", vosk_model=fixed))
    assert recognizer.recognize(spoken("homestead"), BUS)[0].text == "homestead"
    assert capfd.readouterr().err == ""
