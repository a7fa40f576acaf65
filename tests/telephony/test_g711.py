"""G.711, checked against sox."""

import subprocess

import numpy as np
import pytest

from agent.speech.audio import Audio
from telephony.audiosocket import CODEC_CHECK_BYTES
from telephony.g711 import from_mu_law, is_g711, to_mu_law
from tests.voices import coded, hiss, spoken


def test_mu_law_agrees_with_sox_and_survives_a_round_trip():
    codes = bytes(range(256))
    command = ["sox", "-t", "ul", "-r", "8000", "-c", "1", "-", "-t", "s16", "-"]
    assert from_mu_law(codes) == subprocess.run(command, input=codes, capture_output=True, check=True).stdout
    samples = np.arange(-32_768, 32_768, dtype="<i2")
    again = np.frombuffer(from_mu_law(to_mu_law(samples.tobytes())), "<i2").astype(int)
    assert (np.abs(again - samples) <= 8 + np.abs(samples.astype(int)) / 16).all()


def verdicts(payload):
    return [is_g711(payload[at : at + CODEC_CHECK_BYTES]) for at in range(0, len(payload) - CODEC_CHECK_BYTES, 400)]


@pytest.mark.parametrize("law", ["ul", "al"])
@pytest.mark.parametrize("voice", ["rms", "slt"])
def test_speech_in_either_law_is_told_from_pcm(law, voice):
    """One window is enough to end a call."""
    assert np.mean(verdicts(coded(spoken("when is the next bus downtown", voice, 8000), law))) > 0.5


@pytest.mark.parametrize("gain", [0.01, 1, 10, 100, 10_000])
def test_pcm_is_never_taken_for_g711_however_loud(gain):
    tones = [np.sin(2 * np.pi * hz * np.arange(8000) / 8000) / 10 for hz in (400, 440, 1000, 2000)]
    for samples in (spoken("when is the next bus downtown", rate_hz=8000).samples(), hiss(1, 0.1).samples(), *tones):
        assert not any(verdicts(Audio.from_samples(gain * samples, 8000).pcm))
