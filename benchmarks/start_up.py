"""How long commands take to be ready, with models and sample in place, beside Python's own start.

.venv/bin/python -m benchmarks.start_up [--rounds 5]
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.systems import WAYLINE


def seconds_until(text: str, command: list[str | Path], typed: str = "") -> float:
    began_s = time.perf_counter()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, text=True, **pipes) as process:
        process.stdin.write(typed)
        process.stdin.flush()
        is_said = any(text in line for line in process.stdout)
        took_s = time.perf_counter() - began_s
        process.terminate()
    return took_s if is_said else sys.exit(f"{command} never said {text!r}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as logs:
        chat = [WAYLINE, "chat", "--logs", logs]
        cases = {
            "Python, doing nothing": ("ready", [sys.executable, "-c", "print('ready')"]),
            "--help": ("Commands", [WAYLINE, "--help"]),
            "chat, to its greeting": ("Welcome", chat),
            "chat, to answer a question that is waiting": ("leaves", chat, "next 61C from downtown to McKeesport\n"),
            "serve": ("Listening", [WAYLINE, "serve", "--audiosocket", ":0", "--logs", logs]),
        }
        for name, case in cases.items():
            seconds_until(*case)
            print(f"{name}: {statistics.median(seconds_until(*case) for _ in range(rounds)):.2f} s", flush=True)


if __name__ == "__main__":
    main()
