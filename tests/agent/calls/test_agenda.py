import asyncio
import contextlib
import random
import threading
from concurrent.futures import Future, ThreadPoolExecutor, wait

import pytest

from agent.calls.agenda import SPARE_THREADS, Agenda
from agent.calls.jobs import Jobs
from agent.hub.hub import AbandonedError
from agent.runtime.conversation import Conversation
from tests.systems import system_over
from tests.virtual_time import InlinePool

NOW = 100


@contextlib.contextmanager
def held_up(workers, threads, busy):
    """An agenda with that many jobs under way until the block ends. All its work is done before that returns."""
    free, begun = threading.Event(), threading.Semaphore(0)
    with ThreadPoolExecutor(threads) as pool:
        agenda = Agenda(pool, workers, lambda: NOW)
        for _ in range(busy):
            agenda.submit(0, lambda: (begun.release(), free.wait(30)))
            begun.acquire()
        try:
            yield agenda
        finally:
            free.set()


def test_work_is_done_in_the_order_that_it_is_due_and_cancelled_work_not_at_all():
    done = []
    with held_up(workers=1, threads=1, busy=1) as agenda:
        jobs = {due: agenda.submit(due, lambda due=due: done.append(due)) for due in (9, 2, 5, 1)}
        failing = agenda.submit(3, lambda: 1 / 0)
        jobs[2].cancel()
    assert done == [1, 5, 9]
    with pytest.raises(ZeroDivisionError):
        failing.result()


def test_a_phrase_that_is_due_goes_before_callers_who_have_waited_longer_and_one_that_is_not_goes_after():
    done = []
    with held_up(workers=1, threads=1, busy=1) as agenda:
        agenda.submit(NOW + 3, lambda: done.append("later phrase"), is_pressing=True)
        agenda.submit(NOW - 5, lambda: done.append("caller"))
        agenda.submit(NOW, lambda: done.append("next phrase"), is_pressing=True)
    assert done == ["next phrase", "caller", "later phrase"]


def test_pressing_work_does_not_wait_for_busy_workers():
    with held_up(workers=2, threads=2 + SPARE_THREADS, busy=2) as agenda:
        waiting = agenda.submit(NOW - 5, lambda: "heard")
        assert agenda.submit(NOW, lambda: "said", is_pressing=True).result(30) == "said"
        assert not waiting.done()
    assert waiting.result() == "heard"


def test_work_that_is_not_yet_due_leaves_a_worker_for_the_next_caller():
    with held_up(workers=2, threads=2 + SPARE_THREADS, busy=1) as agenda:
        ahead = agenda.submit(NOW + 3, lambda: "said", is_pressing=True)
        assert agenda.submit(NOW, lambda: "heard").result(30) == "heard"
        assert not ahead.done()
    assert ahead.result() == "said"


def test_it_is_behind_only_while_callers_queue():
    with held_up(workers=2, threads=2, busy=2) as agenda:
        agenda.submit(NOW + 3, int)
        agenda.submit(NOW, int)
        assert not agenda.is_behind()
        second = agenda.submit(NOW, int)
        assert agenda.is_behind()
        second.cancel()
        assert not agenda.is_behind()


@pytest.mark.parametrize("seed", range(5))
def test_no_work_is_left_behind(seed):
    chance = random.Random(seed)
    with ThreadPoolExecutor(chance.randint(1, 5)) as pool:
        agenda = Agenda(pool, chance.randint(1, 3), lambda: NOW)
        jobs = [agenda.submit(NOW + chance.randint(-3, 3), int, chance.random() < 0.5) for _ in range(300)]
        assert not wait(jobs, 30).not_done


def test_the_workers_are_idle_only_once_their_work_is_some_seconds_past():
    clock, seen = [100.0], []
    agenda = Agenda(InlinePool(), 2, lambda: clock[0])

    def work(seconds):
        seen.append(agenda.is_idle())
        clock[0] += seconds

    for seconds, rest_s in ((0.2, 0), (5, 0), (0, 10)):
        agenda.submit(0, lambda seconds=seconds: work(seconds))
        clock[0] += rest_s
        seen.append(agenda.is_idle())
    assert seen == [False, True, False, False, False, True]


def test_a_cancelled_job_stops_at_its_scripts_next_rule(tmp_path):
    system, begun, cancelled, outcome = system_over(None, tmp_path), threading.Event(), threading.Event(), Future()
    conversation = Conversation(system, "test")

    def work():
        begun.set()
        cancelled.wait(60)
        try:
            outcome.set_result(conversation.draft_greeting())
        except AbandonedError as error:
            outcome.set_exception(error)

    async def change_our_mind(pool):
        job = Jobs(Agenda(pool)).run(work)
        await asyncio.to_thread(begun.wait, 60)
        job.cancel()
        await asyncio.wait([job])
        cancelled.set()

    with ThreadPoolExecutor(1) as pool:
        asyncio.run(change_our_mind(pool))
    system.close()
    assert isinstance(outcome.exception(0), AbandonedError)
