"""Connects lines to conversations: many over AudioSocket, or one on the microphone."""

import asyncio
import logging
import os
from collections.abc import Callable
from concurrent.futures import Executor

from agent.calls.call import INTERRUPTED, log_fault, run_call
from agent.calls.partner import Partner
from agent.calls.settings import CallSettings
from agent.errors import WaylineError
from telephony.audiosocket import AudioSocketLine
from telephony.line import LineError
from telephony.microphone import MicrophoneLine

log = logging.getLogger(__name__)


async def serve_audiosocket(
    host: str,
    port: int,
    new_partner: Callable[[str], Partner],
    settings: CallSettings,
    pool: Executor,
    stop: asyncio.Event,
    on_listening: Callable[[int], object] | None = None,
) -> None:
    """Take calls until `stop` is set, then close those under way. `on_listening` is told the port once it is open."""
    calls: set[asyncio.Task[None]] = set()

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        line = AudioSocketLine(reader, writer, settings.dead_peer_timeout_s)
        call = asyncio.create_task(_take_call(line, new_partner, settings, pool))
        calls.add(call)
        call.add_done_callback(calls.discard)

    try:
        server = await asyncio.start_server(accept, host, port)
    except (OSError, OverflowError) as error:
        cause = os.strerror(error.errno) if isinstance(error, OSError) and error.errno and error.errno > 0 else error
        raise WaylineError(f"Cannot listen on {host}:{port}: {cause}. Choose another address or port.") from error
    try:
        if on_listening:
            on_listening(server.sockets[0].getsockname()[1])
        await stop.wait()
    finally:
        server.close()
        for call in calls:
            call.cancel()
        await asyncio.gather(*calls, return_exceptions=True)


async def talk_on_microphone(partner: Partner, settings: CallSettings, pool: Executor) -> None:
    """Hold one conversation on the default sound devices. The partner is closed even if they will not open."""
    try:
        line = MicrophoneLine()
    except LineError as error:
        await asyncio.wrap_future(pool.submit(partner.close, "no sound device"))
        raise WaylineError(str(error)) from error
    try:
        await run_call(line, partner, settings, pool)
    finally:
        if line.overflows:
            log.warning("The microphone overflowed %d times; some sound was lost.", line.overflows)
    if line.fault:
        raise WaylineError(f"The conversation ended because {line.fault}. Check the device with `wayline doctor`.")


async def _take_call(
    line: AudioSocketLine, new_partner: Callable[[str], Partner], settings: CallSettings, pool: Executor
) -> None:
    try:
        partner = await _make_partner(new_partner, str(await line.answer()), pool)
        await run_call(line, partner, settings, pool)
    except LineError as error:
        log.info("A connection ended before it became a call: %s", error)
    except Exception as error:
        log_fault("A call could not be taken", error)
    finally:
        await line.hang_up()


async def _make_partner(new_partner: Callable[[str], Partner], call_id: str, pool: Executor) -> Partner:
    making = asyncio.wrap_future(pool.submit(new_partner, call_id))
    try:
        return await asyncio.shield(making)
    except asyncio.CancelledError:
        # A thread cannot be stopped, and the partner that it makes may already have opened a log.
        await asyncio.wrap_future(pool.submit((await making).close, INTERRUPTED))
        raise
