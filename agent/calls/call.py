"""One call, from greeting to hang-up, however it ends."""

import asyncio
import contextlib
import logging
from collections.abc import Callable

from agent.calls.agenda import Agenda
from agent.calls.jobs import Jobs
from agent.calls.listener import Listener
from agent.calls.partner import Notice, Overseen, Partner
from agent.calls.turns import Turns
from agent.errors import WaylineError
from agent.runtime.settings.calls import CallSettings
from telephony.line import Line

log = logging.getLogger(__name__)

FINISHED = "finished"
TRANSFERRED = "transferred"
TRANSFER_FAILED = "transfer failed"
INTERRUPTED = "interrupted"
TOO_LONG = "call too long"
LONGEST_NOTICE_S = 20
LONGEST_HAND_OVER_S = 2


async def run_call(
    line: Line,
    partner: Partner,
    settings: CallSettings,
    agenda: Agenda,
    *,
    on_gap: Callable[[float], None] = lambda gap_s: None,
    on_played: Callable[[str], None] = lambda text: None,
    is_staffed: Callable[[], bool] = lambda: True,
) -> str:
    """Hold the conversation and return why it ended. The line is released, and the partner closed with the cause.

    `on_played` is given as much of each reply as was played, even if the caller hangs up on it.
    """
    jobs, listener = Jobs(agenda), Listener(settings)
    if isinstance(partner, Overseen):
        partner.attach(listener.enter)
    call = _Call(
        line, partner, settings, jobs, Turns(line, partner, settings, jobs, listener, on_gap, on_played), is_staffed
    )
    ours, theirs = asyncio.create_task(call.converse()), asyncio.create_task(listener.follow(line))
    cause, is_cut_short = INTERRUPTED, True
    try:
        await asyncio.wait([ours, theirs], return_when=asyncio.FIRST_COMPLETED)
        # A transfer that works takes the caller off our line.
        if call.is_transferring:
            await asyncio.wait([ours], timeout=1)
        cause = ours.result() if ours.done() else call.fault or theirs.result()
        is_cut_short = False
    except Exception as error:
        cause = _fault("A call ended on a fault", error)
    finally:
        ours.cancel()
        theirs.cancel()
        # Submitted before any await, and shielded, so that a second Ctrl-C cannot lose the log.
        closing = jobs.finally_run(lambda: _close(partner, cause))
        try:
            if is_cut_short:
                await call.hand_over()
        finally:
            await line.hang_up()
        await asyncio.shield(closing)
        await asyncio.gather(ours, theirs, return_exceptions=True)
        log.info("A call ended: %s", cause)
    return cause


def log_fault(what: str, error: Exception) -> None:
    """A fault that the operator can mend needs no traceback; a bug does."""
    log.error("%s: %s", what, error, exc_info=None if isinstance(error, WaylineError) else error)


def _fault(what: str, error: Exception) -> str:
    log_fault(what, error)
    return f"fault: {type(error).__name__}: {error}"


def _close(partner: Partner, cause: str) -> None:
    try:
        partner.close(cause)
    except Exception as error:
        log_fault("A call could not be closed", error)


class _Call:
    def __init__(
        self,
        line: Line,
        partner: Partner,
        settings: CallSettings,
        jobs: Jobs,
        turns: Turns,
        is_staffed: Callable[[], bool],
    ) -> None:
        self._line, self._partner, self._settings, self._jobs, self._turns = line, partner, settings, jobs, turns
        self._person = settings.transfer_to if line.can_transfer else None
        self._is_staffed = is_staffed
        self.is_transferring = False
        self.fault: str | None = None

    async def converse(self) -> str:
        cap = asyncio.timeout(self._settings.longest_call_s)
        try:
            async with cap:
                last_words = await self._turns.take_all()
        except Exception as error:
            if cap.expired():
                await self._announce("call_too_long")
                return TOO_LONG
            self.fault = _fault("A call ended on a fault", error)
            person = self._person if self._is_staffed() else None
            await self._announce("fault_transfer" if person else "fault_goodbye")
            await self._transfer(person)
            return self.fault
        return await self._transfer(last_words.transfer_to or self._person) if last_words.transfers else FINISHED

    async def hand_over(self) -> None:
        """Put the caller through with no word said, when the call cannot go on."""
        if self._person and not self.is_transferring and self._is_staffed():
            self._line.stop_playing()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_HAND_OVER_S):
                    await self._line.transfer(self._person)

    async def _transfer(self, number: str | None) -> str:
        if not number:
            return FINISHED
        self.is_transferring = True
        if await self._line.transfer(number):
            return TRANSFERRED
        self.is_transferring = False
        await self._announce("transfer_failed")
        return TRANSFER_FAILED

    async def _announce(self, name: Notice) -> None:
        """The voice may be the very thing that failed."""
        self._line.stop_playing()
        try:
            async with asyncio.timeout(LONGEST_NOTICE_S):
                await self._turns.say_last(await self._jobs.run(lambda: self._partner.notice(name)))
        except Exception as error:
            log_fault("A call's last words could not be said", error)
