"""The switchboard on loopback, with the real dialogue and a real thread pool."""

import asyncio
import socket
from datetime import datetime
from uuid import UUID

import pytest

from agent.errors import WaylineError
from agent.runtime.config import Config
from agent.service import switchboard
from agent.service.metrics import Metrics
from agent.service.service import line_servers
from telephony.audiosocket_wire import encode
from telephony.line import HangUp, Key
from tests.phone_service import ANY_PORT, Phone, next_frame, sound_until_hang_up, until

ONE, TWO = str(UUID(int=1)), str(UUID(int=2))
TO_A_PERSON = {"audiosocket": {"listen": ANY_PORT, "transfers": True}, "calls": {"transfer_to": "+14125550100"}}


@pytest.fixture
def run(tmp_path):
    def run(scene, logs=tmp_path, **settings):
        phone = Phone(logs, **{"audiosocket": {"listen": ANY_PORT}} | settings)

        async def whole():
            async with phone.running():
                await scene(phone)

        asyncio.run(whole())
        return phone

    return run


def test_a_call_goes_on_while_a_probe_and_a_broken_peer_come_and_go(run):
    async def scene(phone):
        reader, writer = await phone.call(1)
        (await phone.dial())[1].close()
        await sound_until_hang_up((await phone.dial(UUID(int=2), b"\x42\0\0"))[0])
        writer.write(encode(Key("*")) + encode(Key("#")))
        while "wayline_turns_total{" not in (await phone.get("/metrics"))[1]:
            await next_frame(reader)
        writer.write(encode(HangUp("")))
        await until(lambda: not phone.switchboard.conversations)
        _, metrics = await phone.get("/metrics")
        for ending in ("not a call", "malformed frame", "caller hung up"):
            assert f'wayline_calls_total{{ending="{ending}",line="audiosocket"}} 1.0' in metrics
        assert 'wayline_calls_under_way{line="audiosocket"} 0.0' in metrics
        assert "wayline_stage_seconds_bucket{" in metrics

    assert run(scene).endings() == {ONE: "caller hung up", TWO: "malformed frame: unknown type 0x42"}


def test_a_caller_over_the_cap_hears_that_we_are_busy_and_the_next_gets_the_free_line(run):
    async def scene(phone):
        await phone.dial()  # a connection that is not a call takes no place
        assert await phone.get("/ready") == (200, "ok\n")
        _, first = await phone.call(1)
        assert await phone.get("/ready") == (503, "busy\n")
        assert await sound_until_hang_up((await phone.dial(UUID(int=9)))[0])
        assert any("lines are busy" in phrase for phrase in phone.system.voice().phrases)
        first.write(encode(HangUp("")))
        await until(lambda: not phone.switchboard.conversations)
        await phone.call(2)

    assert run(scene, serve={"most_calls": 1}).endings() == {ONE: "caller hung up", TWO: "interrupted"}


def test_a_flood_of_silent_connections_does_not_keep_a_caller_out(run, monkeypatch):
    monkeypatch.setattr(switchboard, "MOST_RINGING", 3)

    async def scene(phone):
        oldest, *_ = [(await phone.dial())[0] for _ in range(5)]
        assert await oldest.read() == b""
        await phone.call(1)

    assert list(run(scene).endings()) == [ONE]


def test_draining_takes_no_new_call_and_lets_an_old_one_finish(run):
    async def scene(phone):
        reader, writer = await phone.call(1)
        await phone.dial()
        draining = asyncio.create_task(phone.switchboard.drain())
        assert (await phone.get("/ready"), await phone.get("/health")) == ((503, "stopping\n"), (200, "ok\n"))
        with pytest.raises(ConnectionRefusedError):
            await phone.dial()
        await next_frame(reader)
        assert not draining.done()
        writer.write(encode(HangUp("")))
        await draining

    assert run(scene, serve={"drain_s": 600}).endings() == {ONE: "caller hung up"}


def test_draining_is_bounded(run):
    async def scene(phone):
        await phone.call(1)
        await phone.switchboard.drain()

    assert run(scene, serve={"drain_s": 0.1}).endings() == {ONE: "interrupted"}


def test_a_peer_that_is_not_allowed_gets_nothing(run, caplog):
    async def scene(phone):
        assert await (await phone.dial())[0].read() == b""

    assert run(scene, serve={"allow": ["192.0.2.0/24"]}).endings() == {}
    assert "127.0.0.1 was refused" in caplog.text


def test_a_lines_own_list_of_peers_replaces_the_general_one(run):
    async def scene(phone):
        await phone.call(1)

    audiosocket = {"listen": ANY_PORT, "allow": ["127.0.0.1"]}
    assert list(run(scene, serve={"allow": ["192.0.2.0/24"]}, audiosocket=audiosocket).endings()) == [ONE]


@pytest.mark.parametrize("line", ["sip", "audiosocket"])
@pytest.mark.parametrize("host", ["0.0.0.0", "[::]", "192.0.2.10", "10.0.0.5", "pbx.example.org"])
def test_a_line_beyond_loopback_must_be_told_who_may_call(line, host):
    """The servers are made, and never started."""
    table, allow = {"listen": f"{host}:5060"}, {"allow": ["198.51.100.0/24"]}
    with pytest.raises(WaylineError, match=rf"under \[{line}\], as in allow"):
        line_servers(Config(**{line: table}))
    assert line_servers(Config(**{line: table | allow})) and line_servers(Config(**{line: table}, serve=allow))
    assert line_servers(Config(**{line: {"listen": "localhost:5060"}}))


def test_a_caller_over_the_cap_is_put_through_to_a_person(run):
    async def scene(phone):
        await phone.call(1)
        assert await sound_until_hang_up((await phone.dial(UUID(int=2)))[0])
        assert await phone.get(f"/transfers/{TWO}") == (200, "+14125550100")

    run(scene, serve={"most_calls": 1}, **TO_A_PERSON)


def test_a_call_that_the_servers_stopping_cuts_short_goes_to_a_person(run):
    async def scene(phone):
        await phone.call(1)
        await phone.switchboard.close()
        assert await phone.get(f"/transfers/{ONE}") == (200, "+14125550100")

    assert run(scene, **TO_A_PERSON).endings() == {ONE: "interrupted"}


def test_the_dialplan_is_told_that_a_call_finished_only_after_a_goodbye(run):
    async def scene(phone):
        await sound_until_hang_up((await phone.dial(UUID(int=1)))[0])  # it says nothing, until we give up
        await sound_until_hang_up((await phone.dial(UUID(int=2), b"\x42\0\0"))[0])
        answers = [(await phone.get(f"/finished/{call}"))[1] for call in (ONE, ONE, TWO, UUID(int=3))]
        assert answers == ["yes", "", "", ""]

    run(scene, audiosocket=TO_A_PERSON["audiosocket"], calls={"no_input_timeout_s": 0.05})


def test_the_dialplan_is_told_once_that_the_caller_asked_for_a_person(run):
    async def scene(phone):
        await phone.call(2)
        reader, writer = await phone.call(1)
        writer.write(encode(Key("0")) + encode(Key("#")))
        await sound_until_hang_up(reader)
        answers = [(await phone.get(f"/transfers/{call}"))[1] for call in (TWO, ONE.upper(), ONE)]
        assert answers == ["", "+14125550100", ""]

    assert run(scene, **TO_A_PERSON).endings()[ONE] == "transferred"


@pytest.mark.parametrize(("settings", "target"), [({}, ""), (TO_A_PERSON, "+14125550100")])
def test_a_call_that_cannot_be_logged_gets_an_apology_and_a_person(run, tmp_path, caplog, settings, target):
    (tmp_path / "file").touch()

    async def scene(phone):
        assert await sound_until_hang_up((await phone.dial(UUID(int=1)))[0])
        assert await phone.get(f"/transfers/{ONE}") == (200, target)
        assert 'wayline_faults_total{of="call"} 1.0' in (await phone.get("/metrics"))[1]

    run(scene, logs=tmp_path / "file" / "logs", **settings)
    assert "cannot log to" in caplog.text


@pytest.mark.parametrize(("table", "key"), [("audiosocket", "listen"), ("serve", "monitor")])
def test_a_port_in_use_is_a_plain_error(run, table, key):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(WaylineError, match="already in use"):
        run(None, **{table: {key: f":{taken.getsockname()[1]}"}})


def test_peers_cannot_make_series_without_end():
    metrics = Metrics()
    for number in range(1000):
        metrics.count_call("sip", f"peer sent nothing for {number} s")
        metrics.count_call("sip", "x" * (number % 39) + chr(0x100 + number))
    (calls,) = (family for family in metrics.registry.collect() if family.name == "wayline_calls")
    counts = {sample.labels["ending"]: sample.value for sample in calls.samples}
    assert len(counts) == 41
    assert (counts["peer sent nothing"], sum(counts.values())) == (1000, 2000)


@pytest.mark.parametrize(("hour", "is_open"), [(8, False), (10, True)])
def test_a_full_line_and_a_stopping_server_put_callers_through_only_in_opening_hours(run, hour, is_open):
    async def scene(phone):
        phone.system.clock = lambda: datetime(2026, 3, 2, hour)
        await phone.call(1)
        assert await sound_until_hang_up((await phone.dial(UUID(int=2)))[0])
        await phone.switchboard.close()
        for call in (ONE, TWO):
            assert (await phone.get(f"/transfers/{call}") == (200, "+14125550100")) == is_open

    run(scene, serve={"most_calls": 1}, domains={"answers": {"hours": "Mon-Fri 9:00-17:00"}}, **TO_A_PERSON)
