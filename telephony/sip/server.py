"""Takes SIP calls, directly and from one trunk, and places them through it."""

import asyncio
import logging
import re
import socket
import ssl
from collections.abc import Awaitable, Callable
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

from baresip import BaresipError, Call, Event, Runtime, StackEvent, UserAgent

from telephony.addresses import join_address, split_address, why
from telephony.line import IncomingLine, Line, LineError
from telephony.sip.dialing import place_call
from telephony.sip.line import IncomingSipLine, SipLine
from telephony.sip.native import AddressHook, read_keys_by_number
from telephony.sip.settings import SipSettings, Transport
from telephony.sip.stack import account, bracketed, start_stack

UNREGISTER_TIMEOUT_S = 2.0
NO_CODEC = "No common audio or video codecs"

log = logging.getLogger(__name__)


class SipServer:
    """A `LineServer` and a `Dialer`. Beyond `most_calls`, ringing or answered, the stack itself answers "busy"."""

    def __init__(self, settings: SipSettings, most_calls: int, dead_after_s: float) -> None:
        self._settings, self._most_calls, self._dead_after_s = settings, most_calls, dead_after_s
        self._accept: Callable[[IncomingLine], None] | None = None
        self._runtime: Runtime | None = None
        self._hook: AddressHook | None = None
        self._trunk: UserAgent | None = None
        self._gateway: UserAgent | None = None
        self._ringing: Call | None = None
        self._problem: str | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self, accept: Callable[[IncomingLine], None]) -> str:
        settings = self._settings
        assert settings.listen
        self._accept = accept
        try:
            host, port = _own_address(*split_address(settings.listen))
            await self._open(host, port)
        except (OSError, LineError, BaresipError) as error:
            await self.close()
            cause = why(error) if isinstance(error, OSError) else error
            raise LineError(f"Cannot take SIP calls on {settings.listen}: {cause}.") from error
        if self._trunk:
            self._problem = f"not yet registered with {settings.registrar}"
            self._in_background(self._trunk.register)
        return join_address(host, port)

    def problem(self) -> str | None:
        return self._problem

    @property
    def can_dial(self) -> bool:
        return bool(self._settings.gateway or self._settings.registrar)

    async def dial(self, number: str, ring_for_s: float) -> tuple[Line, str]:
        settings, agent = self._settings, self._gateway or self._trunk
        host = settings.gateway or settings.registrar
        if not (agent and host):
            raise LineError("there is no trunk to call through")
        if not re.fullmatch(r"\+[0-9]{5,15}", number):
            raise LineError("that is not an E.164 number")
        try:
            call = await place_call(
                agent, f"sip:{settings.dial_prefix}{number[1:]}@{host};transport={settings.transport}"
            )
        except BaresipError as error:
            raise LineError(f"cannot call through {host} ({type(error).__name__})") from error
        line = SipLine(call, host, self._dead_after_s)
        try:
            await line.connect(ring_for_s)
        except BaseException:
            await line.hang_up()
            raise
        return line, call.call_id or ""

    async def stop_accepting(self) -> None:
        self._accept = self._gateway = None
        if trunk := self._trunk:
            self._trunk = None
            with suppress(BaresipError):
                await trunk.unregister(timeout=UNREGISTER_TIMEOUT_S)

    async def close(self) -> None:
        await self.stop_accepting()
        for task in self._tasks:
            task.cancel()
        runtime, hook, self._runtime, self._hook = self._runtime, self._hook, None, None
        if runtime:
            await runtime.close()
        if hook:
            hook.remove()

    async def _open(self, host: str, port: int) -> None:
        settings = self._settings
        transports: list[Transport] = [] if settings.transport == "tls" else ["udp", "tcp"]
        if settings.certificate or settings.transport == "tls":
            transports.append("tls")
        if settings.certificate:
            _check_certificate(settings.certificate)
        authorities = ssl.get_default_verify_paths()
        options = {
            "sip_listen": join_address(host, port),
            "sip_transports": ",".join(transports),
            "sip_certificate": settings.certificate,
            "sip_cafile": settings.ca_file or authorities.cafile,
            "rtp_ports": "{}-{}".format(*settings.rtp_ports),
        }
        runtime = await start_stack(None if ip_address(host).is_unspecified else host, self._most_calls, options)
        self._runtime = runtime
        read_keys_by_number()
        runtime.subscribe(self._on_event)
        runtime.on_dead = lambda: self._report("the SIP stack has stopped; restart Wayline")
        public_host = str(settings.public_address) if settings.public_address else None
        self._hook = hook = AddressHook(public_host, self._offer)

        async def add_agent(domain: str, transport: Transport, registers: bool) -> UserAgent:
            if public_host:
                hook.contact = f"sip:{settings.user}@{public_host}:{port + (transport == 'tls')};transport={transport}"
            identity = account(settings, domain, transport, registers)
            agent = await UserAgent.create(runtime, identity, transfer_policy="reject")
            agent.on_incoming(lambda call: setattr(self, "_ringing", call))
            return agent

        for transport in transports:
            # A name, since a numeric domain would match only calls to addresses of its own family.
            await add_agent("wayline.invalid", transport, registers=False)
        if settings.registrar:
            self._trunk = await add_agent(settings.registrar, settings.transport, registers=True)
        if settings.gateway:
            self._gateway = await add_agent(settings.gateway, settings.transport, registers=False)

    def _offer(self, peer_host: str) -> None:
        call, self._ringing = self._ringing, None
        if call:
            line = IncomingSipLine(
                call, peer_host, self._settings.registrar or bracketed(peer_host), self._dead_after_s
            )
            if self._accept:
                self._accept(line)
            else:
                self._in_background(line.hang_up)

    def _on_event(self, event: StackEvent) -> None:
        if event.event is Event.REGISTER_OK and self._trunk:
            if self._problem:
                log.info("SIP: registered with %s", self._settings.registrar)
            self._problem = None
        elif event.event is Event.REGISTER_FAIL and self._trunk:
            self._report(f"not registered with {self._settings.registrar}: {event.text}")
        elif event.event is Event.CALL_CLOSED and event.text == NO_CODEC:
            secured = " over SRTP" if self._settings.srtp else " over plain RTP"
            log.warning("SIP: refused a call from %r: it offers none of G.711, G.722 and Opus%s", event.peer, secured)
        elif event.event is Event.SIPSESS_FAILED:
            log.warning("SIP: refused a call from %r: %s", event.from_, event.text)

    def _report(self, problem: str) -> None:
        if problem != self._problem:
            log.warning("SIP: %s", problem)
        self._problem = problem

    def _in_background(self, work: Callable[[], Awaitable[None]]) -> None:
        async def run() -> None:
            with suppress(BaresipError):  # outcomes are reported by events
                await work()

        task = asyncio.create_task(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _own_address(name: str, port: int) -> tuple[str, int]:
    """The address in numbers. The stack would start, and hear nothing, on one that is taken or not ours."""
    family, _, _, _, address = min(socket.getaddrinfo(name, port, type=socket.SOCK_DGRAM))
    with socket.create_server(address, family=family) as tcp, socket.socket(family, socket.SOCK_DGRAM) as udp:
        udp.bind(tcp.getsockname())
        return udp.getsockname()[0], udp.getsockname()[1]


def _check_certificate(path: Path) -> None:
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(path, password="")
    except ssl.SSLError as error:
        raise LineError(f"{path} must hold a PEM certificate and then its key, with no passphrase") from error
