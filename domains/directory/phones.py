"""A directory's numbers, as they are said and as they are dialled."""

import re
from typing import NamedTuple

from db.directory import Entry
from domains.directory.settings import DirectorySettings


class Dialling(NamedTuple):
    number: str
    then_extension: str = ""
    """The number reaches a switchboard, where the caller must give this."""


def written(digits: str, region: str) -> str:
    """In the country's own groups. A foreign number keeps its country code."""
    import phonenumbers as phones

    try:
        number = phones.parse(digits, region)
    except phones.NumberParseException:
        return digits
    if not phones.is_possible_number(number):
        return digits
    is_home = number.country_code == phones.country_code_for_region(region)
    return phones.format_number(number, getattr(phones.PhoneNumberFormat, "NATIONAL" if is_home else "INTERNATIONAL"))


def digit_groups(number: str) -> list[str]:
    """None is too long to hold by ear."""
    return [group for run in re.findall(r"\d+", number) for group in re.findall(r"\d{1,4}$|\d{3}", run)]


def dialling(entry: Entry, settings: DirectorySettings, by_mobile: bool = False) -> Dialling | None:
    """None if the entry has no number that the line could dial."""
    if not by_mobile and entry.extension and settings.dial_extensions:
        return Dialling(entry.extension)
    if not by_mobile and (number := _dialled(entry.phone, settings)):
        return Dialling(number, "" if is_direct(entry) else entry.extension)
    return Dialling(number) if (number := _dialled(entry.mobile, settings)) else None


def is_direct(entry: Entry) -> bool:
    """A direct line ends as its extension does."""
    return entry.phone.endswith(entry.extension[-3:])


def _dialled(digits: str, settings: DirectorySettings) -> str | None:
    import phonenumbers as phones

    try:
        number = phones.parse(digits, settings.region)
    except phones.NumberParseException:
        return None
    is_whole = phones.is_possible_number_with_reason(number) == phones.ValidationResult.IS_POSSIBLE
    if not is_whole or phones.number_type(number) == phones.PhoneNumberType.PREMIUM_RATE:
        return None
    if settings.dial_format == "e164":
        return phones.format_number(number, phones.PhoneNumberFormat.E164)
    return re.sub(r"\D", "", phones.format_out_of_country_calling_number(number, settings.region))
