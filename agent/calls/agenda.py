"""The order in which the calls' blocking work is done: earliest deadline first, and what is begun is finished."""

import heapq
import itertools
import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, NamedTuple, TypeVar

Result = TypeVar("Result")

SPARE_THREADS = 2
"""A pool needs this many beyond `workers`, so that pressing work need not wait for a recognition to end."""
LOAD_MEMORY_S = 5.0
IDLE_LOAD = 0.3
"""Of the workers' time."""


class _Job(NamedTuple):
    due: float
    order: int
    future: Future[Any]
    work: Callable[[], Any]


class Agenda:
    """Work is pressing if a turn or a reply that is under way would halt without it.

    Once due, it goes before all other work, however late that is: callers bear a slow reply better than one that
    stops halfway. Other work waits for one of the `workers`. Work that is not yet due leaves one of them free.
    """

    def __init__(self, pool: Executor, workers: int = 2, clock: Callable[[], float] = time.monotonic) -> None:
        self._pool, self._workers, self._now = pool, workers, clock
        self._pressing: list[_Job] = []
        self._others: list[_Job] = []
        self._running = 0
        self._worked_s, self._worked_at = 0.0, 0.0
        self._order = itertools.count()
        self._lock = threading.Lock()

    def submit(self, due: float, work: Callable[[], Result], is_pressing: bool = False) -> Future[Result]:
        future: Future[Result] = Future()
        with self._lock:
            heapq.heappush(self._pressing if is_pressing else self._others, _Job(due, next(self._order), future, work))
        self._pool.submit(self._work)
        return future

    def is_behind(self) -> bool:
        """As much work is due and waiting as the workers could begin at once."""
        with self._lock:
            now = self._now()
            return sum(job.due <= now and not job.future.cancelled() for job in self._others) >= self._workers

    def is_idle(self) -> bool:
        """Nothing is under way, and little has been of late, so work that may come to nothing delays nobody."""
        with self._lock:
            return not self._running and self._lately_worked_s() < IDLE_LOAD * self._workers * LOAD_MEMORY_S

    def _lately_worked_s(self) -> float:
        return self._worked_s * math.exp((self._worked_at - self._now()) / LOAD_MEMORY_S)

    def _work(self) -> None:
        while job := self._take():
            began = self._now()
            try:
                if job.future.set_running_or_notify_cancel():
                    job.future.set_result(job.work())
            except Exception as error:
                job.future.set_exception(error)
            finally:
                with self._lock:
                    self._running -= 1
                    self._worked_s, self._worked_at = self._lately_worked_s() + self._now() - began, self._now()

    def _take(self) -> _Job | None:
        """A job that is left here is taken when one that is running ends."""
        with self._lock:
            now = self._now()
            if self._pressing and self._pressing[0].due <= now:
                queue = self._pressing
            else:
                queue = min(filter(None, (self._pressing, self._others)), key=lambda jobs: jobs[0], default=[])
                if not queue or self._running >= max(1, self._workers - (queue[0].due > now)):
                    return None
            self._running += 1
            return heapq.heappop(queue)
