"""`wayline serve` and `wayline call` as processes, with the real models."""

import contextlib
import re
import signal
import socket
import subprocess
from uuid import UUID

import pytest

from agent.speech.audio import read_audio
from agent.turnlog.reader import read_session, session_folders
from telephony.addresses import split_address
from telephony.audiosocket_wire import encode
from tests.systems import WAYLINE, wayline


@contextlib.contextmanager
def serving(logs):
    command = [WAYLINE, "serve", "--audiosocket", ":0", "--now", "2026-03-02T08:00", "--logs", logs]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield server, re.search(r"AudioSocket on (127\.0\.0\.1:\d+)\.", server.stderr.readline())[1]
        finally:
            server.kill()


def test_a_script_gets_its_bus_and_an_idle_server_stops_at_once(tmp_path, monkeypatch):
    monkeypatch.setenv("WAYLINE_SERVE__DRAIN_S", "600")
    monkeypatch.setenv("WAYLINE_CALLS__NO_INPUT_TIMEOUT_S", "60")
    script, recording = tmp_path / "script.txt", tmp_path / "call.flac"
    script.write_text("wait: 2\nWhen is the next 61C?\n")
    with serving(tmp_path / "logs") as (server, address):
        done = wayline("call", address, "--script", script, "--record", recording)
        server.send_signal(signal.SIGTERM)
        assert server.wait(60) == 0
    (session,) = map(read_session, session_folders(tmp_path / "logs"))
    assert (done.returncode, session.end.cause) == (0, "caller hung up")
    assert session.turns[1].belief["route"][0]["value"] == "61C"
    assert re.search(r"^You: When is.*\nLine \(after \d+\.\d\d s\): \w", done.stdout, re.MULTILINE)
    assert read_audio(recording).duration_s > 4


def test_a_signal_lets_a_call_go_on_and_a_second_ends_it(tmp_path, monkeypatch):
    monkeypatch.setenv("WAYLINE_SERVE__DRAIN_S", "600")
    with serving(tmp_path) as (server, address), socket.create_connection(split_address(address), 60) as call:
        call.sendall(encode(UUID(int=1)))
        frames = call.makefile("rb")
        while not any(frames.read(323)[3:]):
            pass
        server.send_signal(signal.SIGTERM)
        assert "calls under way: 1" in server.stderr.readline()
        assert frames.read(323 * 25)[-323] == 0x10
        server.send_signal(signal.SIGTERM)
        assert server.wait(60) == 0
    assert read_session(next(session_folders(tmp_path))).end.cause == "interrupted"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["serve"], "no line is on"),
        (["serve", "--sip", "localhost"], "HOST:PORT"),
        (["serve", "--twilio", ":8081"], "public_url"),
        (["call", "http://example"], "HOST:PORT"),
        (["call", ":9092", "--script", "absent.txt"], "absent.txt: No such file"),
    ],
)
def test_a_mistake_is_named(arguments, message):
    done = wayline(*arguments)
    assert done.returncode != 0
    assert message in done.stderr
