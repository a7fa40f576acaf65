"""The order in which the calls' blocking work is done: whatever is due first."""

import heapq
import itertools
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, TypeVar

Result = TypeVar("Result")


class Agenda:
    """A caller who is waiting comes before a phrase that is not needed for seconds."""

    def __init__(self, pool: Executor) -> None:
        self._pool = pool
        self._waiting: list[tuple[float, int, Future[Any], Callable[[], Any]]] = []
        self._order = itertools.count()
        self._lock = threading.Lock()

    def submit(self, due: float, work: Callable[[], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        with self._lock:
            heapq.heappush(self._waiting, (due, next(self._order), future, work))
        self._pool.submit(self._do_most_urgent)
        return future

    def _do_most_urgent(self) -> None:
        with self._lock:
            _, _, future, work = heapq.heappop(self._waiting)
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)
