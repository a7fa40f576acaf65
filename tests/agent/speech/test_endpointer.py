import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.speech.audio import Audio
from agent.speech.listening.endpointer import Endpointer
from tests.voices import chain, hiss, silence, spoken, tight


def words(text, rate_hz=8000):
    return tight(spoken(text, rate_hz=rate_hz))


def utterances(audio):
    return Endpointer(audio.rate_hz, end_silence_s=0.6, longest_s=20).feed(audio.pcm)


@pytest.mark.parametrize("rate_hz", [8000, 16_000])
def test_a_short_pause_joins_a_long_one_parts_and_no_sound_is_clipped(rate_hz):
    first = chain(words("from Forbes", rate_hz), silence(0.3, rate_hz), words("and Murray", rate_hz))
    second, gap = words("thanks", rate_hz), silence(1, rate_hz)
    one, two = utterances(chain(gap, first, gap, second, gap))
    assert first.pcm in one.pcm and second.pcm in two.pcm


def test_a_150_ms_no_at_8_khz_is_heard_and_a_click_is_not():
    no = Audio(words("no").pcm[:2400], 8000)
    [heard] = utterances(chain(silence(1), hiss(0.02, 0.3), silence(1), no, silence(1)))
    assert no.pcm in heard.pcm


def test_speech_is_found_and_ended_in_loud_steady_noise():
    said = words("leaving from downtown")
    speech = chain(silence(5), said, silence(5))
    [heard] = utterances(Audio.from_samples(speech.samples() + hiss(speech.duration_s, 0.03).samples(), 8000))
    assert heard.duration_s == pytest.approx(said.duration_s + 0.6, abs=0.3)


def test_noise_that_sets_in_becomes_background():
    endpointer = Endpointer(8000, end_silence_s=0.6, longest_s=20)
    assert len(endpointer.feed(chain(silence(3), hiss(15, 0.1)).pcm)) <= 1
    assert not endpointer.in_speech


@settings(derandomize=True, deadline=None, max_examples=10)
@given(st.integers(1, 5000))
def test_the_size_of_the_pieces_changes_nothing(size):
    audio = chain(silence(0.5), words("yes"), silence(0.7))
    endpointer = Endpointer(8000, end_silence_s=0.6, longest_s=20)
    found = [heard for at in range(0, len(audio.pcm), size) for heard in endpointer.feed(audio.pcm[at : at + size])]
    assert found == utterances(audio) != []


def test_it_needs_no_setuptools():
    program = (
        "import sys; sys.modules.update(setuptools=None, pkg_resources=None)\n"
        "from agent.speech.listening.endpointer import Endpointer\n"
        "print(Endpointer(8000, 0.6, 20).feed(bytes(3200)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"
