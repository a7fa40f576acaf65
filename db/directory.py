"""Reading the directory."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, select

from db.schema.directory import entries

KIND = "directory"


class Entry(NamedTuple):
    """A person, or with no name a department's own line."""

    honorific: str = ""
    given: str = ""
    family: str = ""
    nicknames: tuple[str, ...] = ()
    title: str = ""
    department: str = ""
    site: str = ""
    room: str = ""
    phone: str = ""
    extension: str = ""
    mobile: str = ""
    email: str = ""

    @property
    def is_person(self) -> bool:
        return bool(self.given or self.family)

    @property
    def name(self) -> str:
        return f"{self.given} {self.family}".strip() or self.department


def load_entries(connection: Connection, source_ids: Collection[int]) -> list[Entry]:
    """In the order of import. An entry that two sources share is given once."""
    query = select(*(entries.c[field] for field in Entry._fields)).where(entries.c.source_id.in_(source_ids))
    found = (Entry(*row) for row in connection.execute(query.order_by(entries.c.id)))
    return list(dict.fromkeys(entry._replace(nicknames=tuple(entry.nicknames)) for entry in found))
