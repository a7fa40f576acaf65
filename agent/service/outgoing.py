"""Places the calls that domains ask for."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from agent.calls.call import log_fault
from agent.calls.partner import Partner
from agent.dialogue.outgoing import RING_FOR_S, DueCall, Outcome, PlacesCalls
from agent.runtime.system import System
from agent.service.switchboard import Switchboard
from telephony.line import Declined, Dialer, Line, LineError

log = logging.getLogger(__name__)

EVERY_S = 5
# An import may hold the database, and whoever has picked up will not wait for that.
LONGEST_NOTE_S = 2


def calling_domains(system: System) -> list[PlacesCalls]:
    return [each for each in system.domains.values() if isinstance(each, PlacesCalls) and each.may_call()]


class Outgoing:
    def __init__(
        self,
        system: System,
        dialer: Dialer,
        switchboard: Switchboard,
        new_partner: Callable[[DueCall, str, Line], Partner],
    ) -> None:
        self._system, self._dialer, self._switchboard, self._new_partner = system, dialer, switchboard, new_partner

    async def follow(self) -> None:
        is_failing = False
        while True:
            try:
                await self.place_due()
                is_failing = False
            except Exception as error:
                if not is_failing:
                    log_fault("Calls that are due cannot be looked up", error)
                is_failing = True
            await asyncio.sleep(EVERY_S)

    async def place_due(self) -> None:
        if self._dialer.problem():
            return
        for domain in calling_domains(self._system):
            for call in await asyncio.to_thread(domain.claim_calls, self._system.clock(), self._switchboard.room):
                self._switchboard.place(partial(self._ring, domain, call), partial(self._new_partner, call))

    async def _ring(self, domain: PlacesCalls, call: DueCall) -> tuple[Line, str] | None:
        try:
            line, call_id = await self._dialer.dial(call.number, RING_FOR_S)
        except LineError as error:
            log.info("Outgoing call %d was not answered: %s", call.key, error)
            await self._note(domain, call, "declined" if isinstance(error, Declined) else "unanswered")
            return None
        try:
            await self._note(domain, call, "answered")
        except asyncio.CancelledError:
            await line.hang_up()
            raise
        log.info("Outgoing call %d was answered.", call.key)
        return line, call_id

    async def _note(self, domain: PlacesCalls, call: DueCall, outcome: Outcome) -> None:
        def note() -> None:
            try:
                domain.note_outcome(call, outcome, self._system.clock())
            except Exception as error:
                log_fault(f"The outcome of outgoing call {call.key} could not be stored", error)

        await asyncio.wait([asyncio.get_running_loop().run_in_executor(None, note)], timeout=LONGEST_NOTE_S)
