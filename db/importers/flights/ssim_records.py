"""The fields of SSIM chapter 7 records: 200 characters each, in fixed columns."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta

from db.importers.flights import fields, reference
from db.importers.flights.fields import DAY_MIN
from db.importers.flights.schedule import Leg, Period, periods_of
from db.importers.skips import BadRow

RECORD_LENGTH = 200
_MONTHS = ("JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC")
_OPEN_ENDED = "00XXX00"
_LAST_YEAR_OF_THIS_CENTURY = 69
# Scheduled and additional passenger services, with or without cargo. The rest are charters, cargo and positioning.
_FOR_SALE = "JSQGBR"
_SOLD_ALSO_AS, _OPERATED_AS, _PASSENGER_RESTRICTION = "010", "050", "170"


@dataclass(frozen=True)
class LegRecord:
    """A type 3 record. `period` is in the file's time mode, and the leg leaves `local_days_later` than its days."""

    itinerary: str
    """The flight designator and the itinerary variation, which the legs of one flight share."""
    sequence: int
    leg: Leg
    period: Period
    every_weeks: int
    local_days_later: int
    days_after_first_leg: int | None
    restrictions: str
    """As those of a `Stage`."""

    def periods(self) -> list[Period]:
        """When it runs, as weekly periods."""
        first_day, last_day, weekdays = self.period
        if self.every_weeks == 1 or last_day is None:
            return [self.period]
        offsets = (n for n in range((last_day - first_day).days + 1) if n // 7 % self.every_weeks == 0)
        days = (first_day + timedelta(offset) for offset in offsets)
        return list(periods_of(day for day in days if weekdays >> day.weekday() & 1))


def read_leg(record: str, *, is_utc: bool) -> LegRecord:
    airline = fields.airline_code(record[2:5].strip(), "the airline")
    number = fields.flight_number(record[5:9].strip(), "the flight number")
    period, every_weeks = _period(record), fields.whole(record[35].strip() or "1", "the frequency rate")
    if not every_weeks or (every_weeks > 1 and period.last_day is None):
        raise BadRow("the frequency rate needs a period with an end, and cannot be 0", record[14:36])
    origin = fields.airport_code(record[36:39], "the departure station")
    destination = fields.airport_code(record[54:57], "the arrival station")
    departure_offset, arrival_offset = _utc_offset(record[47:52]), _utc_offset(record[65:70])
    # Passengers' times, which can differ from the aircraft's where a bus takes them to it.
    departs = fields.clock(record[39:43], "the departure time") + departure_offset * is_utc
    arrives = fields.clock(record[61:65], "the arrival time") + arrival_offset * is_utc
    elapsed = (arrives - arrival_offset) - (departs - departure_offset)
    departure_day, arrival_day = _date_variation(record[192]), _date_variation(record[193])
    if departure_day is None or arrival_day is None:
        elapsed %= DAY_MIN
    else:
        elapsed += (arrival_day - departure_day) * DAY_MIN
    if elapsed <= 0:
        raise BadRow("the leg does not arrive after it leaves", record[36:70])
    if record[13] not in _FOR_SALE:
        raise BadRow("not a scheduled passenger flight", f"service type {record[13]}", is_fault=False)
    reference.airport(origin)
    reference.airport(destination)
    local_days_later, departs = divmod(departs, DAY_MIN)
    arrival_days_later, arrives = divmod(departs + elapsed + arrival_offset - departure_offset, DAY_MIN)
    owner = record[128:131].strip()
    leg = Leg(
        *(airline, number, origin, destination, departs, arrives, elapsed, arrival_days_later),
        equipment=record[72:75].strip() or None,
        departure_terminal=record[52:54].strip() or None,
        arrival_terminal=record[70:72].strip() or None,
        # With these disclosure codes, the aircraft's owner is the airline that flies it.
        operator=owner if record[148] in "LS" and owner not in ("", "X", airline) else None,
    )
    itinerary = f"{airline}{number}{record[1].strip()}/{record[127].strip()}{record[9:11].strip()}"
    sequence = fields.whole(record[11:13].strip(), "the leg sequence number")
    # The nth byte is for the off point of the flight's nth leg. Z leaves the code to the segment data.
    restrictions = record[149:160].replace("Z", " ")[max(0, sequence - 1) :]
    return LegRecord(itinerary, sequence, leg, period, every_weeks, local_days_later, departure_day, restrictions)


def with_segment_data(before: LegRecord, record: str) -> LegRecord:
    """Apply a type 4 record to the leg that it follows. Only codeshares and traffic restrictions are of use here."""
    element, leg = record[30:33], before.leg
    if element == _PASSENGER_RESTRICTION:
        # The points of a flight are lettered from A.
        later = ord(record[29]) - ord("A") - before.sequence
        if not record[29].isupper() or later < 0:
            raise BadRow("the off point does not come after the leg's start", record[28:39])
        codes = before.restrictions.ljust(later)
        return replace(before, restrictions=codes[:later] + record[39] + codes[later + 1 :])
    if element not in (_SOLD_ALSO_AS, _OPERATED_AS):
        return before
    others = [
        (fields.airline_code(each[:3].strip(), "a codeshare"), fields.flight_number(each[3:7].strip(), "a codeshare"))
        for each in record[39:194].rstrip().split("/")
    ]
    if element == _OPERATED_AS:
        return replace(before, leg=replace(leg, operator=others[0][0], operator_number=others[0][1]))
    return replace(before, leg=replace(leg, codeshares=tuple(dict.fromkeys((*leg.codeshares, *others)))))


def _period(record: str) -> Period:
    first_day = _date(record[14:21])
    last_day = None if record[21:28] == _OPEN_ENDED else _date(record[21:28])
    if last_day and last_day < first_day:
        raise BadRow("the period ends before it starts", record[14:28])
    days = record[28:35].replace(" ", "")
    if not re.fullmatch("[1-7]+", days):
        raise BadRow("the days of operation are not digits from 1 to 7", record[28:35])
    return Period(first_day, last_day, sum(1 << int(day) - 1 for day in set(days)))


def _date(text: str) -> date:
    match = re.fullmatch(rf"([0-9]{{2}})({'|'.join(_MONTHS)})([0-9]{{2}})", text.upper())
    if not match:
        raise BadRow("a date is not like 09JUN25", text)
    year = int(match[3]) + (2000 if int(match[3]) <= _LAST_YEAR_OF_THIS_CENTURY else 1900)
    return fields.calendar_day(year, _MONTHS.index(match[2]) + 1, int(match[1]), "a date")


def _utc_offset(text: str) -> int:
    if not re.fullmatch(r"[-+][01][0-9][0-5][0-9]", text):
        raise BadRow("a UTC variation is not like -0500", text)
    return (int(text[1:3]) * 60 + int(text[3:])) * (-1 if text[0] == "-" else 1)


def _date_variation(text: str) -> int | None:
    if text == " ":
        return None
    return -1 if text == "A" else fields.whole(text, "the date variation")
