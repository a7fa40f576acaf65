"""A caller on a web page, or a program. The connection may come and go while the call lasts."""

import asyncio
from collections import deque

from telephony.line import Event, HangUp, Hold, Patience, Sound

RATE_HZ = 16_000
PIECE_BYTES = 2 * RATE_HZ // 5
MOST_WAITING_EVENTS = 1500
MOST_UNSENT = 2000
CLEAR = '{"type":"clear"}'

Outbox = asyncio.Queue[str | bytes | None]
"""What a WebSocket is to send. None closes it."""


class BrowserLine:
    """An `IncomingLine`. The far end plays sound as it comes, so our clock tells how much of it has been heard."""

    can_transfer = False
    rate_hz = RATE_HZ

    def __init__(self, call_id: str, peer_host: str, kind: str) -> None:
        self.peer_host, self.kind, self._call_id = peer_host, kind, call_id
        self.outbox: Outbox | None = None
        self.is_voiced = False
        self.released = asyncio.Event()
        self._now = asyncio.get_running_loop().time
        self._events: deque[Event] = deque([Patience()])
        self._ending: HangUp | None = None
        self._news, self._cleared = asyncio.Event(), asyncio.Event()
        self._silent_at = 0.0
        self._is_hushed = False

    def put(self, event: Event) -> None:
        if isinstance(event, HangUp):
            self._ending = self._ending or event
        elif not isinstance(event, Sound) or len(self._events) < MOST_WAITING_EVENTS:
            self._events.append(event)
        self._news.set()

    def send(self, message: str | bytes) -> None:
        if self.outbox and self.outbox.qsize() >= MOST_UNSENT:
            self.connect(None)
        elif self.outbox:
            self.outbox.put_nowait(message)

    def connect(self, outbox: Outbox | None) -> None:
        """In place of any earlier connection. With none the call is on hold, so a reply is later taken up again."""
        if self.outbox:
            self.outbox.put_nowait(None)
        self.outbox = outbox
        self.put(Hold(outbox is None))

    def hush(self) -> None:
        """Leave the rest of this reply unsaid, as if it had been heard out."""
        self.stop_playing()
        self._is_hushed = True

    async def answer(self) -> str:
        return self._call_id

    async def receive(self) -> Event:
        while not (self._events or self._ending):
            self._news.clear()
            await self._news.wait()
        return self._ending or self._events.popleft()

    def play(self, sound: Sound) -> None:
        if self.is_voiced and not self._is_hushed:
            self._silent_at = max(self._now(), self._silent_at) + len(sound.pcm) / 2 / RATE_HZ
            for at in range(0, len(sound.pcm), PIECE_BYTES):
                self.send(sound.pcm[at : at + PIECE_BYTES])

    async def played(self) -> None:
        while (left_s := self._silent_at - self._now()) > 0:
            self._cleared.clear()
            try:
                await asyncio.wait_for(self._cleared.wait(), left_s)
            except TimeoutError:
                continue

    def stop_playing(self) -> float:
        if unheard_s := max(0.0, self._silent_at - self._now()):
            self.send(CLEAR)
        self._silent_at, self._is_hushed = 0.0, False
        self._cleared.set()
        return unheard_s

    async def transfer(self, target: str) -> bool:
        return False

    async def hang_up(self) -> None:
        self.put(HangUp("finished"))
        self.released.set()
