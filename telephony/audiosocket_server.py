"""Listens for Asterisk's AudioSocket connections."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable

from telephony.addresses import address_of, listening_socket
from telephony.audiosocket import AudioSocketLine
from telephony.line import IncomingLine
from telephony.settings import AudioSocketSettings

MOST_REMEMBERED_TRANSFERS = 1000


class AudioSocketServer:
    """A `LineServer`. The protocol cannot transfer a call, so we hang up and the dialplan asks us where to."""

    def __init__(self, settings: AudioSocketSettings, dead_after_s: float) -> None:
        self._settings, self._dead_after_s = settings, dead_after_s
        self._transfers: OrderedDict[str, str] = OrderedDict()
        self._server: asyncio.Server | None = None

    async def start(self, accept: Callable[[IncomingLine], None]) -> str:
        def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            on_transfer = self._note_transfer if self._settings.transfers else None
            accept(AudioSocketLine(reader, writer, self._dead_after_s, on_transfer))

        assert self._settings.listen
        listener = listening_socket(self._settings.listen)
        self._server = await asyncio.start_server(connect, sock=listener)
        return address_of(listener)

    def problem(self) -> str | None:
        return None

    async def stop_accepting(self) -> None:
        if self._server:
            self._server.close()

    async def close(self) -> None:
        await self.stop_accepting()

    async def transfers_taken(self) -> None:
        """Give the dialplan a moment to ask about the last calls."""
        for _ in range(20):
            if self._transfers:
                await asyncio.sleep(0.1)

    def take_transfer(self, call_id: str) -> str:
        """Where that call is to go, or "". It is told once, since some dialplans give every call the same UUID."""
        return self._transfers.pop(call_id.lower(), "")

    def _note_transfer(self, call_id: str, target: str) -> None:
        self._transfers[call_id] = target
        if len(self._transfers) > MOST_REMEMBERED_TRANSFERS:
            self._transfers.popitem(last=False)
