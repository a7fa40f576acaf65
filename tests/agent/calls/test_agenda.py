import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from agent.calls.agenda import Agenda


def test_work_is_done_in_the_order_that_it_is_due_and_cancelled_work_not_at_all():
    done, busy, free = [], threading.Event(), threading.Event()
    with ThreadPoolExecutor(1) as pool:
        agenda = Agenda(pool)
        agenda.submit(0, lambda: (busy.set(), free.wait(10)))
        busy.wait(10)
        jobs = {due: agenda.submit(due, lambda due=due: done.append(due)) for due in (9, 2, 5, 1)}
        failing = agenda.submit(3, lambda: 1 / 0)
        jobs[2].cancel()
        free.set()
    assert done == [1, 5, 9]
    with pytest.raises(ZeroDivisionError):
        failing.result()
