"""What is kept about a call for the short time until a webhook or a dialplan asks."""

import asyncio
from typing import NamedTuple

KEPT_S = 60
LAST_QUESTION_S = 2


class _Note(NamedTuple):
    text: str
    at: float


class CallNotes:
    def __init__(self) -> None:
        self._notes: dict[str, _Note] = {}

    def keep(self, call_id: str, text: str) -> None:
        self._notes = {key: note for key, note in self._notes.items() if _now() <= note.at + KEPT_S}
        self._notes[call_id] = _Note(text, _now())

    def get(self, call_id: str) -> str | None:
        note = self._notes.get(call_id)
        return note.text if note and _now() <= note.at + KEPT_S else None

    def take(self, call_id: str) -> str | None:
        text = self.get(call_id)
        self._notes.pop(call_id, None)
        return text

    async def all_taken(self) -> None:
        """Wait a moment for the newest notes to be asked for."""
        while any(_now() < note.at + LAST_QUESTION_S for note in self._notes.values()):
            await asyncio.sleep(0.05)


def _now() -> float:
    return asyncio.get_running_loop().time()
