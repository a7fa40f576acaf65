"""The API for sessions and turns."""

import asyncio
import io
from typing import Annotated, Any

import soundfile
from fastapi import APIRouter, Depends, HTTPException, Request, WebSocket
from pydantic import BaseModel, Field, ValidationError

from agent.dialogue.screen import screen_of
from agent.errors import explain
from agent.runtime.recording_notice import notice_for
from agent.runtime.system import System
from agent.runtime.turn_input import TurnInput
from agent.runtime.views import TurnView
from agent.speech.audio import Audio
from agent.understanding.languages.language import language
from agent.web.messages import TurnRequest
from agent.web.socket import talk
from agent.web.visit import Visit
from agent.web.visits import BUSY, GONE, Visits
from telephony.browser_line import RATE_HZ
from telephony.line import HangUp

_LOWEST_RATE_HZ, _HIGHEST_RATE_HZ = 4000, 192_000
_AUDIO_BODY = {"required": True, "content": {"audio/*": {"schema": {"type": "string", "format": "binary"}}}}


class Problem(BaseModel):
    detail: str


class Session(BaseModel):
    session: str = Field(description="Keep it secret: whoever has it is in the conversation.")
    greeting: TurnView


def _problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Problem} for status in statuses}


def api_router(system: System, visits: Visits) -> APIRouter:
    longest_utterance_s = system.config.calls.longest_utterance_s
    router = APIRouter(prefix="/api", generate_unique_id_function=lambda route: route.name)

    async def find(session: str) -> Visit:
        return visits.find(session, "api")

    Found = Annotated[Visit, Depends(find)]

    @router.get("/examples")
    async def list_examples() -> list[str]:
        """Questions that the data can answer, one for each domain."""
        return [example for domain in system.domains.values() if (example := screen_of(domain).example())]

    @router.get("/languages")
    async def list_languages() -> list[str]:
        """Those that are served. A conversation begins in the first."""
        return list(system.config.languages.served)

    @router.get("/notice")
    async def give_notice() -> dict[str, str]:
        """By language tag, what to tell a traveller before their first words are sent. Empty if it is turned off."""
        notice = notice_for(system.config.privacy, on_screen=True)
        return {
            language(code).locale.replace("_", "-"): system.generator.in_language(code).generate([notice])
            for code in system.config.languages.served
            if notice
        }

    @router.post("/sessions", status_code=201, responses=_problems(429, 503))
    async def begin_session(request: Request) -> Session:
        """Begin a conversation. It holds one of the service's lines until it ends, or is idle for five minutes."""
        visit = visits.begin(request, "api")
        if greeting := await visit.turn_after(-1):
            return Session(session=visit.token, greeting=greeting)
        raise HTTPException(503, BUSY, {"Retry-After": "30"})

    @router.post("/sessions/{session}/turns", responses=_problems(404, 409, 422, 429))
    async def take_turn(visit: Found, turn: TurnRequest) -> TurnView:
        """Say something, and get the reply."""
        try:
            nbest = None if turn.nbest is None else TurnInput(session="", nbest=turn.nbest).hypotheses()
        except ValidationError as error:
            raise HTTPException(422, explain(error)) from None
        async with visit.busy:
            if turn.location:
                await visit.locate(turn.location.lat, turn.location.lon)
            visit.select(turn.select)
            tap = None if turn.tap is None else visit.tap(turn.tap)
            return await _reply(visit, text=turn.text, nbest=nbest, keys=turn.keys, tap=tap)

    @router.post(
        "/sessions/{session}/speech",
        responses=_problems(404, 409, 413, 415, 422, 429),
        openapi_extra={"requestBody": _AUDIO_BODY},
    )
    async def take_spoken_turn(visit: Found, request: Request, select: str | None = None) -> TurnView:
        """The same, from one utterance as WAV, FLAC, Ogg or MP3."""
        body = await request.body()
        async with visit.busy:
            audio = await asyncio.to_thread(_decoded, body, longest_utterance_s)
            visit.select(select)
            return await _reply(visit, audio=audio)

    @router.delete("/sessions/{session}", status_code=204, responses=_problems(404, 422))
    async def end_session(visit: Found) -> None:
        """End the conversation, and free its line."""
        visit.put(HangUp("caller hung up"))
        await visit.released.wait()

    @router.websocket("/talk")
    async def talk_live(socket: WebSocket) -> None:
        await talk(socket, visits, longest_utterance_s)

    return router


async def _reply(visit: Visit, **given: Any) -> TurnView:
    last = visit.views[-1].turn
    visit.enter(**given)
    if view := await visit.turn_after(last):
        return view
    raise HTTPException(404, GONE)


def _decoded(body: bytes, longest_s: float) -> Audio:
    try:
        with soundfile.SoundFile(io.BytesIO(body)) as file:
            if file.channels > 2 or not _LOWEST_RATE_HZ <= file.samplerate <= _HIGHEST_RATE_HZ:
                raise HTTPException(415, "The sound must be mono or stereo, at 4 to 192 kHz.")
            samples = file.read(round(longest_s * file.samplerate) + 1, dtype="float32", always_2d=True)
            audio = Audio.from_samples(samples.mean(axis=1), file.samplerate)
    except (soundfile.LibsndfileError, TypeError, ValueError):
        raise HTTPException(415, "The body is damaged or is not audio. WAV, FLAC, Ogg and MP3 can be read.") from None
    if audio.duration_s > longest_s:
        raise HTTPException(413, f"An utterance may last {longest_s:g} s.")
    return audio.resampled(min(audio.rate_hz, RATE_HZ))
