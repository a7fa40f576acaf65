"""The running phone service: the lines that the config asks for, on one switchboard, with its monitor."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator
from concurrent.futures import Executor
from typing import TYPE_CHECKING, Protocol, cast, runtime_checkable

from agent.calls.conversation_partner import CallPartner
from agent.calls.partner import Partner
from agent.dialogue.outgoing import DueCall
from agent.discourse.state import Occasion
from agent.errors import WaylineError
from agent.runtime.config import Config
from agent.runtime.conversation import Conversation
from agent.runtime.system import System
from agent.service.announcements import Announcements
from agent.service.caretaker import Caretaker, keep_database_private
from agent.service.data_watch import DataWatch
from agent.service.feed_watch import FeedWatch
from agent.service.metrics import Metrics
from agent.service.outgoing import Outgoing, calling_domains
from agent.service.switchboard import MOST_BUSY_ANSWERS, Switchboard
from telephony.addresses import is_loopback
from telephony.audiosocket_server import AudioSocketServer
from telephony.line import Dialer, Identified, Line, LineError, LineServer

if TYPE_CHECKING:
    from telephony.twilio_server import TwilioServer

log = logging.getLogger(__name__)


@runtime_checkable
class Follower(Protocol):
    """A line with a screen, which shows the conversation as it goes."""

    def follow(self, conversation: Conversation) -> None: ...


def line_servers(config: Config) -> dict[str, LineServer]:
    """The lines that are on, by name. Those that are off are not even imported."""
    for line, address in (("sip", config.sip.listen), ("audiosocket", config.audiosocket.listen)):
        # A private address is no safer: a cloud machine's public one is forwarded to it.
        if address and not is_loopback(address) and config.peers_of(line) is None:
            raise WaylineError(
                f"anyone who can reach {address} could call, and the line asks for no password. List your trunk or "
                f'PBX under [{line}], as in allow = ["192.0.2.7"]. To let anyone call, list "0.0.0.0/0" and "::/0".'
            )
    servers: dict[str, LineServer] = {}
    dead_after_s = config.calls.dead_peer_timeout_s
    if config.audiosocket.listen:
        servers["AudioSocket"] = AudioSocketServer(config.audiosocket, dead_after_s)
    if config.sip.listen:
        from telephony.sip.server import SipServer

        servers["SIP"] = SipServer(config.sip, config.serve.most_calls + MOST_BUSY_ANSWERS, dead_after_s)
    if config.twilio.listen:
        from telephony.twilio_server import TwilioServer

        servers["Twilio"] = TwilioServer(config.twilio, dead_after_s, config.calls.transfer_to)
    return servers


class Service:
    """Making one blocks, while the announcements are voiced."""

    def __init__(self, system: System, servers: dict[str, LineServer], pool: Executor) -> None:
        self._system, self._servers = system, servers
        self.metrics = Metrics()
        self.metrics.show(system.alarms)
        self._watch = DataWatch(system, lambda: not self.switchboard.conversations)
        voiced = Announcements.voiced(system.announcement)
        self.switchboard = Switchboard(self._new_partner, voiced, system.config, pool, self.metrics, system.is_staffed)
        system.is_behind = self.switchboard.agenda.is_behind
        if "Twilio" in servers:
            cast("TwilioServer", servers["Twilio"]).is_staffed = system.is_staffed
        dialer = next((each for each in servers.values() if isinstance(each, Dialer) and each.can_dial), None)
        self.outgoing = Outgoing(system, dialer, self.switchboard, self._partner_for_our_call) if dialer else None
        if system.config.web.listen:
            from agent.web.server import WebServer

            self.web = WebServer(system, pool)
            self._servers = servers | {"web": self.web}

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[dict[str, str]]:
        """Take calls, and yield the addresses by name. Leaving ends the calls that are still under way."""
        async with contextlib.AsyncExitStack() as stack:
            monitor = self._start_monitor(stack)
            stack.callback(asyncio.create_task(self._watch.follow()).cancel)
            stack.callback(asyncio.create_task(FeedWatch(self._system).follow()).cancel)
            stack.callback(asyncio.create_task(Caretaker(self._system).follow()).cancel)
            stack.push_async_callback(self.switchboard.close)
            addresses = await self.switchboard.open(self._servers)
            self._warn_about_calling()
            if self.outgoing:
                stack.callback(asyncio.create_task(self.outgoing.follow()).cancel)
            yield addresses | monitor

    async def run(self, signals: asyncio.Queue[object]) -> None:
        """Take calls until the first signal, and let them finish until the second."""
        async with self.running() as addresses:
            lines = ", ".join(f"{name} on {address}" for name, address in addresses.items())
            log.info("Listening: %s.", lines)
            keep_database_private(self._system)
            await signals.get()
            if calls := self.switchboard.conversations:
                drain_s = self._system.config.serve.drain_s
                log.info("Stopping within %g s; calls under way: %d. A second signal ends them.", drain_s, calls)
            waits = [asyncio.create_task(self.switchboard.drain()), asyncio.create_task(signals.get())]
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
            for wait in waits:
                wait.cancel()

    def _warn_about_calling(self) -> None:
        if calling_domains(self._system) and not self.outgoing:
            log.warning("No call can be placed: that takes --sip, with sip.registrar or sip.gateway.")

    def _new_partner(self, call_id: str, line: Line) -> Partner:
        return self._partner(call_id, line, line.caller if isinstance(line, Identified) else None)

    def _partner_for_our_call(self, call: DueCall, call_id: str, line: Line) -> Partner:
        return self._partner(call_id, line, call.number, call.occasion)

    def _partner(self, call_id: str, line: Line, caller: str | None, occasion: Occasion | None = None) -> Partner:
        can_transfer = line.can_transfer and bool(self._system.config.calls.transfer_to)
        conversation = Conversation(
            self._system,
            call_id,
            line=line.kind,
            can_transfer=can_transfer,
            can_put_through=line.can_transfer,
            caller=caller,
            can_call_back=self.outgoing is not None,
            occasion=occasion,
        )
        if isinstance(line, Follower):
            line.follow(conversation)
        if self._system.config.web.listen:
            return self.web.console.partner(conversation, self.metrics.count_turn, line.kind, can_transfer)
        return CallPartner(conversation, self.metrics.count_turn)

    def _start_monitor(self, stack: contextlib.AsyncExitStack) -> dict[str, str]:
        if not (address := self._system.config.serve.monitor):
            return {}
        from agent.service.monitor import monitor_app
        from telephony.http import HttpListener

        asterisk = next((each for each in self._servers.values() if isinstance(each, AudioSocketServer)), None)
        app = monitor_app(self._problems, self.metrics, asterisk, lambda: self._system.alarms.raised)
        listener = HttpListener(app, address)
        stack.push_async_callback(listener.close)
        if asterisk:
            stack.push_async_callback(asterisk.transfers_taken)
        try:
            return {"monitor": listener.start()}
        except LineError as error:
            raise WaylineError(str(error)) from error

    def _problems(self) -> list[str]:
        return self.switchboard.problems() + ([self._watch.problem] if self._watch.problem else [])
