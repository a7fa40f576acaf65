"""The microphone line on real PortAudio. It reads its configuration once, so each case is a process."""

import json
import subprocess
import sys

from tests.virtual_sound import no_sound_env, virtual_sound

DESCRIBE = """
import json
from telephony.microphone import describe_devices, sound_problem
print(json.dumps([sound_problem(), describe_devices()]))
"""
FALL_BEHIND = """
import asyncio, json
from telephony import microphone

async def main():
    line = microphone.MicrophoneLine()
    while not line.overflows:
        await asyncio.sleep(0.05)
    print(json.dumps([type(await line.receive()).__name__ for _ in range(60)]))
    await line.hang_up()

microphone.LONGEST_BACKLOG_S = 1
asyncio.run(main())
"""
# A real stereo stream at the device's rate; only the device's refusal of other formats is staged.
FIXED_FORMAT = """
import asyncio, json, sounddevice
from telephony.line import Sound
from telephony.microphone import MicrophoneLine

def refuse_others(samplerate, channels, dtype):
    if samplerate < 44_100 or channels != 2:
        raise sounddevice.PortAudioError("Invalid sample rate")

async def main():
    line = MicrophoneLine()
    line.play(Sound(bytes(2 * 60 * line.rate_hz), line.rate_hz))
    sounds = [await line.receive() for _ in range(25)]
    print(json.dumps([line.rate_hz, sounds[0].rate_hz, sum(len(s.pcm) // 2 for s in sounds), line.stop_playing()]))
    await line.played()
    await line.hang_up()

sounddevice.check_input_settings = sounddevice.check_output_settings = refuse_others
asyncio.run(main())
"""


def run(program, env):
    return json.loads(subprocess.check_output([sys.executable, "-c", program], env=env, timeout=60))


def test_working_devices_are_listed_with_no_problem():
    with virtual_sound() as sound:
        problem, devices = run(DESCRIBE, sound.env)
    assert problem is None
    assert any("default microphone, default speaker" in device for device in devices)


def test_no_device_is_explained_with_a_remedy(tmp_path):
    problem, devices = run(DESCRIBE, no_sound_env(tmp_path))
    assert "No microphone" in problem and "sound settings" in problem
    assert devices == []


def test_an_overflow_is_counted_and_sound_goes_on():
    with virtual_sound() as sound:
        assert run(FALL_BEHIND, sound.env) == ["Sound"] * 60


def test_a_device_that_takes_only_its_own_rate_in_stereo_still_gives_mono_at_16_khz():
    with virtual_sound() as sound:
        playback_hz, capture_hz, samples, unheard_s = run(FIXED_FORMAT, sound.env)
    assert playback_hz >= 44_100
    assert capture_hz == 16_000 and 6000 < samples <= 8000  # 25 blocks of 20 ms, less what the resampler holds
    assert 0 < unheard_s <= 60
