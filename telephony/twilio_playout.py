"""Keeps track of sound that Twilio holds in its buffer."""

import asyncio
import itertools
from collections import deque

from telephony import twilio_wire as wire

# Each piece is followed by a mark, so the reckoning between marks is never wrong by more than this.
PIECE_S = 0.2


class Playout:
    """Twilio paces what we send, and returns each mark as it reaches it."""

    def __init__(self) -> None:
        self.stream = ""
        self.outbox = asyncio.Queue[str]()
        self.is_empty = asyncio.Event()
        self.is_empty.set()
        self._now = asyncio.get_running_loop().time
        self._pieces: deque[tuple[str, float]] = deque()
        self._names = map(str, itertools.count())
        self._piece_began_at = 0.0

    def play(self, pcm: bytes) -> None:
        if not self._pieces:
            self._piece_began_at = self._now()
        size = 2 * round(PIECE_S * wire.RATE_HZ)
        for at in range(0, len(pcm), size):
            name, piece = next(self._names), pcm[at : at + size]
            self._pieces.append((name, len(piece) / 2 / wire.RATE_HZ))
            self.outbox.put_nowait(wire.media(self.stream, piece))
            self.outbox.put_nowait(wire.mark(self.stream, name))
            self.is_empty.clear()

    def reached(self, name: str) -> None:
        """The marks of cleared sound come back too, and mean nothing."""
        if any(name == waiting for waiting, _ in self._pieces):
            while self._pieces.popleft()[0] != name:
                pass
            self._piece_began_at = self._now()
            if not self._pieces:
                self.is_empty.set()

    def stop(self) -> float:
        """Returns the seconds that went unheard."""
        if not self._pieces:
            return 0.0
        unheard_s = sum(length_s for _, length_s in self._pieces) - min(self.waited_s, self._pieces[0][1])
        self._pieces.clear()
        while not self.outbox.empty():
            self.outbox.get_nowait()
        self.outbox.put_nowait(wire.clear(self.stream))
        self.is_empty.set()
        return unheard_s

    @property
    def waited_s(self) -> float:
        """How long the next mark has been on its way."""
        return self._now() - self._piece_began_at if self._pieces else 0.0
