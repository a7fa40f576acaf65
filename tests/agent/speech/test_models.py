"""Fetching, with the hub's real client against a small hub on loopback."""

import hashlib
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from agent.errors import WaylineError
from agent.speech.models import PIPER, WHISPERS, ensure_model, model_status
from agent.speech.recognizer import load_recognizer
from agent.speech.settings import SpeechSettings
from agent.speech.voices.voice import load_voice

WHISPER = WHISPERS[SpeechSettings().whisper_model]

WEIGHTS = b"weights" * 1000
FETCH = f"""
import sys
from agent.errors import WaylineError
from agent.speech.models import Model, ensure_model
try:
    print(ensure_model(Model("toy", "us/toy", "a" * 40, {{"toy.bin": "{hashlib.sha256(WEIGHTS).hexdigest()}"}})))
except WaylineError as error:
    sys.exit(str(error))
"""


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        is_there = self.path.endswith(f"{self.server.revision}/toy.bin")
        self.send_response(self.server.status if is_there else 404)
        for header in {"X-Repo-Commit": "a" * 40, "ETag": '"toy"', "Content-Length": len(self.server.body)}.items():
            self.send_header(*header)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.server.downloads += self.path.endswith("toy.bin")
        self.wfile.write(self.server.body)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.status, server.body, server.downloads = 200, WEIGHTS, 0
        server.revision = "a" * 40
        env = {
            "PATH": os.environ["PATH"],
            "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
            "HF_HOME": str(tmp_path / "hub"),
            "WAYLINE_CACHE": str(tmp_path / "cache"),
        }
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        server.fetch = lambda: subprocess.Popen([sys.executable, "-c", FETCH], env=env, **pipes)
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        yield server
        server.shutdown()


def cached(tmp_path):
    return sorted(path.name for path in (tmp_path / "cache/models").rglob("*") if path.name != ".lock")


def test_two_processes_fetch_once_and_a_third_is_silent(hub, tmp_path):
    (tmp_path / "cache/models/.partial/model").mkdir(parents=True)  # as a killed process leaves it
    outputs = [process.communicate() for process in [hub.fetch(), hub.fetch()]]
    assert sum("Fetching toy" in messages for _, messages in outputs) == 1
    assert hub.fetch().communicate() == (outputs[0][0], "")
    assert hub.downloads == 1 and cached(tmp_path) == ["toy-aaaaaaaa", "toy.bin"]


@pytest.mark.parametrize(("status", "body", "message"), [(200, WEIGHTS[:99], "damaged"), (404, b"", "Cannot download")])
def test_a_failed_download_leaves_nothing_behind(hub, tmp_path, status, body, message):
    hub.status, hub.body = status, body
    _, messages = hub.fetch().communicate()
    assert message in messages and "Traceback" not in messages
    assert cached(tmp_path) == []


@pytest.mark.parametrize(
    ("body", "files"), [(WEIGHTS, ["toy-aaaaaaaa", "toy.bin"]), (b"newer", [])], ids=["same", "changed"]
)
def test_a_mirror_with_only_the_main_branch_serves_if_the_content_is_the_same(hub, tmp_path, body, files):
    hub.revision, hub.body = "main", body
    hub.fetch().communicate()
    assert cached(tmp_path) == files


def test_the_status_names_what_the_settings_need(tmp_path, monkeypatch):
    monkeypatch.setenv("WAYLINE_CACHE", str(tmp_path))
    PIPER.folder.mkdir(parents=True)
    assert model_status(SpeechSettings()) == [(WHISPER.name, False, WHISPER.folder), (PIPER.name, True, PIPER.folder)]
    assert model_status(SpeechSettings(recognizer="vosk", voice="system")) == [("vosk", False, None)]


def test_a_cache_that_cannot_be_made_is_a_plain_error(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("WAYLINE_CACHE", str(tmp_path / "file"))
    with pytest.raises(WaylineError, match="WAYLINE_CACHE"):
        ensure_model(PIPER)


@pytest.mark.parametrize(("model", "load"), [(WHISPER, load_recognizer), (PIPER, load_voice)])
def test_an_emptied_model_folder_is_a_plain_error(tmp_path, monkeypatch, model, load):
    monkeypatch.setenv("WAYLINE_CACHE", str(tmp_path))
    model.folder.mkdir(parents=True)
    with pytest.raises(WaylineError, match="Delete that folder"):
        load(SpeechSettings())
