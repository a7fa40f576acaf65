"""Time the gap from a caller's last word to the reply's first sound, over the WebSocket and over AudioSocket.

.venv/bin/python benchmarks/web_gap.py [--rounds 5]

One real `wayline serve` takes the same synthetic questions on both lines, one call at a time, and which line goes
first alternates. The gap is timed at the client's socket, so a browser's own capture and playback are not in it.
"""

import argparse
import asyncio
import contextlib
import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

import numpy as np
from websockets.asyncio.client import connect

from agent.dialer.ear import AUDIBLE, level
from agent.speech.audio import Audio
from agent.speech.settings import SpeechSettings
from agent.speech.voices.voice import load_voice
from agent.turnlog.reader import read_session, session_folders
from agent.turnlog.records import FILE_NAME
from telephony.addresses import split_address
from telephony.audiosocket_wire import HEADER, decode, encode
from telephony.line import Sound

QUESTIONS = (
    "When is the next 61C from downtown to McKeesport?",
    "I need a bus from Oakland to the airport.",
    "When is the last bus from Squirrel Hill to downtown?",
    "Show me flights from Boston to Denver tomorrow morning.",
)
FRAME_S = 0.02
LEAD_S = 1.0
LONGEST_CALL_S = 90


@dataclass(frozen=True)
class Wire:
    rate_hz: int
    send: Callable[[bytes], Awaitable[None]]
    receive: Callable[[], Awaitable[bytes]]


@contextlib.asynccontextmanager
async def over_websocket(address: str) -> AsyncIterator[Wire]:
    async def receive() -> bytes:
        return frame if isinstance(frame := await socket.recv(), bytes) else b""

    async with connect(f"ws://{address}/api/talk", proxy=None, max_queue=None) as socket:
        await socket.send(json.dumps({"type": "start"}))
        yield Wire(16_000, socket.send, receive)
        await socket.send(json.dumps({"type": "end"}))


@contextlib.asynccontextmanager
async def over_audiosocket(address: str) -> AsyncIterator[Wire]:
    async def send(pcm: bytes) -> None:
        writer.write(encode(Sound(pcm, 8000)))

    async def receive() -> bytes:
        kind, size = HEADER.unpack(await reader.readexactly(HEADER.size))
        return frame.pcm if isinstance(frame := decode(kind, await reader.readexactly(size)), Sound) else b""

    reader, writer = await asyncio.open_connection(*split_address(address))
    with contextlib.closing(writer):
        writer.write(encode(uuid4()))
        yield Wire(8000, send, receive)


async def gap_on(wire: Wire, question: Audio) -> float:
    """Hear out the greeting, ask in real time, and keep sending silence until the reply can be heard."""
    now, size = asyncio.get_running_loop().time, 2 * round(FRAME_S * wire.rate_hz)
    pcm = question.resampled(wire.rate_hz).pcm
    played_until, loud_until, asked_at = 0.0, float("inf"), float("inf")

    async def talk() -> None:
        nonlocal asked_at
        due, sent = now(), 0
        while True:
            await asyncio.sleep((due := due + FRAME_S) - now())
            frame = pcm[sent : sent + size] if sent or now() > loud_until + LEAD_S else b""
            await wire.send(frame.ljust(size, b"\0"))
            sent += len(frame)
            if frame and sent == len(pcm):
                asked_at = now()

    talking = asyncio.create_task(talk())
    try:
        while True:
            sound = await wire.receive()
            # The WebSocket's sound comes ahead of time, so each frame is counted when it would be played.
            for at in range(0, len(sound), size):
                begins_at = max(played_until, now())
                played_until = begins_at + FRAME_S
                if level(sound[at : at + size]) <= AUDIBLE:
                    played_until = played_until if len(sound) > size else 0.0
                elif begins_at > asked_at:
                    return begins_at - asked_at
                else:
                    loud_until = played_until
    finally:
        talking.cancel()


async def measure(addresses: dict[str, str], questions: list[Audio], rounds: int) -> dict[str, list[float]]:
    lines = {"WebSocket": over_websocket, "AudioSocket": over_audiosocket}
    gaps: dict[str, list[float]] = {name: [] for name in lines}
    # Round 0 is not counted: it fills the voice's cache, which would otherwise favour whichever line came second.
    for number in range(rounds + 1):
        for index, question in enumerate(questions):
            for name in sorted(lines, reverse=bool((number + index) % 2)):
                async with asyncio.timeout(LONGEST_CALL_S), lines[name](addresses[name]) as wire:
                    gap_s = await gap_on(wire, question)
                print(f"round {number}, question {index + 1}, {name}: {gap_s:.2f} s", file=sys.stderr)
                gaps[name] += [gap_s] * bool(number)
    return gaps


def logged_gaps(logs: Path) -> dict[str | None, list[float]]:
    """By line, in order: a check on the client's timing."""
    gaps = defaultdict(list)
    for folder in sorted(session_folders(logs), key=lambda folder: (folder / FILE_NAME).stat().st_mtime):
        session = read_session(folder)
        gaps[session.header.line] += [ms / 1000 for turn in session.turns if (ms := getattr(turn, "gap_ms", None))]
    return gaps


def to_the_last_word(audio: Audio) -> Audio:
    return Audio(audio.pcm[: 2 * int(np.flatnonzero(np.abs(audio.samples()) > 0.01)[-1])], audio.rate_hz)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--questions", type=int, default=len(QUESTIONS))
    arguments = parser.parse_args()
    with contextlib.closing(load_voice(SpeechSettings())) as voice:
        questions = [to_the_last_word(voice.speak(text)) for text in QUESTIONS[: arguments.questions]]
    with tempfile.TemporaryDirectory() as scratch, Path(scratch, "messages").open("wb") as messages:
        command = [Path(sys.executable).with_name("wayline"), "serve", "--logs", scratch, "--now", "2026-03-02T08:00"]
        with subprocess.Popen([*command, "--web-port", "0", "--audiosocket", ":0"], stderr=messages) as process:
            try:
                pattern = r"AudioSocket on (?P<AudioSocket>[\d.]+:\d+).* web on http://(?P<WebSocket>[\d.]+:\d+)"
                while not (found := re.search(pattern, said := Path(messages.name).read_text())):
                    with contextlib.suppress(subprocess.TimeoutExpired):
                        process.wait(0.2)
                        sys.exit(said or "The server did not start.")
                gaps = asyncio.run(measure(found.groupdict(), questions, arguments.rounds))
            finally:
                process.terminate()
        logged = logged_gaps(Path(scratch))
    for name, each in gaps.items():
        own = np.median(logged["web" if name == "WebSocket" else "audiosocket"][-len(each) :])
        print(
            f"{name:12} {len(each)} turns, median {np.median(each):.2f} s, p95 {np.percentile(each, 95):.2f} s", end=""
        )
        print(f"; by the server's log, median {own:.2f} s")
    differences = np.subtract(gaps["WebSocket"], gaps["AudioSocket"])
    print(f"WebSocket less AudioSocket, by question: median {np.median(differences):+.2f} s")


if __name__ == "__main__":
    main()
