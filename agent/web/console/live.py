"""The calls under way, on every line, and who has taken each over. It all lives on the event loop."""

import asyncio
from collections.abc import Callable, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from agent.errors import WaylineError
from agent.turnlog.records import TurnRecord, Wizard
from agent.web.console.partner import DECISION, Decision, Held


class Desk:
    def __init__(self, wait_s: float, on_end: Callable[[Path], None]) -> None:
        self.loop: asyncio.AbstractEventLoop
        self.wait_s, self.on_end = wait_s, on_end
        self.calls: dict[str, LiveCall] = {}
        self.screens: set[asyncio.Event] = set()

    def changed(self) -> None:
        for screen in self.screens:
            screen.set()


class LiveCall:
    """An `Overseer`. A `screen` is one open page: a call is taken over by that, and is given back when it closes."""

    def __init__(self, desk: Desk, folder: Path, line: str, started: datetime, can_transfer: bool) -> None:
        self.folder, self.key, self.line, self.started = folder, folder.name, line, started
        self.can_transfer = can_transfer
        self.turns: list[TurnRecord] = []
        self.operator: str | None = None
        self.screen: object = None
        self.held: Held | None = None
        self.has_lapsed = False
        """It went back to Wayline because the caller had waited too long."""
        self.cause: str | None = None
        self._desk, self._loop = desk, desk.loop
        self._deadline: asyncio.TimerHandle | None = None
        self._enter: Callable[[Mapping[str, Any]], None] = lambda given: None

    @property
    def left_s(self) -> float | None:
        return max(0.0, self._deadline.when() - self._loop.time()) if self._deadline else None

    def attach(self, enter: Callable[[Mapping[str, Any]], None]) -> None:
        self._enter = enter
        self._desk.calls[self.key] = self
        self._desk.changed()

    def note(self, record: TurnRecord) -> None:
        self._loop.call_soon_threadsafe(self._note, record)

    def hold(self, held: Held) -> None:
        self._loop.call_soon_threadsafe(self._hold, held)

    def end(self, cause: str) -> None:
        self._desk.on_end(self.folder)
        self._loop.call_soon_threadsafe(self._end, cause)

    def take_over(self, operator: str, screen: object) -> None:
        if self.cause:
            raise WaylineError("The call has ended.")
        if self.operator and self.screen is not screen:
            raise WaylineError(f"{self.operator} has this call.")
        self.operator, self.screen, self.has_lapsed = operator, screen, False
        self._desk.changed()

    def hand_back(self, screen: object) -> None:
        if self.screen is screen:
            self.operator = self.screen = None
            if self.held:
                self._release(None)
            self._desk.changed()

    def decide(self, screen: object, number: int | None, wizard: Wizard) -> None:
        """`number` is that of the held turn which the operator was looking at."""
        if self.screen is not screen:
            raise WaylineError("Not sent: the call has ended." if self.cause else "Not sent: take the call over first.")
        has_spoken = self.held is not None and not self.held.proposed.input.silence
        if has_spoken and self.held and self.held.number != number:
            raise WaylineError("Not sent: the caller has just said something more.")
        if wizard.reply is None and not (has_spoken or (self.held and wizard.transcript is None)):
            raise WaylineError("Not sent: the caller has said nothing that waits for a reply.")
        self._release(wizard)
        self._desk.changed()

    def _release(self, wizard: Wizard | None) -> None:
        self._enter({DECISION: Decision(self.held.number if self.held else None, wizard)})
        self._drop_held()

    def _drop_held(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self.held = self._deadline = None

    def _hold(self, held: Held) -> None:
        # A caller who says "hello?" while waiting does not earn the operator more time.
        if self.held and self.held.proposed.input.silence:
            self._drop_held()
        self.held = held
        if not self.operator:
            self._release(None)
        elif not self._deadline:
            self._deadline = self._loop.call_later(self._desk.wait_s, self._lapse)
        self._desk.changed()

    def _lapse(self) -> None:
        self.has_lapsed = True
        self.hand_back(self.screen)

    def _note(self, record: TurnRecord) -> None:
        self.turns.append(record.model_copy(update={"answer": None, "parses": [], "queries": []}))
        if record.reply:  # words said out of turn answer whatever was held by the time they reached the call
            self._drop_held()
        self._desk.changed()

    def _end(self, cause: str) -> None:
        self._drop_held()
        self.cause, self.operator, self.screen = cause, None, None
        self._desk.calls.pop(self.key, None)
        self._desk.changed()
