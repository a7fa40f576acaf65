"""A call that Asterisk hands over by AudioSocket."""

import asyncio
import socket
from collections import deque
from uuid import UUID

from telephony.audiosocket_wire import HEADER, MalformedFrame, check_header, decode, encode
from telephony.line import Event, HangUp, LineError, Sound

FRAME_S = 0.02
# After a longer stall than this, catching up would overrun the far end's jitter buffer.
LONGEST_CATCH_UP_S = 0.2
# Small, or the kernel would hide minutes of audio that a peer does not read.
SEND_BUFFER_BYTES = 16_384


class AudioSocketLine:
    """A `Line` over one TCP connection. Asterisk plays what it gets at once, so we pace the frames."""

    kind = "audiosocket"
    can_transfer = False

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, dead_after_s: float) -> None:
        self.rate_hz = 8000
        """Follows the rate that the peer sends."""
        self._reader, self._writer, self._dead_after_s = reader, writer, dead_after_s
        self._frames: deque[Sound] = deque()
        self._played = asyncio.Event()
        self._played.set()
        self._pacer: asyncio.Task[None] | None = None
        self._fault: str | None = None

    async def answer(self) -> UUID:
        """Wait for the call's UUID, then start sending. Raises `LineError` if anything else comes first."""
        first = await self._read()
        if not isinstance(first, UUID):
            raise LineError(first.cause if isinstance(first, HangUp) else "the first frame was not a UUID")
        self._writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
        self._pacer = asyncio.create_task(self._send_frames())
        return first

    async def receive(self) -> Event:
        # Buffered frames are read without waiting, so a peer that sends a burst would hold up other calls.
        await asyncio.sleep(0)
        message = await self._read()
        if isinstance(message, UUID):
            return HangUp("malformed frame: a second UUID")
        if isinstance(message, Sound):
            self.rate_hz = message.rate_hz
        return message

    def play(self, sound: Sound) -> None:
        size = _frame_bytes(sound.rate_hz)
        for at in range(0, len(sound.pcm), size):
            self._frames.append(Sound(sound.pcm[at : at + size].ljust(size, b"\0"), sound.rate_hz))
            self._played.clear()

    async def played(self) -> None:
        await self._played.wait()

    def stop_playing(self) -> float:
        unheard_s = len(self._frames) * FRAME_S
        self._frames.clear()
        self._played.set()
        return unheard_s

    async def transfer(self, target: str) -> bool:
        return False

    async def hang_up(self) -> None:
        self.stop_playing()
        if self._pacer:
            self._pacer.cancel()
            if not self._writer.is_closing():
                self._writer.write(encode(HangUp("")))
        if self._writer.transport.get_write_buffer_size():
            self._writer.transport.abort()  # closing would wait for a peer that does not read
        self._writer.close()

    async def _read(self) -> Event | UUID:
        try:
            async with asyncio.timeout(self._dead_after_s):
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

    async def _send_frames(self) -> None:
        """Send a frame every 20 ms, silent if nothing is queued. Each is due by the clock, so errors do not add up."""
        loop = asyncio.get_running_loop()
        due = loop.time()
        while not self._writer.is_closing():
            if self._writer.transport.get_write_buffer_size() > SEND_BUFFER_BYTES:
                self._fault = "peer stopped reading"
                self._writer.transport.abort()
                break
            if self._frames:
                frame = self._frames.popleft()
            else:
                frame = Sound(bytes(_frame_bytes(self.rate_hz)), self.rate_hz)
                self._played.set()
            self._writer.write(encode(frame))
            due = max(due + FRAME_S, loop.time() - LONGEST_CATCH_UP_S)
            await asyncio.sleep(due - loop.time())
        self.stop_playing()


def _frame_bytes(rate_hz: int) -> int:
    return 2 * round(rate_hz * FRAME_S)
