"""Telling languages apart, and writing down Spanish and Mandarin."""

import json
import math

import pytest
import typer
from rapidfuzz import fuzz
from typer.testing import CliRunner

from agent.cli.language import language
from agent.cli.recognize import recognize
from agent.errors import WaylineError
from agent.speech.audio import read_audio, write_audio
from agent.speech.hypothesis import Hypothesis, Priming
from agent.speech.language_back_end import likelihood_ratios
from agent.speech.languages import LANGUAGES, WHISPER_LANGUAGES, whisper_token
from agent.speech.models import WHISPERS, ensure_model
from agent.speech.nbest import merged, said_once, without_loops, without_restart, wording
from agent.speech.recognizer import load_recognizer
from agent.speech.settings import SpeechSettings
from agent.speech.whisper.habits import simplified
from agent.speech.whisper.model import WhisperModel
from tests.voices import chain, hiss, silence, speak, spoken

SENTENCE = "when is the next bus from downtown to the airport"


@pytest.fixture(scope="module")
def multilingual():
    return load_recognizer(SpeechSettings(), languages=["en", "es", "cmn"])


def run(command, *arguments):
    app = typer.Typer()
    app.command()(command)
    return CliRunner().invoke(app, list(map(str, arguments)))


def lead(likelihoods, code):
    return likelihoods[code] - max(likelihoods[other] for other in {"en", "es", "cmn"} - {code})


def test_the_model_follows_the_languages_unless_one_was_chosen():
    assert SpeechSettings().for_languages(["en"]).whisper_model == "base.en"
    assert SpeechSettings().for_languages(["en", "es"]).whisper_model == "base"
    assert SpeechSettings(whisper_model="small").for_languages(["es"]).whisper_model == "small"


def test_our_codes_are_in_the_order_of_the_models_tokens():
    ids = json.loads((ensure_model(WHISPERS["base"]) / "generation_config.json").read_bytes())["lang_to_id"]
    assert list(map(whisper_token, WHISPER_LANGUAGES)) == sorted(ids, key=ids.get)


def test_the_english_model_tells_no_language(whisper):
    assert whisper.identify(spoken("yes")) == {}


def test_a_word_is_less_evidence_than_a_sentence(multilingual):
    word, sentence = (multilingual.identify(spoken(text, rate_hz=8000)) for text in ("no", SENTENCE))
    assert tuple(sentence) == LANGUAGES and max(sentence.values()) == 0
    assert abs(lead(word, "en")) < 2 and lead(sentence, "en") > 4


def test_detection_and_recognition_share_one_encoding(multilingual, monkeypatch):
    encodings, encode = [], WhisperModel.encode
    monkeypatch.setattr(WhisperModel, "encode", lambda *arguments: encodings.append(1) or encode(*arguments))
    audio = spoken("I need a bus")
    assert multilingual.identify(audio)
    assert wording(multilingual.recognize(audio, Priming())[0].text) == "i need a bus"
    assert len(encodings) == 1


@pytest.mark.parametrize("sound", [silence(0), silence(1), hiss(2, 0.1)], ids=["nothing", "silence", "hiss"])
def test_noise_has_no_language_and_no_words(multilingual, sound):
    assert multilingual.identify(sound) == {}
    for priming in (Priming("yes-no", language="es"), Priming(language="cmn")):
        assert multilingual.recognize(sound, priming) == []


@pytest.mark.parametrize(("code", "corpus", "row"), [("es", "spanish", 11), ("cmn", "mandarin", 3)])
def test_real_speech_is_identified_and_written_down(multilingual, recordings, code, corpus, row):
    file, _, _, said, *_ = (recordings / corpus / "manifest.tsv").read_text().splitlines()[row].split("\t")
    audio = read_audio(recordings / corpus / file).resampled(8000)
    assert lead(multilingual.identify(audio), code) > 2
    assert fuzz.ratio(wording(multilingual.recognize(audio, Priming(language=code))[0].text), wording(said)) > 65


def test_a_lone_digit_is_written_once(multilingual, recordings):
    for path in sorted((recordings / "fsdd").glob("5_*.flac"))[::2]:
        audio = chain(silence(0.2), read_audio(path), silence(0.2))
        assert len(wording(multilingual.recognize(audio, Priming())[0].text).split()) == 1, path.name


def test_ratios_weigh_the_rivals_as_the_condition_says():
    likelihoods = {code: math.log(p) for code, p in {"en": 8, "es": 2, "cmn": 4, "de": 1, "fr": 9}.items()}
    assert likelihood_ratios(likelihoods, ["en", "es"]) == pytest.approx({"en": math.log(4), "es": -math.log(4)})
    assert likelihood_ratios(likelihoods, ["en", "es", "cmn"])["en"] == pytest.approx(math.log(8 / 3))
    assert likelihood_ratios(likelihoods, ["en", "es", "cmn"], 0.4)["en"] == pytest.approx(math.log(8 / 3.8))
    assert likelihood_ratios(likelihoods, ["en"], 0.4)["en"] == pytest.approx(math.log(8 / 4))


def test_spellings_of_one_wording_are_merged():
    texts = ["Sí, a las ocho.", "si a las 8", "八点 出发。", "8点出发", "九点出发"]
    assert [each.p for each in merged(Hypothesis(text, 0.125) for text in texts)] == [0.25, 0.25, 0.125]


def test_chinese_loops_are_dropped_but_real_repetition_stays():
    assert without_loops("我要去机场去机场去机场。", 6) == "我要去机场"
    assert without_loops("谢谢，去 Squirrel Hill", 6) == "谢谢，去 Squirrel Hill"
    assert without_restart("我要去机场我要去") == "我要去机场"
    assert simplified("飛機場\N{REPLACEMENT CHARACTER}") == "飞机场"


@pytest.mark.parametrize(
    ("heard", "meant"),
    [("Sí. Sí.", "Sí."), ("对。对。", "对。"), ("不对。对。", "不对。对。")],
)
def test_an_echo_of_the_prompt_is_one_answer(heard, meant):
    assert said_once(heard) == meant


def test_the_command_gives_a_record_for_speech_silence_and_a_bad_file(tmp_path):
    write_audio(silence(1), tmp_path / "quiet.wav")
    files = speak(SENTENCE, tmp_path / "a call.wav"), tmp_path / "quiet.wav", tmp_path / "absent.wav"
    said, quiet, absent = map(json.loads, run(language, "--json", "--among", "EN, es", *files).stdout.splitlines())
    assert said["language"] == "en" and said["scores"]["en"] == -said["scores"]["es"] > 0
    assert (quiet["language"], quiet["speech"], quiet["scores"]) == (None, False, {"en": 0, "es": 0})
    assert "No such file" in absent["error"]

    trials = run(language, "--trials", "--among", "es,en", files[0], files[2])
    assert trials.exit_code == 1
    assert [line.rsplit(" ", 1)[0] for line in trials.stdout.splitlines()] == ["en-es es a_call F", "en-es en a_call T"]
    assert "none of these" in run(language, "--open-set", "--among", "cmn,ko", files[0]).stdout


@pytest.mark.parametrize(
    ("command", "options", "message"),
    [
        (language, "--among en,zh", "code: zh. Mandarin is cmn. The known codes are af, am"),
        (language, "--among en", "two languages or more"),
        (language, "--trials other/a.flac", "would both be the segment a"),
        (recognize, "--language klingon", "The known codes are"),
    ],
)
def test_bad_options_are_explained(command, options, message):
    error = run(command, *options.split(), "a.wav").exception
    assert isinstance(error, WaylineError) and message in str(error)
