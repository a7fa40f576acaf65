"""Calls that the SIP server places, and the numbers of those that it takes."""

import re

import pytest

from telephony.addresses import caller_number
from telephony.line import Declined, Key, LineError
from tests.sip_callee import Callee, NumberedPhone
from tests.sip_calls import exchange, in_loop, next_event
from tests.sip_phone import until

NUMBER = "+14125550123"


@pytest.mark.parametrize(
    ("given", "number"),
    [
        ("sip:+14125550123@trunk.example;user=phone", NUMBER),
        ("sip:%2B14125550123;npdi@trunk.example", NUMBER),
        ("tel:+1-412-555-0123", NUMBER),
        ("4125550123", "4125550123"),
        ("sip:anonymous@anonymous.invalid", None),
        ("sip:192.0.2.10", None),
        ("client:4125550123", None),
        ("", None),
    ],
)
def test_a_caller_id_gives_a_number_or_none(given, number):
    assert caller_number(given) == number


@in_loop
async def test_an_incoming_call_carries_its_number():
    async with exchange() as ours, NumberedPhone(ours.port, NUMBER) as phone:
        line, _ = await ours.connect(phone)
        assert line.caller == NUMBER and not ours.server.can_dial
        await line.hang_up()


@in_loop
async def test_a_call_goes_through_the_gateway_with_its_prefix_and_password():
    async with Callee("407 Proxy Authentication Required") as trunk:
        settings = {"gateway": f"127.0.0.1:{trunk.port}", "dial_prefix": "9", "user": "4125550100", "password": "pw"}
        async with exchange(**settings) as ours:
            line, call_id = await ours.server.dial(NUMBER, 20)
            invite = trunk.invites[-1]
            assert invite.text.startswith(f"INVITE sip:914125550123@127.0.0.1:{trunk.port}")
            assert "sip:4125550100@" in invite["From"] and 'username="4125550100"' in invite["Proxy-Authorization"]
            assert call_id == invite["Call-ID"]
            await trunk.press("5")
            assert await next_event(line) == Key("5")
            await line.hang_up()
            await trunk.got("BYE")


@in_loop
async def test_busy_declined_and_unanswered_calls_are_told_apart():
    async with (
        Callee("486 Busy Here", "603 Decline", "180 Ringing") as trunk,
        exchange(gateway=f"127.0.0.1:{trunk.port}") as ours,
    ):
        for kind, ring_for_s in ((LineError, 20), (Declined, 20), (LineError, 1)):
            with pytest.raises(LineError) as raised:
                await ours.server.dial(NUMBER, ring_for_s)
            assert raised.type is kind and NUMBER[2:] not in str(raised.value)
        await trunk.got("CANCEL")
        with pytest.raises(LineError, match=r"E\.164"):
            await ours.server.dial("+1412@127.0.0.1", 1)
        assert len(trunk.invites) == 3


@in_loop
async def test_behind_a_router_the_offer_names_the_public_address():
    async with (
        Callee("486 Busy Here") as trunk,
        exchange(gateway=f"127.0.0.1:{trunk.port}", public_address="127.0.0.9") as ours,
    ):
        with pytest.raises(LineError):
            await ours.server.dial(NUMBER, 20)
        await until(lambda: trunk.invites)
        assert "127.0.0.9" in trunk.invites[0]["Contact"]
        assert re.findall(r"c=IN IP4 (\S+)", trunk.invites[0].text)[-1] == "127.0.0.9"
