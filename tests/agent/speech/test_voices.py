"""The real voices, with the recognizer as the ear."""

import contextlib
import signal
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from agent.errors import WaylineError
from agent.speech.hypothesis import Priming
from agent.speech.nbest import wording
from agent.speech.settings import SpeechSettings
from agent.speech.voices.system import SystemVoice
from agent.speech.voices.voice import load_voice


@pytest.fixture(scope="module")
def piper():
    return load_voice(SpeechSettings(phrase_cache_mb=1, phrase_disk_mb=0))


@pytest.mark.parametrize(
    ("phrase", "parts"),
    [
        ("Take the 61C at 8:05 AM.", ["61c", "805am"]),
        ("The 71A comes at 12:00 PM.", ["71a", "12pm"]),
    ],
)
def test_routes_and_times_are_understood_on_a_phone_line(piper, whisper, phrase, parts):
    # Piper draws fresh noise for each phrase, so the whole list is searched.
    nbest = whisper.recognize(piper.speak(phrase).resampled(8000), Priming())
    heard = " ".join(wording(guess.text).replace(" ", "") for guess in nbest)
    assert [part for part in parts if part in heard] == parts


def test_a_phrase_starts_at_once_and_ends_in_a_short_pause(piper):
    audio = piper.speak("Okay.")
    loud_s = np.flatnonzero(np.abs(audio.samples()) > 0.01) / audio.rate_hz
    assert loud_s[0] < 0.03 and 0.2 < audio.duration_s - loud_s[-1] < 0.35
    assert piper.speak(" ... ").pcm == b""


def test_the_cache_keeps_recent_phrases_within_its_bound():
    with contextlib.closing(load_voice(SpeechSettings(voice="system", phrase_cache_mb=1))) as voice:
        old, used = voice.speak("Hello."), voice.speak("Where to?")
        for number in range(20):
            voice.speak(f"This is phrase number {number} of many.")
            assert voice.speak("Where to?") is used
        assert voice.speak("Hello.") is not old


def test_the_system_voice_says_100_prompts_from_several_calls():
    settings = SpeechSettings(voice="system", phrase_disk_mb=0)
    with contextlib.closing(load_voice(settings)) as voice, ThreadPoolExecutor(5) as calls:
        prompts = [f"Bus {n}." if n % 2 else f"Bus {n} leaves from the corner in ten minutes." for n in range(100)]
        durations_s = [audio.duration_s for audio in calls.map(voice.speak, prompts)]
    assert 0.5 < min(durations_s[1::2]) <= max(durations_s[1::2]) < min(durations_s[::2])


@pytest.mark.parametrize("mishap", [signal.SIGKILL, signal.SIGSTOP])
def test_a_dead_or_hung_system_voice_is_replaced(mishap):
    with contextlib.closing(SystemVoice(SpeechSettings(system_voice_timeout_s=2))) as voice:
        voice._worker.send_signal(mishap)
        assert voice.speak("Where to?").duration_s > 0.3


def test_a_system_voice_that_never_answers_is_a_plain_error():
    with pytest.raises(WaylineError, match="--voice piper"):
        load_voice(SpeechSettings(voice="system", system_voice_timeout_s=0.001))
