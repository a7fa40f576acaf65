"""CPU and memory per call in each part of a deployment, and from them the size of one for 1,000 calls.

.venv/bin/python -m benchmarks.cost_per_call [--calls 4] [--minutes 3]

Synthetic callers ring Kamailio on loopback. Each hears every reply out, and then asks the sample something new.
"""

import argparse
import asyncio
import contextlib
import itertools
import math
import random
import tempfile
import time
from pathlib import Path

import psutil

from tests.cluster import Cluster
from tests.servers import Server
from tests.voices import spoken

PLACES = ["downtown", "Oakland", "Squirrel Hill", "Homestead", "McKeesport", "the airport", "East Liberty", "Shadyside"]
FOLLOW_UPS = ["and the one after that", "what about tomorrow at half past five", "when is the last one", "the way back"]
QUESTIONS_A_MINUTE = 3
PLANNED_CALLS, PLANNED_LOAD = 1000, 0.5


def script(seed: int, minutes: float) -> list[bytes]:
    rng, texts = random.Random(seed), []
    for _ in range(math.ceil(minutes * QUESTIONS_A_MINUTE)):
        texts += ["when is the next bus from {} to {}".format(*rng.sample(PLACES, 2)), rng.choice(FOLLOW_UPS)]
    return [spoken(text).resampled(8000).pcm for text in texts]


async def converse(cluster: Cluster, sounds: list[bytes], minutes: float) -> tuple[float, int]:
    """The call's minutes and turns."""
    async with cluster.call() as call:
        started, said = time.monotonic(), itertools.cycle(sounds)
        await call.hear_out()
        while time.monotonic() - started < 60 * minutes:
            call.phone.packets.clear()
            await call.phone.say(next(said))
            await call.hear_out()
        turns = call.turns()[1:]
        assert not any(turn.error for turn in turns)
        return (time.monotonic() - started) / 60, len(turns)


def usage(servers: list[Server]) -> tuple[float, float]:
    """CPU seconds so far, and MB now with shared pages counted once."""
    cpu_s = memory = 0
    for parent in (psutil.Process(server.process.pid) for server in servers):
        for process in (parent, *parent.children(recursive=True)):
            with contextlib.suppress(psutil.NoSuchProcess):
                cpu_s += sum(process.cpu_times()[:4])
                memory += process.memory_full_info().pss
    return cpu_s, memory / 2**20


async def measure(cluster: Cluster, calls: int, minutes: float) -> None:
    parts = {
        "Recognizer workers": [cluster.recognizer],
        "Voice workers": [cluster.voice],
        "Front ends": cluster.front_ends,
        "NATS, PostgreSQL, Kamailio": [cluster.nats, cluster.postgres, cluster.kamailio],
    }
    scripts = [script(seed, minutes) for seed in range(calls)]
    before = {name: usage(servers) for name, servers in parts.items()}
    calling = asyncio.gather(*(converse(cluster, sounds, minutes) for sounds in scripts))
    await asyncio.wait([calling], timeout=55 * minutes)
    during_mb = {name: (await asyncio.to_thread(usage, servers))[1] for name, servers in parts.items()}
    call_minutes, turns = map(sum, zip(*await calling, strict=True))
    logged = sum(path.stat().st_size for each in cluster.front_ends for path in each.logs.rglob("*.*"))
    print(f"{call_minutes:.1f} call-minutes, with {turns / call_minutes:.1f} turns and ", end="")
    print(f"{logged / 2**20 / call_minutes:.2f} MB of log in each\n")
    print("| Part | A: CPU s per call-minute | B: MB a process | C: MB a call | Cores | GB |")
    print("|---|---|---|---|---|---|")
    for name, servers in parts.items():
        cpu_s, resting_mb = before[name]
        cost_s = (usage(servers)[0] - cpu_s) / call_minutes
        cores = math.ceil(PLANNED_CALLS * cost_s / 60 / PLANNED_LOAD)
        # Only a front end holds anything for a call. The others grow to a working size, and stay there.
        call_mb = max(0, during_mb[name] - resting_mb) / calls if servers is cluster.front_ends else 0
        process_mb = resting_mb / len(servers) if servers is cluster.front_ends else during_mb[name]
        gb = math.ceil((cores * process_mb + PLANNED_CALLS * call_mb) / 1024)
        print(f"| {name} | {cost_s:.2f} | {process_mb:.0f} | {call_mb:.1f} | {cores} | {gb} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--calls", type=int, default=4)
    parser.add_argument("--minutes", type=float, default=3, help="of each call")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, contextlib.ExitStack() as stack:
        # Phrases kept on disk by an earlier run would make the voice seem free.
        cluster = Cluster(Path(scratch), stack, WAYLINE_SPEECH__PHRASE_DISK_MB="0")
        asyncio.run(measure(cluster, arguments.calls, arguments.minutes))


if __name__ == "__main__":
    main()
