"""Whole calls to the real command, with real models. The caller's voice is synthetic."""

import shutil
import subprocess

import numpy as np
import pytest

from agent.discourse.acts import of_type
from agent.speech.audio import read_audio, write_audio
from telephony.line import LineError
from telephony.sip.dialing import dial_sip
from tests.linphone import linphone
from tests.sip_calls import in_loop
from tests.sip_phone import Phone, free_port, until
from tests.sip_service import serving
from tests.voices import chain, likeness, silence, spoken

TRIP = {"origin": "downtown", "destination": "McKeesport"}
MOST_TURNS = 10
CONFIG = """
calls.transfer_to = "412-555-0199"
domains.answers.desks."Customer Care" = {number = "412-555-0142", hours = "Mon-Fri 8:00-17:00", topics = ["complaint"]}
"""


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("serve"), CONFIG) as service:
        yield service


async def hear_prompt(recording):
    """Wait until Linphone's 48 kHz recording has gained speech and then a pause of 1.5 s."""
    await until(recording.exists)
    start = max(44, recording.stat().st_size // 4 * 4)

    def prompt_is_over():
        loud = np.abs(np.frombuffer(recording.read_bytes()[start:], np.int16)) > 500
        return loud.any() and not loud[-72_000:].any()

    await until(prompt_is_over, every_s=0.2)


async def hear_out(phone):
    """Until the prompt that has begun has been followed by 1.5 s of quiet."""
    start = len(phone.packets)
    await until(lambda: any(each.loud for each in phone.packets[start:]))
    await until(lambda: not any(each.loud for each in phone.packets[-75:]))


def next_words(turns):
    """A codec and a jitter buffer make each call sound different, so the caller answers what is really asked."""
    if any(turn.answer for turn in turns):
        return "that's all, goodbye"
    if checks := of_type(turns[-1].system_acts, "confirm"):
        return "yes" if all(TRIP.get(act.slot) == act.value for act in checks) else "no"
    if any(act.slot == "origin" for act in of_type(turns[-1].system_acts, "request", "choose")):
        return "I'm leaving from downtown"
    return "I need a bus to McKeesport"


@in_loop
async def test_a_spoken_bus_dialogue_from_linphone(service, tmp_path, sample_system):
    write_audio(silence(60, 16_000), tmp_path / "said.wav")
    async with linphone(tmp_path, service.port) as command:
        for number in range(MOST_TURNS):
            await hear_prompt(tmp_path / "heard.wav")
            turns = service.session().turns
            write_audio(chain(spoken(next_words(turns)), silence(60, 16_000)), tmp_path / f"{number}.wav")
            command(f"play {number}.wav")
            await until(lambda before=turns: len(service.session().turns) > len(before))
            if service.session().turns[-1].ended:
                break
        await until(lambda: "A call ended: finished" in service.messages())
    answer = next(turn for turn in turns if turn.answer)
    assert answer.answer[0]["route"] == "61C"
    assert likeness(sample_system.recognizer(), read_audio(tmp_path / "heard.wav"), "Where are you leaving from") > 0.8


@pytest.mark.skipif(not shutil.which("sipp"), reason="no sipp; the Debian package is sip-tester")
@pytest.mark.parametrize("transport", ["u1", "t1"])
def test_sipps_own_caller_gets_through(service, transport, tmp_path):
    options = f"-sn uac -t {transport} -m 3 -d 300 -i 127.0.0.1 -ci 127.0.0.1 -p {free_port()} -mp {free_port()}"
    command = ["sipp", f"127.0.0.1:{service.port}", *options.split(), "-nostdin", "-timeout", "30", "-timeout_error"]
    assert subprocess.run(command, cwd=tmp_path).returncode == 0


@in_loop
async def test_zero_transfers_to_the_configured_number(service):
    async with Phone(service.port) as phone:
        await phone.invite()
        await until(lambda: any(packet.loud for packet in phone.packets))
        await phone.press("0")
        await phone.press("#")
        assert "sip:4125550199@127.0.0.1" in (await phone.got("REFER"))["Refer-To"]
        await phone.report_transfer("200 OK")
        await until(lambda: "A call ended: transferred" in service.messages())


@in_loop
async def test_a_spoken_complaint_is_put_through_to_its_desk(service):
    async with Phone(service.port) as phone:
        await phone.invite()
        await until(lambda: any(packet.loud for packet in phone.packets))
        await phone.say(
            chain(silence(0.6), spoken("I want to make a complaint about a driver", rate_hz=8000), silence(1.5)).pcm
        )
        await until(lambda: "put you through to Customer Care?" in service.session().turns[-1].reply)
        await hear_out(phone)
        await phone.press("1")
        assert "sip:4125550142@127.0.0.1" in (await phone.got("REFER"))["Refer-To"]
        await phone.report_transfer("200 OK")


@pytest.mark.parametrize(
    ("address", "number"), [("sip:bus@127.0.0.1:{}", "611"), ("sip:localhost:{};transport=tcp", "722")]
)
@in_loop
async def test_we_can_dial_it_ourselves(service, address, number):
    line = await dial_sip(address.format(service.port))
    try:
        while not np.any(np.abs(np.frombuffer((await line.receive()).pcm, np.int16)) > 500):
            pass
        for key in f"{number}#":
            await line.send_key(key)
        await until(lambda: any((turn.input.keys or "").startswith(number) for turn in service.session().turns))
    finally:
        await line.hang_up()
    await line.hang_up()


@in_loop
async def test_a_call_that_cannot_be_placed_says_why():
    for address in ["bus", "sip:bus@", "sip:bus@127.0.0.1:70000"]:
        with pytest.raises(LineError, match="not a SIP address"):
            await dial_sip(address)
    with pytest.raises(LineError, match=r"did not answer.*refused"):
        await dial_sip(f"sip:bus@127.0.0.1:{free_port()};transport=tcp")
