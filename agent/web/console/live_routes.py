"""Pages on the calls under way, and the sockets that keep them current and carry the wizard's decisions."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import Any, Literal

from fastapi import APIRouter, HTTPException, Request, Response, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ConfigDict, ValidationError

from agent.errors import WaylineError, explain
from agent.evaluation.labels import TurnLabels
from agent.evaluation.scores.calls import believed
from agent.evaluation.sessions.transcript import slots_of
from agent.turnlog.reader import read_session
from agent.turnlog.records import TurnRecord, Wizard
from agent.web.allowance import Allowance
from agent.web.console.calls import recording
from agent.web.console.fields import Words
from agent.web.console.live import Desk, LiveCall
from agent.web.console.login import Logins
from agent.web.console.pages import fragment, go_to, page
from agent.web.console.sound import as_wav

LOGGED_OUT = 4401
_CHECK_LOGIN_EVERY_S = 2
_BETWEEN_UPDATES_S = 0.1
_ORDERS_AT_ONCE, _ORDERS_A_SECOND = 20, 2


class Order(BaseModel):
    model_config = ConfigDict(extra="forbid")

    do: Literal["take_over", "hand_back", "send"]
    held: int | None = None
    transcript: Words | None = None
    reply: Words | None = None
    ending: Literal["goodbye", "transfer"] | None = None


def live_router(desk: Desk, logins: Logins) -> APIRouter:
    router = APIRouter()

    def live(key: str) -> LiveCall:
        if key not in desk.calls:
            raise HTTPException(404, "That call is not under way.")
        return desk.calls[key]

    @router.get("/")
    async def board(request: Request) -> Response:
        return page(request, "board")

    @router.get("/live/{key}")
    async def call(request: Request, key: str) -> Response:
        if key not in desk.calls:
            return go_to(f"/calls/{key}")
        return page(request, "live", call=live(key), wait_s=desk.wait_s)

    @router.get("/live/{key}/audio/{turn}")
    async def audio(key: str, turn: int) -> Response:
        if key not in desk.calls:
            return go_to(f"/calls/{key}/audio/{turn}")
        return recording(await asyncio.to_thread(read_session, live(key).folder), turn)

    @router.get("/live/{key}/held/{number}")
    async def held_audio(key: str, number: int) -> Response:
        if not (held := live(key).held) or held.number != number or not held.audio:
            raise HTTPException(404, "That turn is no longer waiting.")
        return as_wav(held.audio)

    @router.websocket("/socket")
    async def follow_board(socket: WebSocket) -> None:
        def view(screen: object) -> dict[str, Any]:
            calls = desk.calls.values()
            return {"rows": {each.key: fragment("board_row", call=each, believed=believed) for each in calls}}

        await _serve(socket, desk, logins, view, None)

    @router.websocket("/live/{key}/socket")
    async def follow_call(socket: WebSocket, key: str) -> None:
        if call := desk.calls.get(key):
            await _serve(socket, desk, logins, _CallView(call), call)
        else:
            await socket.accept()
            await socket.send_json({"cause": "ended"})
            await socket.close()

    return router


class _CallView:
    """Each turn is sent once."""

    def __init__(self, call: LiveCall) -> None:
        self._call, self._sent = call, 0

    def __call__(self, screen: object) -> dict[str, Any]:
        call, held = self._call, self._call.held
        turns = {record.turn: self._html("live_turn", record) for record in call.turns[self._sent :]}
        self._sent = len(call.turns)
        return {
            "turns": turns,
            "belief": self._html("live_belief", call.turns[-1]) if call.turns else "",
            "operator": call.operator,
            "is_mine": call.screen is screen,
            "has_lapsed": call.has_lapsed,
            "cause": call.cause,
            "held": held and {"number": held.number, "html": self._html("held", held.proposed, held=held)},
            "left_s": call.left_s,
        }

    def _html(self, name: str, record: TurnRecord, **values: Any) -> str:
        return fragment(name, key=self._call.key, record=record, slots=slots_of(record, TurnLabels()), **values)


async def _serve(
    socket: WebSocket, desk: Desk, logins: Logins, view: Callable[[object], dict[str, Any]], call: LiveCall | None
) -> None:
    screen, allowance = asyncio.Event(), Allowance(_ORDERS_AT_ONCE, _ORDERS_A_SECOND)

    async def show() -> None:
        while logins.operator(socket):
            if screen.is_set():
                screen.clear()
                await socket.send_json(view(screen))
                await asyncio.sleep(_BETWEEN_UPDATES_S)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(screen.wait(), _CHECK_LOGIN_EVERY_S)

    async def obey() -> None:
        while (message := await socket.receive())["type"] == "websocket.receive":
            if not (call and (operator := logins.operator(socket))):
                return
            try:
                if not allowance.take():
                    raise WaylineError("Not sent: that came too fast.")
                order = Order.model_validate_json(message.get("text") or "")
                _carry_out(order, call, operator, screen)
                await socket.send_json({"done": order.do})
            except (WaylineError, ValidationError) as error:
                await socket.send_json({"problem": explain(error)})

    await socket.accept()
    desk.screens.add(screen)
    screen.set()
    tasks = [asyncio.create_task(show()), asyncio.create_task(obey())]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        with contextlib.suppress(WebSocketDisconnect):
            for task in done:
                task.result()
    finally:
        for task in tasks:
            task.cancel()
        desk.screens.discard(screen)
        if call:
            call.hand_back(screen)
    with contextlib.suppress(RuntimeError, WebSocketDisconnect):  # the page may have closed it first
        await socket.close(1000 if logins.operator(socket) else LOGGED_OUT)


def _carry_out(order: Order, call: LiveCall, operator: str, screen: object) -> None:
    if order.do == "take_over":
        call.take_over(operator, screen)
    elif order.do == "hand_back":
        call.hand_back(screen)
    elif order.ending == "transfer" and not call.can_transfer:
        raise WaylineError("Not sent: this call cannot be transferred.")
    else:
        reply = order.reply or ("" if order.ending else None)
        wizard = Wizard(operator=operator, transcript=order.transcript, reply=reply, ending=order.ending)
        call.decide(screen, order.held, wizard)
