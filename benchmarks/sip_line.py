"""Barge-in, pacing, a bad network and NAT, over SIP and RTP on loopback, against the real `wayline serve`.

.venv/bin/python -m benchmarks.sip_line [--rounds 12] [barge-in] [pacing] [network] [nat]
"""

import argparse
import asyncio
import itertools
import random
import tempfile
from pathlib import Path

import numpy as np

from benchmarks.sip_caller import TRIPS, VOICES, Caller
from tests.sip_phone import Router
from tests.sip_service import serving
from tests.systems import converse, system_over
from tests.voices import spoken


def questions(rounds):
    return itertools.islice(zip(itertools.cycle(TRIPS), itertools.cycle(VOICES)), rounds)


async def barge_in(service, rounds):
    """From the caller's first frame of speech to our last frame of sound."""
    rng, stops_ms = random.Random(0), []
    for text, voice in questions(rounds):
        async with Caller(service) as caller:
            await caller.call()
            await asyncio.sleep(rng.uniform(1.5, 4.5))
            began_s, ended_s = await caller.speak(text, voice)
            last_s = max(packet.at_s for packet in caller.packets if packet.loud and packet.at_s < ended_s)
            stops_ms.append(max(0, 1000 * (last_s + 0.02 - began_s)))
            await caller.request("BYE")
    print(f"barge-in: the prompt stops after a median {np.median(stops_ms):.0f} ms, at most {max(stops_ms):.0f} ms")
    print(f"  each: {sorted(map(round, stops_ms))}; a pause in the prompt makes one look shorter")


async def pacing(service, rounds):
    """Every frame of several calls whose callers ask again as soon as they are answered."""

    async def keep_asking(voice):
        async with Caller(service) as caller:
            await caller.call()
            for text, _ in questions(rounds):
                await caller.ask(text, voice)
            await caller.request("BYE")
            return caller.packets[1:], caller.turns()  # the kernel stamps packets only once it has been asked to

    calls = await asyncio.gather(*map(keep_asking, VOICES))
    errors_ms = np.concatenate([abs(np.diff([each.at_s for each in packets]) - 0.02) * 1000 for packets, _ in calls])
    drifts_ms = []
    for packets, _ in calls:
        late_s = [each.at_s - packets[0].at_s - 0.02 * number for number, each in enumerate(packets)]
        drifts_ms.append(1000 * abs(np.median(late_s[-50:]) - np.median(late_s[:50])))
    length_s = max(len(packets) for packets, _ in calls) * 0.02
    turns = sum(len(turns) - 1 for _, turns in calls)
    print(f"pacing: {len(calls)} calls at once, {turns} spoken turns in {length_s:.0f} s, {len(errors_ms)} frames")
    print(f"  off 20 ms by p99 {np.percentile(errors_ms, 99):.1f} ms, at most {errors_ms.max():.1f} ms")
    print(f"  drift from start to end at most {max(drifts_ms):.1f} ms")


async def gets_the_bus(caller, text, voice, expected):
    """The caller says yes to a check that is right, and nothing else."""
    turn = await caller.ask(text, voice)
    for _ in range(3):
        checks = [act for act in turn.system_acts if act.type == "confirm"]
        if not checks or any(expected.belief.get(act.slot, [{}])[0].get("value") != act.value for act in checks):
            break
        await caller.hear_out()
        turn = await caller.ask("yes", voice)
    right = bool(turn.answer) and turn.answer[0] == expected.answer[0]
    if not right:
        print(f"  missed ({voice}): heard {[each.nbest[0].text for each in caller.turns() if each.nbest]}")
    return right


def typed_answers(folder):
    system = system_over(None, folder / "typed")
    return {text: converse(system, text)[1] for text in TRIPS}


async def network(service, rounds):
    """The right bus is the one that the same words give when they are typed."""
    expected, rng = typed_answers(service.folder), random.Random(0)
    for loss, jitter_s in [(0, 0), (0.05, 0.06), (0.05, 0.12)]:

        def delay(loss=loss, jitter_s=jitter_s):
            return None if rng.random() < loss else rng.uniform(0, jitter_s)

        right = 0
        for text, voice in questions(rounds):
            async with Caller(service, delay) as caller:
                await caller.call()
                await asyncio.sleep(1.5)
                right += await gets_the_bus(caller, text, voice, expected[text])
                await caller.request("BYE")
        print(f"network: {loss:.0%} lost, each delayed 0 to {1000 * jitter_s:.0f} ms: right bus {right} of {rounds}")


async def nat(service, _):
    """A call through a router is held beyond SIP's 32 s limit on a lost ACK, and beyond the dialogue's timers."""
    expected = typed_answers(service.folder)[TRIPS[0]]
    async with Router(service.port), Caller(service) as caller:
        caller.server = (Router.HOST, service.port)
        await caller.call()
        await caller.hear_out()
        await caller.invite("sendonly")
        await asyncio.sleep(35)
        prompts = len(caller.turns()) - 1
        await caller.invite()
        right = await gets_the_bus(caller, TRIPS[0], "rms", expected)
        await caller.request("BYE")
    print(f"nat: audio advertised at {caller.far_audio[0]}; {prompts} prompts in a 35 s hold; then right bus: {right}")


def main() -> None:
    parts = {"barge-in": barge_in, "pacing": pacing, "network": network, "nat": nat}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), metavar="|".join(parts))
    parser.add_argument("--rounds", type=int, default=12)
    arguments = parser.parse_args()
    for text, voice in itertools.product([*TRIPS, "yes"], VOICES):
        spoken(text, voice, 8000)  # ahead of time, or the caller's own frames would be late
    for name in arguments.parts:
        config = f'[sip]\npublic_address = "{Router.HOST}"' if name == "nat" else ""
        with tempfile.TemporaryDirectory() as scratch, serving(Path(scratch), config) as service:
            asyncio.run(parts[name](service, arguments.rounds))


if __name__ == "__main__":
    main()
