"""A SIP caller whom we cannot serve, and one who may not call."""

import asyncio

import pytest

from telephony.addresses import split_address
from tests import phone_service
from tests.servers import Kamailio
from tests.sip_calls import call, exchange, in_loop
from tests.sip_phone import Phone, free_port, until


def service(logs, **settings):
    sip = {"listen": f"127.0.0.1:{free_port()}"}
    return phone_service.Phone(logs, sip=sip, calls={"transfer_to": "100"}, **settings).running()


@in_loop
async def test_a_full_line_and_a_stopping_one_put_the_caller_through(tmp_path):
    async with service(tmp_path, serve={"most_calls": 1}) as ours:
        _, port = split_address(ours.addresses["SIP"])
        async with Phone(port) as first, Phone(port) as second:
            await first.invite()
            await until(lambda: any(packet.loud for packet in first.packets))
            await second.invite()
            assert "sip:100@" in (await second.got("REFER"))["Refer-To"]
            await second.report_transfer("200 OK")
            closing = asyncio.create_task(ours.switchboard.close())
            assert "sip:100@" in (await first.got("REFER"))["Refer-To"]
            await first.report_transfer("200 OK")
            await closing


@in_loop
async def test_audio_flows_while_we_are_silent_so_that_a_pbx_can_tell_a_crash():
    async with call() as (phone, _):
        await until(lambda: len(phone.packets) > 100)
        assert not any(packet.loud for packet in phone.packets)


@pytest.mark.parametrize(("trunk", "status"), [(None, 486), ("192.0.2.0/24,127.0.0.1/32", 486), ("192.0.2.0/24", 403)])
@in_loop
async def test_kamailio_passes_on_only_the_trunks_calls(tmp_path, trunk, status):
    async with exchange() as ours:
        await ours.server.stop_accepting()  # so a call that reaches us is answered "busy"
        with Kamailio(tmp_path, [ours.port], trunk) as proxy:
            async with Phone(proxy.port) as phone:
                assert (await phone.invite()).status == status
