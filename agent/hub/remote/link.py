"""A connection to NATS that mends itself."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator
from urllib.parse import unquote, urlsplit

from nats import errors
from nats.aio.client import Client
from nats.aio.msg import Msg

from agent.errors import WaylineError
from agent.hub.remote.messages import in_parts

log = logging.getLogger(__name__)

RECONNECT_EVERY_S = 0.5
_NOT_A_URL = "`nats` must be a URL like nats://user:password@host:4222, with signs in the password %-encoded."


class Link:
    def __init__(self, url: str) -> None:
        self.address, self._user, self._password = _taken_apart(url.strip())
        self.client = Client()
        self._last_error: str | None = None
        self._refused = asyncio.Event()

    async def open(self) -> None:
        """Waits for a server that is not there yet, but not for one that refuses our credentials."""
        connecting, refused = waits = [asyncio.create_task(self._connect()), asyncio.create_task(self._refused.wait())]
        try:
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
            if refused.done():
                raise WaylineError(f"NATS at {self.address} refuses the user and password in the `nats` URL.")
            connecting.result()
            self._last_error = None
        finally:
            for wait in waits:
                wait.cancel()

    async def keep_open(self) -> None:
        """The client reconnects by itself, except when the server has sent it away with an error."""
        while True:
            await asyncio.sleep(RECONNECT_EVERY_S)
            if self.client.is_closed:
                self.client = Client()
                await self._connect()

    async def close(self) -> None:
        if self.client.is_connected or self.client.is_reconnecting:
            with contextlib.suppress(errors.Error, OSError):
                await self.client.close()

    @contextlib.asynccontextmanager
    async def inbox(self) -> AsyncIterator[tuple[str, asyncio.Queue[Msg]]]:
        """A subject of our own, and what arrives there."""
        subject, arrived = self.client.new_inbox(), asyncio.Queue[Msg]()
        subscription = await self.client.subscribe(subject, cb=arrived.put)
        try:
            yield subject, arrived
        finally:
            with contextlib.suppress(errors.Error):
                await subscription.unsubscribe()

    async def send(self, subject: str, body: bytes, reply_to: str = "") -> None:
        for part in in_parts(body, self.client.max_payload):
            await self.client.publish(subject, part, reply_to)

    async def _connect(self) -> None:
        await self.client.connect(
            self.address,
            user=self._user if self._password else None,
            password=self._password,
            token=None if self._password else self._user,
            name="wayline",
            max_reconnect_attempts=-1,
            reconnect_time_wait=RECONNECT_EVERY_S,  # type: ignore[arg-type]
            ping_interval=3,
            pending_size=0,  # nothing is saved up for a server that is away: by then the caller has moved on
            error_cb=self._on_error,
            reconnected_cb=self._on_reconnected,
        )

    async def _on_error(self, error: Exception) -> None:
        if "authorization violation" in str(error).lower():
            self._refused.set()
        if (cause := str(error) or type(error).__name__) != self._last_error:
            log.warning("NATS at %s: %s. Trying again.", self.address, cause)
        self._last_error = cause

    async def _on_reconnected(self) -> None:
        self._last_error = None
        log.info("NATS at %s is back.", self.address)


def _taken_apart(url: str) -> tuple[str, str | None, str | None]:
    """The address, which may be shown, and the user and password, which may not."""
    try:
        parts = urlsplit(url if "://" in url else f"nats://{url}")
        port = parts.port or 4222
    except ValueError:
        raise WaylineError(_NOT_A_URL) from None
    if (
        parts.scheme not in ("nats", "tls")
        or not parts.hostname
        or parts.path.strip("/") + parts.query + parts.fragment
    ):
        raise WaylineError(_NOT_A_URL)
    host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname
    user, password = (unquote(each) if each else None for each in (parts.username, parts.password))
    return f"{parts.scheme}://{host}:{port}", user, password
