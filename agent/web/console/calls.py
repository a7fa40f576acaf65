"""Past calls: the list, one call in full, its recordings and its labels."""

import asyncio
import threading
from collections.abc import Container
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, get_args
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import FileResponse
from pydantic import BaseModel, Field

from agent.errors import WaylineError
from agent.evaluation.goal_typos import typo_in
from agent.evaluation.labelling import Entry, put_labels
from agent.evaluation.labels import Labeller
from agent.evaluation.scores.calls import Ending
from agent.evaluation.sessions.listing import labels_or_warning, summarize
from agent.evaluation.sessions.transcript import transcript
from agent.runtime.system import System
from agent.turnlog.index import PAGE, SHOWING, CallIndex, CallSearch
from agent.turnlog.reader import Session, read_session
from agent.web.console import label_fields
from agent.web.console.chores import Chores
from agent.web.console.indexing import index_call
from agent.web.console.pages import go_to, page, zone_name
from db.zones import in_zone

_SWEEP_PATIENCE_S = 5


class Label(BaseModel):
    turn: int | None = Field(None, ge=0)
    key: Literal["transcript", "goal", "class", "satisfaction"]
    text: str = Field(max_length=2000)
    """As it was typed. A blank removes the label."""


def filled_in(request: Request) -> dict[str, str]:
    """A form sends its empty fields too."""
    return {name: value for name, value in request.query_params.items() if value}


def recording(session: Session, turn: int) -> FileResponse:
    path = next((session.audio_of(record) for record in session.turns if record.turn == turn), None)
    if not path or path.is_symlink() or path.suffix not in (".flac", ".wav"):
        raise HTTPException(404, "That turn has no recording.")
    return FileResponse(path, media_type=f"audio/{path.suffix[1:]}")


def calls_router(system: System, index: CallIndex, chores: Chores, under_way: Container[str]) -> APIRouter:
    router, labelling = APIRouter(), threading.Lock()

    def logged(key: str) -> Path:
        if not (folder := index.folder(key)) or not folder.is_dir():
            raise HTTPException(404, "There is no such call. Its log may have been deleted.")
        return folder

    Folder = Annotated[Path, Depends(logged)]

    @router.get("/calls")
    async def calls(request: Request) -> Response:
        given = filled_in(request)
        search = CallSearch.model_validate(given)
        chores.keep_up()
        (count, rows), lines = await asyncio.to_thread(lambda: (index.find(search), index.lines()))
        return page(
            request,
            "calls",
            search=search,
            zone=zone_name(system),
            count=count,
            rows=rows,
            lines=lines,
            showing=[name for name in SHOWING if name],
            endings=get_args(Ending),
            domains=list(system.domains),
            pages=-(-count // PAGE),
            link=lambda number: "?" + urlencode(given | {"page": number}),
            is_reading=chores.is_sweeping,
            under_way=under_way,
            refusals=chores.refusals,
        )

    @router.post("/calls")
    async def read_again() -> Response:
        chores.keep_up(at_once=True)
        await chores.swept(_SWEEP_PATIENCE_S)
        return go_to("/calls")

    @router.get("/calls/{key}")
    def call(request: Request, key: str, folder: Folder) -> Response:
        summary, warnings = summarize(read_session(folder)), list[str]()
        labels = labels_or_warning(summary.session, warnings.append)
        turns = [
            (record, shown, label_fields.of_turn(record, labels))
            for record, shown in zip(summary.session.turns, transcript(summary, labels), strict=True)
        ]
        return page(
            request,
            "call",
            key=key,
            call=summary,
            started=in_zone(summary.started, system.zone),
            turns=turns,
            labels=labels,
            call_fields=label_fields.of_call(summary.session, labels),
            warnings=warnings,
            following=index.next_unlabelled(key),
        )

    @router.get("/calls/{key}/audio/{turn}")
    def audio(folder: Folder, turn: int) -> Response:
        return recording(read_session(folder), turn)

    @router.put("/calls/{key}/labels")
    def put_label(request: Request, folder: Folder, label: Label) -> dict[str, Any]:
        with labelling:
            try:
                text = label_fields.goal_as_json(label.text) if label.key == "goal" else label.text.strip()
                entry = Entry("Not saved", folder, label.turn, {label.key: text})
                put_labels([entry], Labeller(kind="person", name=request.user), partial(typo_in, lambda: system))
            except WaylineError as error:
                raise HTTPException(422, str(error)) from error
            index_call(index, folder)
        return {"is_saved": bool(text)}

    return router
