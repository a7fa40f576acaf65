"""SIP calls in a row against the real `wayline serve`: its memory, threads and open files should stay flat.

.venv/bin/python -m benchmarks.sip_soak --calls 500

Each call hangs up in mid-prompt, after one turn: spoken in every tenth call, and keyed in the others.
"""

import argparse
import asyncio
import tempfile
from pathlib import Path

import psutil

from benchmarks.sip_caller import TRIPS, Caller
from tests.sip_phone import until
from tests.sip_service import serving


async def one_call(service, number):
    async with Caller(service) as caller:
        await caller.call()
        if number % 10 == 1:
            await caller.ask(TRIPS[number // 10 % len(TRIPS)])
        else:
            for key in "61#":
                await caller.press(key)
            await until(lambda: len(caller.turns()) > 1, every_s=0.05)
        await caller.request("BYE")
    await until(lambda: service.messages().count("A call ended: caller hung up") == number)


async def soak(service, calls):
    process = psutil.Process(service.pid)
    print("calls  memory MB  threads  sockets  open files")
    for number in range(1, calls + 1):
        await one_call(service, number)
        if number % max(1, calls // 10) == 0:
            await asyncio.sleep(1)
            memory, sockets = process.memory_info().rss / 2**20, len(process.net_connections())
            print(f"{number:5} {memory:10.1f} {process.num_threads():8} {sockets:8} {process.num_fds():11}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=500)
    calls = parser.parse_args().calls
    with tempfile.TemporaryDirectory() as scratch, serving(Path(scratch)) as service:
        asyncio.run(soak(service, calls))


if __name__ == "__main__":
    main()
