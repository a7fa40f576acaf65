"""Making an entry of the fields that a row or a card has."""

import re
import unicodedata
from collections.abc import Callable, Mapping

from db.directory import Entry
from db.importers.directory.names import PersonName, split_name, tidy_case
from db.importers.skips import BadRow

_NOTHING = re.compile(r"[-–—?. ]*|#?n/a|none|null|tb[acd]|unknown|vacant", re.IGNORECASE)
_SEVERAL = re.compile(r"\s*(?::::|\n|;(?!\s*ext)|\bor\b| / |,(?=\s*[+(]?\d[\d\s().-]{6}))\s*", re.IGNORECASE)
_EXTENSION = re.compile(r"[\s,;(]*(?:extension|extn?|ex|x|#|,)[\s.:=]*(\d{1,7})[#)]?$", re.IGNORECASE)
_ROUNDED = re.compile(r"\d[.,]?\d*E\+?\d+", re.IGNORECASE)
_ADDRESS = re.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
_LONGEST_EXTENSION, _LONGEST_NUMBER, _LONGEST_FIELD = 6, 17, 200


def entry_from(given: Mapping[str, str], note: Callable[[BadRow], None]) -> Entry:
    """Raises BadRow if there is no entry to be had. A value that cannot be read is noted, and the rest is kept."""
    raw = {key: _clean(value) for key, value in given.items()}
    text = {key: " ".join(value.split()) for key, value in raw.items()}.get
    if text("disabled", "").lower() in ("true", "yes", "1") or text("enabled", "").lower() in ("false", "no", "0"):
        raise BadRow("the account is disabled", is_fault=False)
    name, department = _name(text), text("department", "") or text("company", "")
    if text("name", "").casefold() in (department.casefold(), text("company", "").casefold()) and text("name"):
        name, department = (name, department) if text("family") else (PersonName(), text("name", ""))
    if not (name.given or name.family or department):
        raise BadRow("no name", is_fault=False)

    def read(reader: Callable[[str], tuple[str, str]], field: str) -> tuple[str, str]:
        try:
            return reader(raw[field]) if raw.get(field) else ("", "")
        except BadRow as problem:
            note(problem)
            return "", ""

    phone, extension = read(_phone, "phone")
    other_phone, other_extension = read(_phone, "extension")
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
        phone or other_phone,
        other_extension or extension,
        read(_phone, "mobile")[0],
        read(_email, "email")[0],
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


def _name(text: Callable[[str, str], str]) -> PersonName:
    given, family, whole = text("given", ""), text("family", ""), text("name", "")
    name = split_name(whole) if whole and not (given and family) else split_name(given, family)
    if not (name.given or name.family):
        name = split_name(given, family)
    return name._replace(honorific=text("honorific", "") or name.honorific)


def _phone(written: str) -> tuple[str, str]:
    """The number and the extension. Of several numbers, the first."""
    if _ROUNDED.fullmatch(written):
        raise BadRow("a phone number that a spreadsheet has rounded; format the column as text", written)
    number = re.sub(r"^(\+?\d+)[.,]00?$", r"\1", written)
    number = re.sub(r"^\d{1,3}(,\d{3})+$", lambda grouped: grouped[0].replace(",", ""), number)
    number, extension = re.sub(r"^tel:", "", _SEVERAL.split(number)[0], flags=re.IGNORECASE), ""
    if found := _EXTENSION.search(number):
        number, extension = number[: found.start()], found[1]
    number = re.sub(r"\([^\W\d][^)]*\)$", "", number)
    # In "+44 (0)20", the zero is only for callers within the country.
    number = re.sub(r"[\s()./\-‐-―−]", "", number.replace("(0)", "") if "+" in number else number)
    if not (re.fullmatch(rf"\+?[0-9]{{2,{_LONGEST_NUMBER}}}", number) or (extension and not number)):
        raise BadRow("a phone number that cannot be read", written)
    return ("", extension or number.lstrip("+")) if len(number) <= _LONGEST_EXTENSION else (number, extension)


def _email(written: str) -> tuple[str, str]:
    if not (found := _ADDRESS.search(written)):
        # Outlook exports colleagues on Exchange with a path in place of the address.
        raise BadRow("an e-mail address that cannot be read", written, is_fault=not written.lower().startswith("/o="))
    return found[0].strip("'").lower(), ""
