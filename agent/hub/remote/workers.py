"""A `Recognizer` and a `Voice` that load no model: the calling thread only waits while a worker computes."""

import asyncio
import concurrent.futures
import logging
import threading
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache

from agent.errors import WaylineError
from agent.hub.remote.crew import Crew
from agent.hub.remote.link import Link
from agent.hub.remote.messages import Claim, Kind, Message, Recognize, Result, Speak
from agent.speech.audio import Audio
from agent.speech.hypothesis import Hypothesis, Priming
from agent.speech.languages import ENGLISH
from agent.speech.settings import SpeechSettings

log = logging.getLogger(__name__)

LONGEST_START_S = 120
_PHRASES_TO_A_MB = 8


class Workers:
    """Talks to NATS on a thread of its own. Making one blocks until workers of both kinds are there."""

    def __init__(self, url: str, settings: SpeechSettings) -> None:
        self._link = Link(url)
        self._crews: dict[Kind, Crew] = {}
        self._started = concurrent.futures.Future[asyncio.AbstractEventLoop]()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run()), name="nats", daemon=True)
        self._thread.start()
        self._loop = self._started.result()
        self.recognizer = RemoteRecognizer(self._crews["recognizer"], self._ask)
        self.voice = RemoteVoice(self._crews["voice"], self._ask, settings.phrase_cache_mb * _PHRASES_TO_A_MB)

    def problems(self) -> list[str]:
        return list(dict.fromkeys(problem for crew in self._crews.values() if (problem := crew.problem)))

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._closing.set)
            self._thread.join()

    def _ask(self, crew: Crew, job: Callable[[Claim], Message]) -> Result:
        return asyncio.run_coroutine_threadsafe(crew.ask(job), self._loop).result()

    async def _run(self) -> None:
        try:
            watches = await self._start()
            self._started.set_result(asyncio.get_running_loop())
            await self._closing.wait()
            for watch in watches:
                watch.cancel()
        except Exception as error:
            self._started.set_exception(error)
        finally:
            await self._link.close()

    async def _start(self) -> list[asyncio.Task[None]]:
        address = self._link.address
        try:
            async with asyncio.timeout(LONGEST_START_S):
                await self._link.open()
                self._crews = {kind: Crew(self._link, kind) for kind in ("recognizer", "voice")}
                watches = [asyncio.create_task(crew.watch()) for crew in self._crews.values()]
                log.info("Waiting for workers at %s.", address)
                while self.problems():
                    await asyncio.sleep(0.02)
                return [*watches, asyncio.create_task(self._link.keep_open())]
        except TimeoutError:
            if problems := self.problems():
                raise WaylineError(f"{' and '.join(problems)} at {address}. Start one with `wayline worker`.") from None
            raise WaylineError(f"NATS cannot be reached at {address}. Start it, or check `nats`.") from None


Asking = Callable[[Crew, Callable[[Claim], Message]], Result]


class _Remote:
    def __init__(self, crew: Crew, ask: Asking) -> None:
        self._crew, self._ask = crew, ask
        self.version = ""

    def _result(self, job: Callable[[Claim], Message]) -> Result:
        result = self._ask(self._crew, job)
        self.version = self._crew.version
        return result


class RemoteRecognizer(_Remote):
    def recognize(self, audio: Audio, priming: Priming) -> list[Hypothesis]:
        def job(claim: Claim) -> Recognize:
            digest = priming.corpus.digest if priming.corpus else ""
            sent = priming if claim.needs_vocabulary else replace(priming, vocabulary=())
            return Recognize(
                audio=audio, priming=replace(sent, corpus=None) if digest in claim.corpora else sent, corpus=digest
            )

        return self._result(job).nbest

    def identify(self, audio: Audio) -> dict[str, float]:
        return self._result(lambda claim: Recognize(audio=audio, priming=Priming(), language_only=True)).languages


class RemoteVoice(_Remote):
    def __init__(self, crew: Crew, ask: Asking, most_phrases: int) -> None:
        super().__init__(crew, ask)
        self._kept: dict[tuple[str, str], Audio] = {}
        self._recent = lru_cache(most_phrases)(lambda phrase, language, version: self._fetch(phrase, language))

    def keep(self, phrases: Iterable[str], language: str = ENGLISH) -> None:
        """These can be said when no worker can be reached."""
        self._kept |= {(phrase, language): self._fetch(phrase, language) for phrase in phrases}

    def speak(self, phrase: str, language: str = ENGLISH) -> Audio:
        if (phrase, language) in self._kept:
            return self._kept[phrase, language]
        # A reply whose first phrase happens to be at hand must not be begun, only to break off at the second.
        self._crew.require()
        return self._recent(phrase, language, self.version)

    def close(self) -> None:
        self._recent.cache_clear()

    def _fetch(self, phrase: str, language: str) -> Audio:
        sound = self._result(lambda claim: Speak(phrase=phrase, language=language)).sound
        assert sound
        return sound
