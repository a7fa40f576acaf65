"""Loads an import as soon as it lands, while calls go on with the data before it."""

import asyncio
import gc
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from agent.errors import WaylineError
from agent.runtime.memory import return_freed_memory
from agent.runtime.system import System
from db.errors import DataError

log = logging.getLogger(__name__)

EVERY_S = 2


class DataWatch:
    def __init__(self, system: System, is_idle: Callable[[], bool]) -> None:
        self._system, self._is_idle = system, is_idle
        # Each thread has a heap of its own, so only on one thread does a load reuse what the last one left.
        self._loader = ThreadPoolExecutor(1)
        self.problem: str | None = None
        """Why the data cannot be read just now."""

    async def follow(self) -> None:
        reloader = self._system.hub
        collected_at = trimmed_at = reloader.latest.number
        while True:
            reloader.is_watched = not self.problem
            try:
                await asyncio.sleep(EVERY_S)
                if trimmed_at != reloader.latest.number:  # by now no turn holds the old edition
                    trimmed_at = reloader.latest.number
                    await asyncio.to_thread(return_freed_memory)
                await self._refresh()
            finally:
                reloader.is_watched = False
            if reloader.latest.number != collected_at and self._is_idle():
                # An old edition leaves a few frozen cycles. Finding them is too long a pause for a call.
                collected_at = reloader.latest.number
                gc.unfreeze()
                gc.collect()
                gc.freeze()

    async def _refresh(self) -> None:
        try:
            edition = await asyncio.get_running_loop().run_in_executor(self._loader, self._system.hub.refresh)
            for domain in edition.domains.values():
                domain.keep_fresh()
            self.problem = None
        except Exception as error:
            if not self.problem:
                is_plain = isinstance(error, WaylineError | DataError)
                log.error("The data cannot be loaded: %s", str(error), exc_info=None if is_plain else error)
            self.problem = "the data cannot be loaded"
