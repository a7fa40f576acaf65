"""Speaking Spanish and Mandarin."""

import contextlib

import pytest
from rapidfuzz import fuzz

from agent.errors import WaylineError
from agent.speech.hypothesis import Priming
from agent.speech.models import PIPER, PIPER_VOICE, ensure_model
from agent.speech.nbest import wording
from agent.speech.phonemes import phonemes_of
from agent.speech.recognizer import load_recognizer
from agent.speech.settings import SpeechSettings
from agent.speech.voices.english_names import with_english_names
from agent.speech.voices.phrases import fixed_phrases, split_phrases
from agent.speech.voices.spoken_text import spoken_text
from agent.speech.voices.voice import load_voice


def voice_with(**settings):
    return contextlib.closing(load_voice(SpeechSettings(phrase_disk_mb=0, **settings)))


@pytest.fixture(scope="module")
def voice():
    with voice_with() as voice:
        yield voice


def test_the_voices_are_understood(voice):
    recognizer = load_recognizer(SpeechSettings(), languages=["es", "cmn"])
    for language, text in ("es", "Necesito un vuelo a Los Ángeles."), ("cmn", "我想坐公交车去机场。"):
        heard = recognizer.recognize(voice.speak(text, language), Priming(language=language))[0].text
        assert fuzz.ratio(wording(heard), wording(text)) > 45, heard


def test_a_phrase_is_kept_for_each_language(voice):
    english, spanish = voice.speak("No."), voice.speak("No.", "es")
    assert english != spanish and voice.speak("No.", "es") is spanish and voice.speak("No.") is english


def test_markup_in_a_name_is_text_and_english_is_left_as_it_was(voice):
    before = phonemes_of(["A&B <b> Forbes"])
    assert voice.speak('Hola <break time="20s"/> Forbes.', "es").duration_s < 10
    assert phonemes_of(["A&B <b> Forbes"]) == before


def test_an_operators_piper_voice_is_used_and_a_missing_one_is_explained(voice, tmp_path):
    voices = {"es": ensure_model(PIPER) / f"{PIPER_VOICE}.onnx", "cmn": tmp_path / "absent.onnx"}
    with voice_with(piper_voices=voices) as own:
        assert 0.5 < own.speak("Va a Homestead.", "es").duration_s != voice.speak("Va a Homestead.", "es").duration_s
        with pytest.raises(WaylineError, match=r"absent\.onnx"):
            own.speak("你好。", "cmn")
    with pytest.raises(WaylineError, match="No voice speaks yo"):
        voice.speak("Bawo", "yo")


@pytest.mark.parametrize(
    "marked",
    [
        "Sale de <Forbes> y <Murray> a las 8. ¿Va a <Squirrel Hill>?",
        "<Homestead> queda lejos. Hay un 61C.",
        "Desde <McKeesport> hasta Los Ángeles o Nueva York.",
    ],
)
def test_english_names_are_found(marked):
    assert with_english_names(marked.replace("<", "").replace(">", ""), "es", "<{}>".format) == marked


@pytest.mark.parametrize(
    ("language", "text", "said"),
    [
        ("es", "A la 1:05 p. m. sale el A.", "A la una y 5 pe eme sale el A."),
        ("es", "Son $129, a las 21:00.", "Son 129 dólares, a las veintiuna."),
        ("cmn", "下午2:05的第2班，$30", "下午两点零5分的第2班，30美元"),
        ("cmn", "12:00有2个", "12点有两个"),
    ],
)
def test_times_and_prices_are_respelled(language, text, said):
    assert spoken_text(text, language) == said


@pytest.mark.parametrize(
    "phrases",
    [
        ["Sale a las 8:05 p. m.", "¿Algo más?", "¡Gracias!"],
        ["下一班61C从Squirrel Hill出发，", "8:05到达。", "好，还有别的吗？", "请说“再见。”", "谢谢！"],
    ],
)
def test_replies_are_cut_at_their_own_punctuation(phrases):
    assert split_phrases(" ".join(phrases)) == phrases
    if not phrases[0].isascii():
        assert split_phrases("".join(phrases)) == phrases


def test_fixed_sentences_are_found_in_any_script():
    assert fixed_phrases(["Sale {{ time }}. ¿Algo más?", "从{{ stop }}出发。还有吗？"]) == ["还有吗？", "¿Algo más?"]
