"""The stored watches, as one turn may see and change them.

The caller's number goes no further than this file. What a turn learns here is `observed`, and its queries are kept
out of the log, so a replay gives the same turn without the number and changes nothing.
"""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import Any, Literal

from agent.dialogue.turn import Turn
from db.recording import recorded_queries
from db.rehearsal import observed
from db.watches import Owner, Watches, Wish
from domains.callback.settings import CallbackSettings
from domains.callback.terms import Reading, Terms

Reach = Literal["own", "unknown", "barred", "trial", "none"]
"""Whether the number that is calling can be called, is not known or is barred; or that no call can be placed."""
_LONGEST_DELAY = timedelta(hours=12)


class Desk:
    def __init__(self, store: Watches, settings: CallbackSettings, turn: Turn, now: datetime, is_sample: bool) -> None:
        self._store, self._settings, self._turn, self._now = store, settings, turn, now
        self._owner = Owner(turn.identity.rpartition("/")[0], settings.e164(turn.caller))
        self._without_a_line: Reach = "trial" if is_sample else "none"
        self.reach: Reach = _unlogged("reach", self._reach) or self._without_a_line

    def mine(self) -> list[dict[str, Any]]:
        def look() -> list[dict[str, Any]]:
            shown = {"kind", "name", "events", "lead_min", "subject"}
            return [
                {"id": watch.id, "is_trial": watch.number is None} | {key: watch.terms[key] for key in sorted(shown)}
                for watch in self._store.of(self._owner, self._now)
            ]

        return _unlogged("mine", look) or []

    def refusal(self, terms: Terms, reading: Reading, said: str | None) -> str | None:
        def look() -> str | None:
            return self._store.refusal(self._owner, self._wish(terms, reading, said), self._now)

        refusal: str | None = _unlogged("refusal", look)
        return refusal

    def add(self, terms: Terms, reading: Reading, said: str | None) -> int | str:
        """The watch's id, or why there is none."""

        def write() -> int | str:
            return self._store.add(self._turn.identity, self._owner, self._wish(terms, reading, said), self._now)

        return _unlogged("added", write) or 0

    def cancel(self, ids: Sequence[int]) -> list[int]:
        cancelled = _unlogged("cancelled", lambda: self._store.cancel(self._owner, ids))
        return list(ids if cancelled is None else cancelled)

    def is_own(self, said: str) -> bool:
        number = self._settings.e164(said)
        return bool(_unlogged("is_own", lambda: number is not None and number == self._owner.number))

    def _reach(self) -> Reach:
        if not (self._turn.can_call_back and self._settings.allow):
            return self._without_a_line
        if self._owner.number is None:
            return "unknown"
        return "own" if self._settings.allows(self._owner.number) else "barred"

    def _wish(self, terms: Terms, reading: Reading, said: str | None) -> Wish:
        """Asking again for the same thing, such as with another number of minutes, replaces the earlier request."""
        number = None if self.reach == "trial" else self._settings.e164(said) if said else self._owner.number
        key = " ".join([terms.kind, *(str(value) for _, value in sorted(terms.subject.items()))])
        replaces = [
            watch.id
            for watch in self._store.of(self._owner, self._now)
            if (watch.subject_key, watch.number) == (key, number) and set(watch.terms["events"]) <= set(terms.events)
        ]
        return Wish(number, key, terms.model_dump(mode="json"), reading.stale_at + _LONGEST_DELAY, replaces)


def _unlogged(name: str, look: Callable[[], Any]) -> Any:
    def quietly() -> Any:
        with recorded_queries():
            return look()

    return observed(f"callback.{name}", quietly)
