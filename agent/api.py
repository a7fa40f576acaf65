"""Wayline from Python. The names in `__all__` are public; the other modules may change."""

import threading
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any, Self
from uuid import uuid4

from pydantic import ValidationError

from agent.errors import WaylineError, explain
from agent.hub.script import SHIPPED
from agent.runtime.config import load_config
from agent.runtime.conversation import Conversation
from agent.runtime.defaults import logs_folder, system_clock
from agent.runtime.system import System
from agent.runtime.turn_input import TurnInput
from agent.runtime.views import TurnView, view_of
from agent.speech.audio import read_audio

__all__ = ["Session", "TurnView", "Wayline", "WaylineError"]


class Wayline:
    """The data and the models, shared by its sessions. The arguments are those of the commands' options."""

    def __init__(self, *, db: str | None = None, logs: Path | str | None = None, config: Path | str | None = None):
        settings = load_config(Path(config) if config else None, db=db, logs=logs)
        self._system = System(settings, SHIPPED / "batch.toml", logs_folder(settings), system_clock)
        self._open: set[Session] = set()

    def session(self, *, now: datetime | None = None) -> "Session":
        """Begin a conversation. With `now`, it is held as if at that time, local to the timetable."""
        return Session(self._system, _checked(now=now, text="").now, self._open)

    def close(self) -> None:
        for session in list(self._open):
            session.close()
        self._system.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class Session:
    """One logged conversation, from `Wayline.session`. Each method blocks until it has the reply."""

    def __init__(self, system: System, now: datetime | None, among: "set[Session]") -> None:
        self._system, self._among, self._lock = system, among, threading.Lock()
        self._conversation = Conversation(system, str(uuid4()), now)
        self.greeting = view_of(self._conversation.greet(), system)
        self.log_folder = self._conversation.log.folder
        among.add(self)

    def say(self, words: str | Mapping[str, float]) -> TurnView:
        """Typed words, or your own recognizer's hypotheses with their probabilities."""
        if isinstance(words, Mapping):
            return self._turn(nbest=_checked(nbest=[{"text": text, "p": p} for text, p in words.items()]).hypotheses())
        return self._turn(text=_checked(text=words).text)

    def hear(self, audio: Path | str) -> TurnView:
        """One utterance, from a WAV, FLAC, Ogg or MP3 file."""
        return self._turn(audio=read_audio(audio))

    def press(self, keys: str) -> TurnView:
        return self._turn(keys=_checked(keys=keys).keys)

    def close(self) -> None:
        with self._lock:
            if self in self._among:
                self._among.remove(self)
                self._conversation.close("end of input")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _turn(self, **given: Any) -> TurnView:
        with self._lock:
            if self not in self._among:
                raise WaylineError("This session is closed. Begin another.")
            return view_of(self._conversation.turn(**given), self._system)


def _checked(**given: object) -> TurnInput:
    try:
        return TurnInput.model_validate({"session": "", **given})
    except ValidationError as error:
        raise WaylineError(explain(error)) from None
