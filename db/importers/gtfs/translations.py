"""translations.txt: the feed's names in other languages."""

import re
from collections.abc import Callable, Mapping

from db.importers.csv_tables import CsvTables
from db.importers.gtfs import fields
from db.importers.skips import BadRow

_FILE = "translations.txt"
_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{1,8})*")
# The fields that are ever said.
_SPOKEN = {
    ("agency", "agency_name"),
    ("stops", "stop_name"),
    ("stops", "tts_stop_name"),
    ("routes", "route_short_name"),
    ("routes", "route_long_name"),
    ("trips", "trip_headsign"),
    ("stop_times", "stop_headsign"),
    ("areas", "area_name"),
}

Originals = Mapping[tuple[str, str], Mapping[str, str]]
"""By table and field, each record's text by its id."""


def read_translations(
    tables: CsvTables, originals: Originals, stop_headsign: Callable[[str, int], str]
) -> list[dict[str, object]]:
    """One for each text and language. As the standard says, a row for a record wins over a row for a value."""
    # Feeds from before 2020 have another file of this name, which must not keep their timetable out.
    if _FILE not in tables.files or "trans_id" in tables.header(_FILE):
        return []
    by_record: dict[tuple[str, str, str, bool], str] = {}
    by_value: dict[tuple[str, str, str, bool], str] = {}
    stop_names = originals["stops", "stop_name"]
    by_spoken_name = {text: stop_names[id] for id, text in originals["stops", "tts_stop_name"].items()}

    def add(table: str, field: str, tag: str, text: str, record: str, sub_record: str, value: str) -> None:
        table, field = table.lower().removesuffix(".txt"), field.lower()
        if not re.fullmatch(r"[a-z_]+ [a-z_]+", f"{table} {field}"):
            raise BadRow("table_name and field_name are not names such as stops and stop_name", f"{table},{field}")
        if (table, field) not in _SPOKEN:
            return
        if not _TAG.fullmatch(language := tag.lower().replace("_", "-")):
            raise BadRow("language is not a tag such as es or zh-Hans", tag)
        is_for_speech, value = field == "tts_stop_name", fields.words(value)
        records = stop_names if is_for_speech else originals.get((table, field), {})
        if record and table == "stop_times" and (sub_record or not value):
            if not sub_record:
                raise BadRow("record_sub_id is blank; for stop_times it is the stop_sequence", record, is_fault=False)
            original = stop_headsign(record, fields.whole("record_sub_id", sub_record))
            by_record.setdefault((table, original, language, is_for_speech), fields.words(text))
        elif record and records:
            original = fields.known("record_id", record, records, f"{table}.txt")
            by_record.setdefault((table, original, language, is_for_speech), fields.words(text))
        elif value:
            original = by_spoken_name.get(value, value) if is_for_speech else value
            by_value.setdefault((table, original, language, is_for_speech), fields.words(text))
        elif not record:
            raise BadRow("record_id and field_value are both blank")

    subject = ("record_id", "record_sub_id", "field_value")
    tables.read(_FILE, add, ("table_name", "field_name", "language", "translation"), subject)
    columns = ("table_name", "original", "language", "is_for_speech")
    found = [(key, text) for key, text in (by_value | by_record).items() if key[1]]
    return [
        {"id": number, **dict(zip(columns, key, strict=True)), "translation": text}
        for number, (key, text) in enumerate(found)
    ]
