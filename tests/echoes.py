"""What a line or a room does to our voice before it comes back. Each keeps its level."""

import functools
import subprocess

import numpy as np
from scipy import signal

from agent.speech.audio import Audio


def _as_loud_as(audio, samples):
    return Audio.from_samples(samples * np.linalg.norm(audio.samples()) / np.linalg.norm(samples), audio.rate_hz)


@functools.cache
def through_codec(audio, codec):
    """`codec` is one of sox's file types."""
    raw = ["-t", "s16", "-r", str(audio.rate_hz), "-c", "1", "-"]
    coded = subprocess.run(["sox", "-R", *raw, "-t", codec, "-"], input=audio.pcm, capture_output=True, check=True)
    back = subprocess.run(["sox", "-R", "-t", codec, "-", *raw], input=coded.stdout, capture_output=True, check=True)
    return Audio(back.stdout, audio.rate_hz)


def hybrid(audio):
    """An analogue line's band filter."""
    band = signal.butter(4, (300, 3400), "bandpass", fs=audio.rate_hz, output="sos")
    return _as_loud_as(audio, signal.sosfilt(band, audio.samples()))


@functools.cache
def loudspeaker(audio):
    """In a room that rings for 0.3 s, with the reflections 6 dB below the direct sound."""
    times = np.arange(round(0.3 * audio.rate_hz)) / audio.rate_hz
    response = np.random.default_rng(0).normal(size=len(times)) * 10 ** (-3 * times / 0.3)
    response *= 0.5 / np.linalg.norm(response)
    response[0] = 1
    return _as_loud_as(audio, signal.fftconvolve(hybrid(audio).samples(), response))


def mobile(audio):
    """A mobile phone on its loudspeaker, with GSM coding each way."""
    return through_codec(loudspeaker(through_codec(audio, "gsm")), "gsm")
