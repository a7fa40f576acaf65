import asyncio
import socket
import ssl

import psutil
import pytest
from pydantic import ValidationError

from telephony.line import HangUp, LineError
from telephony.sip.server import SipServer
from telephony.sip.settings import SipSettings
from tests.sip_calls import certificate, exchange, in_loop, listen, next_event, pitch, tone
from tests.sip_phone import Phone, Router, until


@in_loop
async def test_the_peer_is_the_packets_source_whatever_the_headers_say():
    async with exchange() as ours, Phone(ours.port, host="127.0.0.5") as one, Phone(ours.port, host="127.0.0.6") as two:
        one.named_host = two.named_host = "127.0.0.1"
        calling = asyncio.gather(one.invite(), two.invite())
        lines = [await ours.ringing.get(), await ours.ringing.get()]
        assert [line.peer_host for line in lines] == ["127.0.0.5", "127.0.0.6"]
        await lines[0].hang_up()
        call_id = await lines[1].answer()
        refused, answered = await calling
        assert (refused.status, answered.status, answered["Call-ID"]) == (486, 200, call_id)


@in_loop
async def test_behind_a_router_the_public_address_is_advertised():
    """A call dies after 32 s when the ACK goes to a private Contact. benchmarks/sip_line.py waits that long."""
    async with exchange(public_address=Router.HOST) as ours, Router(ours.port) as router, Phone(ours.port) as phone:
        phone.server = (Router.HOST, ours.port)
        line, answer = await ours.connect(phone)
        assert f"@{Router.HOST}:{ours.port}" in answer["Contact"]
        assert phone.far_audio[0] == Router.HOST
        assert f"@{Router.HOST}:{ours.port}" in (await phone.invite())["Contact"]
        assert phone.far_audio[0] == Router.HOST
        await phone.say(tone(400, 0.5).pcm)
        assert pitch((await listen(line, 0.2)).pcm) == 400
        assert router.forwarded == ["INVITE", "ACK"] * 2


@in_loop
async def test_an_unknown_codec_is_refused_with_its_cause_and_the_next_call_goes_on(caplog):
    async with exchange() as ours, Phone(ours.port, ["18 G729/8000"]) as odd, Phone(ours.port) as phone:
        assert (await odd.invite()).status == 488
        await until(lambda: "offers none of G.711" in caplog.text)
        assert ours.ringing.empty()
        assert (await ours.connect(phone))[1].status == 200


@in_loop
async def test_rubbish_on_either_port_does_not_end_a_call():
    async with exchange() as ours, Phone(ours.port) as phone:
        line, _ = await ours.connect(phone)
        with socket.socket(type=socket.SOCK_DGRAM) as other:
            for rubbish in (b"", b"\xff" * 900, b"INVITE sip:", b"\x80"):
                other.sendto(rubbish, phone.server)
                other.sendto(rubbish, phone.far_audio)
        await phone.say(tone(400, 0.5).pcm)
        assert pitch((await listen(line, 0.2)).pcm) == 400


@in_loop
async def test_calls_at_once_keep_apart_up_to_the_cap():
    async with exchange(most_calls=2) as ours, Phone(ours.port) as one, Phone(ours.port) as two:
        lines = [(await ours.connect(phone))[0] for phone in (one, two)]
        async with Phone(ours.port) as three:
            assert (await three.invite()).status == 486
        await asyncio.gather(one.say(tone(400, 0.5).pcm), two.say(tone(900, 0.5).pcm))
        assert [pitch((await listen(line, 0.2)).pcm) for line in lines] == [400, 900]
        assert not any(message.text.startswith("INVITE") for message in one.messages)


@in_loop
async def test_a_draining_server_refuses_new_calls_and_keeps_the_old():
    async with exchange() as ours, Phone(ours.port) as early, Phone(ours.port) as late:
        line, _ = await ours.connect(early)
        await ours.server.stop_accepting()
        assert (await late.invite()).status == 486
        await early.say(tone(400, 0.5).pcm)
        assert pitch((await listen(line, 0.2)).pcm) == 400


@in_loop
async def test_a_caller_who_gives_up_while_it_rings():
    async with exchange() as ours, Phone(ours.port) as phone:
        calling = asyncio.create_task(phone.invite())
        line = await ours.ringing.get()
        phone.cancel()
        assert (await calling).status == 487
        with pytest.raises(LineError):
            await line.answer()
        await line.hang_up()


@pytest.mark.parametrize("transport", ["tcp", "tls"])
@in_loop
async def test_a_call_over_a_stream(transport, tmp_path):
    pem = certificate(tmp_path)
    stream = {"ssl": ssl.create_default_context(cafile=pem)} if transport == "tls" else {}
    async with exchange(certificate=pem) as ours, Phone(ours.port + bool(stream), stream=stream) as phone:
        line, _ = await ours.connect(phone)
        await phone.say(tone(400, 0.5).pcm)
        assert (line.peer_host, pitch((await listen(line, 0.2)).pcm)) == ("127.0.0.1", 400)
        await phone.request("BYE")
        assert await next_event(line) == HangUp("caller hung up")


@in_loop
async def test_plain_audio_is_refused_when_srtp_is_required(caplog):
    async with exchange(srtp=True) as ours, Phone(ours.port) as phone:
        assert (await phone.invite()).status == 488
        await until(lambda: "SRTP" in caplog.text)


@in_loop
async def test_calls_and_the_server_leave_no_socket_or_thread_behind():
    process = psutil.Process()

    def held():
        return len(process.net_connections()), process.num_threads()

    sockets_before = held()[0]
    async with exchange() as ours:
        counts = []
        for _ in range(10):
            async with Phone(ours.port) as phone:
                line, _ = await ours.connect(phone)
                await line.hang_up()
                await phone.got("BYE")
            await asyncio.sleep(0.05)
            counts.append(held())
        await until(lambda: all(now <= first for now, first in zip(held(), counts[0], strict=True)))
    assert held()[0] <= sockets_before


@in_loop
async def test_a_port_that_is_taken_is_named():
    with socket.socket(type=socket.SOCK_DGRAM) as other:
        other.bind(("127.0.0.1", 0))
        server = SipServer(SipSettings(listen=f"localhost:{other.getsockname()[1]}"), 1, 1)
        with pytest.raises(LineError, match="in use"):
            await server.start(print)


@in_loop
async def test_a_certificate_without_its_key_is_named(tmp_path):
    (tmp_path / "empty.pem").write_text("")
    with pytest.raises(LineError, match=r"empty\.pem must hold"):
        async with exchange(certificate=tmp_path / "empty.pem"):
            pass


@pytest.mark.parametrize(
    "bad",
    [
        {"listen": "5060x"},
        {"listen": "127.0.0.1:70000"},
        {"registrar": "me:hunter2@example.com"},
        {"registrar": "example.com:70000"},
        {"user": "me@example.com"},
        {"password": 'hunter2"'},
        {"rtp_ports": (9000, 8000)},
        {"public_address": "example.com"},
        {"pasword": "hunter2"},
    ],
)
def test_a_bad_setting_is_named_and_no_secret_is(bad):
    with pytest.raises(ValidationError, match=next(iter(bad))) as refusal:
        SipSettings(**bad)
    assert "hunter2" not in str(refusal.value)


def test_an_account_may_be_written_as_a_provider_gives_it():
    settings = SipSettings(user=4125550100, password=123456, registrar="sip:trunk.example.com:5080")
    assert (settings.user, settings.registrar) == ("4125550100", "trunk.example.com:5080")
    assert settings.password.get_secret_value() == "123456"
    assert "123456" not in repr(settings) + settings.model_dump_json()
