"""Place many short calls in a row to a real `wayline serve`, and compare its memory, threads and open files.

.venv/bin/python benchmarks/call_churn.py [--calls 500] [--line audiosocket|sip]
"""

import argparse
import asyncio
import contextlib
import re
import socket
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

import psutil
from prometheus_client.parser import text_string_to_metric_families

from agent.dialer.caller import dial
from agent.dialer.ear import AUDIBLE, level
from agent.speech.audio import Audio
from agent.speech.settings import SpeechSettings
from agent.speech.voices.voice import load_voice
from telephony.line import HangUp, Line, Sound

QUESTION = "When is the next 61C from downtown to McKeesport?"
SPOKEN_EVERY = 10
SAMPLES = 10
LONGEST_CALL_S = 60


class Server:
    def __init__(self, process: subprocess.Popen[bytes], monitor: str) -> None:
        self._process, self._monitor = psutil.Process(process.pid), monitor
        self._direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def total(self, name: str) -> float:
        with self._direct.open(f"http://{self._monitor}/metrics") as response:
            families = text_string_to_metric_families(response.read().decode())
        return sum(sample.value for family in families for sample in family.samples if sample.name == name)

    async def reach(self, name: str, count: int) -> None:
        while await asyncio.to_thread(self.total, name) < count:
            await asyncio.sleep(0.03)

    def holdings(self) -> tuple[float, int, int, int]:
        process = self._process
        sockets = len(process.net_connections("all"))
        return process.memory_info().rss / 2**20, process.num_threads(), sockets, process.num_fds()


async def hear(line: Line, greeted: asyncio.Event) -> None:
    while not isinstance(event := await line.receive(), HangUp):
        if isinstance(event, Sound) and level(event.pcm) > AUDIBLE:
            greeted.set()


async def one_call(server: Server, target: str, number: int, question: Audio) -> None:
    """Cut into the greeting with a key or the question, and hang up once that turn is taken."""
    line, greeted = await dial(target), asyncio.Event()
    hearing = asyncio.create_task(hear(line, greeted))
    await greeted.wait()
    turns = round(server.total("wayline_turns_total"))
    if number % SPOKEN_EVERY == 1:
        line.play(Sound(question.resampled(line.rate_hz).pcm, line.rate_hz))
    else:
        await line.send_key("*")
    await server.reach("wayline_turns_total", turns + 1)
    hearing.cancel()
    await line.hang_up()
    await server.reach("wayline_calls_total", number)


async def churn(server: Server, target: str, calls: int, question: Audio) -> None:
    rows = []
    print("calls  memory MB  threads  sockets  open files")
    for number in range(1, calls + 1):
        async with asyncio.timeout(LONGEST_CALL_S):
            await one_call(server, target, number, question)
        if number % max(1, calls // SAMPLES) == 0:
            await asyncio.sleep(0.5)
            rows.append((number, *server.holdings()))
            print("{:5}  {:9.1f}  {:7}  {:7}  {:10}".format(*rows[-1]), flush=True)
    # The first calls fill caches and start the workers.
    warm, last = rows[len(rows) // 5], rows[-1]
    ratios = (
        f"{name} {last[at] / warm[at]:.3f}" for at, name in enumerate(("memory", "threads", "sockets", "files"), 1)
    )
    print(f"After call {last[0]} against call {warm[0]}: {', '.join(ratios)}")
    print(f"Faults: {server.total('wayline_faults_total'):.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=500)
    parser.add_argument("--line", choices=["audiosocket", "sip"], default="audiosocket")
    arguments = parser.parse_args()
    with contextlib.closing(load_voice(SpeechSettings())) as voice:
        question = voice.speak(QUESTION)
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    with tempfile.TemporaryDirectory() as scratch, Path(scratch, "messages").open("wb") as messages:
        command = [Path(sys.executable).with_name("wayline"), "serve", "--logs", scratch, "--monitor", ":0"]
        with subprocess.Popen([*command, f"--{arguments.line}", address], stderr=messages) as process:
            try:
                while not (found := re.search(r"monitor on ([\d.]+:\d+)", said := Path(messages.name).read_text())):
                    with contextlib.suppress(subprocess.TimeoutExpired):
                        process.wait(0.2)
                        sys.exit(said or "The server did not start.")
                target = f"sip:bus@{address}" if arguments.line == "sip" else address
                asyncio.run(churn(Server(process, found[1]), target, arguments.calls, question))
            finally:
                process.terminate()


if __name__ == "__main__":
    main()
