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
from agent.speech.languages import ENGLISH
from telephony.line import Declined, Dialer, Line, LineError

log = logging.getLogger(__name__)

EVERY_S = 5
# An import may hold the database, and the call's place is not kept for that.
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
                attempt = Attempt(self._system, self._dialer, domain, call)
                self._switchboard.place(attempt, partial(self._new_partner, call))


class Attempt:
    """One try at a call. It counts as answered only once its news has been played."""

    def __init__(self, system: System, dialer: Dialer, domain: PlacesCalls, call: DueCall) -> None:
        self._system, self._dialer, self._domain, self._call = system, dialer, domain, call
        generators = map(system.generator.in_language, (ENGLISH, *system.config.languages.served))
        self._wordings = {_letters(each.generate([call.occasion.news])) for each in generators}
        self._noting: asyncio.Future[None] | None = None

    async def ring(self) -> tuple[Line, str] | None:
        try:
            answered = await self._dialer.dial(self._call.number, RING_FOR_S)
        except LineError as error:
            log.info("Outgoing call %d was not answered: %s", self._call.key, error)
            self._note("declined" if isinstance(error, Declined) else "unanswered")
            await self.end()
            return None
        log.info("Outgoing call %d was answered.", self._call.key)
        return answered

    def note_played(self, text: str) -> None:
        if not self._noting and any(wording in _letters(text) for wording in self._wordings):
            self._note("answered")

    async def end(self) -> None:
        if not self._noting:
            log.info("Outgoing call %d ended before its news was said.", self._call.key)
        await asyncio.wait([self._noting or self._note("unanswered")], timeout=LONGEST_NOTE_S)

    def _note(self, outcome: Outcome) -> asyncio.Future[None]:
        def note() -> None:
            try:
                self._domain.note_outcome(self._call, outcome, self._system.clock())
            except Exception as error:
                log_fault(f"The outcome of outgoing call {self._call.key} could not be stored", error)

        self._noting = asyncio.get_running_loop().run_in_executor(None, note)
        return self._noting


def _letters(text: str) -> str:
    """Only the letters and digits, which are the same however the text was cut into phrases."""
    return "".join(filter(str.isalnum, text.casefold()))
