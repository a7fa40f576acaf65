"""Holds one conversation on the microphone."""

import asyncio
import logging
from concurrent.futures import Executor

from agent.calls.agenda import Agenda
from agent.calls.call import run_call
from agent.calls.partner import Partner
from agent.errors import WaylineError
from agent.runtime.settings.calls import CallSettings
from telephony.line import LineError
from telephony.microphone import MicrophoneLine

log = logging.getLogger(__name__)


async def talk_on_microphone(partner: Partner, settings: CallSettings, pool: Executor) -> None:
    """Hold one conversation on the default sound devices. The partner is closed even if they will not open."""
    try:
        line = MicrophoneLine()
    except LineError as error:
        await asyncio.wrap_future(pool.submit(partner.close, "no sound device"))
        raise WaylineError(str(error)) from error
    try:
        await run_call(line, partner, settings, Agenda(pool))
    finally:
        if line.overflows:
            log.warning("The microphone overflowed %d times; some sound was lost.", line.overflows)
    if line.fault:
        raise WaylineError(f"The conversation ended because {line.fault}. Check the device with `wayline doctor`.")
