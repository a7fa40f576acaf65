"""The whole path with real models: a synthetic voice asks, and the reply's sound is recognized again."""

import subprocess

from agent.turnlog.reader import read_session, session_folders
from tests.systems import WAYLINE, json_lines, wayline
from tests.virtual_sound import virtual_sound
from tests.voices import likeness, speak

QUESTION = "when is the next 61C from downtown to McKeesport"


def test_one_clip_gives_one_parse_at_any_rate_mono_or_stereo(tmp_path):
    speak(QUESTION, tmp_path / "clip.wav")
    turns = ""
    for rate, channels in [(8000, 1), (16000, 2), (44100, 2), (48000, 1)]:
        path = tmp_path / f"{rate}.wav"
        subprocess.run(["sox", tmp_path / "clip.wav", "-r", str(rate), "-c", str(channels), path], check=True)
        turns += f'{{"session": "{rate}", "audio": "{path}"}}\n'
    records = json_lines(wayline("batch", "--logs", tmp_path, stdin=turns).stdout)
    goal = {"route": "61C", "origin": "downtown", "destination": "McKeesport"}
    assert [record["joint"][0]["goal"] for record in records] == [goal] * 4


def test_talk_answers_the_microphone_aloud(tmp_path, sample_system):
    speak(QUESTION, tmp_path / "question.wav")
    speak("that's all, goodbye", tmp_path / "goodbye.wav")
    command = [WAYLINE, "talk", "--debug", "--now", "2026-03-02T08:00", "--logs", tmp_path / "logs"]
    with virtual_sound() as sound, subprocess.Popen(command, env=sound.env, stdout=subprocess.PIPE, text=True) as talk:
        try:
            sound.hear_prompt()
            sound.say(tmp_path / "question.wav")
            reply = sound.hear_prompt(quiet_s=3)
            sound.say(tmp_path / "goodbye.wav")
            shown, _ = talk.communicate(timeout=60)
        finally:
            talk.kill()
    assert "none of these" in shown
    (session,) = map(read_session, session_folders(tmp_path / "logs"))
    assert likeness(sample_system.recognizer(), reply, session.turns[1].reply) > 0.8
    assert session.turns[1].answer[0]["route"] == "61C"
    assert (session.folder / session.turns[1].input.audio).exists()
    assert {"recognizer", "voice"} <= session.turns[1].versions.keys()
    assert session.turns[-1].ended
