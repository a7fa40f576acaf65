"""Deciding which watches have come due, and what their calls say."""

import threading
from datetime import datetime, timedelta

from agent.dialogue.outgoing import RING_FOR_S, DueCall, Outcome
from agent.discourse.state import Message, Occasion
from db.schema.watches import ANSWERED, CANCELLED, DECLINED
from db.watches import Watch, Watches
from domains.callback.settings import CallbackSettings
from domains.callback.sources import Source, news
from domains.callback.terms import Reading, Terms

# Long enough for the outcome to be stored behind an import that holds the database.
_LEASE = timedelta(seconds=RING_FOR_S + 90)
# A watch is looked at about once a minute for every hour that is left.
_LOOKS_BEFORE_IT_IS_DUE = 60
_LONGEST_PAUSE, _HELD_BACK_PAUSE = timedelta(minutes=5), timedelta(seconds=15)
_TIDY_EVERY = timedelta(hours=1)


class Ringer:
    def __init__(self, store: Watches, settings: CallbackSettings, sources: dict[str, Source]) -> None:
        self._store, self._settings, self._sources = store, settings, sources
        self._next_look: dict[int, datetime] = {}
        self._next_tidy: datetime | None = None
        self._looking = threading.Lock()

    def claim(self, now: datetime, most: int) -> list[DueCall]:
        with self._looking:
            self._tidy(now)
            self._next_look = {id: self._next_look.get(id, now) for id in self._store.waiting(now)}
            due = self._due(self._store.by_id([id for id, at in self._next_look.items() if at <= now]), now)
            calls: list[DueCall] = []
            # When calls are scarce, the most urgent go first.
            for watch, terms, reading, reason in sorted(due, key=lambda each: each[2].departs):
                if len(calls) == most:
                    break
                call = DueCall(watch.id, watch.number or "", self._occasion(watch, terms, reading, reason))
                if self._store.claim(watch, now, _LEASE):
                    calls.append(call)
                else:
                    self._next_look[watch.id] = now + _HELD_BACK_PAUSE
            return calls

    def note(self, call: DueCall, outcome: Outcome, now: datetime) -> None:
        if outcome == "unanswered":
            self._store.try_again(call.key, now + timedelta(seconds=self._settings.retry_after_s))
            return
        ids = [call.key]
        if call.occasion.news.values["reason"] == "cancel":
            # Their other watches on it would each bring the same news.
            keys = {watch.subject_key for watch in self._store.by_id(ids)}
            ids += [w.id for w in self._store.pending(now) if w.number == call.number and w.subject_key in keys]
        self._store.close(ids, DECLINED if outcome == "declined" else ANSWERED)

    def _due(self, watches: list[Watch], now: datetime) -> list[tuple[Watch, Terms, Reading, str]]:
        readings: dict[str, Reading | None] = {}
        due, moot, barred = [], [], []
        for watch in watches:
            terms = Terms.model_validate(watch.terms)
            if watch.subject_key not in readings:
                source = self._sources.get(terms.kind)
                readings[watch.subject_key] = source.read(terms.subject, now) if source else None
            if (reading := readings[watch.subject_key]) is None:
                self._next_look[watch.id] = now + _LONGEST_PAUSE
            elif terms.is_moot(reading) and not (reading.is_guess and now <= reading.stale_at):
                moot.append(watch.id)
            elif (reason := terms.reason(reading)) is None:
                left = terms.rings_at(reading) - now
                self._next_look[watch.id] = now + min(left / _LOOKS_BEFORE_IT_IS_DUE, _LONGEST_PAUSE)
            elif self._is_still_allowed(watch):
                due.append((watch, terms, reading, reason))
            else:
                barred.append(watch.id)
        if moot:
            self._store.drop_as_moot(moot, now)
        if barred:
            self._store.close(barred, CANCELLED)
        return due

    def _is_still_allowed(self, watch: Watch) -> bool:
        """The rules may have been tightened since it was stored."""
        is_theirs = watch.number == watch.asker or self._settings.other_numbers
        return bool(watch.number and is_theirs and self._settings.allows(watch.number))

    def _occasion(self, watch: Watch, terms: Terms, reading: Reading, reason: str) -> Occasion:
        source = self._sources[terms.kind]
        hello = Message("callback.hello", {"kind": terms.kind, "is_own_number": watch.number == watch.asker})
        topic, trip = source.resume(terms.subject, terms.context, reading.now)
        return Occasion((hello,), news(terms, reading, reason), source.domain.name, topic, trip)

    def _tidy(self, now: datetime) -> None:
        if self._next_tidy is None or now >= self._next_tidy:
            self._next_tidy = now + _TIDY_EVERY
            self._store.forget_the_old(now)
