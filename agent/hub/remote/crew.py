"""The workers of one kind, as a front end sees them."""

import asyncio
import logging
from collections.abc import Callable

from nats import errors
from nats.aio.msg import Msg

from agent.hub.remote.link import Link
from agent.hub.remote.messages import PING, Claim, Kind, Message, Parts, Result, offers, roll_call

log = logging.getLogger(__name__)

OFFER_EVERY_S, PING_EVERY_S, ROLL_CALL_EVERY_S = 0.01, 0.1, 0.5
LONGEST_SILENCE_S = 1.5
"""A worker that says nothing for this long has frozen, or its machine has gone."""
GRACE_S = 2.0
"""An outage is waited out until it is this old. After that, callers are told at once."""
LONGEST_QUEUE_S, LONGEST_JOB_S = 15, 60
MOST_TRIES = 3
"""It may be the job that kills them."""
VERSION_KEPT_S = 30


class WorkerError(ConnectionError):
    """No worker did the job. It is no WaylineError, so the caller gets an apology and the call goes on."""


class Crew:
    def __init__(self, link: Link, kind: Kind) -> None:
        self._link, self._kind = link, kind
        self._now = asyncio.get_running_loop().time
        self._head_of_queue = asyncio.Lock()
        self._last_ran: dict[str, float] = {}
        self._down_since = self._now()
        self.problem: str | None = f"no {kind} worker answers"
        self.version = ""
        """Of the model that has been doing our jobs. While workers with different models do, it names them all."""

    async def watch(self) -> None:
        while True:
            try:
                await self._link.client.request(roll_call(self._kind), timeout=2 * LONGEST_SILENCE_S)
                self._note(None)
            except errors.Error:
                is_connected = self._link.client.is_connected
                self._note(f"no {self._kind} worker answers" if is_connected else "NATS cannot be reached")
            await asyncio.sleep(ROLL_CALL_EVERY_S)

    def require(self) -> None:
        if (problem := self.problem) and self._now() - self._down_since > GRACE_S:
            raise WorkerError(problem)

    async def ask(self, job: Callable[[Claim], Message]) -> Result:
        """A job changes nothing, so when its worker is lost another is simply given it."""
        for _ in range(MOST_TRIES):
            claim = await self._claim()
            try:
                result = await self._hand_over(job(claim), claim.desk)
            except (errors.Error, OSError) as error:
                log.warning("A %s worker was lost in mid-job: %s.", self._kind, str(error) or "it took too long")
                continue
            if result.error:
                raise WorkerError(f"the {self._kind} worker failed: {result.error}")
            self._note_version(claim.version)
            return result
        raise WorkerError(f"{MOST_TRIES} {self._kind} workers in turn were lost over one job")

    async def _claim(self) -> Claim:
        """While all are busy, our jobs wait here in order, and the first is offered again and again."""
        try:
            async with asyncio.timeout(LONGEST_QUEUE_S), self._head_of_queue:
                while True:
                    try:
                        answer = await self._link.client.request(offers(self._kind), timeout=LONGEST_SILENCE_S)
                        return Claim.model_validate_json(answer.data)
                    except errors.Error:
                        self.require()
                        await asyncio.sleep(OFFER_EVERY_S)
        except TimeoutError:
            raise WorkerError(f"every {self._kind} worker was busy for {LONGEST_QUEUE_S} s") from None

    async def _hand_over(self, job: Message, desk: str) -> Result:
        async with asyncio.timeout(LONGEST_JOB_S), self._link.inbox() as (ours, arrived):
            await self._link.send(desk, job.encoded(), ours)
            parts = Parts()
            while True:
                message = await self._next_word(desk, ours, arrived)
                if message.headers and message.headers.get("Status") == "503":
                    raise ConnectionError("it has gone")
                if message.data != PING and (body := parts.add(message.data)):
                    return Result.model_validate_json(body)

    async def _next_word(self, desk: str, ours: str, arrived: asyncio.Queue[Msg]) -> Msg:
        for _ in range(round(LONGEST_SILENCE_S / PING_EVERY_S)):
            try:
                async with asyncio.timeout(PING_EVERY_S):
                    return await arrived.get()
            except TimeoutError:
                await self._link.client.publish(desk, PING, ours)
        raise ConnectionError("it has fallen silent")

    def _note(self, problem: str | None) -> None:
        if problem and not self.problem:
            self._down_since = self._now()
            log.error("The %s is out of service: %s.", self._kind, problem)
        elif self.problem and not problem:
            log.info("The %s is in service.", self._kind)
        self.problem = problem

    def _note_version(self, version: str) -> None:
        now = self._now()
        self._last_ran = {each: at for each, at in self._last_ran.items() if now - at < VERSION_KEPT_S} | {version: now}
        self.version = " | ".join(sorted(self._last_ran))
