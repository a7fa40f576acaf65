"""A microphone and a speaker for tests, on a private PulseAudio server that real PortAudio reaches through ALSA.

    with virtual_sound() as sound:
        child = subprocess.Popen([...], env=sound.env)
        greeting = sound.hear_prompt()
        sound.say(speak("when is the next bus", tmp_path / "question.wav"))
        reply = sound.hear_prompt()

The devices exist only for processes started with `env`. It works as root and needs no session bus.
Debian packages: libportaudio2, libasound2-plugins, pulseaudio and pulseaudio-utils.
"""

import contextlib
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import pytest

from agent.speech.audio import Audio

RATE_HZ = 16_000
AUDIBLE = 0.01
PATIENCE_S = 90

# norewinds keeps a null sink's buffer short; by default it holds two seconds.
SERVER = """
load-module module-native-protocol-unix auth-anonymous=1 socket={folder}/socket
load-module module-null-sink sink_name=mouth rate=16000 channels=1 norewinds=1
load-module module-null-sink sink_name=speaker rate=22050 channels=1 norewinds=1
set-default-source mouth.monitor
set-default-sink speaker
"""
PULSE_DEVICE = "pcm.default { type pulse }\nctl.default { type pulse }\n"


class VirtualSound:
    def __init__(self, env, recording):
        self.env = env
        """The whole environment for a child process."""
        self._recording = recording
        self._heard_samples = 0

    def say(self, wav):
        """Play a file into the microphone, and return when it has ended."""
        subprocess.run(["paplay", "--device=mouth", "--latency-msec=50", wav], env=self.env, check=True, timeout=60)

    def recorded(self):
        """Everything that the speaker has played so far, silence included."""
        pcm = self._recording.read_bytes()
        return Audio(pcm[: len(pcm) // 2 * 2], RATE_HZ)

    def hear_prompt(self, quiet_s=1.2):
        """Wait for sound not returned before, and then for `quiet_s` of quiet. Returns that sound as `Audio`."""

        def finished_prompt():
            samples = self.recorded().samples()[self._heard_samples :]
            loud = np.flatnonzero(np.abs(samples) > AUDIBLE)
            if len(loud) and len(samples) - loud[-1] > quiet_s * RATE_HZ:
                self._heard_samples += loud[-1] + 1
                margin = RATE_HZ // 5
                return Audio.from_samples(samples[max(0, loud[0] - margin) : loud[-1] + margin], RATE_HZ)

        return _wait_for(finished_prompt, "a prompt from the speaker")


@contextlib.contextmanager
def virtual_sound():
    """Start the server and record its speaker; yields a `VirtualSound`. Skips the test without PulseAudio."""
    if not all(map(shutil.which, ("pulseaudio", "paplay", "parec"))):
        pytest.skip("needs pulseaudio and pulseaudio-utils")
    with contextlib.ExitStack() as stack:
        # Not pytest's tmp_path, which can be too long for the name of a socket.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="sound")))
        (folder / "server.pa").write_text(SERVER.format(folder=folder))
        (folder / "alsa.conf").write_text(PULSE_DEVICE)
        env = os.environ | {"PULSE_SERVER": f"unix:{folder}/socket", "ALSA_CONFIG_PATH": str(folder / "alsa.conf")}
        private = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH"), str(folder))
        server = ["pulseaudio", "-n", f"--file={folder}/server.pa", "--daemonize=no", "--exit-idle-time=-1"]
        no_bus = dict.fromkeys(("DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"), f"unix:path={folder}/no-bus")
        stack.enter_context(_running([*server, "--disable-shm"], env=env | private | no_bus, stderr=subprocess.DEVNULL))
        _wait_for(lambda: subprocess.run(["pactl", "info"], env=env, capture_output=True).returncode == 0, "PulseAudio")
        recording = folder / "speaker.raw"
        recorder = ["parec", "--device=speaker.monitor", f"--rate={RATE_HZ}", "--channels=1", "--latency-msec=50"]
        stack.enter_context(_running(recorder, env=env, stdout=stack.enter_context(recording.open("wb"))))
        _wait_for(lambda: recording.stat().st_size, "the recorder")
        yield VirtualSound(env, recording)


def no_sound_env(folder):
    """The environment for a child process that is to find no sound device, whatever this machine has."""
    (folder / "alsa.conf").write_text(PULSE_DEVICE)
    return os.environ | {"PULSE_SERVER": f"unix:{folder}/no-socket", "ALSA_CONFIG_PATH": str(folder / "alsa.conf")}


@contextlib.contextmanager
def _running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield
        finally:
            process.kill()


def _wait_for(result, what):
    deadline = time.monotonic() + PATIENCE_S
    while not (value := result()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {PATIENCE_S} s for {what}")
        time.sleep(0.05)
    return value
