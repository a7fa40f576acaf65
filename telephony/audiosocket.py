"""A call that Asterisk hands over by AudioSocket."""

import asyncio
import functools
import logging
import math
import socket
from collections import deque
from collections.abc import Callable
from uuid import UUID, uuid4

from telephony.addresses import split_address, why
from telephony.audiosocket_wire import HEADER, MalformedFrame, check_header, decode, encode
from telephony.g711 import is_g711
from telephony.line import Event, HangUp, Key, LineError, Sound

log = logging.getLogger(__name__)

FRAME_S = 0.02
# After a longer stall than this, catching up would overrun the far end's jitter buffer.
LONGEST_CATCH_UP_S = 0.2
# Small, or the kernel would hide minutes of audio that a peer does not read.
SEND_BUFFER_BYTES = 16_384
FRAMES_AT_A_TIME = 10
CODEC_CHECK_BYTES = 4000
NOT_LINEAR = "unknown codec: the audio is G.711 (mu-law or A-law), not 16-bit linear PCM"


class AudioSocketLine:
    """A `Line` over one TCP connection. Asterisk plays what it gets at once, so we pace the frames."""

    kind = "audiosocket"

    def __init__(
        self,
        reader: asyncio.StreamReader,
        writer: asyncio.StreamWriter,
        dead_after_s: float,
        afterwards: Callable[[str, str], None] | None = None,
    ) -> None:
        """`afterwards` is told of each call that we end: its id, and the number to dial or "" to hang up."""
        self.can_transfer = afterwards is not None
        self.peer_host: str = (writer.get_extra_info("peername") or ("",))[0]
        self.rate_hz = 8000
        """Follows the rate that the peer sends."""
        self._reader, self._writer, self._dead_after_s = reader, writer, dead_after_s
        self._frames: deque[bytes] = deque()
        self._loop = asyncio.get_running_loop()
        self._frames_read = 0
        self._reading_since = math.inf
        self._played = asyncio.Event()
        self._played.set()
        self._pacer: asyncio.TimerHandle | None = None
        self._fault: str | None = None
        self._afterwards, self._call_id, self._target = afterwards, "", ""
        self._is_over = False
        self._unchecked: bytearray | None = bytearray()

    @classmethod
    async def dial(cls, address: str, dead_after_s: float) -> "AudioSocketLine":
        """Call an AudioSocket server, as Asterisk would."""
        try:
            async with asyncio.timeout(dead_after_s):
                line = cls(*await asyncio.open_connection(*split_address(address)), dead_after_s)
        except OSError as error:
            cause = "no answer" if isinstance(error, TimeoutError) else why(error)
            raise LineError(f"Cannot call {address}: {cause}. Is `wayline serve` listening there?") from error
        line._writer.write(encode(uuid4()))
        line._start_sending()
        return line

    async def answer(self) -> str:
        """Wait for the call's UUID, then start sending. Raises `LineError` if anything else comes first."""
        patience = self._loop.call_later(self._dead_after_s, self._reader.set_exception, TimeoutError())
        try:
            first = await self._read()
        finally:
            patience.cancel()
        if not isinstance(first, UUID):
            raise LineError(first.cause if isinstance(first, HangUp) else "the first frame was not a UUID")
        self._call_id = str(first)
        self._start_sending()
        return self._call_id

    async def receive(self) -> Event:
        event = await self._next_event()
        self._is_over |= isinstance(event, HangUp)
        return event

    async def _next_event(self) -> Event:
        # Buffered frames are read without waiting, so a peer that sends a burst would hold up other calls.
        self._frames_read += 1
        if self._frames_read % FRAMES_AT_A_TIME == 0:
            await asyncio.sleep(0)
        message = await self._read()
        if isinstance(message, UUID):
            return HangUp("malformed frame: a second UUID")
        if isinstance(message, Sound):
            self.rate_hz = message.rate_hz
            if self._is_mislabelled(message.pcm):
                log.warning("Warning: %s. In the dialplan, end the AudioSocket address with /c(slin).", NOT_LINEAR)
                return HangUp(NOT_LINEAR)
        return message

    def play(self, sound: Sound) -> None:
        size = _frame_bytes(sound.rate_hz)
        for at in range(0, len(sound.pcm), size):
            self._frames.append(encode(Sound(sound.pcm[at : at + size].ljust(size, b"\0"), sound.rate_hz)))
            self._played.clear()

    async def played(self) -> None:
        await self._played.wait()

    def stop_playing(self) -> float:
        unheard_s = len(self._frames) * FRAME_S
        self._frames.clear()
        self._played.set()
        return unheard_s

    async def send_key(self, key: str) -> None:
        self._writer.write(encode(Key(key)))

    async def transfer(self, target: str) -> bool:
        """Leave the number for the dialplan, which takes the call back when we hang up."""
        self._target = target
        return self.can_transfer

    async def hang_up(self) -> None:
        if self._afterwards and self._call_id and not self._is_over:
            self._afterwards(self._call_id, self._target)
        self._is_over = True
        self.stop_playing()
        if self._pacer:
            self._pacer.cancel()
            if not self._writer.is_closing():
                self._writer.write(encode(HangUp("")))
        if self._writer.transport.get_write_buffer_size():
            self._writer.transport.abort()  # closing would wait for a peer that does not read
        self._writer.close()

    def _start_sending(self) -> None:
        if not self._writer.is_closing():
            connection = self._writer.get_extra_info("socket")
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
            if connection.family in (socket.AF_INET, socket.AF_INET6):
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._send_at(_next_beat(self._loop.time()))

    def _send_at(self, due: float) -> None:
        self._pacer = self._loop.call_at(due, self._send_frame, due)

    def _is_mislabelled(self, pcm: bytes) -> bool:
        """Asterisk's Dial() sends the caller's own codec under the type of linear PCM."""
        if self._unchecked is None:
            return False
        self._unchecked += pcm
        if len(self._unchecked) < CODEC_CHECK_BYTES:
            return False
        window = bytes(self._unchecked)
        # A zero byte is G.711's loudest, and PCM is full of them in every pause.
        self._unchecked = None if window.count(0) > len(window) / 5 else bytearray()
        return self._unchecked is not None and is_g711(window)

    async def _read(self) -> Event | UUID:
        """A timer for each frame would cost more than the reading, so `_send_frame` watches the time."""
        self._reading_since = self._loop.time()
        try:
            kind, size = HEADER.unpack(await self._reader.readexactly(HEADER.size))
            check_header(kind, size)
            return decode(kind, await self._reader.readexactly(size))
        except MalformedFrame as error:
            return HangUp(f"malformed frame: {error}")
        except TimeoutError:
            return HangUp(f"peer sent nothing for {self._dead_after_s:g} s")
        except asyncio.IncompleteReadError as error:
            return HangUp(self._fault or ("connection closed in mid-frame" if error.partial else "connection closed"))
        except OSError:
            return HangUp(self._fault or "connection lost")
        finally:
            self._reading_since = math.inf

    def _send_frame(self, due: float) -> None:
        """Send a frame every 20 ms, silent if nothing is queued. Each is due by the clock, so errors do not add up."""
        transport, now = self._writer.transport, self._loop.time()
        if transport.get_write_buffer_size() > SEND_BUFFER_BYTES:
            self._fault = "peer stopped reading"
            transport.abort()
        if transport.is_closing():
            self.stop_playing()
            return
        if now - self._reading_since > self._dead_after_s:
            self._reader.set_exception(TimeoutError())
        if self._frames:
            transport.write(self._frames.popleft())
        else:
            transport.write(_silent_frame(self.rate_hz))
            self._played.set()
        self._send_at(max(due + FRAME_S, _next_beat(now - LONGEST_CATCH_UP_S)))


def _next_beat(moment: float) -> float:
    """All calls send on the same beat, so the process wakes once for them all."""
    return math.ceil(moment / FRAME_S) * FRAME_S


@functools.cache
def _silent_frame(rate_hz: int) -> bytes:
    return encode(Sound(bytes(_frame_bytes(rate_hz)), rate_hz))


def _frame_bytes(rate_hz: int) -> int:
    return 2 * round(rate_hz * FRAME_S)
