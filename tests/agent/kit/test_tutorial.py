"""Follows docs/new-domain.md in a folder outside the checkout, with the real models and no network."""

import os
import re
import shlex
import subprocess
import sys

from agent.turnlog.reader import read_session, session_folders
from tests.agent.kit.packages import PAGE, TUTORIAL_FILES
from tests.systems import WAYLINE, wayline


def test_the_authors_own_lines_are_under_100():
    blocks = re.findall(r"```\w+\n(.*?)```", PAGE, re.S)
    assert len(TUTORIAL_FILES) == 5
    assert sum(block.count("\n") for block in blocks) < 100


def test_from_a_csv_file_to_a_phone_call(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, [str(tmp_path / "site"), os.getenv("PYTHONPATH")])))
    monkeypatch.setenv("WAYLINE_LOGS", str(tmp_path / "logs"))
    monkeypatch.setenv("WAYLINE_CALLS__NO_INPUT_TIMEOUT_S", "60")
    for name, text in re.findall(r"Save this as `(\S+)`[^`]*```\w+\n(.*?)```", PAGE, re.S):
        (tmp_path / name).write_text(text, encoding="utf-8")
    lines = "".join(re.findall(r"```sh\n(.*?)```", PAGE, re.S)).splitlines()
    new, check, pip, load, serve, call = (shlex.split(line)[1:] for line in lines)

    assert wayline(*new).returncode == 0
    for path, text in TUTORIAL_FILES.items():
        assert (tmp_path / path).exists()
        (tmp_path / path).write_text(text, encoding="utf-8")
    assert wayline(*check).stdout == "library: no problems, 1 scenario run.\n"
    offline = ["--no-index", "--no-cache-dir", "--disable-pip-version-check", "--target", "site"]
    subprocess.run([sys.executable, "-m", "pip", *pip, *offline], check=True, timeout=300)
    (tmp_path / "library").rename(tmp_path / "out-of-reach")
    assert (tmp_path / "site" / "wayline_library" / "scenarios" / "calls.yaml").exists()
    assert wayline(*load).stdout == "Loaded 5 rows as the library table.\n"

    on_any_port = [part.replace(":9092", ":0") for part in serve]
    with subprocess.Popen([WAYLINE, *on_any_port, "--now", "2026-03-02T08:00"], stderr=subprocess.PIPE) as server:
        try:
            port = next(found[1] for line in server.stderr if (found := re.search(rb"127\.0\.0\.1(:\d+)\.", line)))
            done = wayline(*(part.replace(":9092", port.decode()) for part in call))
            server.terminate()
            server.wait(60)
        finally:
            server.kill()
    assert done.returncode == 0, done.stderr
    (session,) = map(read_session, session_folders(tmp_path / "logs"))
    assert session.turns[1].reply == "Maple Grove is open from 10 AM to 6 PM on Saturday. Anything else?"

    database = load[-2:]
    assert wayline("sources", "list", *database).stdout == "table: library\n"
    assert wayline("sources", "remove", "library", *database).returncode == 0
    assert "no source is named library" in wayline("sources", "remove", "library", *database).stderr
