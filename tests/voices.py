"""Synthetic callers: flite says a sentence. The Debian package is `flite`."""

import functools
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from rapidfuzz import fuzz
from rapidfuzz.utils import default_process

from agent.speech.audio import Audio, read_audio, write_audio
from agent.speech.hypothesis import Priming
from agent.speech.models import PIPER, PIPER_VOICE, copy_files, ensure_model


@functools.cache
def spoken(text, voice="rms", rate_hz=16_000):
    """The sentence as `Audio`. The clearest voices are rms, slt and awb."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "speech.wav")
        subprocess.run(["flite", "-voice", voice, "-t", text, "-o", path], check=True)
        return read_audio(path).resampled(rate_hz)


def speak(text, path, voice="rms", rate_hz=16_000):
    """Write the sentence to a .wav or .flac file, and return its path."""
    write_audio(spoken(text, voice, rate_hz), path)
    return path


def published_piper():
    """The default voice's graph before it is converted."""
    return ensure_model(replace(PIPER, name=PIPER_VOICE, install=copy_files)) / f"{PIPER_VOICE}.onnx"


def likeness(recognizer, audio, text):
    """How nearly the text is heard in the audio, from 0 to 1. Piper never says a thing twice the same way."""
    heard = recognizer.recognize(audio, Priming())[0].text
    return fuzz.partial_ratio(text, heard, processor=default_process) / 100 * min(1, len(heard) / (0.8 * len(text)))


def tight(audio):
    """Without the silence before and after."""
    loud = np.flatnonzero(np.abs(audio.samples()) > 0.01)
    return Audio(audio.pcm[2 * loud[0] : 2 * loud[-1]], audio.rate_hz)


def silence(seconds, rate_hz=8000):
    return Audio(bytes(2 * round(seconds * rate_hz)), rate_hz)


def hiss(seconds, level, rate_hz=8000):
    """Seeded white noise, with `level` as its RMS of full scale."""
    return Audio.from_samples(np.random.default_rng(0).normal(0, level, round(seconds * rate_hz)), rate_hz)


def chain(*sounds):
    return Audio(b"".join(sound.pcm for sound in sounds), sounds[0].rate_hz)


def coded(audio, law):
    """The bytes of G.711, made by sox. `law` is "ul" or "al"."""
    command = ["sox", "-R", "-t", "s16", "-r", str(audio.rate_hz), "-c", "1", "-", "-t", law, "-"]
    return subprocess.run(command, input=audio.pcm, capture_output=True, check=True).stdout
