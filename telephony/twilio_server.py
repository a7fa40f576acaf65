"""Twilio's webhooks, and the WebSocket that they send each call to."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import parse_qsl

from fastapi import FastAPI, HTTPException, Request, Response, WebSocket
from starlette.datastructures import MultiDict
from starlette.requests import ClientDisconnect
from twilio.request_validator import RequestValidator
from twilio.twiml.voice_response import VoiceResponse

from telephony.addresses import caller_number
from telephony.http import LARGEST_MESSAGE_BYTES, HttpListener
from telephony.line import IncomingLine
from telephony.settings import TwilioSettings
from telephony.twilio_line import TwilioLine

log = logging.getLogger(__name__)

VOICE, STREAM, AFTER = "/twilio/voice", "/twilio/stream", "/twilio/after"
KEPT_S = 60
LONGEST_REQUEST_S = 10
LAST_WEBHOOK_S = 2


@dataclass(frozen=True)
class _Note:
    text: str
    at: float


class TwilioServer:
    """A `LineServer`. Twilio drops a stream URL's query, so the signed webhook hands out a token as a parameter."""

    def __init__(self, settings: TwilioSettings, dead_after_s: float) -> None:
        assert settings.listen
        self._public_url, self._dead_after_s = settings.public_url, dead_after_s
        self._validator = RequestValidator(settings.auth_token.get_secret_value().strip())
        self._tokens: dict[str, _Note] = {}
        self._callers: dict[str, _Note] = {}
        self._afterwards: dict[str, _Note] = {}
        """For calls that we ended: the number to dial, or "" to hang up."""
        self._accept: Callable[[IncomingLine], None] | None = None
        self._is_accepting = True
        app = FastAPI(openapi_url=None, redirect_slashes=False)
        app.post(VOICE)(self._voice)
        app.post(AFTER)(self._after)
        app.websocket(STREAM)(self._stream)
        self._listener = HttpListener(app, settings.listen)

    async def start(self, accept: Callable[[IncomingLine], None]) -> str:
        self._accept = accept
        return self._listener.start()

    def problem(self) -> str | None:
        return None

    async def stop_accepting(self) -> None:
        self._is_accepting = False

    async def close(self) -> None:
        """Twilio tells a caller of an application error unless its last webhook is answered."""
        while any(_now() < note.at + LAST_WEBHOOK_S for note in self._afterwards.values()):
            await asyncio.sleep(0.05)
        await self._listener.close()

    def admits(self, call_id: str, token: str) -> bool:
        note = self._tokens.get(call_id)
        if not note or _now() > note.at + KEPT_S or not secrets.compare_digest(note.text.encode(), token.encode()):
            return False
        del self._tokens[call_id]
        return True

    def caller_of(self, call_id: str) -> str | None:
        note = self._callers.pop(call_id, None)
        return caller_number(note.text) if note else None

    def afterwards(self, call_id: str, target: str) -> None:
        _keep(self._afterwards, call_id, target)

    async def _voice(self, request: Request) -> Response:
        call_id, caller, _ = await self._signed_call(request)
        if not self._is_accepting:
            raise HTTPException(503, "stopping")  # Twilio then tries the number's fallback URL
        _keep(self._tokens, call_id, token := secrets.token_urlsafe(24))
        _keep(self._callers, call_id, caller)
        twiml = VoiceResponse()
        connect = twiml.connect(action=self._public_url + AFTER, method="POST")
        connect.stream(url="wss" + self._public_url.removeprefix("https") + STREAM).parameter("token", token)
        return Response(str(twiml), media_type="text/xml")

    async def _after(self, request: Request) -> Response:
        call_id, caller, ours = await self._signed_call(request)
        note = self._afterwards.pop(call_id, None)
        twiml = VoiceResponse()
        if not note or not note.text:
            twiml.hangup()
        elif note.text.startswith(("sip:", "sips:")):
            twiml.dial().sip(note.text)
        else:
            # Carriers may refuse to pass on a caller ID such as "anonymous".
            twiml.dial(caller_id=None if caller.startswith("+") else ours or None).number(
                note.text.removeprefix("tel:")
            )
        return Response(str(twiml), media_type="text/xml")

    async def _stream(self, socket: WebSocket) -> None:
        assert self._accept
        await socket.accept()
        line = TwilioLine(socket, self, self._dead_after_s)
        self._accept(line)
        await line.run()

    async def _signed_call(self, request: Request) -> tuple[str, str, str]:
        """The call, its caller and our number. It is signed for the URL that Twilio used, not the one that we see."""
        url = self._public_url + request.url.path + (f"?{request.url.query}" if request.url.query else "")
        form = MultiDict(parse_qsl((await _body(request)).decode(errors="replace"), keep_blank_values=True))
        if not self._validator.validate(url, form, request.headers.get("X-Twilio-Signature", "")):
            log.warning(
                "A Twilio webhook was refused: wrong signature. Check twilio.auth_token, and that Twilio calls %s.",
                self._public_url + request.url.path,
            )
            raise HTTPException(403, "wrong signature")
        if not form.get("CallSid"):
            raise HTTPException(400, "no CallSid")
        return str(form["CallSid"]), str(form.get("From", "")), str(form.get("To", ""))


async def _body(request: Request) -> bytes:
    body = b""
    try:
        async with asyncio.timeout(LONGEST_REQUEST_S):
            async for piece in request.stream():
                if len(body := body + piece) > LARGEST_MESSAGE_BYTES:
                    raise HTTPException(413, headers={"Connection": "close"})
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, headers={"Connection": "close"}) from None
    return body


def _keep(notes: dict[str, _Note], call_id: str, text: str) -> None:
    for old in [key for key, note in notes.items() if _now() > note.at + KEPT_S]:
        del notes[old]
    notes[call_id] = _Note(text, _now())


def _now() -> float:
    return asyncio.get_running_loop().time()
