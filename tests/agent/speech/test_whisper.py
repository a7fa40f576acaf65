"""The real Whisper model, on synthetic voices and, where they are at hand, on recordings."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import typer
from typer.testing import CliRunner

from agent.cli.recognize import recognize
from agent.speech.audio import Audio, read_audio
from agent.speech.hypothesis import Priming
from agent.speech.nbest import NUMERALS, wording
from agent.speech.recognizer import load_recognizer
from agent.speech.settings import SpeechSettings
from agent.speech.whisper.model import WhisperModel
from tests.voices import chain, hiss, silence, speak, spoken

PLACES = ("Going to McKeesport.", "Forbes and Murray")


def top(recognizer, audio, **priming):
    return wording(recognizer.recognize(audio, Priming(**priming))[0].text)


def melody():
    time = np.arange(4000) / 8000
    notes = [np.exp(-4 * time) * np.sin(2 * np.pi * hz * np.outer([1, 2, 3], time)).mean(0) for hz in (262, 330, 392)]
    return Audio.from_samples(np.concatenate(notes * 2), 8000)


@pytest.mark.parametrize(("rate_hz", "channels"), [(8000, 1), (16_000, 2), (44_100, 2), (48_000, 1)])
def test_one_clip_gives_one_wording_at_any_rate(whisper, tmp_path, rate_hz, channels):
    source, clip = speak("I need a bus to the airport", tmp_path / "source.wav"), tmp_path / "clip.wav"
    subprocess.run(["sox", "-R", source, "-r", str(rate_hz), "-c", str(channels), clip], check=True)
    assert top(whisper, read_audio(clip)) == "i need a bus to the airport"


def test_the_list_is_varied_and_the_same_from_any_thread(whisper):
    audio = spoken("leaving from Forbes and Murray", rate_hz=8000)
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(whisper.recognize, [audio] * 2, [Priming()] * 2)
    assert first == second
    assert len(first) > 1 and sum(guess.p for guess in first) < 1


def test_a_second_hearing_reuses_the_encoding_and_gives_the_same_list(whisper, monkeypatch):
    audio, encodings, encode = spoken("going to McKeesport", rate_hz=8000), [], WhisperModel.encode
    fresh = load_recognizer(SpeechSettings()).recognize(audio, Priming(examples=PLACES))
    monkeypatch.setattr(WhisperModel, "encode", lambda *given: encodings.append(given) or encode(*given))
    whisper.recognize(audio, Priming())
    assert whisper.recognize(audio, Priming(examples=PLACES)) == fresh and len(encodings) == 1


def test_speech_that_fills_the_longest_piece_is_heard(whisper):
    audio = chain(spoken("I need a bus"), silence(28 - spoken("I need a bus").duration_s, 16_000))
    assert top(whisper, audio) == "i need a bus"


def test_an_expectation_is_no_closed_set(whisper):
    audio = spoken("no, McKeesport", "slt", 8000)
    assert top(whisper, audio, expect="yes-no", examples=PLACES) == "no mckeesport"


@pytest.mark.parametrize("text", ["8 8 8 5", "4 4 2", "no no"])
def test_a_word_that_is_really_repeated_is_kept(whisper, text):
    heard = top(whisper, spoken(text, rate_hz=8000), expect="digits")
    assert "".join(NUMERALS.get(word, word) for word in heard.split()) == text.replace(" ", "")


@pytest.mark.parametrize("priming", [Priming(), Priming("yes-no", PLACES)])
@pytest.mark.parametrize("audio", [silence(0), silence(1), hiss(2, 0.1), melody()], ids=range(4))
def test_silence_noise_and_music_give_an_empty_list(whisper, audio, priming):
    assert whisper.recognize(audio, priming) == []


def test_speech_longer_than_the_window_is_heard_to_its_end(whisper):
    audio = chain(spoken("I need a bus"), silence(31, 16_000), spoken("going to the airport"))
    assert top(whisper, audio) == "i need a bus going to the airport"


def test_an_endless_list_of_examples_is_cut_to_fit(whisper):
    assert top(whisper, spoken("I need a bus"), examples=("", "<|endoftext|>", *PLACES * 200)) == "i need a bus"


def test_real_voices_are_heard_and_a_real_street_is_not(whisper, recordings):
    for word in ("yes", "no"):
        clip = min((recordings / "speech-commands").glob(f"{word}_*.flac"))
        assert top(whisper, read_audio(clip).resampled(8000), expect="yes-no") == word
    assert whisper.recognize(read_audio(recordings / "noise/moodist_busy-street.flac"), Priming("yes-no")) == []


def test_the_command_gives_a_bad_file_its_record_and_goes_on(tmp_path):
    app = typer.Typer()
    app.command()(recognize)
    files = [str(tmp_path / "missing.wav"), str(speak("yes", tmp_path / "yes.wav"))]
    result = CliRunner().invoke(app, ["--json", "--expect", "yes-no", *files])
    bad, good = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, bad["file"], bad["nbest"]) == (0, files[0], []) and "No such file" in bad["error"]
    assert good.keys() == {"file", "nbest"} and wording(good["nbest"][0]["text"]) == "yes"

    readable = CliRunner().invoke(app, files)
    assert readable.exit_code == 1 and "No such file" in readable.stderr and "  Yes" in readable.stdout


def test_a_repeated_answer_is_one_answer(whisper):
    assert top(whisper, spoken("no. no.", rate_hz=8000), expect="yes-no") == "no"


def test_the_multilingual_model_can_be_chosen():
    multilingual = load_recognizer(SpeechSettings(whisper_model="base"))
    assert multilingual.version.startswith("whisper-base-onnx-int8")
    assert top(multilingual, spoken("I need a bus")) == "i need a bus"
    assert multilingual.recognize(hiss(2, 0.1), Priming("yes-no")) == []
