"""agency.txt and feed_info.txt: whose feed this is."""

import re
from dataclasses import dataclass
from datetime import date

from db.errors import DataError
from db.importers.csv_tables import CsvTables
from db.importers.gtfs import fields


@dataclass(frozen=True)
class Agency:
    name: str
    phone: str | None
    zone: str
    source_id: str = ""

    @property
    def slug(self) -> str:
        """The feed's default name, easy to type."""
        return "-".join(re.findall(r"\w+", self.name.lower())) or "feed"


@dataclass
class FeedInfo:
    version: str = ""
    valid_from: date | None = None
    reliable_until: date | None = None


def read_agencies(tables: CsvTables) -> list[Agency]:
    """The first gives the feed its name."""
    agencies: list[Agency] = []

    def add(name: str, zone: str, phone: str, agency_id: str) -> None:
        agency = Agency(fields.words(name), phone or None, fields.zone("agency_timezone", zone), agency_id)
        if agencies and agency.zone != agencies[0].zone:
            raise DataError(
                f"agency.txt, line {tables.line}: agency_timezone is {agency.zone}, but all agencies of a feed "
                f"must share one, and the first has {agencies[0].zone}."
            )
        agencies.append(agency)

    tables.read("agency.txt", add, ("agency_name", "agency_timezone"), ("agency_phone", "agency_id"), needed=True)
    return agencies


def read_feed_info(tables: CsvTables) -> FeedInfo:
    info = FeedInfo()

    def add(_publisher: str, version: str, start: str, end: str) -> None:
        info.version = version
        info.valid_from = fields.day("feed_start_date", start) if start else None
        info.reliable_until = fields.day("feed_end_date", end) if end else None

    tables.read("feed_info.txt", add, (), ("feed_publisher_name", "feed_version", "feed_start_date", "feed_end_date"))
    return info
