"""Mixed calls on every line of one real `wayline serve`, with bad ones among them. Are turns lost, or memory?

.venv/bin/python -m benchmarks.soak [--minutes 60] [--seed 1] [--logs FOLDER]

The callers are synthetic voices with fixed sentences, one at a time on each line.
"""

import argparse
import asyncio
import base64
import contextlib
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from uuid import uuid4

import psutil

from agent.dialer.caller import dial
from agent.dialer.ear import AUDIBLE, level
from agent.speech.audio import Audio
from agent.turnlog.reader import read_session, session_folders
from telephony import g711
from telephony.addresses import split_address
from telephony.line import HangUp, Sound
from tests.phone_service import fetch
from tests.sip_phone import free_port
from tests.telephony.test_twilio import PUBLIC_URL, SECRET, Twilio, send
from tests.voices import spoken

CALLS = (
    ("when is the next 61 C from downtown to McKeesport", "is it on time", "the next one"),
    ("flights from Pittsburgh to Boston tomorrow morning", "the first one", "what is the weather there"),
    ("is United 197 on time", "what gate"),
    ("where is Heinz Hall", "how do I walk there from Market Square", "next"),
    ("what is the number for lost property", "repeat"),
    ("next bus from Oakland to the airport", "call me ten minutes before my bus", "yes"),
    ("the purple monkey ate my homework", "help"),
)
BAD_SHARE, QUIET_S, PATIENCE_S, FRAME = 0.25, 1.5, 30, 160
Speak = Callable[[Audio], Awaitable[None]]


class Ear:
    heard_at = 0.0

    def note(self, pcm: bytes) -> None:
        if level(pcm) > AUDIBLE:
            self.heard_at = time.monotonic()

    async def hears_a_reply(self) -> bool:
        """Waits until it has begun and ended."""
        since = time.monotonic()
        while self.heard_at < since or time.monotonic() - self.heard_at < QUIET_S:
            if self.heard_at < since and time.monotonic() - since > PATIENCE_S:
                return False
            await asyncio.sleep(0.1)
        return True


@contextlib.asynccontextmanager
async def by_phone(target: str, ear: Ear) -> AsyncIterator[Speak]:
    line = await dial(target)

    async def listen() -> None:
        while not isinstance(event := await line.receive(), HangUp):
            if isinstance(event, Sound):
                ear.note(event.pcm)

    async def speak(audio: Audio) -> None:
        line.play(Sound(audio.resampled(line.rate_hz).pcm, line.rate_hz))
        await asyncio.sleep(audio.duration_s)

    listening = asyncio.create_task(listen())
    try:
        yield speak
    finally:
        listening.cancel()
        await line.hang_up()


@contextlib.asynccontextmanager
async def by_twilio(address: str, ear: Ear) -> AsyncIterator[Speak]:
    socket, waiting = await Twilio(address).stream(call=f"CA{uuid4().hex}"), bytearray()
    buffered = asyncio.Queue[dict]()

    async def listen() -> None:
        """As Twilio does, `clear` drops the sound that waits and returns its marks."""
        async for text in socket:
            if (message := json.loads(text))["event"] != "clear":
                buffered.put_nowait(message)
                continue
            for dropped in [buffered.get_nowait() for _ in range(buffered.qsize())]:
                if mark := dropped.get("mark"):
                    await send(socket, "mark", mark=mark)

    async def play() -> None:
        while True:
            message = await buffered.get()
            if media := message.get("media"):
                ear.note(pcm := g711.from_mu_law(base64.b64decode(media["payload"])))
                await asyncio.sleep(len(pcm) / 16000)
            elif mark := message.get("mark"):
                await send(socket, "mark", mark=mark)

    async def stream() -> None:
        due = time.monotonic()
        while True:
            frame, waiting[: 2 * FRAME] = bytes(waiting[: 2 * FRAME]).ljust(2 * FRAME, b"\0"), b""
            await send(socket, "media", media={"payload": base64.b64encode(g711.to_mu_law(frame)).decode()})
            await asyncio.sleep((due := due + FRAME / 8000) - time.monotonic())

    async def speak(audio: Audio) -> None:
        waiting.extend(audio.resampled(8000).pcm)
        await asyncio.sleep(audio.duration_s)

    tasks = [asyncio.create_task(work()) for work in (listen, play, stream)]
    try:
        yield speak
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await socket.close()


class Callers:
    def __init__(self, addresses: dict[str, str], seed: int) -> None:
        self.addresses, self.chance, self.counts = addresses, random.Random(seed), Counter[str]()
        self.voiced = {sentence: spoken(sentence) for call in CALLS for sentence in call}

    async def phone(self, name: str) -> None:
        ear, address, is_bad = Ear(), self.addresses[name], self.chance.random() < BAD_SHARE
        target = f"sip:bus@{address}" if name == "SIP" else address
        if is_bad and name != "SIP" and self.chance.random() < 0.5:
            return await self.garbage(name)
        async with (by_twilio if name == "Twilio" else by_phone)(target, ear) as speak:
            if is_bad:
                self.counts["bad: noise, then a hang-up"] += 1
                return await speak(Audio(self.chance.randbytes(16000 * self.chance.randint(1, 8)), 8000))
            self.counts["replies missed"] += not await ear.hears_a_reply()
            for sentence in self.chance.choice(CALLS):
                await speak(self.voiced[sentence])
                self.counts[f"turns said: {name}"] += 1
                self.counts["replies missed"] += not await ear.hears_a_reply()

    async def garbage(self, name: str) -> None:
        self.counts["bad: random bytes"] += 1
        _, writer = await asyncio.open_connection(*split_address(self.addresses[name]))
        writer.write(self.chance.randbytes(self.chance.randint(1, 4000)))
        await asyncio.sleep(1)
        writer.close()

    async def web(self, name: str) -> None:
        sessions, headers = f"{self.addresses[name].rstrip('/')}/api/sessions", {"Content-Type": "application/json"}
        session = json.loads((await fetch(sessions, b""))[1])["session"]
        if self.chance.random() < BAD_SHARE:
            self.counts["bad: broken JSON"] += 1
            await fetch(f"{sessions}/{session}/turns", self.chance.randbytes(200), headers)
        for sentence in (*self.chance.choice(CALLS), "goodbye"):
            await asyncio.sleep(5)
            status, _ = await fetch(f"{sessions}/{session}/turns", json.dumps({"text": sentence}).encode(), headers)
            self.counts[f"turns said: {name}"] += 1
            self.counts["replies missed"] += status != 200

    async def keep_calling(self, name: str, until: float) -> None:
        while time.monotonic() < until:
            self.counts[f"calls: {name}"] += 1
            try:
                await (self.web if name == "web" else self.phone)(name)
            except Exception as error:
                self.counts[f"the caller failed: {name}, {error!r}"] += 1
            await asyncio.sleep(2)


async def soak(callers: Callers, server: psutil.Process, minutes: float) -> None:
    until = time.monotonic() + 60 * minutes
    calling = asyncio.gather(*(callers.keep_calling(name, until) for name in callers.addresses))
    print("minute  memory MB  threads  open files")
    for step in range(1, 13):
        await asyncio.sleep(5 * minutes)
        holdings = server.memory_info().rss / 2**20, server.num_threads(), server.num_fds()
        print("{:6.1f}  {:9.0f}  {:7}  {:10}".format(step * minutes / 12, *holdings), flush=True)
    await calling


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--logs", type=Path, help="a new folder, to keep the calls in")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, Path(scratch, "messages").open("wb") as messages:
        logs, said = arguments.logs or Path(scratch, "logs"), Path(messages.name).read_text
        command = [Path(sys.executable).with_name("wayline"), "serve", "--logs", logs, "--web-port", "0"]
        command += ["--audiosocket", "127.0.0.1:0", "--twilio", "127.0.0.1:0", "--sip", f"127.0.0.1:{free_port()}"]
        twilio = {"WAYLINE_TWILIO__PUBLIC_URL": PUBLIC_URL, "WAYLINE_TWILIO__AUTH_TOKEN": SECRET}
        with subprocess.Popen(command, stderr=messages, env=os.environ | twilio) as process:
            try:
                while "Listening" not in said():
                    with contextlib.suppress(subprocess.TimeoutExpired):
                        process.wait(0.2)
                        sys.exit(said())
                lines = re.findall(r"(AudioSocket|SIP|Twilio|web) on (?:sip:\S*?@?)?((?:http://)?[\d.]+:\d+)", said())
                callers = Callers(dict(lines), arguments.seed)
                asyncio.run(soak(callers, psutil.Process(process.pid), arguments.minutes))
            finally:
                process.terminate()
        sessions = [read_session(folder) for folder in session_folders(logs)]
        turns = [turn for session in sessions for turn in session.turns[1:]]
        print(*(f"{name}: {count}" for name, count in sorted(callers.counts.items())), sep="\n")
        logged = (each.header.line for each in sessions for turn in each.turns[1:] if not turn.input.silence)
        print("Turns logged, other than silence:", dict(Counter(logged)))
        print(f"Turns that failed: {sum(bool(turn.error) for turn in turns)}")
        print("Endings:", dict(Counter(session.end.cause if session.end else "none" for session in sessions)))
        print(f"Exit status {process.returncode}; tracebacks: {said().count('Traceback')}")


if __name__ == "__main__":
    main()
