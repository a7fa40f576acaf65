import numpy as np
import pytest
import soundfile

from agent.errors import WaylineError
from agent.speech.audio import LONGEST_FILE_S, Audio, read_audio, write_audio
from tests.voices import hiss, silence


@pytest.mark.parametrize("name", ["a.wav", "a.FLAC"])
def test_what_is_written_reads_back_exactly(tmp_path, name):
    write_audio(hiss(0.5, 0.5), tmp_path / name)
    assert read_audio(tmp_path / name) == hiss(0.5, 0.5)


def test_stereo_is_mixed_and_floats_are_clipped(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.array([[0.5, 0.0], [3.0, 3.0], [np.nan, 0.0]]), 44_100, subtype="FLOAT")
    assert read_audio(tmp_path / "a.wav").samples() == pytest.approx([0.25, 1, 0], abs=1e-4)


def test_resampling_keeps_pitch_and_length():
    tone = Audio.from_samples(0.5 * np.sin(2 * np.pi * 440 * np.arange(44_100) / 44_100), 44_100).resampled(8000)
    assert tone.duration_s == 1
    assert np.abs(np.fft.rfft(tone.samples())).argmax() == 440


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.mkdir(), "directory"),
        (lambda path: path.write_text(""), "not audio"),
        (lambda path: path.write_text("when is the next bus"), "not audio"),
        (lambda path: write_audio(silence(LONGEST_FILE_S + 1), path), "the limit is"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, make, message):
    make(tmp_path / "clip.wav")
    with pytest.raises(WaylineError, match=rf"clip\.wav.*{message}"):
        read_audio(tmp_path / "clip.wav")


@pytest.mark.parametrize(
    ("name", "message"), [("a.txt", "must end in"), ("missing/a.wav", "No such file or directory")]
)
def test_a_file_that_cannot_be_written_is_a_plain_error(tmp_path, name, message):
    with pytest.raises(WaylineError, match=message):
        write_audio(silence(1), tmp_path / name)
