import json
from pathlib import Path

import numpy as np
import onnx
import piper
import pytest

from agent.speech.models import PIPER, PIPER_VOICE, ensure_model
from agent.speech.onnx_session import open_session
from agent.speech.voices.vits import Vits, convolve
from tests.voices import published_piper

# None of these is a sentence that the conversion measures its ranges on.
PHRASES = ["Oh.", "Leaving from Forbes and Murray,", "Is that the 61C at 8 oh 5, or the bus after it?"]
STEADY = piper.SynthesisConfig(noise_scale=0, noise_w_scale=0)


def voice_of(path):
    config = piper.PiperConfig.from_dict(json.loads(Path(f"{published_piper()}.json").read_bytes()))
    return piper.PiperVoice(session=open_session(path), config=config)


def said(voice, phrase, delivery=STEADY):
    return voice.phoneme_ids_to_audio(voice.phonemes_to_ids(voice.phonemize(phrase)[0]), delivery)


def spectrum_db(samples):
    """Over the whole phrase, in 32 bands."""
    frames = np.lib.stride_tricks.sliding_window_view(samples, 512)[::128] * np.hanning(512)
    return 10 * np.log10((np.abs(np.fft.rfft(frames))[:, 1:] ** 2).mean(axis=0).reshape(32, -1).sum(axis=1))


@pytest.fixture(scope="module")
def published():
    return voice_of(published_piper())


@pytest.fixture(scope="module")
def rewritten(tmp_path_factory):
    vits, path = Vits(onnx.load(published_piper()).graph, convolve), tmp_path_factory.mktemp("voice") / "voice.onnx"
    vits.graph.save(path, {"output": vits.sound})
    return voice_of(path)


@pytest.mark.parametrize("slowness", [1.0, 1.5])
@pytest.mark.parametrize("phrase", PHRASES)
def test_before_rounding_the_rewritten_graph_makes_the_same_sound(published, rewritten, phrase, slowness):
    delivery = piper.SynthesisConfig(noise_scale=0, noise_w_scale=0, length_scale=slowness)
    np.testing.assert_allclose(said(rewritten, phrase, delivery), said(published, phrase, delivery), atol=2e-3)


@pytest.mark.parametrize("phrase", PHRASES[1:])
def test_in_8_bits_a_phrase_keeps_its_length_and_its_spectrum(published, phrase):
    ours, theirs = said(voice_of(ensure_model(PIPER) / f"{PIPER_VOICE}.onnx"), phrase), said(published, phrase)
    assert len(ours) == pytest.approx(len(theirs), rel=0.05)
    assert np.abs(spectrum_db(ours) - spectrum_db(theirs)).mean() < 1.5
