"""Imports an airline schedule in the format of the IATA Standard Schedules Information Manual, chapter 7."""

import io
from collections.abc import Iterator
from datetime import date
from functools import partial
from pathlib import Path

from sqlalchemy import Engine

from db.errors import DataError
from db.importers import limits
from db.importers.flights.dataset import DatasetWriter
from db.importers.flights.files import open_file
from db.importers.flights.schedule import ScheduleWriter, Stage
from db.importers.flights.ssim_records import RECORD_LENGTH, LegRecord, read_leg, with_segment_data
from db.importers.flights.summary import FlightSummary
from db.importers.progress import Progress, no_progress
from db.importers.skips import BadRow, SkipLog
from db.importers.source import SourceFile, digest
from db.transactions import writing

_LINES_PER_REPORT = 5000
_MOST_AIRLINES_IN_NAME = 3
_LARGEST_BYTES = 4 * limits.GB
_RECORDS_PER_READ = 5000


def import_ssim(
    engine: Engine, source: str | Path, *, name: str | None = None, progress: Progress = no_progress
) -> FlightSummary:
    """Load a schedule in place of the one of the same name, and of the sample."""
    skips = SkipLog()
    with open_file(source) as file:
        limits.check_size(file.path.name, file.size, _LARGEST_BYTES)
        records = _read_legs(file, skips, progress)
        fingerprint = digest([file])
    airlines = sorted({record.leg.airline for record in records})
    name = name or "-".join(["ssim", *airlines[:_MOST_AIRLINES_IN_NAME]]).lower()
    with writing(engine) as connection:
        dataset = DatasetWriter(connection, name, "ssim")
        schedule = ScheduleWriter(dataset)
        for legs in _flights(records):
            stages = _stages(legs)
            for period in legs[0].periods():
                schedule.add(legs[0].itinerary, stages, period)
        counts = {"flight": schedule.save(), "airline": len(airlines)}
        return dataset.finish(fingerprint, counts, skips, _days_covered(records))


def _read_legs(file: SourceFile, skips: SkipLog, progress: Progress) -> list[LegRecord]:
    name = file.path.name
    legs: list[LegRecord] = []
    time_mode, last_leg, line, count = "", "", 0, 0
    for line, record in _records(file, progress):
        if record[0] == "2":
            time_mode = record[1]
            if time_mode not in "UL":
                raise DataError(f"{name}, line {line}: the time mode is {time_mode!r}, not U (UTC) or L (local).")
        elif record[0] == "5":
            time_mode = ""
        elif record[0] not in "01":
            if not time_mode:
                raise DataError(
                    f"{name}, line {line}: a carrier record (type 2) must come first. Is this an SSIM file?"
                )
            count += 1
            try:
                if record[0] == "3":
                    last_leg = ""
                    legs.append(read_leg(record, is_utc=time_mode == "U"))
                    last_leg = record[1:13]
                elif record[0] != "4":
                    raise BadRow("not an SSIM record type", record.rstrip())
                elif record[1:13] == last_leg:
                    legs[-1] = with_segment_data(legs[-1], record)
            except BadRow as problem:
                skips.add(name, line, problem)
    if time_mode:
        raise DataError(f"{name}, line {line}: the file ends with no trailer record (type 5), so it is cut short.")
    skips.check(name, count, needed=True)
    if not legs:
        raise skips.failure(f"{name} has no passenger flights.")
    return legs


def _records(file: SourceFile, progress: Progress) -> Iterator[tuple[int, str]]:
    """Editors strip the blanks at the end of a line, and files from tape have no line ends at all."""
    with file.open() as stream:
        # One character for one bad byte keeps the columns in place. The fields that we read are all ASCII.
        lines, line = io.TextIOWrapper(stream, encoding="utf-8-sig", errors="replace"), 1
        for piece in iter(partial(lines.readline, _RECORDS_PER_READ * RECORD_LENGTH), ""):
            if line % _LINES_PER_REPORT == 1:
                progress(file.path.name, stream.tell(), file.size)
            text = piece.rstrip("\n\x1a ")
            for start in range(0, len(text), RECORD_LENGTH):
                yield line, text[start : start + RECORD_LENGTH].ljust(RECORD_LENGTH)
            line += piece.endswith("\n")
    progress(file.path.name, file.size, file.size)


def _flights(records: list[LegRecord]) -> Iterator[list[LegRecord]]:
    """The legs of each itinerary variation. A skipped leg parts a flight in two."""
    legs = records[:1]
    for record in records[1:]:
        last = legs[-1]
        follows_on = (last.itinerary, last.sequence + 1, last.leg.destination)
        if (record.itinerary, record.sequence, record.leg.origin) != follows_on:
            yield legs
            legs = []
        legs.append(record)
    yield legs


def _stages(legs: list[LegRecord]) -> list[Stage]:
    """Later legs are dated from the first: by their date variation, or else as the next departure after landing."""
    stages = [Stage(legs[0].leg, legs[0].local_days_later, legs[0].restrictions)]
    for record in legs[1:]:
        before = stages[-1]
        if record.days_after_first_leg is None:
            day = before.day + before.leg.arrival_days_later + (record.leg.departs_min < before.leg.arrives_min)
        else:
            day = record.days_after_first_leg - (legs[0].days_after_first_leg or 0) + record.local_days_later
        stages.append(Stage(record.leg, day, record.restrictions))
    return stages


def _days_covered(records: list[LegRecord]) -> tuple[date, date | None]:
    periods = [record.period.shifted(record.local_days_later) for record in records]
    ends = [period.last_day for period in periods if period.last_day]
    return min(period.first_day for period in periods), max(ends) if len(ends) == len(periods) else None
