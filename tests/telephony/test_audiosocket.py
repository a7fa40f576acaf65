"""The AudioSocket line over a socket pair, on virtual time."""

import asyncio
import contextlib
import socket
from uuid import UUID

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from telephony.audiosocket import AudioSocketLine
from telephony.audiosocket_wire import HEADER, MalformedFrame, decode, encode
from telephony.line import HangUp, Key, LineError, Sound
from tests.virtual_time import now, run_virtually
from tests.voices import chain, coded, silence, spoken

CALL_ID = UUID(int=7)


@contextlib.asynccontextmanager
async def connected(sent):
    ours, theirs = socket.socketpair()
    line = AudioSocketLine(*await asyncio.open_connection(sock=ours), dead_after_s=1)
    reader, writer = await asyncio.open_connection(sock=theirs)
    writer.write(sent)
    try:
        yield line, reader, writer
    finally:
        await line.hang_up()
        writer.close()


async def next_frame(reader):
    kind, size = HEADER.unpack(await reader.readexactly(3))
    return decode(kind, await reader.readexactly(size))


def test_the_wire_format_is_type_length_payload():
    assert encode(Sound(b"\1\2", 8000)) == b"\x10\0\2\1\2"
    assert encode(Sound(b"\1\2", 16_000)) == b"\x12\0\2\1\2"
    assert encode(Key("#")) == b"\3\0\1#"
    assert encode(HangUp("any")) == b"\0\0\0"


@settings(derandomize=True, deadline=None)
@given(st.sampled_from([0, 1, 3, 0x10, 0x11, 0x12, 0xFF]) | st.integers(0, 255), st.binary(max_size=17))
def test_any_frame_is_refused_or_survives_a_round_trip(kind, payload):
    with contextlib.suppress(MalformedFrame):
        message = decode(kind, payload)
        frame = encode(message)
        assert isinstance(message, HangUp) or decode(frame[0], frame[3:]) == message


def test_sound_keys_and_hang_up_arrive_and_we_answer_at_the_peers_rate():
    events = [Sound(bytes(640), 16_000), Key("5"), HangUp("caller hung up")]

    async def call():
        async with connected(b"".join(map(encode, [CALL_ID, *events]))) as (line, _, _):
            return await line.answer(), [await line.receive() for _ in events], line.rate_hz

    assert run_virtually(call()) == (str(CALL_ID), events, 16_000)


@pytest.mark.parametrize("rate_hz", [8000, 16_000])
def test_frames_leave_every_20_ms_without_drift(rate_hz):
    async def call():
        async with connected(encode(CALL_ID)) as (line, reader, _):
            await line.answer()
            line.play(Sound(b"\1\1" * 10 * rate_hz, rate_hz))
            return [(await next_frame(reader), now()) for _ in range(500)]

    frames, times = zip(*run_virtually(call()), strict=True)
    assert set(frames) == {Sound(b"\1\1" * (rate_hz // 50), rate_hz)}
    assert times == pytest.approx([0.02 * n for n in range(500)], abs=1e-4)


def test_playing_can_be_waited_for_and_stopped():
    async def call():
        async with connected(encode(CALL_ID)) as (line, _, _):
            await line.answer()
            line.play(Sound(bytes(16_000), 8000))
            await line.played()
            played_at = now()
            line.play(Sound(bytes(32_000), 8000))
            await asyncio.sleep(0.51)
            return played_at, line.stop_playing()

    assert run_virtually(call()) == pytest.approx((1.0, 1.5), abs=0.001)


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (b"\x10\0\3abc", "whole 16-bit samples"),
        (b"\x16\0\2ab", "8 or 16 kHz"),
        (b"GET / HTTP/1.1\r\n", "unknown type 0x47"),
        (b"\3\0\1x", "not a key"),
        (b"\xff\0\1\2", "error: 02"),
        (encode(CALL_ID), "a second UUID"),
        (b"\x10\1\x40ab", "sent nothing for 1 s"),
        (b"", "sent nothing for 1 s"),
    ],
)
def test_a_bad_or_dead_peer_is_a_hang_up_with_its_cause(sent, cause):
    async def call():
        async with connected(encode(CALL_ID) + sent) as (line, _, _):
            await line.answer()
            return await line.receive()

    assert cause in run_virtually(call()).cause


def test_a_peer_that_sends_but_never_reads_is_dropped():
    async def call():
        async with connected(encode(CALL_ID)) as (line, _, writer):
            await line.answer()
            writer.transport.pause_reading()
            event = None
            while not isinstance(event, HangUp):
                await asyncio.sleep(0.1)
                writer.write(encode(Sound(bytes(320), 8000)))
                event = await line.receive()
            return event

    assert run_virtually(call()) == HangUp("peer stopped reading")


def test_a_call_must_begin_with_its_uuid():
    async def call():
        async with connected(encode(Key("1"))) as (line, _, _):
            await line.answer()

    with pytest.raises(LineError, match="not a UUID"):
        run_virtually(call())


@pytest.mark.parametrize("law", ["ul", "al", None])
def test_audio_that_is_not_linear_gets_a_warning_that_names_the_cause(law, caplog):
    speech = chain(silence(2), spoken("when is the next bus", rate_hz=8000))
    payload, size = (coded(speech, law), 160) if law else (speech.pcm, 320)
    frames = [Sound(payload[at : at + size], 8000) for at in range(0, len(payload) - size, size)]

    async def call():
        async with connected(b"".join(map(encode, [CALL_ID, *frames, HangUp("")]))) as (line, _, _):
            await line.answer()
            while not isinstance(event := await line.receive(), HangUp):
                pass
            return event.cause

    assert ("G.711" in run_virtually(call()), "c(slin)" in caplog.text) == (bool(law), bool(law))
