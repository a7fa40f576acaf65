"""The WebSocket that the page talks over: JSON as text, and sound as bytes."""

import asyncio
import contextlib

from fastapi import HTTPException, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from agent.dialogue.display import handle
from agent.errors import explain
from agent.speech.audio import Audio
from agent.web.allowance import Allowance
from agent.web.messages import (
    COMMANDS,
    Command,
    Correct,
    Locate,
    Select,
    Signal,
    Start,
    Suggestion,
    Tapped,
    Text,
    Voice,
)
from agent.web.visit import DROPPED, IDLE, LONGEST_DROP_S, LONGEST_IDLE_S, Visit
from agent.web.visits import Visits
from telephony.browser_line import RATE_HZ, Outbox
from telephony.line import HangUp, Hold, Sound

LONGEST_START_S = 10
REPLACED, TOO_MUCH = 4000, 1008
"""Closing codes."""
_SHORTEST_PRESS_S = 0.25
_BYTES_A_SECOND = 2 * RATE_HZ
# A stalled network delivers its backlog all at once.
_BACKLOG_S, _MESSAGES_A_SECOND = 40, 100


async def talk(socket: WebSocket, visits: Visits, longest_utterance_s: float) -> None:
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # either means that the peer has gone
        try:
            first = await asyncio.wait_for(socket.receive(), LONGEST_START_S)
            start = Start.model_validate_json(first.get("text") or "")
            visit = visits.find(start.session, "web") if start.session else visits.begin(socket, "web")
        except (TimeoutError, ValidationError):
            await socket.close(TOO_MUCH, 'begin with {"type": "start"}')
        except HTTPException as refusal:
            cause = "gone" if refusal.status_code == 404 else "busy"
            await socket.send_json({"type": "ended", "cause": cause, "detail": refusal.detail})
            await socket.close()
        else:
            await socket.close(await _Connection(socket, visit, longest_utterance_s).run(start))


class _Connection:
    def __init__(self, socket: WebSocket, visit: Visit, longest_utterance_s: float) -> None:
        self._socket, self._visit, self._outbox = socket, visit, Outbox()
        self._most_held_bytes = 2 * round(longest_utterance_s * RATE_HZ)
        self._held: bytearray | None = None
        """What has been said since the button was pressed."""
        self._bytes = Allowance(_BACKLOG_S * _BYTES_A_SECOND, 2 * _BYTES_A_SECOND)
        self._messages = Allowance(_BACKLOG_S * _MESSAGES_A_SECOND, _MESSAGES_A_SECOND)

    async def run(self, start: Start) -> int:
        """Until either side is done. Returns the closing code."""
        visit = self._visit
        visit.set_voiced(start.voice)
        visit.connect(self._outbox)
        visit.end_after(LONGEST_IDLE_S, IDLE)
        visit.tell_all()
        reading, writing = asyncio.create_task(self._read_all()), asyncio.create_task(self._write_all())
        try:
            await asyncio.wait([reading, writing], return_when=asyncio.FIRST_COMPLETED)
            if reading.done():
                return reading.result()
            writing.result()
            return REPLACED if visit.outbox else 1000
        finally:
            reading.cancel()
            writing.cancel()
            if visit.outbox is self._outbox:
                visit.connect(None)
            if not visit.outbox and not visit.released.is_set():
                visit.end_after(LONGEST_DROP_S, DROPPED)

    async def _write_all(self) -> None:
        while (message := await self._outbox.get()) is not None:
            await (self._socket.send_text(message) if isinstance(message, str) else self._socket.send_bytes(message))

    async def _read_all(self) -> int:
        while (frame := await self._socket.receive())["type"] != "websocket.disconnect":
            text, pcm = frame.get("text"), frame.get("bytes") or b""
            if not (self._messages.take() and self._bytes.take(len(text or pcm))):
                self._visit.put(HangUp("sent too much"))
                return TOO_MUCH
            try:
                if text is None:
                    self._take_sound(pcm)
                else:
                    await self._obey(COMMANDS.validate_json(text))
            except (ValidationError, HTTPException) as error:
                detail = error.detail if isinstance(error, HTTPException) else explain(error)
                self._visit.tell("error", detail=detail)
            await asyncio.sleep(0)  # a burst is read without waiting, and would hold up other calls
        return 1000

    def _take_sound(self, pcm: bytes) -> None:
        if len(pcm) % 2:
            raise HTTPException(400, "Sound must be whole 16-bit samples.")
        if self._held is None:
            self._visit.put(Sound(pcm, RATE_HZ))
        else:
            self._held += pcm[: self._most_held_bytes - len(self._held)]

    async def _obey(self, command: Command) -> None:
        visit = self._visit
        match command:
            case Text(text=text):
                visit.enter(text=text)
            case Tapped(id=id):
                visit.enter(tap=visit.tap(id))
            case Suggestion(words=words):
                tap = visit.suggestion(words)
                visit.enter(**{"tap": tap} if tap.acts else {"text": words})
            case Correct(slot=slot, text=text):
                visit.enter(tap=await visit.correction(slot, text))
            case Select(id=id):
                try:
                    visit.select(id)
                finally:
                    visit.tell_selected()  # it may have crossed a turn on the way
            case Locate(lat=lat, lon=lon):
                visit.tell("located", places=[handle(each).model_dump() for each in await visit.locate(lat, lon)])
            case Voice(on=on):
                visit.set_voiced(on)
            case Signal(type="press"):
                self._held = bytearray()
                visit.put(Hold(True))
            case Signal(type="release") if self._held is not None:
                said, self._held = Audio(bytes(self._held), RATE_HZ), None
                try:
                    if said.duration_s < _SHORTEST_PRESS_S:
                        raise HTTPException(400, "Keep the button down while you speak.")
                    visit.enter(audio=said)
                finally:
                    visit.put(Hold(False))
            case Signal(type="hush"):
                visit.hush()
            case Signal(type="ping"):
                visit.tell("pong")
            case Signal(type="end"):
                visit.put(HangUp("caller hung up"))
