"""A call that Twilio streams to us over a WebSocket."""

import asyncio
import contextlib
from collections import deque
from typing import Protocol

from starlette.websockets import WebSocket, WebSocketDisconnect

from telephony import twilio_wire as wire
from telephony.line import Event, HangUp, LineError, Sound
from telephony.twilio_playout import Playout

LONGEST_START_S = 10
LATEST_MARK_S = 10
MOST_WAITING_EVENTS = 1500


class Exchange(Protocol):
    """What a stream needs from the webhooks on either side of it."""

    def admits(self, call_id: str, token: str) -> bool: ...

    def caller_of(self, call_id: str) -> str | None: ...

    def afterwards(self, call_id: str, target: str) -> None:
        """We are ending the stream: dial that number, or with "" hang up."""


class TwilioLine:
    """An `IncomingLine`. The WebSocket's handler must `run` it."""

    kind = "twilio"
    can_transfer = True
    rate_hz = wire.RATE_HZ

    def __init__(self, socket: WebSocket, exchange: Exchange, dead_after_s: float) -> None:
        self.peer_host = socket.client.host if socket.client else ""
        self.caller: str | None = None
        self._call_id = self._target = ""
        self._ending: HangUp | None = None
        """Why the stream ended, if that was not our doing."""
        self._socket, self._exchange, self._dead_after_s = socket, exchange, dead_after_s
        self._playout = Playout()
        self._events: deque[Event] = deque(maxlen=MOST_WAITING_EVENTS)
        self._news, self._answered, self._released = asyncio.Event(), asyncio.Event(), asyncio.Event()

    async def run(self) -> None:
        """Move messages until the line is hung up. Marks are read even when nobody waits for events."""
        movers = [asyncio.create_task(self._read_all()), asyncio.create_task(self._write_all())]
        try:
            await self._released.wait()
        finally:
            for mover in movers:
                mover.cancel()
        with contextlib.suppress(TimeoutError, RuntimeError, WebSocketDisconnect):
            async with asyncio.timeout(1):
                await self._socket.close()

    async def answer(self) -> str:
        try:
            async with asyncio.timeout(longest_s := min(LONGEST_START_S, self._dead_after_s)):
                while (start := await self._read()) is None:
                    pass
        except TimeoutError:
            raise LineError(f"the stream did not start within {longest_s:g} s") from None
        if not isinstance(start, wire.Start):
            raise LineError(start.cause if isinstance(start, HangUp) else "the stream did not begin with `start`")
        if not self._exchange.admits(start.call_sid, start.custom_parameters.get("token", "")):
            raise LineError("the stream's token is wrong, used or too old")
        given = start.media_format
        if (given.encoding, given.sample_rate, given.channels) != (wire.MU_LAW, wire.RATE_HZ, 1):
            raise LineError(f"unknown codec: {given.encoding[:40]!r} at {given.sample_rate} Hz, not 8 kHz mono mu-law")
        self._call_id, self._playout.stream = start.call_sid, start.stream_sid
        self.caller = self._exchange.caller_of(start.call_sid)
        self._answered.set()
        return self._call_id

    async def receive(self) -> Event:
        while not self._events and not self._ending and not self._released.is_set():
            self._news.clear()
            await self._news.wait()
        return self._events.popleft() if self._events else self._ending or HangUp("finished")

    def play(self, sound: Sound) -> None:
        if not self._ending and not self._released.is_set():
            self._playout.play(sound.pcm)

    async def played(self) -> None:
        await self._playout.is_empty.wait()

    def stop_playing(self) -> float:
        return self._playout.stop()

    async def transfer(self, target: str) -> bool:
        """Once we hang up the stream, Twilio asks the webhook what to do with the call."""
        self._target = target
        return not self._ending

    async def hang_up(self) -> None:
        if self._call_id and not self._ending and not self._released.is_set():
            self._exchange.afterwards(self._call_id, self._target)
        self._released.set()
        self._playout.stop()
        self._news.set()

    async def _read_all(self) -> None:
        await self._answered.wait()
        while not isinstance(message := await self._read_in_time(), HangUp):
            if isinstance(message, wire.Mark):
                self._playout.reached(message.name)
            elif message:
                self._events.append(message)
                self._news.set()
            await asyncio.sleep(0)  # a burst is read without waiting, and would hold up other calls
        self._ending = message
        self._playout.stop()
        self._news.set()

    async def _read_in_time(self) -> Event | wire.Mark | None:
        if self._playout.waited_s > min(LATEST_MARK_S, self._dead_after_s):
            return HangUp("peer stopped reading")
        try:
            async with asyncio.timeout(self._dead_after_s):
                message = await self._read()
        except TimeoutError:
            return HangUp(f"peer sent nothing for {self._dead_after_s:g} s")
        return HangUp("malformed frame: a second start") if isinstance(message, wire.Start) else message

    async def _read(self) -> Event | wire.Start | wire.Mark | None:
        frame = await self._socket.receive()
        if frame["type"] == "websocket.disconnect":
            return HangUp("connection closed")
        try:
            return wire.decode(frame.get("text") or frame.get("bytes") or "")
        except wire.MalformedMessage as error:
            return HangUp(f"malformed frame: {error}")

    async def _write_all(self) -> None:
        with contextlib.suppress(RuntimeError, WebSocketDisconnect):  # the reader tells of a closed socket
            while True:
                await self._socket.send_text(await self._playout.outbox.get())
