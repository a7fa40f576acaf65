"""One traveller's or program's conversation: its line, what it has been shown, and what it has selected."""

import asyncio
import json
import logging
import secrets
from collections import deque
from typing import Any
from uuid import uuid4

from fastapi import HTTPException

from agent.dialogue.display import handle
from agent.dialogue.pointing import Selection, Tap
from agent.dialogue.screen import screen_of
from agent.discourse.acts import Act
from agent.runtime.conversation import Conversation
from agent.runtime.system import System
from agent.runtime.views import TurnView, view_of
from agent.turnlog.records import TurnRecord
from agent.understanding.context import Context
from agent.web.allowance import Allowance
from agent.web.showing import Showing
from telephony.browser_line import BrowserLine
from telephony.line import Entry, HangUp

log = logging.getLogger(__name__)

IDLE, DROPPED = "idle", "connection lost"
LONGEST_IDLE_S, LONGEST_DROP_S = 300, 120
_TURNS_AT_ONCE, _TURNS_A_SECOND = 40, 2
_MOST_WAITING, _MOST_KEPT = 4, 100
_CLOSED, _TOO_FAST = "That choice is no longer open.", "Those turns came too fast. Wait for the reply."


class Visit(BrowserLine):
    """Whoever has the `token` is in the conversation. The log knows it by another name."""

    def __init__(self, system: System, peer_host: str, kind: str) -> None:
        super().__init__(str(uuid4()), peer_host, kind)
        self.token = secrets.token_urlsafe(24)
        self.views: deque[TurnView] = deque(maxlen=_MOST_KEPT)
        self._showing = Showing()
        self.busy = asyncio.Lock()
        self._system, self._loop = system, asyncio.get_running_loop()
        self._conversation: Conversation | None = None
        self._allowance = Allowance(_TURNS_AT_ONCE, _TURNS_A_SECOND)
        self._turned = asyncio.Event()
        self._waiting = 0
        self._timer = self._loop.call_later(LONGEST_IDLE_S, self.put, HangUp(IDLE))

    def follow(self, conversation: Conversation) -> None:
        """Called from the pool, before the greeting."""
        self._conversation, conversation.is_muted = conversation, not self.is_voiced
        conversation.watchers.append(self._on_commit)

    @property
    def cause(self) -> str:
        """Why it ended, in a word that a client may be told."""
        if not self.views:
            return "busy"
        return "finished" if self.views[-1].ended else IDLE if self._ending == HangUp(IDLE) else "closed"

    def tell_all(self) -> None:
        """What a page needs to take up the conversation."""
        turns = [view.model_dump(mode="json", exclude={"answer", "display"}) for view in self.views]
        self.tell("session", session=self.token, turns=turns, **self._screen(has_changed=True))

    def tell_selected(self) -> None:
        self.tell("selected", **self._screen(has_changed=False))

    def tell(self, type: str, **fields: Any) -> None:
        self.send(json.dumps({"type": type, **fields}))

    def set_voiced(self, on: bool) -> None:
        self.is_voiced = on
        if self._conversation:
            self._conversation.is_muted = not on
        if not on:
            self.hush()

    def end_after(self, seconds: float, cause: str) -> None:
        self._timer.cancel()
        self._timer = self._loop.call_later(seconds, self.put, HangUp(cause))

    def enter(self, **given: Any) -> None:
        """Queue a turn. The arguments are those of `Conversation.draft`."""
        if self._waiting >= _MOST_WAITING or not self._allowance.take():
            raise HTTPException(429, _TOO_FAST, {"Retry-After": "1"})
        self._waiting += 1
        self.put(Entry(given))

    def tap(self, id: str) -> Tap:
        for target in self.views[-1].taps() if self.views else ():
            if target.id == id and isinstance(target, Tap):
                return target
        raise HTTPException(409, _CLOSED)

    def suggestion(self, words: str) -> Tap:
        """One of the selection's. It has no acts if its domain does not say what it means."""
        selected = self._showing.selected
        if not (selected and words in selected.suggestions and (domain := self._system.domains.get(selected.domain))):
            raise HTTPException(409, _CLOSED)
        return Tap(domain=domain.name, label=words, acts=screen_of(domain).acts_of(words, selected))

    async def correction(self, name: str, words: str) -> Tap:
        """Words typed over the value of one of the slots on the screen."""
        view, state = self.views[-1] if self.views else None, self._conversation and self._conversation.state
        slot = next((each for each in view.slots if each.slot == name), None) if view else None
        if not (view and slot and state and (domain := self._system.domains.get(view.domain or ""))):
            raise HTTPException(409, _CLOSED)
        for option in slot.options:
            if words.casefold() == option.label.casefold():
                return option
        if not self._allowance.take():
            raise HTTPException(429, _TOO_FAST, {"Retry-After": "1"})
        screen = screen_of(domain)
        context = Context(self._system.clock(), state.discourse.topic(domain.name), True, domain.name)

        def read() -> tuple[Act, ...]:
            english = self._system.in_known_words(words, view.language, domain.name)
            led = f"{slot.lead_in} {english.removeprefix(f'{slot.lead_in} ')}".strip()
            return screen.corrected(name, led, context) or screen.corrected(name, english, context)

        if not (acts := await asyncio.to_thread(read)):
            raise HTTPException(422, "That was not understood, so nothing has changed.")
        return Tap(domain=domain.name, label=f"{slot.name}: {words}", acts=acts)

    def select(self, id: str | None) -> None:
        self._showing.select(id)
        self._point()
        if id and not self._showing.selected:
            raise HTTPException(409, "That is no longer on the screen.")

    async def locate(self, lat: float, lon: float) -> tuple[Selection, ...]:
        """The nearest place of each domain that has one, the active domain's first."""
        if not self._allowance.take():
            raise HTTPException(429, "Those locations came too fast.", {"Retry-After": "1"})
        active = self.views[-1].domain if self.views else None
        language = self.views[-1].language if self.views else self._system.config.languages.served[0]
        domains = sorted(self._system.domains.values(), key=lambda domain: domain.name != active)
        screens = [screen_of(domain, language) for domain in domains]
        nearby = await asyncio.to_thread(lambda: tuple(filter(None, (s.nearest(lat, lon) for s in screens))))
        self._showing.nearby = nearby
        self._point()
        return nearby

    async def turn_after(self, number: int) -> TurnView | None:
        """None if the conversation ends first."""
        while not (self.views and self.views[-1].turn > number):
            if self.released.is_set():
                return None
            self._turned.clear()
            await self._turned.wait()
        return self.views[-1]

    async def hang_up(self) -> None:
        self._timer.cancel()
        self.tell("ended", cause=self.cause)
        self.connect(None)
        await super().hang_up()
        self._turned.set()

    def _point(self) -> None:
        if self._conversation:
            self._conversation.pointing = self._showing.pointing

    def _on_commit(self, record: TurnRecord) -> None:
        try:
            view = view_of(record, self._system)
        except Exception:
            log.exception("A turn could not be laid out, so only its words are shown.")
            view = view_of(record.model_copy(update={"domain": None}), self._system)
        self._loop.call_soon_threadsafe(self._show, view)

    def _show(self, view: TurnView) -> None:
        shown_before = self._showing.display
        self._showing.follow(view)
        if self.views:
            self.views[-1] = self.views[-1].model_copy(update={"answer": None, "display": None})
        self.views.append(view)
        self._waiting = max(0, self._waiting - 1)
        self._point()
        if self.outbox or self.kind == "api":
            self.end_after(LONGEST_IDLE_S, IDLE)
        screen = self._screen(has_changed=self._showing.display is not shown_before)
        self.tell("turn", **view.model_dump(mode="json", exclude={"answer", "display"}), **screen)
        self._turned.set()

    def _screen(self, has_changed: bool) -> dict[str, Any]:
        display, selected = self._showing.display, self._showing.selected
        changes = {"display": display.model_dump(mode="json") if display else None} if has_changed else {}
        return changes | {"selected": handle(selected).model_dump() if selected else None}
