"""A directory in a table, as Outlook, Google Contacts, Active Directory and spreadsheets write it."""

import re
from collections.abc import Sequence

from db.directory import Entry
from db.errors import DataError
from db.importers.csv_tables import CsvTables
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
_LABELLED = re.compile(r"(phone|email)\d+value")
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
    header = _headings(table.header)
    table.check_columns(header, (), _KNOWN)
    columns = _columns(header)

    def handle(row: list[str]) -> None:
        if is_total(row):
            raise BadRow("a row of totals", is_fault=False)
        fields = _fields(header, columns, row)
        found.append(entry_from(fields, lambda problem: tables.skips.add(name, tables.line, problem)))

    tables.read_rows(name, handle)
    return found, tables.skips


def _fit(row: list[str]) -> int:
    columns = _columns(header := _headings(row))
    details = [*map(columns.get, _DETAILS), *map(_LABELLED.match, header)]
    return sum(map(bool, [*columns.values(), *details])) if any(map(columns.get, _NAMES)) and any(details) else 0


def _headings(row: Sequence[str]) -> list[str]:
    return [re.sub(r"\(.*\)|[\W_]", "", cell.lower()) if "home" not in cell.lower() else "" for cell in row]


def _columns(header: list[str]) -> dict[str, list[int]]:
    columns = {
        field: [header.index(heading) for heading in headings.split() if heading in header]
        for field, headings in _HEADINGS.items()
    }
    if "title" in header and len(columns["title"]) > 1:
        # Beside a job title, as in Outlook, "Title" is Dr. or Ms.
        columns["honorific"].append(columns["title"].pop())
    return columns


def _fields(header: list[str], columns: dict[str, list[int]], row: list[str]) -> dict[str, str]:
    fields = {field: next((row[at] for at in places if row[at].strip()), "") for field, places in columns.items()}
    if re.fullmatch(r"(mr|mrs|ms|miss|mx|dr|prof)\.?", fields["title"].strip(), re.IGNORECASE):
        fields["honorific"], fields["title"] = fields["title"], ""
    if fields["email"].lower().startswith("/o="):
        fields["email"] = next((row[at] for at in columns["email"] if "@" in row[at]), fields["email"])
    if fields["account"].strip().isdecimal() and int(fields["account"][:12]) & _ACCOUNT_DISABLED:
        fields["disabled"] = "true"
    labelled = []
    for at, heading in enumerate(header):
        if heading.endswith("value") and (kind := _LABELLED.fullmatch(heading)) and row[at].strip():
            labels = (heading.replace("value", word) for word in ("label", "type"))
            labelled.append((kind[1], "".join(row[header.index(each)] for each in labels if each in header), row[at]))
    return by_label(labelled) | {field: value for field, value in fields.items() if value}


def by_label(values: Sequence[tuple[str, str, str]]) -> dict[str, str]:
    """The best of each kind, given kinds, labels and values. What is private, or cannot be talked to, is left out."""
    fields: dict[str, str] = {}
    ranked = sorted(values, key=lambda each: ("work" not in each[1].lower(), not re.search(r"(?i)pref|\*", each[1])))
    for kind, label, value in ranked:
        if not re.search(r"fax|pager|^(?!.*work).*(home|personal)", label.lower()):
            is_mobile = kind == "phone" and re.search(r"cell|mobile|iphone", label.lower())
            fields.setdefault("mobile" if is_mobile else kind, value)
    return fields
