"""Storing watches, and handing each to one process at a time. Every change is made under the writers' lock."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, fields
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Engine, delete, func, insert, or_, select, update

from db.schema.watches import CANCELLED, MOOT, PENDING, RINGING, UNANSWERED, calls, watches
from db.transactions import reading, writing

Refusal = Literal["too_many", "too_often", "full"]
_DAY, _HOUR = timedelta(days=1), timedelta(hours=1)
_columns = watches.c
_NO_NUMBERS = {"number": None, "asker": None}


@dataclass(frozen=True)
class Limits:
    most_pending: int
    pending_per_number: int
    calls_per_hour: int
    calls_per_number_per_day: int
    most_tries: int


@dataclass(frozen=True)
class Owner:
    """Someone on the line. Theirs are the watches made in this conversation or from their number, and calls to it."""

    conversation: str
    number: str | None


@dataclass(frozen=True)
class Watch:
    id: int
    asker: str | None
    number: str | None
    subject_key: str
    terms: dict[str, Any]
    tries: int


@dataclass(frozen=True)
class Wish:
    """A watch that is yet to be stored."""

    number: str | None
    subject_key: str
    terms: dict[str, Any]
    expires_at: datetime
    replaces: Collection[int] = ()


class Watches:
    """Every time that it is given must be aware."""

    def __init__(self, engine: Engine, limits: Limits) -> None:
        self._engine, self._limits = engine, limits

    def of(self, owner: Owner, now: datetime) -> list[Watch]:
        return self._where(_is_open(now), _belongs_to(owner))

    def pending(self, now: datetime) -> list[Watch]:
        """All that may yet lead to a call."""
        return self._where(_is_open(now), _columns.number.is_not(None))

    def refusal(self, owner: Owner, wish: Wish, now: datetime) -> Refusal | None:
        with reading(self._engine) as connection:
            return self._refusal(connection, owner, wish, now)

    def add(self, request: str, owner: Owner, wish: Wish, now: datetime) -> int | Refusal:
        """The watch's id, which is the same however often one request is made."""
        with writing(self._engine) as connection:
            if known := connection.scalar(select(_columns.id).where(_columns.request == request)):
                return int(known)
            if refusal := self._refusal(connection, owner, wish, now):
                return refusal
            _forget_the_old(connection, now)
            _close(connection, CANCELLED, _columns.id.in_(wish.replaces), _belongs_to(owner))
            row = asdict(wish) | {"request": request, "conversation": owner.conversation, "asker": owner.number}
            row |= {"state": PENDING, "tries": 0, "not_before": _utc(now), "expires_at": _utc(wish.expires_at)}
            del row["replaces"]
            return int(connection.execute(insert(watches).values(row).returning(_columns.id)).scalar_one())

    def cancel(self, owner: Owner, ids: Collection[int]) -> list[int]:
        """Those of the ids that now stand cancelled."""
        named, is_nobodys = _columns.id.in_(ids), _columns.number.is_(None) & _columns.asker.is_(None)
        with writing(self._engine) as connection:
            _close(connection, CANCELLED, named, _belongs_to(owner))
            return sorted(connection.scalars(select(_columns.id).where(named, is_nobodys, _columns.state == CANCELLED)))

    def waiting(self, now: datetime) -> set[int]:
        """The ids that may be claimed, among them those whose process died while their call rang."""
        with reading(self._engine) as connection:
            return set(connection.scalars(select(_columns.id).where(*_may_ring(now))))

    def by_id(self, ids: Collection[int]) -> list[Watch]:
        return self._where(_columns.id.in_(ids)) if ids else []

    def claim(self, watch: Watch, now: datetime, lease: timedelta) -> bool:
        """Whether this process is to place its call now. No other will before the lease is over."""
        as_read = (_columns.id == watch.id, _columns.tries == watch.tries)
        is_ringing = (_columns.number == watch.number, _columns.state == RINGING, _columns.not_before > _utc(now))
        with writing(self._engine) as connection:
            if not _count(connection, *as_read, *_may_ring(now)) or _count(connection, *is_ringing):
                return False
            if watch.tries >= self._limits.most_tries:
                _close(connection, UNANSWERED, *as_read)
                return False
            if self._has_had_enough(connection, watch.number, now):
                return False
            if _calls(connection, now - _HOUR) >= self._limits.calls_per_hour:
                return False
            ringing = {"state": RINGING, "tries": watch.tries + 1, "not_before": _utc(now + lease)}
            connection.execute(update(watches).where(*as_read).values(ringing))
            connection.execute(insert(calls).values(number=watch.number, placed_at=_utc(now)))
            return True

    def try_again(self, id: int, at: datetime) -> None:
        """Unless it has had all its tries."""
        with writing(self._engine) as connection:
            _close(connection, UNANSWERED, _columns.id == id, _columns.tries >= self._limits.most_tries)
            ringing = update(watches).where(_columns.id == id, _columns.state == RINGING)
            connection.execute(ringing.values(state=PENDING, not_before=_utc(at)))

    def close(self, ids: Collection[int], state: str) -> None:
        with writing(self._engine) as connection:
            _close(connection, state, _columns.id.in_(ids))

    def drop_as_moot(self, ids: Collection[int], now: datetime) -> None:
        with writing(self._engine) as connection:
            _close(connection, MOOT, _columns.id.in_(ids), *_may_ring(now))

    def forget_the_old(self, now: datetime) -> None:
        with writing(self._engine) as connection:
            _forget_the_old(connection, now)

    def calls_in_the_last_hour(self, now: datetime) -> int:
        with reading(self._engine) as connection:
            return _calls(connection, now - _HOUR)

    def _where(self, *conditions: ColumnElement[bool]) -> list[Watch]:
        query = select(*(_columns[field.name] for field in fields(Watch))).where(*conditions)
        with reading(self._engine) as connection:
            return [Watch(*row) for row in connection.execute(query.order_by(_columns.id))]

    def _refusal(self, connection: Connection, owner: Owner, wish: Wish, now: datetime) -> Refusal | None:
        others, limits = (_is_open(now), _columns.id.not_in(wish.replaces)), self._limits
        whose = [_belongs_to(owner), *([_columns.number == wish.number] if wish.number else [])]
        if any(_count(connection, *others, each) >= limits.pending_per_number for each in whose):
            return "too_many"
        if wish.number and self._has_had_enough(connection, wish.number, now):
            return "too_often"
        is_full = wish.number and _count(connection, *others, _columns.number.is_not(None)) >= limits.most_pending
        return "full" if is_full else None

    def _has_had_enough(self, connection: Connection, number: str | None, now: datetime) -> bool:
        return _calls(connection, now - _DAY, calls.c.number == number) >= self._limits.calls_per_number_per_day


def forget_the_finished(engine: Engine, now: datetime) -> int:
    """Returns how many watches went. With none stored, it does not wait for the writers' lock."""
    with reading(engine) as connection:
        if not (_count(connection) or connection.scalar(select(calls.c.id).limit(1))):
            return 0
    with writing(engine) as connection:
        return _forget_the_old(connection, now)


def forget_caller(engine: Engine, number: str | None, conversations: Collection[str]) -> int:
    """Delete the watches of a number and of some conversations, pending or not. Returns how many."""
    owners = [Owner(conversation, None) for conversation in conversations] + [Owner("", number)]
    with writing(engine) as connection:
        connection.execute(delete(calls).where(calls.c.number == number))
        return sum(connection.execute(delete(watches).where(_belongs_to(owner))).rowcount for owner in owners)


def _utc(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(tzinfo=None)


def _is_open(now: datetime) -> ColumnElement[bool]:
    return _columns.state.in_((PENDING, RINGING)) & (_columns.expires_at > _utc(now))


def _may_ring(now: datetime) -> tuple[ColumnElement[bool], ...]:
    return _is_open(now), _columns.number.is_not(None), _columns.not_before <= _utc(now)


def _belongs_to(owner: Owner) -> ColumnElement[bool]:
    by_number = [_columns.asker == owner.number, _columns.number == owner.number] if owner.number else []
    return or_(_columns.conversation == owner.conversation, *by_number)


def _count(connection: Connection, *conditions: ColumnElement[bool]) -> int:
    return connection.execute(select(func.count()).select_from(watches).where(*conditions)).scalar_one()


def _calls(connection: Connection, since: datetime, *conditions: ColumnElement[bool]) -> int:
    recent = select(func.count()).select_from(calls).where(calls.c.placed_at > _utc(since), *conditions)
    return connection.execute(recent).scalar_one()


def _close(connection: Connection, state: str, *conditions: ColumnElement[bool]) -> None:
    still_open = update(watches).where(_columns.state.in_((PENDING, RINGING)), *conditions)
    connection.execute(still_open.values(state=state, **_NO_NUMBERS))


def _forget_the_old(connection: Connection, now: datetime) -> int:
    """Phone numbers are kept no longer than the limits need them."""
    connection.execute(update(watches).where(_columns.expires_at <= _utc(now)).values(_NO_NUMBERS))
    connection.execute(delete(calls).where(calls.c.placed_at < _utc(now - _DAY)))
    return connection.execute(delete(watches).where(_columns.expires_at < _utc(now - _DAY))).rowcount
