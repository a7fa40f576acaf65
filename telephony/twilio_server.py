"""Twilio's webhooks, and the WebSocket that they send each call to."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from urllib.parse import parse_qsl

from fastapi import FastAPI, HTTPException, Request, Response, WebSocket
from starlette.datastructures import MultiDict
from starlette.requests import ClientDisconnect
from twilio.request_validator import (
    SIGNATURE_HEADER,
    SIGNATURE_SETTINGS_HEADER,
    RequestValidator,
    get_signature_algorithm,
)
from twilio.twiml.voice_response import VoiceResponse

from telephony.addresses import caller_number
from telephony.call_notes import CallNotes
from telephony.http import LARGEST_MESSAGE_BYTES, HttpListener
from telephony.line import IncomingLine
from telephony.settings import TwilioSettings
from telephony.twilio_line import TwilioLine

log = logging.getLogger(__name__)

VOICE, STREAM, AFTER = "/twilio/voice", "/twilio/stream", "/twilio/after"
LONGEST_REQUEST_S = 10


class TwilioServer:
    """A `LineServer`. Twilio drops a stream URL's query, so the signed webhook hands out a token as a parameter."""

    def __init__(self, settings: TwilioSettings, dead_after_s: float, person: str | None = None) -> None:
        """`person` is dialled for a caller whose stream ended without our ending it."""
        assert settings.listen
        self._settings, self._public_url = settings, settings.public_url
        self._dead_after_s, self._person = dead_after_s, person
        self.is_staffed: Callable[[], bool] = lambda: True
        """Whether that person is there now."""
        self._tokens, self._callers = CallNotes(), CallNotes()
        self._afterwards = CallNotes()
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
        await self._afterwards.all_taken()
        await self._listener.close()

    def admits(self, call_id: str, token: str) -> bool:
        given = self._tokens.get(call_id)
        if not given or not secrets.compare_digest(given.encode(), token.encode()):
            return False
        self._tokens.take(call_id)
        return True

    def caller_of(self, call_id: str) -> str | None:
        return caller_number(self._callers.take(call_id) or "")

    def afterwards(self, call_id: str, target: str) -> None:
        self._afterwards.keep(call_id, target)

    async def _voice(self, request: Request) -> Response:
        call_id, caller, _ = await self._signed_call(request)
        if not self._is_accepting:
            raise HTTPException(503, "stopping")  # Twilio then tries the number's fallback URL
        self._tokens.keep(call_id, token := secrets.token_urlsafe(24))
        self._callers.keep(call_id, caller)
        twiml = VoiceResponse()
        connect = twiml.connect(action=self._public_url + AFTER, method="POST")
        connect.stream(url="wss" + self._public_url.removeprefix("https") + STREAM).parameter("token", token)
        return Response(str(twiml), media_type="text/xml")

    async def _after(self, request: Request) -> Response:
        call_id, caller, ours = await self._signed_call(request)
        if (target := self._afterwards.take(call_id)) is None:
            target = self._person if self.is_staffed() else None
        twiml = VoiceResponse()
        if not target:
            twiml.hangup()
        elif target.startswith(("sip:", "sips:")):
            twiml.dial().sip(target)
        else:
            # Carriers may refuse to pass on a caller ID such as "anonymous".
            twiml.dial(caller_id=None if caller.startswith("+") else ours or None).number(target.removeprefix("tel:"))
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
        signing = request.headers.get(SIGNATURE_SETTINGS_HEADER)
        secret = (self._settings.shared_key if signing else self._settings.auth_token).get_secret_value().strip()
        signature, algorithm = request.headers.get(SIGNATURE_HEADER, ""), get_signature_algorithm(signing)
        # Anyone can sign with an empty secret.
        if not secret or not RequestValidator(secret).validate(url, form, signature, algorithm):
            log.warning(
                "A Twilio webhook was refused: wrong signature. Check twilio.%s, and that Twilio calls %s.",
                "shared_key" if signing else "auth_token",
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
