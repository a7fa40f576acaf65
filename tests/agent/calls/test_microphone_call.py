"""Speech in and a reply out, through real PortAudio on a virtual device."""

import subprocess
import sys

from agent.speech.recognizer import load_recognizer
from agent.speech.settings import SpeechSettings
from tests.virtual_sound import no_sound_env, virtual_sound
from tests.voices import likeness, speak

PARROT = """
import asyncio, sys
from concurrent.futures import ThreadPoolExecutor
from agent.calls.partner import Answer, Hearing, Utterance
from agent.calls.microphone import talk_on_microphone
from agent.runtime.settings.calls import CallSettings
from agent.errors import WaylineError
from agent.speech.audio import read_audio

class Parrot:
    def greet(self):
        self.sound = read_audio(sys.argv[1])
        return Answer(Utterance(("greeting",)), lambda gap_s: None)
    def hear(self, audio, interruption):
        self.sound = audio
        return Hearing("complete", lambda: Answer(Utterance(("what was heard",), True), lambda gap_s: None))
    def voice(self, phrase):
        return self.sound
    def close(self, cause):
        print(cause)

try:
    asyncio.run(talk_on_microphone(Parrot(), CallSettings(no_input_timeout_s=60), ThreadPoolExecutor(1)))
except WaylineError as error:
    sys.exit(str(error))
"""


def test_what_is_said_to_the_microphone_comes_back_from_the_speaker(tmp_path):
    command = [sys.executable, "-c", PARROT, speak("hello", tmp_path / "greeting.wav")]
    with virtual_sound() as sound, subprocess.Popen(command, env=sound.env, stdout=subprocess.PIPE, text=True) as child:
        try:
            sound.hear_prompt(quiet_s=0.6)
            sound.say(speak("going to the airport", tmp_path / "question.wav"))
            reply = sound.hear_prompt(quiet_s=0.6)
            assert child.communicate(timeout=30)[0] == "finished\n"
        finally:
            child.kill()
    assert likeness(load_recognizer(SpeechSettings()), reply, "going to the airport") > 0.8


def test_with_no_device_the_user_is_told_and_the_conversation_is_closed(tmp_path):
    done = subprocess.run([sys.executable, "-c", PARROT], env=no_sound_env(tmp_path), capture_output=True, text=True)
    assert done.stdout == "no sound device\n"
    assert "sound settings" in done.stderr and "Traceback" not in done.stderr
