"""The whole deployment on loopback: Kamailio, two front ends, NATS, workers and PostgreSQL."""

import asyncio
import contextlib
import os
import urllib.error
import urllib.request

from agent.speech.audio import Audio
from agent.speech.models import cache_folder
from agent.turnlog.reader import LogReader, session_folders
from agent.understanding.encoder import FOR_ENGLISH, fetched
from db.engine import open_database
from db.sample import import_bus_sample
from tests.servers import PATIENCE_S, Kamailio, Nats, Postgres, Server
from tests.sip_phone import Phone, free_port
from tests.systems import WAYLINE
from tests.voices import spoken

END_OF_PROMPT_PACKETS = 60
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class FrontEnd(Server):
    def __init__(self, folder, settings):
        folder.mkdir()
        self.port, self._monitor, self.logs = free_port(), f"127.0.0.1:{free_port()}", folder / "logs"
        command = [WAYLINE, "serve", "--sip", f"127.0.0.1:{self.port}", "--monitor", self._monitor]
        command += ["--logs", self.logs, "--now", "2026-03-02T08:00"]
        # With only the sentence encoder, and no way to fetch more, it could not load a speech model.
        (folder / "cache" / "models").mkdir(parents=True)
        (folder / "cache" / "models" / FOR_ENGLISH.folder.name).symlink_to(fetched(FOR_ENGLISH))
        (cache_folder() / "meanings").mkdir(exist_ok=True)
        (folder / "cache" / "meanings").symlink_to(cache_folder() / "meanings")
        own = {"WAYLINE_CACHE": str(folder / "cache"), "HF_HUB_OFFLINE": "1"}
        super().__init__(command, folder / "stderr", "Listening", env=settings | own)

    def ready(self):
        try:
            response = _direct.open(f"http://{self._monitor}/ready", timeout=PATIENCE_S)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            return response.status, response.read().decode().strip()

    def sessions(self):
        return list(LogReader().read(session_folders(self.logs))) if self.logs.exists() else []


class Cluster:
    def __init__(self, folder, stack, **variables):
        self.postgres, self.nats = stack.enter_context(Postgres()), stack.enter_context(Nats(folder))
        url = self.postgres.new_database()
        engine = open_database(url)
        import_bus_sample(engine)
        engine.dispose()
        self.settings = os.environ | variables | {"WAYLINE_DB": url, "WAYLINE_NATS": self.nats.url}
        self.recognizer, self.voice = (
            Server([WAYLINE, "worker", "--only", kind], folder / kind, "Working for", env=self.settings)
            for kind in ("recognizer", "voice")
        )
        self.front_ends = [FrontEnd(folder / name, self.settings) for name in ("one", "two")]
        self.ours = [self.recognizer, self.voice, *self.front_ends]
        for server in self.ours:
            stack.callback(server.launch().stop)
        for server in self.ours:
            server.wait_until_ready()
        self.kamailio = stack.enter_context(Kamailio(folder, [each.port for each in self.front_ends]))

    @contextlib.asynccontextmanager
    async def call(self):
        """Yields once the greeting has begun."""
        async with Phone(self.kamailio.port) as phone:
            response = await phone.invite()
            assert response.status == 200
            front_end = next(each for each in self.front_ends if each.port == phone.server[1])
            call = Call(phone, front_end, response["Call-ID"])
            await eventually(lambda: call.turns() and any(packet.loud for packet in phone.packets))
            yield call
            assert not call.was_dropped()
            assert (await phone.request("BYE")).status == 200


class Call:
    """The caller's voice is synthetic."""

    def __init__(self, phone, front_end, name):
        self.phone, self.front_end, self._name = phone, front_end, name

    def turns(self):
        return next((each.turns for each in self.front_end.sessions() if each.header.session == self._name), [])

    def was_dropped(self):
        return any(message.text.startswith("BYE") for message in self.phone.messages)

    async def hear_out(self):
        """Keep quiet until a prompt has begun and ended. Returns all that was heard since we last spoke."""
        packets = self.phone.packets
        async with asyncio.timeout(PATIENCE_S):
            while not any(each.loud for each in packets) or any(each.loud for each in packets[-END_OF_PROMPT_PACKETS:]):
                await self.phone.say(bytes(3200))
        return Audio(self.phone.heard().tobytes(), 8000)

    async def say(self, text):
        """Returns the turn that answered it."""
        await self.hear_out()
        before = len(self.turns())
        self.phone.packets.clear()
        await self.phone.say(spoken(text).resampled(8000).pcm)
        quiet = asyncio.create_task(self.phone.say(bytes(16_000 * PATIENCE_S)))
        await eventually(lambda: len(self.turns()) > before or self.was_dropped())
        quiet.cancel()
        return self.turns()[before]


async def eventually(condition):
    async with asyncio.timeout(PATIENCE_S):
        while not condition():
            await asyncio.sleep(0.1)
