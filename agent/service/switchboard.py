"""Connects the calls on any line to conversations."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import Protocol

from agent.calls.agenda import Agenda
from agent.calls.call import INTERRUPTED, log_fault, run_call
from agent.calls.partner import Partner
from agent.errors import WaylineError
from agent.runtime.config import Config
from agent.service.announcements import Announcements, announce
from agent.service.metrics import Metrics
from agent.speech.audio import Audio
from telephony.addresses import is_among
from telephony.line import IncomingLine, Line, LineError, LineServer

log = logging.getLogger(__name__)

MOST_BUSY_ANSWERS = 20
MOST_RINGING = 200
BUSY, NOT_ALLOWED, NOT_A_CALL = "busy", "peer not allowed", "not a call"

Call = asyncio.Task[None]
NewPartner = Callable[[str, Line], Partner]


class OurCall(Protocol):
    async def ring(self) -> tuple[Line, str] | None:
        """Its line and its id, or None if nobody answered."""

    def note_played(self, text: str) -> None: ...

    async def end(self) -> None:
        """Due once it has been answered, however it ends."""


class Switchboard:
    """`new_partner` is given the call's id and its line, and runs in the pool."""

    def __init__(
        self,
        new_partner: NewPartner,
        announcements: Announcements,
        config: Config,
        pool: Executor,
        metrics: Metrics,
        is_staffed: Callable[[], bool],
    ) -> None:
        self._is_staffed = is_staffed
        self._new_partner, self._announcements, self._pool, self._metrics = new_partner, announcements, pool, metrics
        self._settings, self._call_settings, self._peers_of = config.serve, config.calls, config.peers_of
        self.agenda = Agenda(pool, config.calls.workers)
        self._servers: dict[str, LineServer] = {}
        self._calls: set[Call] = set()
        self._ringing: dict[Call, None] = {}
        """Those of the calls that are not yet answered, oldest first."""
        self._state = "starting"
        self._busy_answers = 0
        self.conversations = 0

    async def open(self, servers: Mapping[str, LineServer]) -> dict[str, str]:
        """Start the servers, and return their addresses by name. `close` is due even if this fails."""
        addresses = {}
        for name, server in servers.items():
            self._servers[name] = server
            try:
                addresses[name] = await server.start(self._accept)
            except LineError as error:
                raise WaylineError(str(error)) from error
        self._state = "open"
        return addresses

    def problems(self) -> list[str]:
        """Why a new call might not get a conversation."""
        own = [self._state] if self._state != "open" else [BUSY] if self._is_full else []
        return own + [f"{name}: {problem}" for name, server in self._servers.items() if (problem := server.problem())]

    async def drain(self) -> None:
        """Take no more calls, and wait a limited time for those under way."""
        self._state = "stopping"
        for call in self._ringing:
            call.cancel()
        await asyncio.gather(*(server.stop_accepting() for server in self._servers.values()))
        if self._calls:
            await asyncio.wait(self._calls, timeout=self._settings.drain_s)

    async def close(self) -> None:
        """End every call now, and close the servers."""
        self._state = "stopping"
        await asyncio.sleep(0)  # a task that is cancelled before its first step would never release its line
        for call in self._calls:
            call.cancel()
        await asyncio.gather(*self._calls, return_exceptions=True)
        await asyncio.gather(*(server.close() for server in self._servers.values()))

    @property
    def room(self) -> int:
        """How many more calls could be placed now."""
        return max(0, self._settings.most_calls - self.conversations) if self._state == "open" else 0

    def place(self, call: OurCall, new_partner: NewPartner) -> None:
        if self._state == "open":
            self._start(self._call_out(call, new_partner))

    @property
    def _is_full(self) -> bool:
        return self.conversations >= self._settings.most_calls

    def _accept(self, line: IncomingLine) -> None:
        self._start(self._take(line))

    def _start(self, work: Coroutine[None, None, None]) -> None:
        call = asyncio.create_task(work)
        self._calls.add(call)
        call.add_done_callback(self._calls.discard)

    async def _call_out(self, call: OurCall, new_partner: NewPartner) -> None:
        """It has its place while it rings, so that whoever picks up is never told that we are busy."""
        line, cause = None, INTERRUPTED
        self.conversations += 1
        try:
            with self._as_ringing():
                answered = await call.ring()
            if answered:
                line, call_id = answered
                cause = await self._converse(line, call_id, new_partner, call.note_played)
        except Exception as error:
            cause = "fault"
            log_fault("A call could not be placed", error)
        finally:
            self.conversations -= 1
            if line:
                self._metrics.count_call(line.kind, cause)
                await asyncio.gather(call.end(), line.hang_up())

    async def _take(self, line: IncomingLine) -> None:
        cause = INTERRUPTED
        try:
            cause = await self._route(line)
        except LineError as error:
            cause = NOT_A_CALL
            log.info("A connection from %s ended before it became a call: %s", line.peer_host, error)
        except Exception as error:
            cause = "fault"
            log_fault("A call could not be taken", error)
        finally:
            self._metrics.count_call(line.kind, cause)
            await line.hang_up()

    async def _route(self, line: IncomingLine) -> str:
        if (peers := self._peers_of(line.kind)) is not None and not is_among(line.peer_host, peers):
            log.warning("A call from %s was refused: that address is not in `allow`.", line.peer_host)
            return NOT_ALLOWED
        if self._state == "stopping":
            return INTERRUPTED
        if self._is_full and self._busy_answers >= MOST_BUSY_ANSWERS:
            log.warning("A call was refused: too many callers are being told that we are busy.")
            return BUSY
        call_id = await self._answer(line)
        if self._is_full:
            await self._say_busy(line)
            return BUSY
        self.conversations += 1
        try:
            return await self._converse(line, call_id, self._new_partner)
        finally:
            self.conversations -= 1

    async def _answer(self, line: IncomingLine) -> str:
        """A real call is answered at once, so in a flood of silent connections it is the oldest that must go."""
        if len(self._ringing) >= MOST_RINGING:
            oldest = next(iter(self._ringing))
            del self._ringing[oldest]
            oldest.cancel()
        with self._as_ringing():
            return await line.answer()

    @contextmanager
    def _as_ringing(self) -> Iterator[None]:
        call = asyncio.current_task()
        assert call
        self._ringing[call] = None
        try:
            yield
        finally:
            self._ringing.pop(call, None)

    async def _say_busy(self, line: Line) -> None:
        log.warning("A caller was told that we are busy: serve.most_calls is %d.", self._settings.most_calls)
        self._busy_answers += 1
        try:
            await self._turn_away(line, self._announcements.busy_transfer, self._announcements.busy)
        finally:
            self._busy_answers -= 1

    async def _converse(
        self, line: Line, call_id: str, new_partner: NewPartner, on_played: Callable[[str], None] = lambda text: None
    ) -> str:
        with self._metrics.under_way.labels(line.kind).track_inprogress(), self._metrics.lengths.time():
            try:
                partner = await self._make_partner(call_id, line, new_partner)
            except Exception:
                await self._turn_away(line, self._announcements.down_transfer, self._announcements.down)
                raise
            return await run_call(
                line,
                partner,
                self._call_settings,
                self.agenda,
                on_gap=self._metrics.gaps.observe,
                on_played=on_played,
                is_staffed=self._is_staffed,
            )

    async def _make_partner(self, call_id: str, line: Line, new_partner: NewPartner) -> Partner:
        making = asyncio.wrap_future(self._pool.submit(new_partner, call_id, line))
        try:
            return await asyncio.shield(making)
        except asyncio.CancelledError:
            # A thread cannot be stopped, and the partner that it makes may already have opened a log.
            await asyncio.wrap_future(self._pool.submit((await making).close, INTERRUPTED))
            raise

    async def _turn_away(self, line: Line, handing_over: Audio, goodbye: Audio) -> None:
        """To a person, if one is there and the transfer works."""
        target = self._call_settings.transfer_to if line.can_transfer and self._is_staffed() else None
        if target and (not await announce(line, handing_over) or await line.transfer(target)):
            return
        await announce(line, goodbye)
