"""Work that is done in a child process, to be killed in the middle. Each says on `pipe` when it begins."""

import multiprocessing
import time

from db.engine import open_database
from db.importers.gtfs.feed import import_gtfs
from tests.callers import BOOKING, phone
from tests.systems import system_over

_PATIENCE_S = 120


def run_for(seconds, work, *arguments):
    """Kill it that long after it begins. With None, let it end. Returns what it sent, and the time that it had."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "alembic.command"])
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=work, args=(theirs, *arguments))
    child.start()
    theirs.close()
    with ours:
        try:
            assert ours.poll(_PATIENCE_S) and ours.recv() == "begun"
            began = time.monotonic()
            child.join(_PATIENCE_S if seconds is None else seconds)
            took_s = time.monotonic() - began
        finally:
            child.kill()
            child.join()
        assert child.exitcode in (0, -9)
        sent = []
        try:
            while True:
                sent.append(ours.recv())
        except EOFError:
            return sent, took_s


def book(pipe, url, logs):
    system = system_over(url, logs)
    phone(system, BOOKING, "yes")
    pipe.send("begun")
    for _ in range(6):
        call = phone(system)
        for text in (BOOKING, "yes"):
            record = call.turn(text=text)
            pipe.send((call.log.folder, record.turn, record.answer[0]["reference"] if text == "yes" else None))


def load(pipe, url, archive):
    engine = open_database(url)
    pipe.send("begun")
    import_gtfs(engine, archive, name="town")
    pipe.send("done")


def migrate(pipe, url):
    pipe.send("begun")
    open_database(url, create=True)
    pipe.send("done")
