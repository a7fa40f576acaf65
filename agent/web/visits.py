"""The conversations under way on the web, and who may begin another."""

import asyncio
from collections.abc import Callable
from ipaddress import ip_address, ip_network

from fastapi import HTTPException
from starlette.requests import HTTPConnection

from agent.runtime.system import System
from agent.web.allowance import Allowance
from agent.web.visit import DROPPED, Visit
from telephony.line import HangUp, IncomingLine

MOST_FOR_AN_ADDRESS = 8
STARTS_AT_ONCE, STARTS_A_SECOND = 20, 0.2
GONE = "There is no such session. It may have ended."
BUSY = "All lines are busy. Please try again in a few minutes."


class Visits:
    def __init__(self, system: System) -> None:
        self._system = system
        self.accept: Callable[[IncomingLine], None] | None = None
        """The switchboard's, while it takes calls."""
        self._visits: dict[str, Visit] = {}
        self._visitors: dict[str, str | None] = {}
        self._starts: dict[str, Allowance] = {}
        self._ends: set[asyncio.Task[None]] = set()

    def begin(self, connection: HTTPConnection, kind: str) -> Visit:
        peer = connection.client.host if connection.client else ""
        if not self._system.config.serve.allows(peer):
            raise HTTPException(403, "This address may not call.")
        if not self.accept:
            raise HTTPException(503, BUSY)
        if visitor := visitor_of(peer, connection.headers.getlist("x-forwarded-for")):
            self._admit(visitor)
        visit = Visit(self._system, peer, kind)
        self._visits[visit.token], self._visitors[visit.token] = visit, visitor
        self._ends.add(end := asyncio.create_task(self._forget(visit)))
        end.add_done_callback(self._ends.discard)
        self.accept(visit)
        return visit

    def find(self, token: str, kind: str) -> Visit:
        visit = self._visits.get(token)
        if not visit or visit.kind != kind or visit.released.is_set():
            raise HTTPException(404, GONE)
        return visit

    def stop(self) -> None:
        """Nobody is waited for who is not there."""
        self.accept = None
        for visit in self._visits.values():
            if visit.kind == "web" and not visit.outbox:
                visit.put(HangUp(DROPPED))

    def _admit(self, visitor: str) -> None:
        self._starts = {each: starts for each, starts in self._starts.items() if not starts.is_whole}
        starts = self._starts.setdefault(visitor, Allowance(STARTS_AT_ONCE, STARTS_A_SECOND))
        if list(self._visitors.values()).count(visitor) >= MOST_FOR_AN_ADDRESS or not starts.take():
            raise HTTPException(429, "Too many conversations come from your address.", {"Retry-After": "10"})

    async def _forget(self, visit: Visit) -> None:
        await visit.released.wait()
        del self._visits[visit.token], self._visitors[visit.token]


def visitor_of(peer: str, forwarded: list[str]) -> str | None:
    """Whose share a conversation comes from. A proxy on this machine says who; a program on it has no limit."""
    if ip_address(peer).is_loopback:
        if not forwarded:
            return None
        peer = forwarded[-1].rpartition(",")[2].strip()
    try:
        address = ip_address(peer)
    except ValueError:
        return "unknown"
    address = getattr(address, "ipv4_mapped", None) or address
    # One subscriber has a whole /64.
    return str(ip_network((address, 64), strict=False) if address.version == 6 else address)
