"""One call, from greeting to hang-up: the two sides take turns."""

import asyncio
import concurrent.futures
import logging
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any, TypeVar

from agent.calls.listener import Keys, Listener, Silence
from agent.calls.partner import Partner, Utterance
from agent.calls.settings import CallSettings
from agent.errors import WaylineError
from agent.speech.audio import Audio
from telephony.line import Line, Sound

log = logging.getLogger(__name__)
Result = TypeVar("Result")

FINISHED = "finished"
INTERRUPTED = "interrupted"
TOO_LONG = "call too long"


async def run_call(line: Line, partner: Partner, settings: CallSettings, pool: Executor) -> None:
    """Hold the conversation. However it ends, the line is released and the partner is closed with the cause."""
    call = _Call(line, partner, settings, pool)
    sides = [asyncio.create_task(call.converse()), asyncio.create_task(call.listener.follow(line))]
    cause = INTERRUPTED
    try:
        done, _ = await asyncio.wait(sides, timeout=settings.longest_call_s, return_when=asyncio.FIRST_COMPLETED)
        cause = next((side.result() for side in sides if side in done), TOO_LONG)
    except Exception as error:
        cause = f"fault: {type(error).__name__}: {error}"
        log_fault("A call ended on a fault", error)
    finally:
        for side in sides:
            side.cancel()
        # Submitted before any await, and shielded, so that a second Ctrl-C cannot lose the log.
        closing = asyncio.wrap_future(pool.submit(call.close, cause))
        await line.hang_up()
        await asyncio.shield(closing)
        await asyncio.gather(*sides, return_exceptions=True)
        log.info("A call ended: %s", cause)


def log_fault(what: str, error: Exception) -> None:
    """A fault that the operator can mend needs no traceback; a bug does."""
    log.error("%s: %s", what, error, exc_info=None if isinstance(error, WaylineError) else error)


class _Call:
    def __init__(self, line: Line, partner: Partner, settings: CallSettings, pool: Executor) -> None:
        self.listener = Listener(settings)
        self._line, self._partner, self._pool = line, partner, pool
        self._last_job: concurrent.futures.Future[Any] | None = None

    async def converse(self) -> str:
        reply = await self._in_pool(self._partner.greet)
        expect, restart_timer = reply.expect, True
        while True:
            if reply.phrases:
                await self._say(reply)
                expect, restart_timer = reply.expect, True
            if reply.ends_call:
                return FINISHED
            if restart_timer:
                self.listener.give_floor()
            turn = await self.listener.next_turn(expect)
            restart_timer = not isinstance(turn, Audio)
            match turn:
                case Audio():
                    reply = await self._in_pool(self._partner.hear, turn)
                case Keys(keys):
                    reply = await self._in_pool(self._partner.hear_keys, keys)
                case Silence():
                    reply = await self._in_pool(self._partner.hear_silence)

    def close(self, cause: str) -> None:
        """Runs in the pool, after the partner's method that a hang-up may have left running there."""
        if self._last_job:
            concurrent.futures.wait([self._last_job])
        try:
            self._partner.close(cause)
        except Exception as error:
            log_fault("A call could not be closed", error)

    async def _say(self, reply: Utterance) -> None:
        """`play` only queues, so each phrase is made while the ones before it are heard."""
        self.listener.take_floor()
        for number, phrase in enumerate(reply.phrases, 1):
            hands_over = number == len(reply.phrases) and not reply.ends_call
            self._line.play(await self._in_pool(self._voice, phrase, self._line.rate_hz, hands_over))
        await self._line.played()

    def _voice(self, phrase: str, rate_hz: int, hands_over: bool) -> Sound:
        audio = self._partner.voice(phrase)
        if hands_over:  # the closing pause is already the caller's time
            sounding_bytes = len(audio.pcm.rstrip(b"\0"))
            audio = Audio(audio.pcm[: sounding_bytes + sounding_bytes % 2], audio.rate_hz)
        return Sound(audio.resampled(rate_hz).pcm, rate_hz)

    async def _in_pool(self, work: Callable[..., Result], *arguments: object) -> Result:
        self._last_job = job = self._pool.submit(work, *arguments)
        return await asyncio.wrap_future(job)
