"""The commands on a real disk with no byte left."""

import json
import os
import re
import shutil
import subprocess
from types import SimpleNamespace
from urllib.request import Request, urlopen

import pytest

from agent.service.caretaker import Caretaker
from agent.speech.models import models_folder
from db.disk import RESERVE_NAME
from tests.callers import phone
from tests.disks import small_disk
from tests.systems import WAYLINE


@pytest.fixture
def disk(tmp_path):
    """It holds the default database, the phrase cache and one call, forty days old."""
    with small_disk(tmp_path, 40) as there:
        env = os.environ | {"WAYLINE_HOME": f"{tmp_path}/home", "WAYLINE_LOGS": f"{tmp_path}/logs", "W": str(WAYLINE)}
        env["WAYLINE_CACHE"] = f"{tmp_path}/cache"

        def command(script):
            return {"args": [*there, "sh", "-c", f'cd "$0"; {script}', tmp_path], "env": env, "text": True}

        def run(script):
            return subprocess.run(**command(script), capture_output=True)

        run(f"mkdir cache && ln -s '{models_folder()}' cache/models")
        turns = json.dumps({"session": "ann", "text": "flights from Boston to Denver"}) + "\n"
        subprocess.run(**command("$W batch"), input=4 * turns, capture_output=True, check=True)
        assert "No space left" in run("touch -d '40 days ago' logs/*/*; cat /dev/zero > filling").stderr
        yield SimpleNamespace(run=run, command=command)


@pytest.mark.slow
@pytest.mark.parametrize("words", ["expire --days 30", "forget ann"])
@pytest.mark.parametrize("before", ["true", f"rm home/{RESERVE_NAME}; cat /dev/zero >> filling"], ids=["new", "old"])
def test_deleting_works(disk, before, words):
    done = disk.run(f"{before}; $W {words} && ls logs")
    assert (done.returncode, done.stdout) == (0, "Deleted 1 call.\n"), done.stderr


@pytest.mark.slow
def test_with_nothing_to_free_the_cause_is_named(disk):
    done = disk.run(f"rm home/{RESERVE_NAME}; cat /dev/zero >> filling; $W expire --days 50")
    assert done.returncode and "is full. Free a megabyte" in done.stderr


@pytest.mark.slow
def test_the_service_starts_sounds_the_alarm_and_answers(disk):
    def post(path, **body):
        with urlopen(Request(url + path, json.dumps(body).encode(), {"Content-Type": "application/json"})) as reply:
            return json.load(reply)

    with subprocess.Popen(**disk.command("exec $W serve --web-port 0"), stderr=subprocess.PIPE) as service:
        try:
            messages = ""
            while not ("Listening" in messages and "Alarm (disk)" in messages):
                line = service.stderr.readline()
                assert line, messages
                messages += line
            url = re.search(r"web on (http://[\d.]+:\d+)", messages)[1]
            session = post("/api/sessions")["session"]
            assert post(f"/api/sessions/{session}/turns", text="next 61C from downtown to Homestead")["answer"]
        finally:
            service.kill()


def test_the_alarm_comes_while_there_is_still_room(system_with, monkeypatch):
    system = system_with()
    for free_gb, total_gb, raised in ((4, 100, ["disk"]), (6, 1000, []), (0.7, 8, ["disk"]), (0.9, 8, [])):
        usage = SimpleNamespace(free=free_gb * 2**30, total=total_gb * 2**30)
        monkeypatch.setattr(shutil, "disk_usage", lambda path, usage=usage: usage)
        Caretaker(system).watch_disks()
        assert system.alarms.raised == raised and not phone(system).turn(text="help").error
