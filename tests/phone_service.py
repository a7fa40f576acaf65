"""The phone service in this process, on loopback, and a caller who speaks AudioSocket to it."""

import asyncio
import contextlib
import copy
import functools
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from uuid import UUID

from agent.runtime.config import Config
from agent.service.service import Service, line_servers
from agent.speech.audio import Audio
from agent.turnlog.reader import read_session, session_folders
from telephony.addresses import split_address
from telephony.audiosocket_wire import HEADER, decode, encode
from telephony.line import HangUp
from tests.systems import system_over

ANY_PORT = "127.0.0.1:0"
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Beeps:
    """A voice that takes a tenth of a second over any phrase, so that calls in real time are short."""

    version = "beeps"

    def __init__(self):
        self.phrases = []

    def speak(self, phrase, language="en"):
        self.phrases.append(phrase)
        return Audio(b"\0\x20\0\x20\0\xe0\0\xe0" * 200, 8000)

    def close(self):
        pass


@functools.cache
def _system():
    system = system_over(None, Path(), "talk")
    system._voice = Beeps()
    return system


class Phone:
    """The real dialogue, switchboard and servers. Only the voice is stood in for."""

    def __init__(self, logs, **settings):
        self.system = copy.copy(_system())
        settings["calls"] = {"no_input_timeout_s": 120, "dead_peer_timeout_s": 120, **settings.get("calls", {})}
        settings["serve"] = {"monitor": ANY_PORT, **settings.get("serve", {})}
        self.system.config, self.system.logs = Config(**settings), logs
        self._writers = []

    @contextlib.asynccontextmanager
    async def running(self):
        with ThreadPoolExecutor(2) as pool:
            self.service = Service(self.system, line_servers(self.system.config), pool)
            self.switchboard = self.service.switchboard
            async with asyncio.timeout(90), self.service.running() as self.addresses:
                yield self
        for writer in self._writers:
            writer.close()

    async def dial(self, *frames):
        reader, writer = await asyncio.open_connection(*split_address(self.addresses["AudioSocket"]))
        writer.write(b"".join(frame if isinstance(frame, bytes) else encode(frame) for frame in frames))
        self._writers.append(writer)
        return reader, writer

    async def call(self, number):
        """Returns once the greeting has begun."""
        reader, writer = await self.dial(UUID(int=number))
        while not any((await next_frame(reader)).pcm):
            pass
        return reader, writer

    async def get(self, path):
        return await fetch(f"http://{self.addresses['monitor']}{path}")

    def endings(self):
        sessions = map(read_session, session_folders(self.system.logs)) if self.system.logs.exists() else ()
        return {session.header.session: session.end and session.end.cause for session in sessions}


async def fetch(url, body=None, headers=None):
    """The status and the text."""

    def ask():
        try:
            response = _direct.open(urllib.request.Request(url, body, headers or {}), timeout=60)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            return response.status, response.read().decode()

    return await asyncio.to_thread(ask)


async def next_frame(reader):
    kind, size = HEADER.unpack(await reader.readexactly(3))
    return decode(kind, await reader.readexactly(size))


async def sound_until_hang_up(reader):
    """The frames that were not silent."""
    frames = []
    while not isinstance(frame := await next_frame(reader), HangUp):
        frames += [frame] * any(frame.pcm)
    return frames


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)
