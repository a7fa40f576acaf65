"""Does front ends' jobs, and never takes one that would have to wait."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, field, replace

from nats import errors
from nats.aio.msg import Msg

from agent.errors import WaylineError
from agent.hub.remote.link import Link
from agent.hub.remote.messages import (
    PING,
    QUEUE_GROUP,
    Claim,
    Kind,
    Parts,
    Recognize,
    Result,
    Speak,
    offers,
    roll_call,
)
from agent.speech.corpus import Corpus
from agent.speech.language_model import MOST_MODELS
from agent.speech.recognizer import Recognizer
from agent.speech.voices.voice import Voice

log = logging.getLogger(__name__)

LONGEST_DELIVERY_S = 3


@dataclass(frozen=True)
class Trade:
    """One kind of job, and the model that does it."""

    kind: Kind
    version: str
    do: Callable[[bytes], Result]
    needs_vocabulary: bool = False
    corpora: dict[str, Corpus] = field(default_factory=dict)
    """The latest that it was sent, by digest."""


def recognizing(recognizer: Recognizer, needs_vocabulary: bool) -> Trade:
    corpora: dict[str, Corpus] = {}

    def do(body: bytes) -> Result:
        job = Recognize.model_validate_json(body)
        if job.language_only:
            return Result(languages=recognizer.identify(job.audio))
        if job.priming.corpus:
            corpora[job.corpus] = job.priming.corpus
            for digest in list(corpora)[:-MOST_MODELS]:
                corpora.pop(digest, None)
        return Result(nbest=recognizer.recognize(job.audio, replace(job.priming, corpus=corpora.get(job.corpus))))

    return Trade("recognizer", recognizer.version, do, needs_vocabulary, corpora)


def speaking(voice: Voice) -> Trade:
    def do(body: bytes) -> Result:
        job = Speak.model_validate_json(body)
        return Result(sound=voice.speak(job.phrase, job.language))

    return Trade("voice", voice.version, do)


class Worker:
    """Has `hands` jobs of each trade under way at most."""

    def __init__(self, link: Link, trades: Sequence[Trade], hands: int) -> None:
        self._link, self._trades, self._hands = link, trades, hands
        self._jobs: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        """Until it is cancelled. It then takes no more jobs, and finishes those that it has."""
        link = self._link
        await link.open()
        with ThreadPoolExecutor(self._hands * len(self._trades)) as pool:
            hands = [asyncio.create_task(self._work(each, pool)) for each in self._trades for _ in range(self._hands)]
            try:
                for trade in self._trades:
                    await link.client.subscribe(roll_call(trade.kind), QUEUE_GROUP, _echo)
                log.info("Working for %s: %s.", link.address, "; ".join(trade.version for trade in self._trades))
                while not link.client.is_closed:
                    await asyncio.sleep(1)
                raise WaylineError(f"NATS at {link.address} closed the connection: {link.client.last_error}.")
            finally:
                for hand in hands:
                    hand.cancel()
                await asyncio.gather(*hands, *self._jobs, return_exceptions=True)
                await link.close()

    async def _work(self, trade: Trade, pool: Executor) -> None:
        while True:
            job = asyncio.create_task(self._take(await self._next_offer(trade.kind), trade, pool))
            self._jobs.add(job)
            job.add_done_callback(self._jobs.discard)
            await asyncio.wait([job])

    async def _next_offer(self, kind: Kind) -> Msg:
        """The server ends the subscription after one offer, so the next goes to someone who is free."""
        arrived = asyncio.Queue[Msg]()
        subscription = await self._link.client.subscribe(offers(kind), QUEUE_GROUP, arrived.put)
        try:
            await subscription.unsubscribe(limit=1)
            return await arrived.get()
        finally:
            with contextlib.suppress(errors.Error):
                await subscription.unsubscribe()

    async def _take(self, offer: Msg, trade: Trade, pool: Executor) -> None:
        try:
            async with self._link.inbox() as (desk, arrived):
                claim = Claim(
                    desk=desk,
                    version=trade.version,
                    needs_vocabulary=trade.needs_vocabulary,
                    corpora=tuple(trade.corpora),
                )
                await offer.respond(claim.encoded())
                body, reply_to = await _delivery(arrived)
                echoing = asyncio.create_task(_echo_all(arrived))
                try:
                    result = await asyncio.wrap_future(pool.submit(_done, trade, body))
                finally:
                    echoing.cancel()
                await self._link.send(reply_to, result)
        except (errors.Error, OSError) as error:
            log.warning("A %s job was dropped: %s", trade.kind, str(error) or "it never arrived")


async def _delivery(arrived: asyncio.Queue[Msg]) -> tuple[bytes, str]:
    parts = Parts()
    while True:
        async with asyncio.timeout(LONGEST_DELIVERY_S):
            message = await arrived.get()
        if message.data != PING and (body := parts.add(message.data)):
            return body, message.reply


def _done(trade: Trade, body: bytes) -> bytes:
    try:
        return trade.do(body).encoded()
    except Exception as error:
        log.error("A %s job failed: %s", trade.kind, error, exc_info=not isinstance(error, WaylineError))
        return Result(error=f"{type(error).__name__}: {error}").encoded()


async def _echo(message: Msg) -> None:
    with contextlib.suppress(errors.Error):
        await message.respond(PING)


async def _echo_all(arrived: asyncio.Queue[Msg]) -> None:
    while True:
        await _echo(await arrived.get())
