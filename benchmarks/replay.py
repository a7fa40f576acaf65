"""Replay simulated calls with the real command: turns a second, differences, and memory against the number of calls.

.venv/bin/python benchmarks/replay.py [--calls 1000] [--jobs N]
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from agent.turnlog.reader import session_folders

WAYLINE = str(Path(sys.executable).with_name("wayline"))
TARGETS = {"parse": 200, "nbest": 50}


@dataclass(frozen=True)
class Measured:
    output: str
    seconds: float
    peak_mb: float
    """Of the largest process."""


def run(*arguments: object) -> Measured:
    started = time.perf_counter()
    with subprocess.Popen([WAYLINE, *map(str, arguments)], stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{output}`wayline {arguments[0]}` exited {os.waitstatus_to_exitcode(status)}")
    return Measured(output, time.perf_counter() - started, usage.ru_maxrss / 1024)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["WAYLINE_HOME"] = scratch
        every, quarter = Path(scratch, "every"), Path(scratch, "quarter")
        run("simulate", "--calls", arguments.calls, "--seed", 1, "--word-error", 0.15, "--logs", every)
        folders = list(session_folders(every))
        for folder in folders[::4]:
            shutil.copytree(folder, quarter / folder.name)
        for start, target in TARGETS.items():
            few, many = (run("replay", logs, "--from", start, "--jobs", arguments.jobs) for logs in (quarter, every))
            compared = int(re.findall(r"([\d,]+) turns compared, 0 different", many.output)[0].replace(",", ""))
            turns = compared - len(folders)
            print(
                f"from {start}: {len(folders)} calls, {turns} callers' turns, no difference; "
                f"{turns / many.seconds:.0f} turns/s with start-up, in {arguments.jobs} processes (target {target}); "
                f"peak {many.peak_mb:.0f} MB, {many.peak_mb / few.peak_mb:.2f} times that for a quarter of the calls"
            )
        few, many = (run("sessions", logs, "--export", "csv") for logs in (quarter, every))
        print(f"export as CSV: peak {many.peak_mb:.0f} MB, {many.peak_mb / few.peak_mb:.2f} times that for a quarter")


if __name__ == "__main__":
    main()
