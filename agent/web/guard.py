"""What every request passes through: checks of Host, Origin and size on the way in, and headers on the way out."""

import asyncio
import re

from fastapi import HTTPException
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGEST_BODY_BYTES = 2_000_000
LONGEST_REQUEST_S = 30
_LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Permissions-Policy": "microphone=(self), geolocation=(self), camera=()",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    """ASGI middleware. A request with no Origin is not a page's, or cannot change anything."""

    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app, self._public_url = app, public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = self._refusal(Headers(scope=scope))
        if scope["type"] == "websocket":
            await (send({"type": "websocket.close"}) if refusal else self._app(scope, receive, send))
        elif refusal:
            await JSONResponse({"detail": refusal}, 403)(scope, receive, send_with_headers)
        else:
            await self._app(scope, _limited(receive), send_with_headers)

    def _refusal(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        is_local = _LOOPBACK.fullmatch(host)
        # Any site can point a name of its own at our address, and would then count as our origin.
        if not is_local and not (self._public_url and host == self._public_url.partition("://")[2]):
            return "This server does not go by that name. Its operator can set web.public_url."
        if origin is not None and origin != self._public_url and not (is_local and origin == f"http://{host}"):
            return "Pages from other sites may not use this server."
        return None


def _limited(receive: Receive) -> Receive:
    left_bytes = LARGEST_BODY_BYTES
    deadline: float | None = asyncio.get_running_loop().time() + LONGEST_REQUEST_S

    async def receive_within_limits() -> Message:
        nonlocal left_bytes, deadline
        try:
            async with asyncio.timeout_at(deadline):
                message = await receive()
        except TimeoutError:
            raise HTTPException(408, "The request took too long to arrive.", {"Connection": "close"}) from None
        if not message.get("more_body"):
            deadline = None  # a streaming response goes on listening, for the peer's leaving
        if (left_bytes := left_bytes - len(message.get("body", b""))) < 0:
            raise HTTPException(413, f"A request may hold {LARGEST_BODY_BYTES:,} bytes.", {"Connection": "close"})
        return message

    return receive_within_limits
