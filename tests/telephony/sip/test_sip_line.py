import asyncio

import pytest

from telephony.line import HangUp, Hold, Key, LineError
from telephony.sip.line import sip_address
from tests.sip_calls import call, exchange, in_loop, listen, next_event, pitch, tone
from tests.sip_phone import PCMA, PCMU, Phone, decode, until


def loud(phone):
    return [packet for packet in phone.packets if packet.loud]


async def let_frames_pass(phone, count=10):
    enough = len(phone.packets) + count
    await until(lambda: len(phone.packets) >= enough)


@pytest.mark.parametrize("codec", [PCMU, PCMA])
@in_loop
async def test_sound_goes_both_ways_in_either_law(codec):
    async with call(codecs=[codec]) as (phone, line):
        line.play(tone(700, 0.4, 22_050))
        await phone.say(tone(400, 0.6).pcm)
        heard = await listen(line, 0.2)
        await line.played()
        await let_frames_pass(phone, 3)
        assert (heard.rate_hz, pitch(heard.pcm)) == (8000, 400)
        assert {packet.payload_type for packet in phone.packets} == {phone.payload_type}
        assert pitch(phone.heard().tobytes()) == 700
        assert len(loud(phone)) in (20, 21)
        assert not any(message.text.startswith("INVITE") for message in phone.messages)


@in_loop
async def test_g722_carries_a_pitch_that_narrowband_cannot():
    async with call(codecs=["9 G722/8000", PCMU]) as (phone, line):
        assert line.rate_hz == 16_000
        line.play(tone(6000, 0.8, 16_000))
        await line.played()
        await phone.send_frames([packet.payload for packet in phone.packets])
        heard = await listen(line, 0.5)
        assert {packet.payload_type for packet in phone.packets} == {9}
        assert (heard.rate_hz, pitch(heard.pcm, 16_000)) == (16_000, 6000)


@in_loop
async def test_a_prompt_longer_than_the_stacks_buffer_is_played_whole():
    async with call() as (phone, line):
        line.play(tone(700, 3))
        await line.played()
        await let_frames_pass(phone, 3)
        assert len(loud(phone)) == 150


@in_loop
async def test_stopping_says_what_went_unheard_and_spares_the_next_prompt():
    async with call() as (phone, line):
        line.play(tone(700, 30))
        await until(lambda: len(loud(phone)) >= 10)
        unheard_s = line.stop_playing()
        line.play(tone(1500, 0.2))
        await line.played()
        await let_frames_pass(phone)
        pitches = [pitch(decode(packet.payload).tobytes()) for packet in loud(phone)]
        assert pitches == sorted(pitches)
        assert pitches.count(1500) == 10
        assert pitches.count(700) * 0.02 == pytest.approx(30 - unheard_s, abs=0.061)


@pytest.mark.parametrize(("offered", "answered"), [("sendonly", "recvonly"), ("inactive", "inactive")])
@in_loop
async def test_a_hold_is_answered_and_keeps_the_prompt_and_outlasts_the_timeout(offered, answered):
    async with call(dead_after_s=1) as (phone, line):
        line.play(tone(700, 1.5))
        await until(lambda: loud(phone))
        assert f"a={answered}" in (await phone.invite(offered)).text
        assert await line.receive() == Hold(on=True)
        await phone.say(tone(1000, 0.3).pcm)  # music on hold
        await asyncio.sleep(1.3)
        assert "a=sendrecv" in (await phone.invite()).text
        assert await line.receive() == Hold(on=False)
        await phone.say(tone(400, 1.6).pcm)
        assert pitch((await listen(line, 0.3)).pcm) == 400
        await line.played()
        assert len(loud(phone)) >= 73


@in_loop
async def test_sound_follows_a_reinvite_to_another_port_and_codec():
    async with call(codecs=["9 G722/8000"]) as (phone, line):
        line.play(tone(700, 20, 16_000))
        await let_frames_pass(phone)
        before = phone.packets
        await phone.move_audio()
        phone.codecs, phone.payload_type = [PCMA], 8
        assert (await phone.invite()).status == 200
        await phone.say(tone(400, 0.6).pcm)
        count = len(before)
        await let_frames_pass(phone)
        assert len(before) == count
        assert pitch(phone.heard().tobytes()) == 700
        assert pitch((await listen(line, 0.2)).pcm) == 400
        assert line.rate_hz == 8000
        assert 10 < line.stop_playing() < 20


@pytest.mark.parametrize(
    ("key_type", "manner"), [(101, {}), (96, {}), (96, {"marker": False}), (101, {"copies": 3}), (101, None)]
)
@in_loop
async def test_each_key_counts_once(key_type, manner):
    async with call(key_type=key_type) as (phone, line):
        await phone.say(bytes(1600))
        for key in "1100*#":
            if manner is None:
                await phone.request("INFO", "application/dtmf-relay", f"Signal={key}\r\nDuration=250\r\n")
            else:
                await phone.press(key, **manner)
        await phone.say(bytes(3200))
        await phone.request("BYE")
        assert [await next_event(line) for _ in range(7)] == [*map(Key, "1100*#"), HangUp("caller hung up")]


@in_loop
async def test_star_and_hash_by_their_numbers_in_an_info_are_not_taken_for_one():
    async with call() as (phone, line):
        for signal in (10, 1, 11):
            await phone.request("INFO", "application/dtmf-relay", f"Signal={signal}\r\nDuration=100\r\n")
        assert [await next_event(line) for _ in range(3)] == [*map(Key, "*1#")]


@pytest.mark.parametrize("sends_s", [0, 0.2])
@in_loop
async def test_a_peer_that_sends_no_sound_is_dropped(sends_s):
    async with call(dead_after_s=1) as (phone, line):
        await phone.say(tone(400, sends_s).pcm)
        assert await next_event(line) == HangUp("peer sent nothing for 1 s")
        await line.hang_up()
        await phone.got("BYE")


@in_loop
async def test_a_hang_up_in_mid_prompt_leaves_nobody_waiting():
    async with call() as (phone, line):
        line.play(tone(700, 100))
        await phone.request("BYE")
        await line.played()
        line.play(tone(700, 100))
        await line.played()
        assert [await line.receive(), await line.receive()] == [HangUp("caller hung up")] * 2


@in_loop
async def test_a_call_that_is_never_acknowledged_is_given_up():
    async with exchange(dead_after_s=0.5) as ours, Phone(ours.port) as phone:
        calling = asyncio.create_task(phone.invite(ack=False))
        with pytest.raises(LineError, match="not established"):
            await (await ours.ringing.get()).answer()
        await calling


@in_loop
async def test_a_transfer_hands_the_caller_over():
    async with call() as (phone, line):
        transfer = asyncio.create_task(line.transfer("+1 (412) 555-0199"))
        assert "sip:+14125550199@127.0.0.1" in (await phone.got("REFER"))["Refer-To"]
        await phone.report_transfer("200 OK")
        assert await transfer
        assert await next_event(line) == HangUp("transferred")
        await phone.got("BYE")


@pytest.mark.parametrize(("answer", "outcome"), [("403 Forbidden", None), ("202 Accepted", "486 Busy Here")])
@in_loop
async def test_after_a_failed_transfer_the_caller_is_still_there(answer, outcome, caplog):
    async with call() as (phone, line):
        phone.refer_status = answer
        transfer = asyncio.create_task(line.transfer("sip:desk@127.0.0.1"))
        await phone.got("REFER")
        if outcome:
            await phone.report_transfer(outcome)
        assert not await transfer
        assert (outcome or answer) in caplog.text
        line.play(tone(700, 0.2))
        await until(lambda: loud(phone))


@in_loop
async def test_a_caller_cannot_make_us_dial():
    async with call() as (phone, _), Phone(phone.server[1]) as other:
        await phone.request("REFER", headers=[f"Refer-To: <sip:900@127.0.0.1:{other.port}>"])
        await until(lambda: any("SIP/2.0 603" in message.text for message in phone.messages))
        assert not other.messages


@pytest.mark.parametrize(
    ("target", "address"),
    [
        ("412.555.0199", "sip:4125550199@pbx"),
        ("tel:+1-412-555-0199", "sip:+14125550199@pbx"),
        ("desk@example.com", "sip:desk@example.com"),
        (" sip:front-desk@example.com ", "sip:front-desk@example.com"),
    ],
)
def test_a_target_is_taken_as_people_write_it(target, address):
    assert sip_address(target, "pbx") == address
