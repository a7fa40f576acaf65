"""The service with its console, on loopback in a thread of this process, with an operator and a caller for it."""

import asyncio
import contextlib
import http.client
import json
import shutil
import socket
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlencode
from uuid import uuid4

from websockets.sync.client import connect

from agent.service.service import Service, line_servers
from agent.turnlog.reader import SAMPLES, read_session
from telephony.addresses import split_address
from telephony.audiosocket_wire import encode
from telephony.line import Key, Sound
from tests.browser import visit
from tests.phone_service import ANY_PORT, Beeps
from tests.systems import system_over
from tests.voices import chain, silence, spoken

PASSWORD = "a password for the tests"
PATIENCE_S = 90


def samples_in(logs):
    return shutil.copytree(Path(__file__).parents[1] / "logs" / SAMPLES, logs, dirs_exist_ok=True)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    def json(self):
        return json.loads(self.body)


class Site:
    """The real dialogue, recognizer, switchboard and servers. Only the voice is stood in for."""

    def __init__(self, logs, db=None, *, calls=None, web=None, dialogue=None, languages=("en",), **console):
        self.logs, self.voice = logs, Beeps()
        self.system = system_over(
            db,
            logs,
            "talk",
            console={"password": PASSWORD, "wizard_wait_s": 120} | console,
            web={"listen": ANY_PORT} | (web or {}),
            dialogue=dialogue or {},
            languages={"served": languages},
            audiosocket={"listen": ANY_PORT},
            calls={"no_input_timeout_s": 300, "dead_peer_timeout_s": 300} | (calls or {}),
        )
        self.system._voice = self.voice

    @contextlib.contextmanager
    def running(self):
        started, stop = Future(), threading.Event()

        async def serve(pool):
            service = Service(self.system, line_servers(self.system.config), pool)
            async with service.running() as addresses:
                await service.web.console.chores.swept(PATIENCE_S)
                started.set_result((service.web.console, addresses))
                await asyncio.to_thread(stop.wait)

        with ThreadPoolExecutor(2) as pool, ThreadPoolExecutor(1) as thread:
            serving = thread.submit(asyncio.run, serve(pool))
            serving.add_done_callback(lambda _: started.done() or started.set_exception(serving.exception()))
            try:
                self.console, self.addresses = started.result()
                self.url = self.addresses["web"]
                yield self
            finally:
                stop.set()
        serving.result()
        self.system.close()

    def client(self, name=None):
        """Logged in, if it has a name."""
        client = Client(self.url)
        if name:
            assert client.log_in(name).status == 303
        return client

    @contextlib.contextmanager
    def page(self, browser, path, **options):
        with visit(browser, f"{self.url}/console{path}", **options) as page:
            page.get_by_label("Your name").fill("Test operator")
            page.get_by_label("Password").fill(PASSWORD)
            page.keyboard.press("Enter")
            page.get_by_role("button", name="Log out").wait_for()
            page.wait_for_load_state()
            yield page

    @contextlib.contextmanager
    def phone(self):
        earlier = set(self.console.desk.calls)
        with socket.create_connection(split_address(self.addresses["AudioSocket"])) as line:
            line.sendall(encode(uuid4()))
            yield Phone(line, self.new_call(earlier))

    def new_call(self, earlier):
        """Once it has been greeted."""
        (key,) = eventually(lambda: set(self.console.desk.calls) - earlier)
        call = self.console.desk.calls[key]
        eventually(lambda: call.turns)
        return call


class Client:
    def __init__(self, url):
        self.url, self.headers = url, {"Origin": url}

    def ask(self, method, path, *, form=None, data=None, headers=None):
        body = urlencode(form) if form is not None else None if data is None else json.dumps(data)
        kind = "application/json" if form is None else "application/x-www-form-urlencoded"
        headers = {name: value for name, value in (self.headers | (headers or {})).items() if value}
        with contextlib.closing(http.client.HTTPConnection(self.url.partition("//")[2], timeout=PATIENCE_S)) as link:
            link.request(method, path, body, headers | {"Content-Type": kind})
            response = link.getresponse()
            return Reply(response.status, response.headers, response.read())

    def get(self, path, **query):
        return self.ask("GET", f"/console{path}?{urlencode(query)}", headers={"Accept": "text/html"})

    def log_in(self, name="Test operator", password=PASSWORD, **form):
        reply = self.ask("POST", "/console/login", form={"name": name, "password": password} | form)
        if cookie := reply.headers["Set-Cookie"]:
            self.headers["Cookie"] = cookie.partition(";")[0]
        return reply

    def socket(self, path):
        return connect(self.url.replace("http", "ws") + path, additional_headers=self.headers, proxy=None)


class Phone:
    """A caller on AudioSocket. `call` is the console's view of them."""

    def __init__(self, line, call):
        self._line, self.call = line, call

    def press(self, keys):
        self._line.sendall(b"".join(encode(Key(key)) for key in keys))

    def say(self, text):
        pcm = chain(silence(0.6), spoken(text, rate_hz=8000), silence(1.5)).pcm
        for at in range(0, len(pcm), 320):
            self._line.sendall(encode(Sound(pcm[at : at + 320], 8000)))
            time.sleep(0.02)

    def turn(self, number):
        """From the log, once it is there."""
        eventually(lambda: len(self.call.turns) > number)
        return read_session(self.call.folder).turns[number]
