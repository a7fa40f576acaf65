"""Keeping operators' aliases and pronunciations."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Engine, delete, insert, select

from db.schema.names import operator_names
from db.transactions import reading, writing

Kind = Literal["alias", "pronunciation", "ignored"]


@dataclass(frozen=True)
class OperatorName:
    id: int
    kind: Kind
    said: str
    name: str
    operator: str


def load_names(engine: Engine) -> list[OperatorName]:
    """Oldest first."""
    with reading(engine) as connection:
        return [OperatorName(*row) for row in connection.execute(select(operator_names).order_by(operator_names.c.id))]


def add_name(engine: Engine, kind: Kind, said: str, name: str, operator: str) -> bool:
    """False, with nothing changed, if those words have an entry, or that name has a pronunciation already."""
    with writing(engine) as connection:
        for row in connection.execute(select(operator_names)).all():
            is_said_twice = kind == row.kind == "pronunciation" and row.name.casefold() == name.casefold()
            if is_said_twice or row.said.casefold() == said.casefold():
                return False
        connection.execute(insert(operator_names).values(kind=kind, said=said, name=name, operator=operator))
    return True


def remove_name(engine: Engine, id: int) -> None:
    with writing(engine) as connection:
        connection.execute(delete(operator_names).where(operator_names.c.id == id))
