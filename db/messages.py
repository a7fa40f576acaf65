"""The messages that callers leave for a person."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Engine, delete, insert, select, update

from db.schema.answers import messages
from db.transactions import reading, writing


@dataclass(frozen=True)
class LeftMessage:
    conversation: str
    about: str
    desk: str
    number: str | None
    parts: Mapping[str, str]
    """The words, by the number of the turn whose recording holds them."""
    first_turn: int
    taken_at: datetime
    dealt_with_by: str | None = None
    id: int | None = None

    @property
    def words(self) -> str:
        return " ".join(self.parts.values())


def add_to_message(engine: Engine, message: LeftMessage) -> None:
    """Its parts join those that are stored. A turn that is run again replaces its own part."""
    same = (messages.c.conversation == message.conversation) & (messages.c.first_turn == message.first_turn)
    with writing(engine) as connection:
        if parts := connection.scalar(select(messages.c.parts).where(same)):
            connection.execute(update(messages).where(same).values(parts=parts | message.parts, dealt_with_by=None))
        else:
            row = {name: value for name, value in vars(message).items() if name != "id"}
            connection.execute(insert(messages).values(row | {"taken_at": _stored(message.taken_at)}))


def load_messages(engine: Engine, dealt_with: bool = False) -> list[LeftMessage]:
    """Oldest first."""
    state = messages.c.dealt_with_by.is_not(None) if dealt_with else messages.c.dealt_with_by.is_(None)
    with reading(engine) as connection:
        rows = connection.execute(select(messages).where(state).order_by(messages.c.id)).mappings().all()
    return [LeftMessage(**{**row, "taken_at": row["taken_at"].replace(tzinfo=UTC)}) for row in rows]


def mark_dealt_with(engine: Engine, id: int, operator: str | None) -> bool:
    """None makes it wait again. False if there is no such message."""
    with writing(engine) as connection:
        return bool(
            connection.execute(update(messages).where(messages.c.id == id).values(dealt_with_by=operator)).rowcount
        )


def forget_before(engine: Engine, moment: datetime) -> int:
    with writing(engine) as connection:
        return connection.execute(delete(messages).where(messages.c.taken_at < _stored(moment))).rowcount


def forget_caller(engine: Engine, is_theirs: Callable[[str], bool], conversations: Collection[str]) -> int:
    """Those from a number that `is_theirs`, or left in one of these calls."""
    with writing(engine) as connection:
        rows = connection.execute(select(messages.c.id, messages.c.number, messages.c.conversation))
        ids = [id for id, number, call in rows if call in conversations or (number and is_theirs(number))]
        return connection.execute(delete(messages).where(messages.c.id.in_(ids))).rowcount


def _stored(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(tzinfo=None)
