"""Places SIP calls. `dial_sip` has a stack of its own, to try a deployment."""

import asyncio
import re
import socket
import ssl
from contextlib import suppress

from baresip import BaresipError, Call, Runtime, StackEvent, UserAgent

from telephony.addresses import why
from telephony.line import LineError
from telephony.sip.line import SipLine
from telephony.sip.settings import HOST_AND_PORT, SipSettings, Transport
from telephony.sip.stack import account, bracketed, start_stack

ADDRESS = re.compile(rf"sip:(?:[^\s@<>\"]+@)?{HOST_AND_PORT}(?:;\S+)?")
RING_FOR_S = 30.0
DEAD_AFTER_S = 30.0
KEY_GAP_S = 0.1


class DialedSipLine(SipLine):
    """A call that we placed. It owns the process's SIP stack, which `hang_up` stops."""

    def __init__(self, runtime: Runtime, call: Call, domain: str) -> None:
        super().__init__(call, domain, DEAD_AFTER_S)
        self._runtime = runtime

    async def send_key(self, key: str) -> None:
        """Press and release one key."""
        with suppress(BaresipError):  # the call is over, as `receive` will say
            await self._call.send_dtmf(key)
        await asyncio.sleep(KEY_GAP_S)

    async def hang_up(self) -> None:
        await super().hang_up()
        await self._runtime.close()


async def dial_sip(uri: str) -> DialedSipLine:
    """Call an address such as sip:bus@127.0.0.1:5060, and return once it answers. Raises `LineError`."""
    address = ADDRESS.fullmatch(uri)
    if not address or not 0 < int(address["port"] or 5060) < 65536:
        raise LineError(f"{uri} is not a SIP address, such as sip:bus@127.0.0.1:5060")
    transport: Transport = "tls" if "transport=tls" in uri else "tcp" if "transport=tcp" in uri else "udp"
    try:
        host = _address_toward(address["host"].strip("[]"))
    except OSError as error:
        raise LineError(f"cannot reach {uri}: {why(error)}") from error
    options = {"sip_transports": transport, "sip_cafile": ssl.get_default_verify_paths().cafile}
    runtime = await start_stack(host, 1, options)
    try:
        identity = account(SipSettings(user="caller"), bracketed(host), transport)
        agent = await UserAgent.create(runtime, identity, transfer_policy="reject")
        line = DialedSipLine(runtime, await place_call(agent, uri), address["host"])
        await line.connect(RING_FOR_S)
    except BaseException as error:
        await runtime.close()
        if isinstance(error, BaresipError | LineError):
            raise LineError(f"{uri} did not answer: {error}") from error
        raise
    return line


async def place_call(agent: UserAgent, uri: str) -> Call:
    """The binding makes its `Call` a moment after dialing, so it would miss a prompt answer or refusal."""
    missed: list[StackEvent] = []
    agent.on(missed.append)
    call = await agent.dial(uri)
    agent.off(missed.append)
    for event in missed:
        call._on_stack_event(event)
    return call


def _address_toward(host: str) -> str:
    """Our own address on the route to that host. Nothing is sent."""
    family, kind, _, _, address = min(socket.getaddrinfo(host, 5060, type=socket.SOCK_DGRAM))
    with socket.socket(family, kind) as probe:
        probe.connect(address)
        return str(probe.getsockname()[0])
