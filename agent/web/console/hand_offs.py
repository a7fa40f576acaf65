"""For the person who takes over: the messages that wait, and what callers said before they were put through."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Path, Request, Response
from pydantic import BaseModel

from agent.errors import WaylineError
from agent.evaluation.scores.calls import believed
from agent.runtime.system import System
from agent.turnlog.index import CallIndex, CallSearch
from agent.turnlog.reader import Session, read_session
from agent.web.console.pages import page
from db import messages
from db.zones import in_zone

_MOST_TRANSFERS, _MOST_DEALT_WITH, _MOST_WAITING = 10, 20, 100


class Dealing(BaseModel):
    is_dealt_with: bool


def hand_offs_router(system: System, index: CallIndex) -> APIRouter:
    router = APIRouter()

    def session(key: str) -> Session | None:
        with suppress(WaylineError, OSError):
            return read_session(folder) if (folder := index.folder(key)) else None
        return None

    def shown(message: messages.LeftMessage) -> dict[str, Any]:
        call = session(message.conversation)
        recorded = (
            [each.turn for each in call.turns if str(each.turn) in message.parts and each.input.audio] if call else []
        )
        return {
            "message": message,
            "at": in_zone(message.taken_at, system.zone),
            "has_call": bool(call),
            "recorded": recorded,
        }

    def transfers() -> Iterator[dict[str, Any]]:
        for row in index.find(CallSearch.model_validate({"ending": "transferred"}))[1][:_MOST_TRANSFERS]:
            if call := session(row["key"]):
                last = call.turns[-1]
                yield {
                    "key": row["key"],
                    "at": in_zone(last.now or call.header.started, system.zone),
                    "reply": last.reply,
                    "said": [each.heard for each in call.turns if each.heard],
                    "trip": next(filter(None, map(believed, reversed(call.turns))), {}),
                }

    @router.get("/hand-offs")
    def listing(request: Request) -> Response:
        waiting, done = (messages.load_messages(system.engine, dealt_with) for dealt_with in (False, True))
        return page(
            request,
            "hand_offs",
            transfers=list(transfers()),
            count=len(waiting),
            waiting=[shown(each) for each in waiting[:_MOST_WAITING]],
            done=[shown(each) for each in done[::-1][:_MOST_DEALT_WITH]],
        )

    @router.put("/messages/{id}")
    def deal(request: Request, id: Annotated[int, Path(ge=0, lt=2**31)], dealing: Dealing) -> dict[str, str]:
        if not messages.mark_dealt_with(system.engine, id, request.user if dealing.is_dealt_with else None):
            raise HTTPException(404, "That message has been deleted.")
        return {"done": "Marked as dealt with." if dealing.is_dealt_with else "It is waiting again."}

    return router
