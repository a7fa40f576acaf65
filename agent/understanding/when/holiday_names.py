"""Holidays by name, in the country and region that a time zone lies in."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from importlib.resources import files

from babel.core import get_global

from agent.understanding.tables import kept_on_disk
from agent.understanding.words import words_of

# Known by these names wherever English is spoken, though few countries list them all. The US calendar does.
_EVERYWHERE = (
    "christmas day", "christmas eve", "new years day", "new years eve", "good friday", "easter sunday",
    "halloween", "valentines day", "saint patricks day",
)  # fmt: skip
_NEIGHBOURS = {"US": "CA", "CA": "US"}
_DAY_AFTER = {"boxing day": "christmas day", "easter monday": "easter sunday", "black friday": "thanksgiving day"}
_ALSO_CALLED = {
    "christmas day": ("christmas", "xmas", "xmas day"),
    "christmas eve": ("xmas eve",),
    "new years day": ("new years",),
    "easter sunday": ("easter", "easter day"),
    "thanksgiving day": ("thanksgiving",),
    "labor day": ("labour day",),
    "martin luther king jr day": ("martin luther king day", "martin luther king junior day", "mlk day"),
    "juneteenth national independence day": ("juneteenth",),
    "washingtons birthday": ("presidents day",),
    "saint patricks day": ("st patricks day", "st paddys day"),
    "national day for truth and reconciliation": ("truth and reconciliation day",),
}


@functools.lru_cache(maxsize=32)
def next_holidays(zone: str, today: date) -> dict[str, date]:
    """The next date of each, from today on, by its words."""
    this_year, next_year = (_of_year(zone, year) for year in (today.year, today.year + 1))
    return next_year | {name: day for name, day in this_year.items() if day >= today}


@functools.lru_cache(maxsize=32)
def _of_year(zone: str, year: int) -> dict[str, date]:
    return {name: date.fromisoformat(day) for name, day in _iso_dates(zone, year).items()}


@kept_on_disk("holidays")
def _iso_dates(zone: str, year: int) -> dict[str, str]:
    import holidays

    days = {name: day for name, day in _calendar("US", [None], year).items() if name in _EVERYWHERE}
    country, description = _place(zone)
    if country in _NEIGHBOURS:
        days |= _calendar(_NEIGHBOURS[country], [None], year)
    if country in holidays.list_supported_countries():
        nation = holidays.country_holidays(country)
        names = {code: code for code in nation.subdivisions} | nation.subdivisions_aliases
        found = [(at.start(), code) for name, code in names.items() if (at := re.search(rf"\b{name}\b", description))]
        # Any region's holiday is known, but the nation's date for it comes first, and the zone's own before that.
        for regions in (nation.subdivisions, [None], [min(found)[1]] if found else []):
            days |= _calendar(country, regions, year)
    days |= {name: days[before] + timedelta(1) for name, before in _DAY_AFTER.items() if before in days}
    days = {other: days[name] for name, others in _ALSO_CALLED.items() if name in days for other in others} | days
    return {name: day.isoformat() for name, day in days.items()}


def _calendar(country: str, regions: Iterable[str | None], year: int) -> dict[str, date]:
    """A name that stands for several days is left out."""
    import holidays

    categories = [each for each in holidays.country_holidays(country).supported_categories if each != "school"]
    days = defaultdict(set)
    for region in regions:
        calendar = holidays.country_holidays(
            country, region, year, observed=False, language="en_US", categories=categories
        )
        for day in calendar:
            for name in calendar.get_list(day):
                days[" ".join(words_of(name.partition("(")[0]))].add(day)
    return {name: min(dates) for name, dates in days.items() if len(dates) == 1}


def _place(zone: str) -> tuple[str, str]:
    """The zone's country, and the words of the tz database for where in it: "Atlantic - NS (most areas), PE"."""
    names = (zone, get_global("zone_aliases").get(zone))
    rows = (line.split("\t") for line in files("tzdata.zoneinfo").joinpath("zone.tab").read_text("utf-8").splitlines())
    return next(((row[0], "".join(row[3:])) for row in rows if row[2:] and row[2] in names), ("", ""))
