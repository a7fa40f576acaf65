"""Listens for Asterisk's AudioSocket connections."""

import asyncio
from collections.abc import Callable

from telephony.addresses import address_of, listening_socket
from telephony.audiosocket import AudioSocketLine
from telephony.call_notes import CallNotes
from telephony.line import IncomingLine
from telephony.settings import AudioSocketSettings


class AudioSocketServer:
    """A `LineServer`. The protocol cannot transfer a call, so we hang up and the dialplan asks us where to."""

    def __init__(self, settings: AudioSocketSettings, dead_after_s: float) -> None:
        self._settings, self._dead_after_s = settings, dead_after_s
        self._transfers, self._finished = CallNotes(), CallNotes()
        self._server: asyncio.Server | None = None

    async def start(self, accept: Callable[[IncomingLine], None]) -> str:
        def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            afterwards = self._note if self._settings.transfers else None
            accept(AudioSocketLine(reader, writer, self._dead_after_s, afterwards))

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
        await self._transfers.all_taken()
        await self._finished.all_taken()

    def take_transfer(self, call_id: str) -> str:
        """Where that call is to go, or "". It is told once, since some dialplans give every call the same UUID."""
        return self._transfers.take(call_id.lower()) or ""

    def take_finished(self, call_id: str) -> bool:
        """Whether we ended that call with a goodbye. Any other caller still on the line needs a person."""
        return self._finished.take(call_id.lower()) is not None

    def _note(self, call_id: str, target: str) -> None:
        (self._transfers if target else self._finished).keep(call_id, target)
