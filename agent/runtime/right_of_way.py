"""Lets turns go before a long job in another thread."""

import contextlib
import sys
import threading
import time
from collections.abc import Iterator

# The job must never stop for good: it may hold a lock that a turn needs, and a busy line always has a turn under way.
_WORKS_FOR_S, _WAITS_FOR_S = 0.005, 0.05
SWITCH_INTERVAL_S = 0.0005
"""A thread waits this long for the interpreter's lock after each packet, row or model step. Python's own is 5 ms."""


class RightOfWay:
    """Beside a busy thread, a turn waits for the interpreter's lock after each database row, and so takes seconds."""

    def __init__(self) -> None:
        self._turns = 0
        self._changed = threading.Condition()
        self._next_pause = 0.0

    @contextlib.contextmanager
    def under_way(self) -> Iterator[None]:
        with self._changed:
            self._turns += 1
        try:
            yield
        finally:
            with self._changed:
                self._turns -= 1
                self._changed.notify_all()

    @contextlib.contextmanager
    def giving_way(self) -> Iterator[None]:
        """This thread pauses at its function calls while a turn is under way."""
        tracer, interval_s = sys.gettrace(), sys.getswitchinterval()
        sys.setswitchinterval(SWITCH_INTERVAL_S)
        sys.settrace(self._pause)
        try:
            yield
        finally:
            sys.settrace(tracer)
            sys.setswitchinterval(interval_s)

    def _pause(self, _frame: object, _event: str, _argument: object) -> None:
        if self._turns and time.monotonic() >= self._next_pause:
            with self._changed:
                self._changed.wait_for(lambda: not self._turns, _WAITS_FOR_S)
            self._next_pause = time.monotonic() + _WORKS_FOR_S
