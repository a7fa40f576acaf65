"""The Twilio line on loopback. The test plays Twilio's part, as its documentation describes it."""

import asyncio
import base64
import contextlib
import hmac
import json
from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.asyncio.client import connect

from telephony import call_notes
from telephony.g711 import from_mu_law
from telephony.line import HangUp, Key, LineError, Sound
from telephony.settings import TwilioSettings
from telephony.twilio_playout import Playout
from telephony.twilio_server import TwilioServer
from telephony.twilio_wire import MalformedMessage, decode
from tests.phone_service import ANY_PORT, Phone, fetch
from tests.virtual_time import run_virtually

PUBLIC_URL, SECRET = "https://bus.example.org/line", "0123456789abcdef"
SETTINGS = {"listen": ANY_PORT, "public_url": PUBLIC_URL + "/", "auth_token": SECRET}
MU_LAW = {"encoding": "audio/x-mulaw", "sampleRate": 8000, "channels": 1}


class Twilio:
    def __init__(self, address):
        self.address, self.sockets = address, []

    async def post(self, path, call="CA1", secret=SECRET, signed_url=PUBLIC_URL, shared_key=None):
        form = {"CallSid": call, "From": "+14125550123", "CallerCity": "", "CallerName": "Zoë & Co"}
        signed = signed_url + path + "".join(name + value for name, value in sorted(form.items()))
        key, digest = (secret, "sha1") if shared_key is None else (shared_key, "sha256")
        signature = base64.b64encode(hmac.digest(key.encode(), signed.encode(), digest)).decode()
        headers = {"X-Twilio-Signature": signature} if secret else {}
        if shared_key is not None:
            headers["X-Twilio-Webhooks-Signature-Settings"] = "key=webhooks_sharedkey_1,algorithm=HMAC_SHA256"
        return await fetch(f"http://{self.address}{path}", urlencode(form).encode(), headers)

    async def twiml(self, path, call="CA1"):
        status, text = await self.post(path, call)
        assert status == 200
        return ElementTree.fromstring(text)

    async def token(self, call="CA1"):
        return (await self.twiml("/twilio/voice", call)).find("Connect/Stream/Parameter[@name='token']").get("value")

    async def open(self):
        self.sockets.append(await connect(f"ws://{self.address}/twilio/stream", proxy=None, max_queue=None))
        return self.sockets[-1]

    async def stream(self, token=None, call="CA1", format=MU_LAW):
        parameters = {"token": await self.token(call) if token is None else token}
        socket = await self.open()
        await send(socket, "connected", protocol="Call", version="1.0.0")
        start = {"streamSid": "MZ1", "callSid": call, "mediaFormat": format, "customParameters": parameters}
        await send(socket, "start", start=start, sequenceNumber="1")
        return socket


async def send(socket, event, **parts):
    await socket.send(json.dumps({"event": event, "streamSid": "MZ1", **parts}))


@pytest.fixture(autouse=True)
def _no_wait_for_the_last_webhook(monkeypatch):
    monkeypatch.setattr(call_notes, "LAST_QUESTION_S", 0)


def run(scene, dead_after_s=60, person=None, **settings):
    """`scene` is given Twilio, and a way to wait for the next line."""

    async def whole():
        server = TwilioServer(TwilioSettings(**SETTINGS | settings), dead_after_s, person)
        waiting, lines = asyncio.Queue(), []
        twilio = Twilio(await server.start(lambda line: (waiting.put_nowait(line), lines.append(line))))
        twilio.server = server
        try:
            async with asyncio.timeout(60):
                return await scene(twilio, waiting.get)
        finally:
            await asyncio.gather(*(line.hang_up() for line in lines), *(each.close() for each in twilio.sockets))
            await server.close()

    return asyncio.run(whole())


async def answered(twilio, next_line):
    socket = await twilio.stream()
    line = await next_line()
    assert await line.answer() == "CA1"
    return socket, line


def test_the_line_carries_the_number_from_the_signed_webhook():
    _, line = run(answered)
    assert line.caller == "+14125550123"


def test_the_webhook_points_to_a_stream_whose_url_has_no_query():
    twiml = run(lambda twilio, _: twilio.twiml("/twilio/voice?line=bus%20info"))
    assert twiml.find("Connect/Stream").get("url") == "wss://bus.example.org/line/twilio/stream"
    assert twiml.find("Connect").get("action") == PUBLIC_URL + "/twilio/after"


@pytest.mark.parametrize("path", ["/twilio/voice", "/twilio/after"])
def test_a_wrong_signature_is_refused_and_logged_without_the_secret(path, caplog):
    async def scene(twilio, _):
        wrongs = [{"secret": "another"}, {"secret": ""}, {"signed_url": f"http://{twilio.address}"}]
        return [(await twilio.post(path, **wrong))[0] for wrong in wrongs]

    assert run(scene) == [403] * 3
    assert "wrong signature" in caplog.text
    assert SECRET not in caplog.text


@pytest.mark.parametrize(("ours", "statuses"), [("shared", [200, 403, 403, 200]), ("", [403, 403, 403, 200])])
def test_a_sha_256_signature_is_checked_against_the_shared_key(ours, statuses, caplog):
    async def scene(twilio, _):
        return [(await twilio.post("/twilio/voice", shared_key=key))[0] for key in ("shared", SECRET, "", None)]

    assert run(scene, shared_key=ours) == statuses
    assert "Check twilio.shared_key" in caplog.text


def test_only_our_own_goodbye_hangs_up_and_a_broken_or_unknown_stream_gets_a_person():
    async def scene(twilio, next_line):
        _, line = await answered(twilio, next_line)
        await line.hang_up()
        said_goodbye = await twilio.twiml("/twilio/after")
        socket, line = await answered(twilio, next_line)
        await socket.close()
        await line.receive()
        await line.hang_up()
        return said_goodbye, await twilio.twiml("/twilio/after"), await twilio.twiml("/twilio/after", "CA2")

    said_goodbye, *others = run(scene, person="+14125550100")
    assert [verb.tag for verb in said_goodbye] == ["Hangup"]
    assert [twiml.find("Dial/Number").text for twiml in others] == ["+14125550100"] * 2


def test_a_stream_needs_its_own_calls_token_and_can_use_it_once():
    async def scene(twilio, next_line):
        token, outcomes = await twilio.token(), []
        await twilio.token("CA2")
        for given_token, call in [("", "CA1"), ("é", "CA1"), (token, "CA2"), (token, "CA1"), (token, "CA1")]:
            await twilio.stream(given_token, call)
            try:
                outcomes.append(await (await next_line()).answer())
            except LineError as error:
                outcomes.append("token" in str(error))
        return outcomes

    assert run(scene) == [True, True, True, "CA1", True]


def test_sound_keys_and_the_end_arrive():
    async def scene(twilio, next_line):
        socket, line = await answered(twilio, next_line)
        await send(socket, "media", media={"track": "inbound", "payload": base64.b64encode(b"\xff\x80").decode()})
        await send(socket, "something new")
        await send(socket, "dtmf", dtmf={"track": "inbound_track", "digit": "#"})
        await send(socket, "stop", stop={"callSid": "CA1"})
        return [await line.receive() for _ in range(3)]

    assert run(scene) == [Sound(b"\0\0" + (32124).to_bytes(2, "little"), 8000), Key("#"), HangUp("caller hung up")]


def test_sound_is_played_only_once_its_marks_return_and_stopping_clears_it():
    pcm = from_mu_law(bytes(range(100)) * 32)

    async def scene(twilio, next_line):
        socket, line = await answered(twilio, next_line)
        line.play(Sound(pcm, 8000))
        played = asyncio.create_task(line.played())
        sent = [json.loads(await socket.recv()) for _ in range(4)]
        assert {message["streamSid"] for message in sent} == {"MZ1"}
        assert b"".join(from_mu_law(base64.b64decode(each["media"]["payload"])) for each in sent[::2]) == pcm
        await send(socket, "mark", mark=sent[1]["mark"])
        await send(socket, "dtmf", dtmf={"digit": "1"})
        await line.receive()
        assert not played.done()
        await send(socket, "mark", mark=sent[3]["mark"])
        await played
        line.play(Sound(pcm, 8000))
        assert line.stop_playing() > 0
        assert json.loads(await socket.recv()) == {"event": "clear", "streamSid": "MZ1"}

    run(scene)


def test_what_went_unheard_is_reckoned_from_the_marks_and_cleared_marks_do_not_count():
    async def scene():
        playout = Playout()
        playout.play(bytes(16_000))
        await asyncio.sleep(0.9)  # Twilio is late, and has played only two pieces of five
        playout.reached("1")
        await asyncio.sleep(0.05)
        unheard_s = playout.stop()
        playout.play(bytes(3200))
        playout.reached("4")
        return unheard_s, playout.is_empty.is_set()

    assert run_virtually(scene()) == (pytest.approx(0.55), False)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("not json", "malformed frame: it is not a JSON object"),
        (b"\xff\0", "malformed frame: it is not a JSON object"),
        ('{"event": "media"}', "malformed frame: media is missing or wrong"),
        ('{"event": "media", "media": {"payload": "é!"}}', "malformed frame: media.payload is not base64"),
        ('{"event": "dtmf", "dtmf": {"digit": "12"}}', "malformed frame: dtmf.digit is missing or wrong"),
        pytest.param("x" * 100_000, "connection closed", id="too long"),
    ],
)
def test_a_malformed_message_ends_the_call_with_its_cause(message, cause):
    async def scene(twilio, next_line):
        socket, line = await answered(twilio, next_line)
        await socket.send(message)
        return await line.receive()

    assert run(scene) == HangUp(cause)


_JSON = st.recursive(
    st.none() | st.integers() | st.sampled_from(["media", "start", "mark", "dtmf", "stop", "AAAA", "1"]),
    lambda inner: st.dictionaries(
        st.sampled_from(["event", "media", "mark", "dtmf", "payload", "name", "digit"]), inner
    ),
)


@settings(derandomize=True, deadline=None)
@given(_JSON)
def test_any_json_is_read_or_refused(value):
    with contextlib.suppress(MalformedMessage):
        message = decode(json.dumps(value))
        assert not isinstance(message, Sound) or len(message.pcm) % 2 == 0


def test_an_unknown_codec_is_named():
    async def scene(twilio, next_line):
        await twilio.stream(format={"encoding": "audio/l16", "sampleRate": 16_000})
        await (await next_line()).answer()

    with pytest.raises(LineError, match="unknown codec: 'audio/l16' at 16000 Hz"):
        run(scene)


def test_a_peer_that_never_starts_or_never_sends_is_dropped():
    async def scene(twilio, next_line):
        _, line = await answered(twilio, next_line)
        await twilio.open()
        with pytest.raises(LineError, match="did not start within 1 s"):
            await (await next_line()).answer()
        return await line.receive()

    assert run(scene, dead_after_s=1) == HangUp("peer sent nothing for 1 s")


def test_a_peer_that_sends_but_plays_nothing_is_dropped(monkeypatch):
    monkeypatch.setattr("telephony.twilio_line.LATEST_MARK_S", 0.2)

    async def scene(twilio, next_line):
        socket, line = await answered(twilio, next_line)
        line.play(Sound(bytes(320), 8000))
        event = None
        while not isinstance(event, HangUp):
            await asyncio.sleep(0.02)
            await send(socket, "media", media={"payload": "////"})
            event = await line.receive()
        await line.played()
        return event

    assert run(scene) == HangUp("peer stopped reading")


@pytest.mark.parametrize(
    ("target", "verb", "text"),
    [
        (None, "Hangup", None),
        ("+14125550100", "Dial/Number", "+14125550100"),
        ("sip:a&b@pbx", "Dial/Sip", "sip:a&b@pbx"),
    ],
)
def test_while_draining_new_calls_are_sent_elsewhere_and_an_old_one_can_be_transferred(target, verb, text):
    async def scene(twilio, next_line):
        socket, line = await answered(twilio, next_line)
        await twilio.server.stop_accepting()
        assert (await twilio.post("/twilio/voice", "CA2"))[0] == 503
        assert not target or await line.transfer(target)
        await line.hang_up()
        await socket.wait_closed()
        return await twilio.twiml("/twilio/after")

    assert run(scene).find(verb).text == text


def test_a_whole_call_that_asks_for_a_person(tmp_path):
    async def scene():
        async with Phone(tmp_path, twilio=SETTINGS, calls={"transfer_to": "+14125550100"}).running() as phone:
            twilio = Twilio(phone.addresses["Twilio"])
            socket, keys = await twilio.stream(), list("0#")
            async for message in socket:
                if mark := json.loads(message).get("mark"):
                    await send(socket, "mark", mark=mark)
                while keys:
                    await send(socket, "dtmf", dtmf={"digit": keys.pop(0)})
            twiml = await twilio.twiml("/twilio/after")
        return twiml.find("Dial/Number").text, phone.endings()

    assert asyncio.run(scene()) == ("+14125550100", {"CA1": "transferred"})


def test_out_of_hours_a_broken_stream_is_not_put_through():
    async def scene(twilio, next_line):
        twilio.server.is_staffed = lambda: False
        return await twilio.twiml("/twilio/after")

    assert [verb.tag for verb in run(scene, person="+14125550100")] == ["Hangup"]
