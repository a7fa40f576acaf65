"""An HTTP and WebSocket server on the running event loop."""

import asyncio
import contextlib
from collections.abc import Iterator

import uvicorn
from starlette.types import ASGIApp

from telephony.addresses import address_of, listening_socket

LARGEST_MESSAGE_BYTES = 65_536
CLOSING_S = 1


class HttpListener:
    def __init__(self, app: ASGIApp, address: str) -> None:
        self._address = address
        config = uvicorn.Config(
            app,
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,  # a peer must not choose the address that the allow-list sees
            server_header=False,
            ws_max_size=LARGEST_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=CLOSING_S,
        )
        config.load()
        self._server = _Server(config)
        self._serving: asyncio.Task[None] | None = None

    def start(self) -> str:
        """Return the address, or raise `LineError`."""
        listener = listening_socket(self._address)
        self._serving = asyncio.create_task(self._server.serve([listener]))
        return address_of(listener)

    async def close(self) -> None:
        if self._serving:
            while not self._server.started and not self._serving.done():
                await asyncio.sleep(0)  # uvicorn leaves its sockets open if it is stopped while starting
            self._server.should_exit = True
            await self._serving


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals are the program's, which has calls to finish first."""
        yield
