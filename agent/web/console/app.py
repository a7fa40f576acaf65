"""The operators' console: its pages behind one gate, and its hold on the calls under way."""

import asyncio
import logging
from collections.abc import Callable
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from agent.calls.conversation_partner import CallPartner
from agent.errors import WaylineError, explain
from agent.runtime.conversation import Conversation
from agent.runtime.system import System
from agent.turnlog.index import CallIndex
from agent.turnlog.records import TurnRecord
from agent.web.console.answers import answers_router
from agent.web.console.calls import calls_router
from agent.web.console.chores import Chores
from agent.web.console.figures import figures_router
from agent.web.console.hand_offs import hand_offs_router
from agent.web.console.indexing import index_call
from agent.web.console.live import Desk, LiveCall
from agent.web.console.live_routes import live_router
from agent.web.console.login import Gate, Logins
from agent.web.console.names import names_router
from agent.web.console.needs import needs_router
from agent.web.console.pages import HOME, go_to, page
from agent.web.console.partner import OverseenPartner
from db.answers import ConflictError, InvalidError
from db.errors import DataError

log = logging.getLogger(__name__)


class Console:
    """With no password set, it serves one page that says so, and touches neither calls nor logs."""

    def __init__(self, system: System, site: FastAPI) -> None:
        self._system, self._settings = system, system.config.console
        self._index = CallIndex(system.logs, lambda: system.zone)
        self.chores = Chores(self._index)
        self.desk = Desk(self._settings.wizard_wait_s, self._index_call)
        logins = Logins(self._settings.login_s)
        self.app = app = FastAPI(openapi_url=None, redirect_slashes=False)
        app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
        app.include_router(calls_router(system, self._index, self.chores, self.desk.calls))
        app.include_router(figures_router(system, self._index, self.chores))
        app.include_router(needs_router(system, self._index, self.chores))
        app.include_router(names_router(system, self._index, self.chores))
        app.include_router(answers_router(system))
        app.include_router(hand_offs_router(system, self._index))
        app.include_router(live_router(self.desk, logins))
        for kind in (HTTPException, RequestValidationError, ValidationError, WaylineError, DataError, OSError):
            app.add_exception_handler(kind, _explained)
        site.add_route(HOME, lambda request: go_to("/"), include_in_schema=False)
        site.mount(HOME, Gate(app, self._settings, logins))

    def start(self) -> None:
        self.desk.loop = asyncio.get_running_loop()
        if self._settings.password:
            self.chores.keep_up()

    def partner(
        self, conversation: Conversation, on_turn: Callable[[TurnRecord], None], line: str, can_transfer: bool
    ) -> CallPartner:
        if not self._settings.password:
            return CallPartner(conversation, on_turn)
        call = LiveCall(self.desk, conversation.log.folder, line, self._system.local_now(), can_transfer)
        conversation.watchers.append(call.note)
        return OverseenPartner(conversation, on_turn, call)

    def _index_call(self, folder: Path) -> None:
        try:
            index_call(self._index, folder)
        except WaylineError as error:
            log.warning("A call is missing from the console's list for now: %s", error)


def _explained(request: Request, error: Exception) -> Response:
    match error:
        case HTTPException():
            status, problem = error.status_code, error.detail
        case InvalidError():
            status, problem = 409 if isinstance(error, ConflictError) else 422, f"Not saved: {error}."
        case RequestValidationError():
            first = error.errors()[0]
            status, problem = 422, f"{first['loc'][-1]}: {first['msg']}"
        case _:
            status, problem = 422 if isinstance(error, ValidationError) else 500, explain(error)
    if "text/html" in request.headers.get("accept", ""):
        return page(request, "problem", status, problem=problem)
    return JSONResponse({"detail": problem}, status)
