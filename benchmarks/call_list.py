"""How long the console's list of calls takes to open in Chromium, against the real server, with many logged calls.

.venv/bin/python benchmarks/call_list.py [--calls 100000]

The logs are copies of 200 simulated calls, spread over a year. 100,000 of them need about 4 GB in the temporary folder.
"""

import argparse
import json
import os
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from agent.turnlog.index import FILE_NAME as INDEX
from agent.turnlog.index import PAGE, CallIndex
from agent.turnlog.reader import session_folders
from agent.turnlog.records import FILE_NAME
from agent.web.console.indexing import sweep
from tests.browser import chromium, visit
from tests.systems import WAYLINE
from tests.web_service import served

TARGET_S = 0.5
ORIGINALS, LOADS, ROWS_KEPT = 200, 7, 3


def write_logs(originals: Path, logs: Path, calls: int) -> None:
    """Answers are cut to their first rows, to spare the disk. That speeds the building of the index, not the list."""
    sessions = []
    for folder in session_folders(originals):
        header, *records = map(json.loads, (folder / FILE_NAME).read_text().splitlines())
        records = [each | {"answer": each["answer"][:ROWS_KEPT]} if each.get("answer") else each for each in records]
        sessions.append((header, "".join(json.dumps(each, separators=(",", ":")) + "\n" for each in records)))
    for number in range(calls):
        header, rest = sessions[number % len(sessions)]
        started = datetime(2026, 1, 1) + timedelta(days=365) * number / calls
        (folder := logs / f"{started:%Y%m%d-%H%M%S}-{secrets.token_hex(4)}").mkdir(parents=True)
        header = header | {"started": started.isoformat(), "session": secrets.token_hex(16)}
        (folder / FILE_NAME).write_text(f"{json.dumps(header)}\n{rest}")


def time_pages(url: str, password: str, calls: int) -> None:
    paths = {
        "the list": "calls",
        "its last page": f"calls?page={-(-calls // PAGE)}",
        "a common word": "calls?words=to",
        "a place, in one month": "calls?words=Oakland&since=2026-03-01&until=2026-03-31",
        "unanswered bus calls": "calls?domain=bus&show=unanswered",
        "no match": "calls?words=zeppelin",
        "figures for the year": "figures",
        "names": "names",
    }
    with chromium() as browser, visit(browser, f"{url}/console/feeds") as page:
        page.get_by_label("Your name").fill("benchmark")
        page.get_by_label("Password").fill(password)
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Log out").wait_for()
        for name, path in paths.items():
            seconds = []
            for _ in range(LOADS):
                assert page.goto(f"/console/{path}").ok
                seconds.append(page.evaluate("performance.getEntriesByType('navigation')[0].loadEventStart") / 1000)
            assert path != "calls" or f"{calls:,} calls" in page.locator("caption").inner_text()
            target = f" (target {TARGET_S} s)" if path == "calls" else ""
            print(f"{name}: median {statistics.median(seconds):.2f} s, longest of {LOADS} {max(seconds):.2f} s{target}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=100_000)
    calls, password = parser.parse_args().calls, secrets.token_hex(16)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(WAYLINE_HOME=scratch, WAYLINE_CONSOLE__PASSWORD=password)
        originals, logs = Path(scratch, "originals"), Path(scratch, "logs")
        simulate = [
            "simulate",
            "--calls",
            min(calls, ORIGINALS),
            "--seed",
            1,
            "--word-error",
            0.15,
            "--logs",
            originals,
        ]
        subprocess.run([WAYLINE, *map(str, simulate)], check=True, stdout=subprocess.DEVNULL)
        write_logs(originals, logs, calls)
        for name in (f"building the index of {calls:,} calls", "checking it against the logs"):
            started = time.perf_counter()
            assert not sweep(CallIndex(logs))
            print(f"{name}: {time.perf_counter() - started:.1f} s")
        print(f"the index: {(logs / INDEX).stat().st_size / 1e6:.0f} MB")
        with served(Path(scratch)) as url:
            time_pages(url, password, calls)


if __name__ == "__main__":
    main()
