"""Deleting what is kept of callers, wherever it is: by age, or for one of them."""

import re
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

from sqlalchemy import Engine

from agent.errors import WaylineError, explain
from agent.speech.models import cache_folder
from agent.speech.voices.phrase_store import forget_phrases
from agent.turnlog.callers import caller_hash, key_path, standard_number
from agent.turnlog.erasing import erase, our_sessions
from agent.turnlog.index import CallIndex
from agent.turnlog.privacy import PrivacySettings
from agent.turnlog.records import Header
from db import itineraries, messages, watches
from db.disk import is_full
from db.transactions import drop_old_pages

Sessions = list[tuple[Path, Header]]
Database = Callable[[], AbstractContextManager[Engine]]
"""Opens it, once files have made room."""
_NUMBER = re.compile(r"(tel:)?[\s(]*\+?[\d\s().-]*\d[\d\s().-]*")


@dataclass
class Forgotten:
    sessions: int = 0
    call_backs: int = 0
    bookings: int = 0
    messages: int = 0
    phrases: int = 0
    shared_folders: list[Path] = field(default_factory=list)
    """Left in place, for the files of others that they hold."""


def expired_sessions(logs: Path, keep_days: int, now: datetime) -> Sessions:
    """By their files' age: the time in a log may be one that was pretended."""
    return list(our_sessions(logs, last_written_before=(now - timedelta(days=keep_days)).timestamp()))


def expire_files(logs: Path, keep_days: int, now: datetime) -> Forgotten:
    done = Forgotten(phrases=forget_phrases(cache_folder() / "phrases", (now - timedelta(days=keep_days)).timestamp()))
    _erase(logs, expired_sessions(logs, keep_days, now), done)
    return done


def expire(database: Database, logs: Path, keep_days: int, now: datetime) -> Forgotten:
    """Files go first, since on a full disk the database cannot even be opened."""
    done = expire_files(logs, keep_days, now)
    with database() as engine:
        done.bookings = itineraries.forget_the_finished(engine, now - timedelta(days=keep_days))
        done.call_backs = watches.forget_the_finished(engine, now)
        done.messages = messages.forget_before(engine, now - timedelta(days=keep_days))
        if done.bookings or done.call_backs or done.messages:
            drop_old_pages(engine)
    return done


def sessions_of(who: str, logs: Path, settings: PrivacySettings) -> tuple[Sessions, str | None]:
    """Those with this whole name, or else those of this number, which is then given too."""
    sessions, path = list(our_sessions(logs)), Path(who).resolve()
    named = [
        (folder, header)
        for folder, header in sessions
        if who in (folder.name, header.identity, header.session) or folder.resolve() == path
    ]
    if named:
        return named, None
    if not _NUMBER.fullmatch(who):
        raise WaylineError(f"{who!r} is neither a phone number nor the whole name of a call in {logs}")
    number = standard_number(who, settings.country)
    if not any(header.caller for _, header in sessions):
        return [], number
    if not (settings.key or key_path().exists()):
        raise WaylineError(f"there is no key at {key_path()}. Use the service's WAYLINE_HOME, or its privacy.key.")
    wanted = caller_hash(number, settings)
    return [(folder, header) for folder, header in sessions if header.caller == wanted], number


def forget(database: Database, logs: Path, sessions: Sessions, number: str | None, country: str) -> Forgotten:
    """The logs go last, since they are how the rest is found, unless their room is needed."""
    identities = [header.identity or folder.name for folder, header in sessions]
    done = Forgotten(phrases=forget_phrases(cache_folder() / "phrases") if sessions else 0)
    if needs_room := is_full(logs):
        _erase(logs, sessions, done)
    with database() as engine:
        done.call_backs = watches.forget_caller(engine, number, identities)
        done.messages = messages.forget_caller(engine, lambda own: standard_number(own, country) == number, identities)
        drop_old_pages(engine)
    if not needs_room:
        _erase(logs, sessions, done)
    return done


def _erase(logs: Path, sessions: Iterable[tuple[Path, Header]], done: Forgotten) -> None:
    """One that cannot be deleted keeps none of the others."""
    refusals = []
    for folder, _ in sessions:
        try:
            done.shared_folders += [] if erase(folder, logs) else [folder]
            done.sessions += 1
        except OSError as error:
            refusals.append(f"{folder}: {explain(error)}")
    CallIndex(logs).drop_the_deleted()
    if refusals:
        raise WaylineError(f"{len(refusals)} of the calls could not be deleted, among them {refusals[0]}")
