import contextlib
import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from agent.speech.audio import Audio
from agent.speech.models import models_folder
from agent.speech.settings import SpeechSettings
from agent.speech.voices.phrase_store import PhraseStore, forget_phrases
from agent.speech.voices.voice import load_voice


def sound(number):
    return Audio(bytes([number]) * 1000, 8000)


def used_bytes(folder):
    return sum(path.stat().st_size for path in folder.iterdir())


@pytest.fixture
def phrases(tmp_path, monkeypatch):
    load_voice(SpeechSettings()).close()
    (tmp_path / "models").symlink_to(models_folder())
    monkeypatch.setenv("WAYLINE_CACHE", str(tmp_path))
    return tmp_path / "phrases"


def test_a_phrase_is_kept_for_the_next_run_of_the_same_voice(phrases):
    first, again, faster = (load_voice(SpeechSettings(speaking_rate=rate)).speak("Where to?") for rate in (1, 1, 2))
    assert again == first  # Piper never makes the same sound twice
    assert faster.duration_s < first.duration_s
    assert phrases.stat().st_mode & 0o077 == 0


def test_rehearsed_phrases_are_on_disk_before_they_are_asked_for(phrases):
    with contextlib.closing(load_voice(SpeechSettings())) as voice:
        voice.rehearse(["Okay.", "Where to?"]).join()
        stored = {path.read_bytes()[8:] for path in phrases.iterdir()}
        assert {voice.speak("Okay.").pcm, voice.speak("Where to?").pcm} == stored


def test_a_rehearsal_gives_way_to_a_call_and_ends_on_closing(phrases):
    has_spoken = threading.Event()

    def prompts():
        voice.speak("Hello.")
        has_spoken.set()
        yield "Okay."

    with contextlib.closing(load_voice(SpeechSettings())) as voice:
        rehearsal = voice.rehearse(prompts())
        assert has_spoken.wait(60)
    assert not rehearsal.is_alive() and len(list(phrases.iterdir())) == 1


def test_the_least_recently_used_make_room(tmp_path):
    store = PhraseStore(tmp_path, "voice", 10_000)
    for number in range(40):
        store.put(str(number), sound(number))
        for path in tmp_path.iterdir():
            os.utime(path, (0, path.stat().st_mtime - 1))
        assert store.get("0") == sound(0) and used_bytes(tmp_path) <= 10_000
    assert store.get("1") is None and store.get("39") == sound(39)


def test_stores_that_share_a_folder_give_the_right_sound_or_none(tmp_path):
    def use(step):
        store, found = PhraseStore(tmp_path, "voice", 10_000), 0
        for number in (step * turn % 13 for turn in range(200)):
            store.put(str(number), sound(number))
            audio = store.get(str(number))
            assert audio in (None, sound(number))
            found += audio is not None
        return found

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(use, [1, 2, 3, 4]))
    assert used_bytes(tmp_path) <= 14_000


@pytest.mark.parametrize("kept_bytes", [0, 5, 500])
def test_a_damaged_file_is_a_miss(tmp_path, kept_bytes):
    store = PhraseStore(tmp_path, "voice", 10_000)
    store.put("../Okay.", sound(1))
    os.truncate(next(tmp_path.iterdir()), kept_bytes)
    assert store.get("../Okay.") is None


def test_a_store_that_is_off_or_cannot_be_written_keeps_nothing(tmp_path):
    (tmp_path / "file").touch()
    for store in PhraseStore(tmp_path / "off", "voice", 0), PhraseStore(tmp_path / "file/phrases", "voice", 10_000):
        assert not store.put("Okay.", sound(1)) and store.get("Okay.") is None
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_forgetting_keeps_the_prompts_own_sentences_and_digits_are_never_stored(phrases):
    with contextlib.closing(load_voice(SpeechSettings())) as voice:
        voice.fixed = frozenset({"Where to?", "¿Algo más?"})
        greeting = voice.speak("Where to?")
        voice.speak("¿Algo más?", "es")
        for language in ("en", "es"):
            for phrase in ("I don't know Zanzibar.", "Shall I call 4 1 2,", "I can't find flight 5268."):
                voice.speak(phrase, language)
    assert (forget_phrases(phrases), len(list(phrases.iterdir()))) == (2, 2)
    assert greeting.pcm in {path.read_bytes()[8:] for path in phrases.iterdir()}
