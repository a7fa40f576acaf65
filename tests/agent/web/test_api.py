"""The HTTP and WebSocket API, and what it refuses, on a service in this process."""

import asyncio
import contextlib
import http.client
import json
import random

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from agent.speech.audio import write_audio
from agent.web import socket as socket_module
from agent.web.visits import MOST_FOR_AN_ADDRESS
from tests.phone_service import ANY_PORT, Phone, until
from tests.systems import wayline
from tests.voices import silence, speak
from tests.web_service import QUESTION


class Web(Phone):
    async def ask(self, path, body=None, method="POST", **headers):
        """The status, and the body as JSON."""

        def exchange():
            with contextlib.closing(http.client.HTTPConnection(self.host)) as connection:
                sent = body if body is None or isinstance(body, bytes) else json.dumps(body)
                named = {name.replace("_", "-"): value for name, value in headers.items()}
                connection.request(method, f"/api{path}", sent, {"Content-Type": "application/json"} | named)
                response = connection.getresponse()
                return response.status, json.loads(response.read() or "null")

        return await asyncio.to_thread(exchange)

    @property
    def host(self):
        return self.addresses["web"].removeprefix("http://")

    async def begin(self):
        return "/sessions/" + (await self.ask("/sessions"))[1]["session"]

    async def open(self, origin=None, **start):
        socket = await connect(f"ws://{self.host}/api/talk", origin=origin, proxy=None, max_queue=None)
        await send(socket, "start", **start)
        return socket


async def send(socket, type, **fields):
    await socket.send(json.dumps({"type": type, **fields}))


async def next_of(socket, type, **expected):
    while True:
        frame = await socket.recv()
        if isinstance(frame, str) and (message := json.loads(frame)).items() >= {"type": type, **expected}.items():
            return message


def on_the_web(**settings):
    def decorate(test):
        def run(tmp_path, caplog, monkeypatch):
            async def with_service():
                async with Web(tmp_path / "logs", **{"web": {"listen": ANY_PORT}} | settings).running() as web:
                    web.folder, web.patch = tmp_path, monkeypatch
                    await test(web)

            asyncio.run(with_service())
            assert not [record for record in caplog.records if record.exc_info]

        return run

    return decorate


@on_the_web()
async def test_a_session_by_http_is_logged_and_replays(web):
    session = await web.begin()
    _, turn = await web.ask(f"{session}/turns", {"text": QUESTION})
    assert turn["answer"][0]["departs"].startswith("2026-03-02T08:05")
    assert not turn.keys() & {"queries", "parses", "timings_ms"}
    third = turn["display"]["cards"][2]["selection"]["id"]
    _, turn = await web.ask(f"{session}/turns", {"text": "where do I catch this one", "select": third})
    assert "8:45" in turn["reply"]
    near = {"lat": 40.438, "lon": -79.923}
    _, turn = await web.ask(f"{session}/turns", {"text": "from here", "location": near})
    assert turn["belief"]["origin"][0]["value"] == "Forbes and Murray"
    assert (await web.ask(session, method="DELETE"))[0] == 204
    assert (await web.ask(f"{session}/turns", {"text": "hello"}))[0] == 404
    await until(lambda: list(web.endings().values()) == ["caller hung up"])
    replayed = await asyncio.to_thread(wayline, "replay", web.system.logs)
    assert replayed.returncode == 0, replayed.stdout


@on_the_web()
async def test_a_tap_settles_a_doubtful_slot(web):
    session = await web.begin()
    nbest = [{"text": QUESTION, "p": 0.5}, {"text": QUESTION.replace("McKeesport", "Homestead"), "p": 0.4}]
    _, turn = await web.ask(f"{session}/turns", {"nbest": nbest})
    (doubtful,) = (slot for slot in turn["slots"] if not slot["is_sure"])
    assert [option["label"] for option in doubtful["options"]] == ["to McKeesport", "to Homestead"]
    tap = {"tap": doubtful["options"][1]["id"]}
    _, turn = await web.ask(f"{session}/turns", tap)
    assert turn["belief"]["destination"][0]["value"] == "Homestead" and turn["answer"]
    assert (await web.ask(f"{session}/turns", tap))[0] == 409


@on_the_web()
async def test_replies_that_nobody_hears_are_not_voiced(web):
    before = len(web.system.voice().phrases)
    await web.ask(f"{await web.begin()}/turns", {"text": QUESTION})
    assert web.system.voice().phrases[before:] == []


@on_the_web()
async def test_speech_is_taken_as_a_file(web):
    session, path = await web.begin(), web.folder / "said.flac"
    _, turn = await web.ask(f"{session}/speech", speak("From downtown to the airport.", path).read_bytes())
    assert turn["belief"]["origin"][0]["value"] == "downtown"
    write_audio(silence(30), path)
    assert (await web.ask(f"{session}/speech", path.read_bytes()))[0] == 413
    for body in (b"", b"RIFF and no more"):
        assert (await web.ask(f"{session}/speech", body))[0] == 415


@on_the_web()
async def test_bad_turns_get_one_line_and_the_session_goes_on(web):
    session = await web.begin()
    bodies = [{}, [], {"text": " "}, {"text": "a" * 1001}, {"text": "a", "keys": "1"}, {"keys": "x"}, {"txet": "a"}]
    bodies += [b"{", b"\xff", {"text": "\ud800"}, {"nbest": [{"text": "a", "p": 0.9}] * 2}]
    bodies += [{"text": "a", "location": {"lat": float("nan"), "lon": 0}}]
    for body in bodies:
        status, problem = await web.ask(f"{session}/turns", body)
        assert status in (400, 422) and "pattern" not in problem["detail"].lower(), body
    assert (await web.ask(f"{session}/speech", bytes(2_000_001)))[0] == 413
    assert (await web.ask(f"{session}/turns", {"text": QUESTION}))[1]["turn"] == 1


@on_the_web()
async def test_nothing_but_its_token_reaches_a_session(web):
    mine = await web.open()
    token = (await next_of(mine, "session"))["session"]
    await send(mine, "text", text=QUESTION)
    card = (await next_of(mine, "turn", turn=1))["display"]["cards"][0]["selection"]["id"]
    (logged_name,) = web.endings()
    assert not any(token in log.read_text() for log in web.system.logs.rglob("*.jsonl"))
    for guess in (logged_name, token[:-1]):
        assert (await next_of(await web.open(session=guess), "ended"))["cause"] == "gone"
    for guess in (logged_name, token):
        assert (await web.ask(f"/sessions/{guess}", method="DELETE"))[0] == 404
    assert (await web.ask(f"{await web.begin()}/turns", {"text": "this one", "select": card}))[0] == 409
    again = await web.open(session=token)
    assert len((await next_of(again, "session"))["turns"]) == 2
    await mine.wait_closed()
    assert mine.close_code == 4000


@on_the_web(web={"listen": ANY_PORT, "public_url": "https://bus.example.org"})
async def test_other_origins_and_names_are_refused(web):
    for headers in ({"Origin": "https://other.example"}, {"Origin": "null"}, {"Host": "other.example"}):
        assert (await web.ask("/sessions", **headers))[0] == 403
    with pytest.raises(InvalidStatus):
        await web.open(origin="https://other.example")
    assert (await web.ask("/sessions", Host="bus.example.org", Origin="https://bus.example.org"))[0] == 201


@on_the_web()
async def test_one_address_cannot_take_every_line(web):
    for number in range(MOST_FOR_AN_ADDRESS):
        assert (await web.ask("/sessions", X_Forwarded_For=f"192.0.2.{number}, 2001:db8::{number}"))[0] == 201
    assert (await web.ask("/sessions", X_Forwarded_For="2001:db8::ff"))[0] == 429
    assert (await web.ask("/sessions", X_Forwarded_For="192.0.2.1"))[0] == 201


@on_the_web(serve={"most_calls": 1})
async def test_a_full_service_says_that_it_is_busy(web):
    await web.begin()
    assert (await web.ask("/sessions"))[0] == 503
    assert (await next_of(await web.open(), "ended"))["cause"] == "busy"


@on_the_web()
async def test_bad_messages_are_explained_and_a_flood_is_cut_off(web):
    socket = await web.open(voice=False)
    for frame in ("{", "[]", '{"type": "text"}', '{"type": "tap", "id": "x"}', '{"type": "start"}', b"odd"):
        await socket.send(frame)
        assert (await next_of(socket, "error"))["detail"]
    for _ in range(50):
        await send(socket, "text", text="hello")
    assert "too fast" in (await next_of(socket, "error"))["detail"]
    with pytest.raises(ConnectionClosed):
        while True:
            await socket.send(bytes(60_000))
            await asyncio.sleep(0.001)
    await until(lambda: list(web.endings().values()) == ["sent too much"])


@on_the_web()
async def test_a_traveller_who_does_not_come_back_frees_the_line(web):
    web.patch.setattr(socket_module, "LONGEST_DROP_S", 0)
    socket = await web.open()
    await next_of(socket, "turn")
    await socket.close()
    await until(lambda: list(web.endings().values()) == ["connection lost"])


@on_the_web()
async def test_openapi_describes_every_route_and_holds_together(web):
    _, spec = await web.ask("/openapi.json", method="GET")
    assert {"/api/sessions", "/api/sessions/{session}/turns", "/api/sessions/{session}/speech"} < spec["paths"].keys()
    assert all(path.startswith("/api/") for path in spec["paths"])
    references = {part.partition('"')[0] for part in json.dumps(spec).split('"$ref": "')[1:]}
    assert references <= {f"#/components/schemas/{name}" for name in spec["components"]["schemas"]}


@on_the_web()
async def test_no_order_of_messages_and_reconnections_wedges_a_session(web):
    chance = random.Random(8)
    messages = [{"type": signal} for signal in ("press", "release", "hush", "ping")]
    messages += [{"type": "voice", "on": on} for on in (True, False)]
    messages += [{"type": "select", "id": None}, {"type": "locate", "lat": 40.44, "lon": -80}]
    frames = [*map(json.dumps, messages), b"", bytes(640)]
    socket = await web.open()
    token = (await next_of(socket, "session"))["session"]
    for turn in range(1, 13):
        for frame in chance.choices(frames, k=8):
            await socket.send(frame)
        if chance.random() < 0.5:
            socket = await web.open(session=token, voice=chance.random() < 0.5)
        await send(socket, "text", text=QUESTION)
        assert "61C" in (await next_of(socket, "turn", turn=turn))["reply"]
