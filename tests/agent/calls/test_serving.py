"""The AudioSocket server on loopback, with a real thread pool."""

import asyncio
import contextlib
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

import pytest

from agent.calls.partner import Utterance
from agent.calls.serving import serve_audiosocket
from agent.calls.settings import CallSettings
from agent.errors import WaylineError
from agent.speech.audio import Audio
from telephony.audiosocket_wire import HEADER, decode, encode
from telephony.line import HangUp, Key, Sound
from tests.voices import chain, silence, spoken


class Beeper:
    """Beeps at speech and hangs up. A key keeps it busy until it is released."""

    def __init__(self):
        self.notes, self.busy, self.release = [], threading.Event(), threading.Event()

    def greet(self):
        return Utterance((), expect="yes-no")

    def hear(self, audio):
        self.notes.append(audio.rate_hz)
        return Utterance(("beep",), ends_call=True)

    def hear_keys(self, keys):
        self.busy.set()
        self.release.wait(30)
        self.notes.append(keys)
        return Utterance(())

    def voice(self, phrase):
        return Audio(b"\0\x20\0\x20\0\xe0\0\xe0" * 200, 8000)

    def close(self, cause):
        self.notes.append(cause)


@contextlib.asynccontextmanager
async def serving(partners):
    """Yields `dial(*frames)`. Partners are stored by the number of their UUID."""
    stop, port, writers = asyncio.Event(), asyncio.Future(), []

    def new_partner(call_id):
        return partners.setdefault(UUID(call_id).int, Beeper())

    async def dial(*frames):
        reader, writer = await asyncio.open_connection("127.0.0.1", await port)
        writer.write(b"".join(frame if isinstance(frame, bytes) else encode(frame) for frame in frames))
        writers.append(writer)
        return reader, writer

    with ThreadPoolExecutor(2) as pool:
        settings = CallSettings(no_input_timeout_s=60)
        server = asyncio.create_task(
            serve_audiosocket("127.0.0.1", 0, new_partner, settings, pool, stop, port.set_result)
        )
        async with asyncio.timeout(60):
            yield dial
            stop.set()
            await server
    for writer in writers:
        writer.close()


async def frames_until_hang_up(reader):
    frames = []
    while not frames or not isinstance(frames[-1], HangUp):
        kind, size = HEADER.unpack(await reader.readexactly(3))
        frames.append(decode(kind, await reader.readexactly(size)))
    return frames[:-1]


@pytest.mark.parametrize("rate_hz", [8000, 16_000])
def test_a_call_is_answered_while_a_probe_and_a_broken_peer_come_and_go(rate_hz):
    partners = {}
    speech = chain(silence(0.5, rate_hz), spoken("hello", rate_hz=rate_hz), silence(1, rate_hz)).pcm

    async def scene():
        async with serving(partners) as dial:
            reader, writer = await dial(UUID(int=1))
            (await dial())[1].close()
            await frames_until_hang_up((await dial(UUID(int=2), b"\x42\0\0"))[0])
            await reader.readexactly(323 * 10)
            writer.writelines(encode(Sound(speech[at : at + 640], rate_hz)) for at in range(0, len(speech), 640))
            return await frames_until_hang_up(reader)

    beep = [frame for frame in asyncio.run(scene()) if any(frame.pcm)]
    assert [frame.rate_hz for frame in beep] == [rate_hz] * 5
    assert {number: partner.notes for number, partner in partners.items()} == {
        1: [rate_hz, "finished"],
        2: ["malformed frame: unknown type 0x42"],
    }


def test_stopping_closes_the_calls_under_way():
    partners = {}

    async def scene():
        async with serving(partners) as dial:
            reader, _ = await dial(UUID(int=1))
            await reader.readexactly(323 * 3)

    asyncio.run(scene())
    assert partners[1].notes == ["interrupted"]


def test_a_partner_is_not_closed_while_it_is_still_at_work():
    partners = {1: Beeper()}

    async def scene():
        async with serving(partners) as dial:
            reader, writer = await dial(UUID(int=1), Key("1"))
            await asyncio.to_thread(partners[1].busy.wait, 30)
            writer.write(encode(HangUp("")))
            await frames_until_hang_up(reader)
            partners[1].release.set()

    asyncio.run(scene())
    assert partners[1].notes == ["1", "caller hung up"]


def test_a_port_in_use_is_a_plain_error():
    with socket.create_server(("127.0.0.1", 0)) as taken, ThreadPoolExecutor(1) as pool:
        server = serve_audiosocket(*taken.getsockname(), Beeper, CallSettings(), pool, asyncio.Event())
        with pytest.raises(WaylineError, match="already in use"):
            asyncio.run(server)
