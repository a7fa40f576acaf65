"""One call's blocking work, on the agenda that all calls share."""

import asyncio
import concurrent.futures
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from agent.calls.agenda import Agenda
from agent.hub.hub import abandoned_when

Result = TypeVar("Result")


class Jobs:
    """Work is due now, unless a time on the event loop's clock is given."""

    def __init__(self, agenda: Agenda) -> None:
        self._agenda = agenda
        self._now = asyncio.get_running_loop().time
        self.is_idle = agenda.is_idle
        self._binding: Future[Any] | None = None

    def run(self, work: Callable[[], Result], due: float | None = None) -> asyncio.Future[Result]:
        """Work that changes nothing. Once cancelled it is not begun, or stops at its hub script's next rule."""
        is_over = threading.Event()

        def while_wanted() -> Result:
            with abandoned_when(is_over.is_set):
                return work()

        job = asyncio.wrap_future(self._agenda.submit(due or self._now(), while_wanted))
        job.add_done_callback(lambda _: is_over.set())
        return job

    def run_on_time(self, work: Callable[[], Result], due: float) -> asyncio.Future[Result]:
        """The same, for work without which a reply would halt."""
        return asyncio.wrap_future(self._agenda.submit(due, work, is_pressing=True))

    def run_whole(self, work: Callable[[], Result], due: float | None = None) -> asyncio.Future[Result]:
        """Work that is done even if the call ends meanwhile. It is never due later than now."""
        self._binding = job = self._agenda.submit(due or self._now(), work, is_pressing=True)
        return asyncio.shield(asyncio.wrap_future(job))

    def finally_run(self, work: Callable[[], None]) -> asyncio.Future[None]:
        """After the work that a hang-up may have left under way."""
        earlier = [self._binding] if self._binding else []

        def in_order() -> None:
            concurrent.futures.wait(earlier)
            work()

        return self.run(in_order)
