"""A directory in a table, as Outlook, Google Contacts, Active Directory and spreadsheets write it."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from db.directory import Entry
from db.errors import DataError
from db.importers.csv_tables import CsvTables
from db.importers.directory.contacts import Contact, private_words, use_of
from db.importers.directory.fields import entry_from
from db.importers.limits import MOST_LINES_IN_MEMORY
from db.importers.progress import Progress
from db.importers.skips import BadRow, SkipLog
from db.importers.source import SourceFile
from db.importers.tabular import is_total

# Each field's headings, without spaces or punctuation. The first that has a value in a row is used.
_HEADINGS = {
    "name": "displayname fullname name contactname employeename staffname employee person contact cn",
    "given": "firstname givenname first forename given",
    "family": "lastname familyname surname sn last family",
    "honorific": "nameprefix prefix honorific salutation personaltitle",
    "nicknames": "nickname nicknames preferredname knownas",
    "title": "jobtitle organizationtitle organization1title position role job title",
    "department": "department dept organizationdepartment organization1department group team division unit",
    "company": "company companyname organization organisation organizationname organization1name",
    "site": "site building campus location businesscity city l",
    "room": "room roomnumber roomno officelocation physicaldeliveryofficename office",
    "phone": "businessphone workphone officephone directline direct telephonenumber phonenumber phoneno phone "
    "telephone tel businessphones primaryphone businessphone2 companymainphone number",
    "extension": "extension ext extn phoneextension ipphone",
    "mobile": "mobile mobilephone mobilenumber cell cellphone",
    "email": "workemail businessemail email emailaddress mail primarysmtpaddress emaildisplayname",
    "enabled": "enabled accountenabled active",
    "disabled": "disabled",
    "account": "useraccountcontrol",
}
_KNOWN = {heading for headings in _HEADINGS.values() for heading in headings.split()}
_LABELLED = re.compile(r"(phone|email)(\d+)(?:value)?")
_PHONE_TYPE = re.compile(r"(phone|telephone|tel|number|phonenumber|line)(type|label|kind|use)|typeof(phone|number)")
_NOTES = {"type", "contacttype", "label", "kind", "category", "note", "notes", "comment", "comments", "remarks"}
_FLAG = re.compile(r"(?i)\s*(?:is[ _]?)?(home|mobile|cell|fax|private|personal|unlisted)[ _]?(?:phone|number)?\W*")
_YES = {"yes", "y", "true", "x", "1"}
_DIGITS = re.compile(r"\d{4}")
_PRIVATE = "(private)"
_NAMES, _DETAILS = ("name", "given", "family", "department"), ("phone", "extension", "mobile", "email", "room")
_ACCOUNT_DISABLED = 2


def read_sheet(file: SourceFile, progress: Progress) -> tuple[list[Entry], SkipLog]:
    name, found = file.path.name, []
    tables = CsvTables({name: file}, progress, most_lines=MOST_LINES_IN_MEMORY)
    table = tables.open(name, _fit)
    if not _fit(table.header):
        raise DataError(
            f"{name}: no line names the columns. They must include Name (or First Name and Last Name), and one of "
            f"Phone, Extension, Email and Room. The file begins {','.join(table.header)[:120]!r}."
        )
    groups = (private_words(group) for group in table.groups)
    header = _headings([f"{cell} ({group})" for cell, group in zip_longest(table.header, groups, fillvalue="")])
    header = header[: len(table.header)]
    table.check_columns(header, (), _KNOWN)
    columns = _columns(header)

    def handle(row: list[str]) -> None:
        if is_total(row):
            raise BadRow("a row of totals", is_fault=False)
        fields, contacts = _fields(columns, row), _contacts(table.header, header, columns, row)
        found.append(entry_from(fields, contacts, lambda problem: tables.skips.add(name, tables.line, problem)))

    tables.read_rows(name, handle)
    return found, tables.skips


def _fit(row: list[str]) -> int:
    columns = _columns(header := _headings(row))
    details = [*map(columns.get, _DETAILS), *map(_LABELLED.fullmatch, header)]
    return sum(map(bool, [*columns.values(), *details])) if any(map(columns.get, _NAMES)) and any(details) else 0


def _headings(row: Sequence[str]) -> list[str]:
    return [_heading(cell) for cell in row]


def _heading(written: str) -> str:
    """A remark in brackets is dropped, unless it says whose number this is, as in "Phone (cell)"."""
    name, remark = re.sub(r"\(.*\)|[\W_]", "", written.lower()), " ".join(re.findall(r"\(.*\)", written))
    is_contact = any(name in _HEADINGS[field].split() for field in ("phone", "extension", "mobile", "email"))
    use = use_of(remark if is_contact else private_words(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", written)))
    if use == "private" and (is_contact or name not in _KNOWN):
        return _PRIVATE
    return "mobile" if use == "mobile" and name in _HEADINGS["phone"].split() else name


def _columns(header: list[str]) -> dict[str, list[int]]:
    columns = {
        field: [header.index(heading) for heading in headings.split() if heading in header]
        for field, headings in _HEADINGS.items()
    }
    if "title" in header and len(columns["title"]) > 1:
        # Beside a job title, as in Outlook, "Title" is Dr. or Ms.
        columns["honorific"].append(columns["title"].pop())
    return columns


def _fields(columns: dict[str, list[int]], row: list[str]) -> dict[str, str]:
    fields = {field: next((row[at] for at in places if row[at].strip()), "") for field, places in columns.items()}
    if re.fullmatch(r"(mr|mrs|ms|miss|mx|dr|prof)\.?", fields["title"].strip(), re.IGNORECASE):
        fields["honorific"], fields["title"] = fields["title"], ""
    if fields["account"].strip().isdecimal() and int(fields["account"][:12]) & _ACCOUNT_DISABLED:
        fields["disabled"] = "true"
    return fields


def _contacts(headings: list[str], header: list[str], columns: dict[str, list[int]], row: list[str]) -> list[Contact]:
    """`headings` are as written, and `header` in our spelling."""
    filled = {at: cell for at, cell in enumerate(row) if cell.strip()}
    marks = [cell for at, cell in filled.items() if _PHONE_TYPE.fullmatch(header[at])]
    # A note that has a number in it is about that number.
    marks += [private_words(cell) for at, cell in filled.items() if header[at] in _NOTES and not _DIGITS.search(cell)]
    flags = [at for at, cell in filled.items() if cell.strip().lower() in _YES and _FLAG.fullmatch(headings[at])]
    mark = " ".join([*marks, *(_FLAG.sub(r"\1", headings[at]) for at in flags)])
    contacts = [Contact("phone", mark, row[at]) for at in columns["phone"]]
    contacts += [Contact("phone", f"mobile {mark}", row[at]) for at in columns["mobile"] if at not in flags]
    contacts += [Contact("extension", "", row[at]) for at in columns["extension"]]
    email_type = " ".join(cell for at, cell in filled.items() if header[at] in ("emailtype", "emaillabel"))
    contacts += [Contact("email", email_type, row[at]) for at in columns["email"]]
    for at, cell in filled.items():
        if kind := _LABELLED.fullmatch(header[at]):
            labels = (kind[1] + kind[2] + word for word in ("label", "type"))
            label = " ".join(row[header.index(each)] for each in labels if each in header)
            contacts.append(Contact("phone" if kind[1] == "phone" else "email", label, cell))
        elif header[at] == _PRIVATE:
            contacts.append(Contact("phone", "private", cell))
    return contacts
