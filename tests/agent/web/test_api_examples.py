"""The examples in docs/api.md, as they are printed, and the Python API."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from agent.api import Wayline, WaylineError
from agent.turnlog.reader import read_session
from tests.systems import MONDAY_MORNING
from tests.voices import speak

PAGE = (Path(__file__).parents[3] / "docs" / "api.md").read_text()


@pytest.mark.parametrize("section", ["HTTP", "WebSocket", "Python"])
def test_the_example_runs(site, tmp_path, section):
    language, code = re.search(rf"^## {section}\n.*?```(\w+)\n(.*?)```", PAGE, re.MULTILINE | re.DOTALL).groups()
    code = code.replace("127.0.0.1:8080", site.url.removeprefix("http://"))
    program = ["bash", "-eo", "pipefail"] if language == "sh" else [sys.executable]
    environment = os.environ | {"no_proxy": "127.0.0.1"}
    done = subprocess.run([*program, "-c", code], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert re.search("61C .* McKeesport", done.stdout)


def test_sessions_take_speech_and_keys_and_are_kept_apart(tmp_path):
    with Wayline(logs=tmp_path / "logs") as wayline:
        one, other = wayline.session(now=MONDAY_MORNING), wayline.session()
        assert one.hear(speak("From downtown to the airport.", tmp_path / "said.wav")).domain == "bus"
        assert other.press("*").belief == {}
        for bad in (lambda: one.say("a" * 1001), lambda: one.say({"a": 2}), lambda: one.hear(tmp_path / "none.wav")):
            with pytest.raises(WaylineError):
                bad()
    assert read_session(one.log_folder).end
    with pytest.raises(WaylineError, match="closed"):
        one.say("hello")
