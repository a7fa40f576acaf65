"""SIP calls through the whole deployment, with real models, while its parts fail."""

import asyncio
import contextlib
import signal
import sys

import pytest

from agent.speech.hypothesis import Priming
from tests.cluster import Cluster, eventually
from tests.servers import Server
from tests.sip_phone import Phone

QUESTION = "when is the next bus from downtown to the airport"
# On a loaded machine the caller's own sound has gaps, which must not end the turn.
UNHURRIED = {f"WAYLINE_CALLS__{name}_SILENCE_S": "1.5" for name in ("END_OF_TURN", "ANSWERED", "UNFINISHED")}
UNHURRIED |= {f"WAYLINE_CALLS__{name}_TIMEOUT_S": "300" for name in ("NO_INPUT", "DEAD_PEER")}
# It holds on to its job, so that it is sure to be killed in the middle of it.
STUCK_WORKER = """
import asyncio, logging, os, time
from agent.hub.remote.link import Link
from agent.hub.remote.worker import Trade, Worker
trade = Trade("recognizer", "stuck", lambda job: print("has a job", flush=True) or time.sleep(300))
logging.basicConfig(level=logging.INFO)
asyncio.run(Worker(Link(os.environ["WAYLINE_NATS"]), [trade], 1).run())
"""


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with contextlib.ExitStack() as stack:
        cluster = Cluster(tmp_path_factory.mktemp("cluster"), stack, **UNHURRIED)
        yield cluster
    written = [server.messages() for server in cluster.ours]
    written += [path.read_text() for each in cluster.front_ends for path in each.logs.rglob("*.jsonl")]
    assert not any(secret in text for text in written for secret in ("c0rrect", cluster.postgres.PASSWORD))


def is_answered(turn):
    return not turn.error and turn.answer[0]["route"] == "28X"


def test_another_worker_takes_the_turn_of_one_that_is_killed(cluster, tmp_path, sample_system):
    async def scene(stuck):
        async with cluster.call() as call:
            await call.hear_out()
            assert cluster.recognizer.stop() == 0
            turn = asyncio.create_task(call.say(QUESTION))
            await eventually(lambda: "has a job" in stuck.messages())
            await asyncio.to_thread(cluster.recognizer.start)
            stuck.stop(signal.SIGKILL)
            assert is_answered(await turn)
            # It was not a timeout that told the front end.
            assert "A recognizer worker was lost in mid-job: it has gone" in call.front_end.messages()
            assert turn.result().versions["recognizer"] == sample_system.recognizer().version

    with Server([sys.executable, "-c", STUCK_WORKER], tmp_path / "stuck", "Working for", env=cluster.settings) as stuck:
        asyncio.run(scene(stuck))


@pytest.mark.parametrize("part", ["nats", "postgres"])
def test_in_an_outage_the_caller_hears_an_apology_and_then_is_served(cluster, part, sample_system):
    server = getattr(cluster, part)

    async def scene():
        async with cluster.call() as call:
            await call.hear_out()
            server.stop()
            try:
                if part == "postgres":
                    await eventually(lambda: call.front_end.ready()[0] == 503)
                assert (await call.say(QUESTION)).error
                apology = await call.hear_out()
            finally:
                await asyncio.to_thread(server.start)
            await eventually(lambda: all(each.ready() == (200, "ok") for each in cluster.front_ends))
            assert is_answered(await call.say(QUESTION))
            return apology

    apology = asyncio.run(scene())
    assert "try that again" in sample_system.recognizer().recognize(apology, Priming())[0].text.lower()


def test_kamailio_relays_to_nobody_but_front_ends(cluster):
    async def scene():
        async with Phone(cluster.kamailio.port) as phone:
            assert (await phone.request("REGISTER")).status == 405
            phone._to, phone._target = f"{phone._to};tag=x", f"sip:elsewhere@127.0.0.1:{phone.port}"
            assert (await phone.request("BYE")).status == 403

    asyncio.run(scene())


def test_calls_are_spread_and_pass_over_a_front_end_that_drains_or_is_gone(cluster):
    async def where_calls_land():
        found = set()
        for _ in range(2):
            async with cluster.call() as call:
                found.add(call.front_end)
        return found

    def has_noticed(change, front_end):
        return f"front end {change}: sip:127.0.0.1:{front_end.port}" in cluster.kamailio.messages()

    async def scene():
        assert await where_calls_land() == set(cluster.front_ends)
        async with cluster.call() as long_call:
            leaving = long_call.front_end
            leaving.process.terminate()
            await eventually(lambda: "Stopping" in leaving.messages())
            assert leaving not in await where_calls_land()
        await eventually(lambda: leaving.process.poll() == 0)
        assert leaving not in await where_calls_land()
        await eventually(lambda: has_noticed("down", leaving))
        await asyncio.to_thread(leaving.start)
        await eventually(lambda: has_noticed("up", leaving))
        assert await where_calls_land() == set(cluster.front_ends)

    asyncio.run(scene())
