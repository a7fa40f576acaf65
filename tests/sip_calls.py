"""Our SIP server with nothing behind it, so that a test holds both ends of a call."""

import asyncio
import functools
import subprocess
from contextlib import asynccontextmanager

import numpy as np

from telephony.line import HangUp, Sound
from telephony.sip.server import SipServer
from telephony.sip.settings import SipSettings
from tests.sip_phone import PATIENCE_S, Phone, free_port


def in_loop(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(asyncio.wait_for(test(*args, **kwargs), 6 * PATIENCE_S))

    return run


class Exchange:
    def __init__(self, most_calls, dead_after_s, settings):
        self.port, self.ringing = free_port(), asyncio.Queue()
        self.server = SipServer(SipSettings(listen=f"127.0.0.1:{self.port}", **settings), most_calls, dead_after_s)

    async def connect(self, phone):
        """Returns our end of the phone's call, and our answer as the phone got it."""
        calling = asyncio.create_task(phone.invite())
        line = await asyncio.wait_for(self.ringing.get(), PATIENCE_S)
        await line.answer()
        return line, await calling


@asynccontextmanager
async def exchange(most_calls=4, dead_after_s=PATIENCE_S, **settings):
    ours = Exchange(most_calls, dead_after_s, settings)
    await ours.server.start(ours.ringing.put_nowait)
    try:
        yield ours
    finally:
        await ours.server.close()


@asynccontextmanager
async def call(dead_after_s=PATIENCE_S, **options):
    async with exchange(dead_after_s=dead_after_s) as ours, Phone(ours.port, **options) as phone:
        line, _ = await ours.connect(phone)
        try:
            yield phone, line
        finally:
            await line.hang_up()


async def next_event(line):
    """The next event that is not sound."""
    while isinstance(event := await line.receive(), Sound):
        pass
    return event


async def listen(line, seconds):
    pcm = b""
    while True:
        event = await line.receive()
        assert not isinstance(event, HangUp), event
        if isinstance(event, Sound):
            pcm += event.pcm
            if len(pcm) >= 2 * seconds * event.rate_hz:
                return Sound(pcm, event.rate_hz)


def tone(hz, seconds, rate_hz=8000):
    wave = 8000 * np.sin(2 * np.pi * hz * np.arange(round(seconds * rate_hz)) / rate_hz)
    return Sound(wave.astype(np.int16).tobytes(), rate_hz)


def pitch(pcm, rate_hz=8000):
    """The strongest frequency, to the nearest 100 Hz."""
    samples = np.frombuffer(pcm, np.int16)
    return round(np.abs(np.fft.rfft(samples)).argmax() * rate_hz / len(samples), -2)


def certificate(folder):
    """A self-signed certificate for loopback, with its key, in one file."""
    pem = folder / "loopback.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost -keyout -"
    names = ["-addext", "subjectAltName=IP:127.0.0.1,DNS:localhost"]
    pem.write_bytes(subprocess.run([*command.split(), *names], capture_output=True, check=True).stdout)
    return pem
