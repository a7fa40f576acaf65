"""Phone numbers and e-mail addresses, and which of them callers may be given."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from anyascii import anyascii

from db.importers.skips import BadRow

Use = Literal["private", "mobile", "work", "unknown", ""]
# The first that a label has decides, so a "personal cell" is private and a "work cell" a mobile.
_USES: dict[Use, str] = {
    "private": r"home\w*|h|hm|house|res|residen\w+|personal|priv\w*|unlisted|confidential|emergency|evenings?"
    r"|\w*fax\w*|f|fx|facsimile|pager|casa|particular|domicilio|zhuzhai|jiating\w*|chuanzhen",
    "mobile": r"mob|mobil\w*|m|cell|cell(phone|ular)|cel|celular|c|iphone|car|whatsapp|movil|shouji\w*",
    "work": r"work|w|wk|office|o|business|bus|b|desk|direct|d|ddi|did|main|reception|switchboard|internal|company"
    r"|trabajo|oficina|bangong\w*|gongzuo",
}
_SAYS_NOTHING = {"tel", "t", "telephone", "phone", "ph", "p", "number", "no", "line", "voice", "pref", "primary"}
_SAYS_NOTHING |= {"msg", "text", "video", "isdn", "x"}  # What a vCard says that a line can do.
_SEVERAL = re.compile(r"\s*(?::::|\n|;(?!\s*ext)|\bor\b| / |,(?=\s*[+(]?\d[\d\s().-]{6}))\s*", re.IGNORECASE)
_EXT = r"(?:extension|extn?|ex|x)"
_EXTENSION = re.compile(rf"[\s,;(]*(?:{_EXT}|#|,)[\s.:=]*(\d{{1,7}})[#)]?$", re.IGNORECASE)
_WORD = rf"(?!{_EXT}[\s.:=]*\d)[^\W\d]"
_LABEL = re.compile(rf"[(\[]{_WORD}[^)\]]*[)\]]|(?<![^\W\d]){_WORD}+[.:]*", re.IGNORECASE)
_ROUNDED = re.compile(r"\d[.,]?\d*E\+?\d+", re.IGNORECASE)
_ADDRESS = re.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
_LONGEST_EXTENSION, _LONGEST_NUMBER, _COMPARED_DIGITS = 6, 17, 7
_WITHHELD: dict[Use, str] = {
    "private": "a home, fax or other private number",
    "unknown": "a number whose label may mean that it is private; if it is not, label it work",
}

Note = Callable[[BadRow], None]


class Contact(NamedTuple):
    kind: Literal["phone", "extension", "email"]
    label: str
    """All that its heading, type or card says of it."""
    value: str


class _Number(NamedTuple):
    is_extension: bool
    label: str
    digits: str
    extension: str


def use_of(label: str) -> Use:
    """Empty if the label says nothing about it."""
    words = set(re.findall("[a-z]+", anyascii(label).lower())) - _SAYS_NOTHING
    fitting = (use for use, pattern in _USES.items() if any(re.fullmatch(pattern, word) for word in words))
    return next(fitting, "unknown" if words else "")


def private_words(text: str) -> str:
    """Of free text, such as a note, the words that mark a number as private or mobile. An initial is not one."""
    return " ".join(word for word in re.findall(r"\w{2,}", text) if use_of(word) in ("private", "mobile"))


def numbers_of(contacts: Iterable[Contact], note: Note) -> tuple[str, str, str]:
    """The phone, the extension and the mobile. A number is withheld everywhere if it is marked so anywhere."""
    found = [
        (use_of(number.label), number)
        for contact in sorted(contacts, key=_rank)
        if contact.kind != "email"
        for number in _numbers(contact, note)
    ]
    usable: dict[str, _Number] = {}
    withheld: dict[Use, str] = {}
    for use, number in found:
        ending = number.digits[-_COMPARED_DIGITS:]
        uses = {other for other, same in found if ending and same.digits[-_COMPARED_DIGITS:] == ending}
        use = "private" if "private" in uses else "mobile" if "mobile" in uses else use
        if use in _WITHHELD:
            withheld.setdefault(use, number.label.strip() if use == "unknown" else "")
        else:
            usable.setdefault(use if use == "mobile" else "extension" if number.is_extension else "phone", number)
    for use, label in withheld.items():
        note(BadRow(_WITHHELD[use], label, is_fault=False))
    phone, other, mobile = (usable.get(key, _Number(False, "", "", "")) for key in ("phone", "extension", "mobile"))
    return phone.digits or other.digits, other.extension or phone.extension, mobile.digits


def email_of(contacts: Iterable[Contact], note: Note) -> str:
    unread = ""
    for kind, label, value in sorted(contacts, key=_rank):
        if kind == "email" and not (found := _ADDRESS.search(value)):
            unread = unread or value
        elif kind == "email" and found:
            remark = " ".join(re.findall(r"\([^)]*\)|\w+:", _ADDRESS.sub("", value)))
            if use_of(f"{label} {remark}") != "private":
                return found[0].strip("'").lower()
    if unread:
        # Outlook exports colleagues on Exchange with a path in place of the address.
        note(BadRow("an e-mail address that cannot be read", unread, is_fault=not unread.lower().startswith("/o=")))
    return ""


def _rank(contact: Contact) -> tuple[bool, bool]:
    return "work" not in contact.label.lower(), not re.search(r"(?i)pref|\*", contact.label)


def _numbers(contact: Contact, note: Note) -> Iterator[_Number]:
    """A cell may hold several. One that has no label of its own may share the others'."""
    parts = [(" ".join(_LABEL.findall(part)), part) for part in _SEVERAL.split(contact.value)]
    shared = " ".join(label for label, _ in parts)
    for at, (label, part) in enumerate(parts):
        try:
            if _ROUNDED.fullmatch(part):
                raise BadRow("a phone number that a spreadsheet has rounded; format the column as text", part)
            digits, extension = _read_number(_LABEL.sub("", part).strip(" ,:-–"), contact.value)
        except BadRow as problem:
            if not at and use_of(contact.label) != "private":
                note(problem)
        else:
            label = label if use_of(label) else shared
            yield _Number(contact.kind == "extension", f"{contact.label} {label}", digits, extension)


def _read_number(text: str, written: str) -> tuple[str, str]:
    number, extension = re.sub(r"^(\+?\d+)[.,]00?$", r"\1", text), ""
    number = re.sub(r"^\d{1,3}(,\d{3})+$", lambda grouped: grouped[0].replace(",", ""), number)
    if found := _EXTENSION.search(number):
        number, extension = number[: found.start()], found[1]
    # In "+44 (0)20", the zero is only for callers within the country.
    number = re.sub(r"[\s()./\-‐-―−]", "", number.replace("(0)", "") if "+" in number else number)
    if not (re.fullmatch(rf"\+?[0-9]{{2,{_LONGEST_NUMBER}}}", number) or (extension and not number)):
        raise BadRow("a phone number that cannot be read", written)
    return ("", extension or number.lstrip("+")) if len(number) <= _LONGEST_EXTENSION else (number, extension)
