"""A directory as vCards, of version 2.1, 3.0 or 4.0."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

import vobject
from vobject.base import VObjectError

from db.directory import Entry
from db.errors import DataError
from db.importers.directory.contacts import Contact
from db.importers.directory.fields import entry_from
from db.importers.skips import BadRow, SkipLog

# Large, of no use on the phone, and often encoded in ways that vobject refuses.
_MEDIA = re.compile(
    r"^(?:\w+\.)?(?:PHOTO|LOGO|SOUND|KEY)[;:].*\n(?:[ \t].*\n|[\w+/=]+\n)*", re.IGNORECASE | re.MULTILINE
)


def read_vcards(name: str, text: str) -> tuple[list[Entry], SkipLog]:
    found, skips, cards = [], SkipLog(), list(_cards(name, text))
    for line, card in cards:
        try:
            found.append(entry_from(*_fields(card), partial(skips.add, name, line)))
        except BadRow as problem:
            skips.add(name, line, problem)
    skips.check(name, len(cards), needed=False)
    return found, skips


def _cards(name: str, text: str) -> Iterator[tuple[int, str]]:
    """Each card with the line that it begins on, so that a bad one costs only itself."""
    card: list[str] = []
    start = 0
    for number, line in enumerate(re.split(r"\r*\n|\r", text), 1):
        mark = line.strip().upper()
        if mark == "BEGIN:VCARD":
            if start:
                break
            start, card = number, []
        elif mark == "END:VCARD" and start:
            yield start, "\n".join(["BEGIN:VCARD", *card, "END:VCARD\n"])
            start = 0
        else:
            card.append(line.rstrip() if mark.startswith("VERSION") else line)
    if start:
        raise DataError(f"{name}, line {start}: the card has no END:VCARD. The file may be cut short.")


def _fields(text: str) -> tuple[dict[str, str], list[Contact]]:
    try:
        card = vobject.readOne(_MEDIA.sub("", text), allowQP=True)
    except (VObjectError, ValueError, LookupError, TypeError) as error:
        raise BadRow("not a valid vCard", re.sub(r"^At line \d+: ", "", str(error))) from error

    def first(key: str) -> Any:
        return card.contents[key][0].value if key in card.contents else ""

    company, *units = first("org") or [""]
    fields = {"name": first("fn"), "title": first("title") or first("role"), "company": company}
    fields |= {"department": next((unit for unit in reversed(units) if unit.strip()), "")}
    fields |= {"nicknames": _joined(first("nickname")), "room": first("x-room")}
    if first("kind").lower() in ("org", "group", "location") or first("x-abshowas").lower() == "company":
        fields |= {"name": "", "department": fields["department"] or first("fn") or company}
    elif name := first("n"):
        fields |= {"given": _joined(name.given), "family": _joined(name.family), "honorific": _joined(name.prefix)}
    for address in card.contents.get("adr", []):
        if "work" in _label(card, address).lower():
            fields |= {"room": fields["room"] or _joined(address.value.extended), "site": _joined(address.value.city)}
            break
    contacts = [Contact("phone", _label(card, line), line.value) for line in card.contents.get("tel", [])]
    return fields, contacts + [
        Contact("email", _label(card, line), line.value) for line in card.contents.get("email", [])
    ]


def _label(card: Any, line: Any) -> str:
    """Version 2.1 has bare types, 4.0 has PREF apart, and Apple puts a label on another line of the same group."""
    named = [each.value for each in card.contents.get("x-ablabel", []) if line.group and each.group == line.group]
    types = [*line.params.get("TYPE", []), *line.params.get("LABEL", []), *line.singletonparams]
    return " ".join([*types, *named, "pref" * ("PREF" in line.params)])


def _joined(value: str | list[str]) -> str:
    return value if isinstance(value, str) else " ".join(value)
