"""The gap from a caller's last sound to the reply's first, for Wayline and for Pipecat, in one run.

.venv/bin/python -m benchmarks.gap [--db URL] [--calls 1 10] [--rounds 3] [--no-peer]

Synthetic voices call over AudioSocket on loopback. With a database, every caller names other corners of its timetable.
Wayline starts with no phrase cached. Pipecat is installed once, in an environment of its own, with the same models.
"""

import argparse
import asyncio
import contextlib
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import psutil

from agent.dialer.caller import Caller, dial
from agent.dialer.ear import Reply
from agent.dialer.script import Say
from agent.errors import WaylineError
from agent.speech.models import WHISPERS, cache_folder, ensure_model
from agent.turnlog.reader import read_session, session_folders
from db.engine import open_database
from db.transit import load_network
from domains.bus.places import Places
from tests.sip_phone import free_port
from tests.systems import WAYLINE
from tests.voices import published_piper, spoken

PEER = ["pipecat-ai[piper,whisper]==1.15.0", "safetensors"]
VOICES = ["rms", "slt", "awb"]
PLACES = ["downtown", "Oakland", "Homestead", "Squirrel Hill", "McKeesport", "Shadyside", "Forbes and Craig"]
ARRIVALS_S = 10


@dataclass
class Result:
    gaps_s: list[float] = field(default_factory=list)
    unanswered: int = 0
    call_minutes: float = 0.0
    most_mb: float = 0.0


def corners_in(url: str) -> list[str]:
    """Those of two one-word streets, as riders say them."""
    names = (place.name for place in Places(load_network(open_database(url))).all)
    corners = sorted({name for name in names if name.split()[1:-1] == ["and"]})
    return corners if len(corners) >= 3 else sys.exit(f"{url} has no timetable with street corners.")


def script(number: int, places: Sequence[str]) -> list[Say]:
    start, end, other = random.Random(number).sample(places, 3)
    texts = ["I want to take a bus", f"from {start}", f"to {end}", "and the next one", "what about tomorrow morning"]
    texts += [f"when is the next bus from {other} to {start}"]
    return [Say(text, spoken(text, VOICES[number % len(VOICES)], 8000)) for text in texts]


async def place(port: int, steps: list[Say], delay_s: float, result: Result) -> None:
    await asyncio.sleep(delay_s)
    began_s, notes = time.monotonic(), list[Reply | str]()
    caller = Caller(await dial(f"127.0.0.1:{port}"), notes.append, None)
    await caller.hold(caller.follow_script(steps))
    gaps_s = [note.gap_s for note in notes if isinstance(note, Reply) and note.gap_s is not None]
    result.gaps_s += gaps_s[1:]  # the first is the greeting
    result.unanswered += caller.unanswered + caller.steps_left
    result.call_minutes += (time.monotonic() - began_s) / 60


async def measure(process: psutil.Process, port: int, scripts: list[list[Say]], result: Result) -> None:
    calls = len(scripts)
    placing = asyncio.gather(*(place(port, steps, ARRIVALS_S * n / calls, result) for n, steps in enumerate(scripts)))
    while not placing.done():
        result.most_mb = max(result.most_mb, process.memory_info().rss / 2**20)
        await asyncio.wait([placing], timeout=0.5)
    await placing


@contextlib.contextmanager
def serving(command: list[str | Path], messages: Path, **variables: str) -> Iterator[psutil.Process]:
    with messages.open("w") as file, subprocess.Popen(command, stderr=file, env=os.environ | variables) as process:
        try:
            while "Listening" not in messages.read_text():
                if process.poll() is not None:
                    sys.exit(messages.read_text())
                time.sleep(0.1)
            yield psutil.Process(process.pid)
        finally:
            process.terminate()


def report(
    name: str, process: psutil.Process, port: int, calls: int, rounds: int, places: Sequence[str]
) -> float | None:
    """The median gap, unless no turn was answered."""
    result, rest_mb, cpu_s = Result(), process.memory_info().rss / 2**20, sum(process.cpu_times()[:2])
    for number in range(rounds):
        asyncio.run(measure(process, port, [script(number * calls + each, places) for each in range(calls)], result))
    if not result.gaps_s:
        print(f"{name}, {calls} at once: no reply to any of {result.unanswered} turns", flush=True)
        return None
    cpu_s = sum(process.cpu_times()[:2]) - cpu_s
    median, p95 = np.percentile(result.gaps_s, [50, 95])
    print(f"{name}, {calls} at once: gap median {median:.2f} s, p95 {p95:.2f} s over {len(result.gaps_s)} turns")
    print(f"  {result.unanswered} unanswered; {cpu_s / result.call_minutes:.1f} s of CPU for each call-minute")
    print(f"  {rest_mb:.0f} MB at rest, {result.most_mb:.0f} MB at most", flush=True)
    return float(median)


def report_stages(logs: Path) -> None:
    stages = defaultdict(list)
    for folder in session_folders(logs):
        for record in read_session(folder).turns[1:]:
            for stage, ms in record.timings_ms.items():
                stages[stage].append(ms)
    medians = (f"{stage} {np.median(ms):.0f} ({len(ms)})" for stage, ms in stages.items() if np.median(ms) >= 1)
    print(f"  median ms by stage (turns): {', '.join(medians)}")


def peer_python(folder: Path) -> Path:
    installed = folder / "installed"
    if not installed.exists() or installed.read_text().split() != PEER:
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([folder / "bin" / "pip", "install", "--quiet", *PEER], check=True)
        installed.write_text(" ".join(PEER))
    return folder / "bin" / "python"


def peer_whisper(python: Path) -> Path:
    """The weights that Wayline hears with, converted for faster-whisper."""

    def convert(files: Mapping[str, Path], folder: Path) -> None:
        with tempfile.TemporaryDirectory() as source:
            for name, path in files.items():
                Path(source, name).symlink_to(path.resolve())
            subprocess.run([python, Path(__file__).with_name("pipecat_model.py"), source, folder], check=True)

    return ensure_model(replace(WHISPERS["base.en"], name="whisper-base.en-ctranslate2-int8", install=convert))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, nargs="*", default=[1, 10], help="how many at once, for Wayline")
    parser.add_argument("--rounds", type=int, default=3, help="calls in a row, when there is one at a time")
    parser.add_argument("--no-peer", action="store_true")
    parser.add_argument("--peer-folder", type=Path, default=cache_folder() / "pipecat", help="for its environment")
    parser.add_argument("--db", metavar="URL", help="a database with a city's timetable, in place of the sample")
    parser.add_argument("--now", default="2026-03-02T08:00", help="a time that the timetable covers")
    arguments = parser.parse_args()
    places, data = (corners_in(arguments.db), ["--db", arguments.db]) if arguments.db else (PLACES, [])
    if not arguments.no_peer:
        python = peer_python(arguments.peer_folder)
        peer = [python, Path(__file__).with_name("pipecat_peer.py"), peer_whisper(python), published_piper()]
    medians = {}
    with tempfile.TemporaryDirectory() as scratch:
        messages = Path(scratch, "messages")
        for calls in arguments.calls:
            port, logs = free_port(), Path(scratch, f"logs-{calls}")
            command = [WAYLINE, "serve", "--audiosocket", f":{port}", "--logs", logs, "--now", arguments.now, *data]
            with serving(command, messages, WAYLINE_SPEECH__PHRASE_DISK_MB="0") as process:
                medians[calls] = report("Wayline", process, port, calls, arguments.rounds if calls == 1 else 1, places)
            report_stages(logs)
        if not arguments.no_peer:
            port = free_port()
            with serving([*peer, str(port)], messages) as process:
                theirs = report("Pipecat", process, port, 1, arguments.rounds, places)
            if not theirs:
                sys.exit(f"The peer gave no reply, so there is nothing to compare. It said:\n{messages.read_text()}")
            if ours := medians.get(1):
                print(f"Wayline's median gap is {ours / theirs:.3f} of Pipecat's.")


if __name__ == "__main__":
    try:
        main()
    except (WaylineError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
