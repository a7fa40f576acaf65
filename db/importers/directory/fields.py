"""Making an entry of the fields that a row or a card has."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping

from db.directory import Entry
from db.importers.directory.contacts import Contact, Note, email_of, numbers_of, private_words
from db.importers.directory.names import PersonName, split_name, tidy_case
from db.importers.skips import BadRow

_NOTHING = re.compile(r"[-–—?. ]*|#?n/a|none|null|tb[acd]|unknown|vacant", re.IGNORECASE)
_REMARK = re.compile(r"\s*(?:\(|\s[-–]\s)([^()]*)\)?$")
_LONGEST_FIELD = 200


def entry_from(given: Mapping[str, str], contacts: Iterable[Contact], note: Note) -> Entry:
    """Raises BadRow if there is no entry to be had. A value that cannot be read is noted, and the rest is kept."""
    raw = {key: _clean(value) for key, value in given.items()}
    mark = _take_mark(raw)
    contacts = [Contact(kind, f"{label} {mark * (kind == 'phone')}", _clean(value)) for kind, label, value in contacts]
    contacts = [contact for contact in contacts if contact.value]
    text = {key: " ".join(value.split()) for key, value in raw.items()}.get
    if text("disabled", "").lower() in ("true", "yes", "1") or text("enabled", "").lower() in ("false", "no", "0"):
        raise BadRow("the account is disabled", is_fault=False)
    name, department = _name(text), text("department", "") or text("company", "")
    if text("name", "").casefold() in (department.casefold(), text("company", "").casefold()) and text("name"):
        name, department = (name, department) if text("family") else (PersonName(), text("name", ""))
    if not (name.given or name.family or department):
        raise BadRow("no name", is_fault=False)
    nicknames = (each.strip() for each in (*re.split(r"[,;/]|:::", text("nicknames", "")), name.nickname))
    entry = Entry(
        name.honorific,
        tidy_case(name.given),
        tidy_case(name.family),
        tuple(dict.fromkeys(each for each in nicknames if each and each != name.given)),
        text("title", ""),
        department,
        text("site", ""),
        re.sub(r"^(\d+)\.0$", r"\1", text("room", "")),
        *numbers_of(contacts, note),
        email_of(contacts, note),
    )
    if not (entry.phone or entry.extension or entry.mobile or entry.email or entry.room):
        raise BadRow("no work phone, e-mail address or room", entry.name, is_fault=False)
    if long := next((value for value in entry if len(value) > _LONGEST_FIELD), None):
        raise BadRow(f"a value of more than {_LONGEST_FIELD} characters", str(long))
    return entry


def _clean(value: str) -> str:
    """Without the marks of direction that phones copy with a number, or the apostrophe that keeps a cell text."""
    value = "".join(c for c in unicodedata.normalize("NFKC", value) if unicodedata.category(c) != "Cf").strip()
    value = re.sub(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f]", "", value)
    value = re.sub(r"""^'(?=[+\d(])|^="(.*)"$""", r"\1", value)
    return "" if _NOTHING.fullmatch(value) else value


def _take_mark(raw: dict[str, str]) -> str:
    """What the other fields say of the row's number: "Ann Example (home)", "Payroll fax", or Home for a site."""
    marks = ["home" for field in ("site", "room") if raw.get(field, "").lower() == "home"]
    for field in ("name", "family", "title", "department"):
        marks += re.findall(r"(?i)\bfax$", raw.get(field, ""))
        if (remark := _REMARK.search(raw.get(field, ""))) and (words := private_words(remark[1])):
            marks.append(words)
            raw[field] = raw[field][: remark.start()]
    return " ".join(marks)


def _name(text: Callable[[str, str], str]) -> PersonName:
    given, family, whole = text("given", ""), text("family", ""), text("name", "")
    name = split_name(whole) if whole and not (given and family) else split_name(given, family)
    if not (name.given or name.family):
        name = split_name(given, family)
    return name._replace(honorific=text("honorific", "") or name.honorific)
