"""One call's blocking work, run in the pool that all calls share."""

import asyncio
import concurrent.futures
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, TypeVar

Result = TypeVar("Result")


class Jobs:
    def __init__(self, pool: Executor) -> None:
        self._pool = pool
        self._binding: Future[Any] | None = None

    def run(self, work: Callable[[], Result]) -> asyncio.Future[Result]:
        """Work that changes nothing. Cancelled before it has started, it is never done."""
        return asyncio.wrap_future(self._pool.submit(work))

    def run_whole(self, work: Callable[[], Result]) -> asyncio.Future[Result]:
        """Work that is done even if the call ends meanwhile."""
        self._binding = job = self._pool.submit(work)
        return asyncio.shield(asyncio.wrap_future(job))

    def finally_run(self, work: Callable[[], None]) -> asyncio.Future[None]:
        """After the work that a hang-up may have left under way."""
        earlier = [self._binding] if self._binding else []

        def in_order() -> None:
            concurrent.futures.wait(earlier)
            work()

        return self.run(in_order)
