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

    def with_mobile_apart(self, region: str) -> "Entry":
        """A phone is a mobile if it is listed as one too, or if its country's numbering plan says so."""
        import phonenumbers as phones

        try:
            number = phones.parse(self.phone, region)
        except phones.NumberParseException:
            return self
        is_listed = phones.is_number_match(number, self.mobile) >= phones.MatchType.SHORT_NSN_MATCH
        if is_listed or phones.number_type(number) == phones.PhoneNumberType.MOBILE:
            return self._replace(phone="", mobile=self.mobile or self.phone)
        return self

    @property
    def name(self) -> str:
        return f"{self.given} {self.family}".strip() or self.department


def load_entries(connection: Connection, source_ids: Collection[int]) -> list[Entry]:
    """In the order of import. An entry that two sources share is given once."""
    query = select(*(entries.c[field] for field in Entry._fields)).where(entries.c.source_id.in_(source_ids))
    found = (Entry(*row) for row in connection.execute(query.order_by(entries.c.id)))
    return list(dict.fromkeys(entry._replace(nicknames=tuple(entry.nicknames)) for entry in found))
