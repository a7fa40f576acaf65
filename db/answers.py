"""What an agency has taught the line to say: its answers, its name, its greeting and a bulletin."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from datetime import UTC, date, datetime
from typing import Literal

from sqlalchemy import Connection, Engine, delete, insert, select

from db.errors import DataError
from db.schema.answers import announcements, answers
from db.transactions import reading, writing

LONGEST_TEXT, LONGEST_WORDING, MOST_WORDINGS, MOST_ANSWERS = 1000, 200, 50, 2000
Kind = Literal["name", "greeting", "bulletin"]
Texts = Mapping[str, str]
"""By language."""


class InvalidError(DataError):
    """What an operator wrote cannot be kept as it is."""


class ConflictError(InvalidError):
    """It would overwrite someone else's work."""


@dataclass(frozen=True)
class Answer:
    question: str
    texts: Texts
    also: tuple[str, ...] = ()
    first_day: date | None = None
    last_day: date | None = None
    desk: str = ""
    """The configured desk that the caller may be put through to."""
    file: str = ""
    operator: str = ""
    source_id: int | None = None
    id: int | None = None

    @property
    def wordings(self) -> tuple[str, ...]:
        return (self.question, *self.also)

    @property
    def key(self) -> str:
        """No two answers have the same."""
        return "".join(filter(str.isalnum, self.question.casefold()))

    def is_in_force(self, day: date) -> bool:
        return (self.first_day or day) <= day <= (self.last_day or day)


@dataclass(frozen=True)
class Announcement:
    texts: Texts
    ends_at: datetime | None = None

    def is_in_force(self, now: datetime) -> bool:
        return self.ends_at is None or now < self.ends_at


def checked(answer: Answer) -> Answer:
    """Tidied, or else refused."""
    question, texts = _one_line(answer.question), _checked_texts(answer.texts)
    also = tuple(each for each in dict.fromkeys(map(_one_line, answer.also)) if each and each != question)
    if not answer.key:
        raise InvalidError("the question is missing")
    if not texts:
        raise InvalidError("the answer is missing")
    if max(map(len, (question, *also))) > LONGEST_WORDING:
        raise InvalidError(f"a wording is longer than {LONGEST_WORDING} characters")
    if len(also) > MOST_WORDINGS:
        raise InvalidError(f"there are more than {MOST_WORDINGS} other wordings")
    if answer.first_day and answer.last_day and answer.last_day < answer.first_day:
        raise InvalidError("the last day is before the first")
    return replace(answer, question=question, also=also, texts=texts)


def load_answers(engine: Engine) -> list[Answer]:
    with reading(engine) as connection:
        return answers_in(connection)


def answers_in(connection: Connection) -> list[Answer]:
    rows = connection.execute(select(answers).order_by(answers.c.id)).mappings()
    return [Answer(**{**row, "also": tuple(row["also"])}) for row in rows]


def replace_answers(connection: Connection, old: Iterable[Answer], new: Iterable[Answer]) -> None:
    connection.execute(delete(answers).where(answers.c.id.in_([each.id for each in old])))
    if rows := [{name: value for name, value in asdict(each).items() if name != "id"} for each in new]:
        connection.execute(insert(answers), rows)
    if len(connection.scalars(select(answers.c.id)).all()) > MOST_ANSWERS:
        raise InvalidError(f"that would be more than the limit of {MOST_ANSWERS:,} answers")


def save_answer(engine: Engine, answer: Answer) -> None:
    """In place of the version that its `id` names, if it has one."""
    answer = checked(answer)
    with writing(engine) as connection:
        stored = answers_in(connection)
        old = [] if answer.id is None else [_version(stored, answer.id)]
        if any(each.key == answer.key for each in stored if each not in old):
            raise ConflictError("there is an answer to that question already")
        replace_answers(connection, old, [answer])


def remove_answer(engine: Engine, id: int) -> None:
    with writing(engine) as connection:
        replace_answers(connection, [_version(answers_in(connection), id)], [])


def load_announcements(engine: Engine) -> dict[str, Announcement]:
    with reading(engine) as connection:
        rows = connection.execute(select(announcements)).all()
    return {row.kind: Announcement(row.texts, row.ends_at and row.ends_at.replace(tzinfo=UTC)) for row in rows}


def announce(engine: Engine, kind: Kind, texts: Texts, ends_at: datetime | None = None) -> None:
    """In place of the last one of its kind. With no text, there is none."""
    texts = _checked_texts(texts)
    with writing(engine) as connection:
        connection.execute(delete(announcements).where(announcements.c.kind == kind))
        if texts:
            ends_at = ends_at and ends_at.astimezone(UTC).replace(tzinfo=None)
            connection.execute(insert(announcements).values(kind=kind, texts=texts, ends_at=ends_at))


def _version(stored: Iterable[Answer], id: int) -> Answer:
    if found := next((each for each in stored if each.id == id), None):
        return found
    raise ConflictError("someone has changed or removed this answer since you opened it")


def _checked_texts(texts: Texts) -> dict[str, str]:
    tidy = {code: line for code, text in texts.items() if (line := _one_line(text))}
    if any(len(text) > LONGEST_TEXT for text in tidy.values()):
        raise InvalidError(f"the text is longer than {LONGEST_TEXT:,} characters, which is over a minute of speech")
    return tidy


def _one_line(text: str) -> str:
    return " ".join("".join(" " if unicodedata.category(each) in ("Cc", "Cs", "Co") else each for each in text).split())
