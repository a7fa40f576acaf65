"""Importing an agency's own answers from a table."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from pathlib import Path

from sqlalchemy import Engine

from db.answers import Answer, InvalidError, answers_in, checked, replace_answers
from db.errors import DataError
from db.importers.tabular import read_sheet
from db.transactions import writing

_TEXTS = {"answer": "en", "answer_es": "es", "answer_cmn": "cmn"}
_COLUMNS = ("question", "also", *_TEXTS, "first_day", "last_day", "transfer_to")
DeskOf = Callable[[str], str]
"""The configured desk that a cell names. It raises InvalidError if there is none."""


def import_answers(engine: Engine, path: Path, desk_of: DeskOf) -> list[str]:
    """In place of the file's earlier copy and of the sample, but never of what the console saved. Returns a report."""
    new, unused = read_answers(path, desk_of)
    with writing(engine) as connection:
        stored = answers_in(connection)
        edited = {each.key for each in stored if not each.file}
        loaded = {each.key: each for each in new if each.key not in edited}
        old = [each for each in stored if each.source_id or each.file == path.stem or each.key in loaded]
        replace_answers(connection, old, loaded.values())
    return [
        f"Loaded {len(loaded):,} answer{'s' * (len(loaded) != 1)}.",
        *(f"Removed: {each.question}" for each in old if each.key not in loaded and not each.source_id),
        *(f"Kept as it was saved in the console: {each.question}" for each in new if each.key in edited),
        *([f"Columns not used: {', '.join(unused)}. The columns are {', '.join(_COLUMNS)}."] if unused else []),
    ]


def read_answers(path: Path, desk_of: DeskOf) -> tuple[list[Answer], list[str]]:
    """And the columns that mean nothing here."""
    sheet = read_sheet(path, ("question", "answer"))
    found: dict[str, tuple[int, Answer]] = {}
    for line, row in sheet.rows:
        try:
            answer = _answer(row, path.stem, desk_of)
            first_line, first = found.setdefault(answer.key, (line, answer))
            if first != answer:
                raise InvalidError(f"line {first_line} has the same question")
        except InvalidError as error:
            raise DataError(f"{path}, line {line}: {error}.") from None
    return [answer for _, answer in found.values()], [column for column in sheet.columns if column not in _COLUMNS]


def _answer(row: Mapping[str, str], file: str, desk_of: DeskOf) -> Answer:
    texts = {code: row.get(column, "") for column, code in _TEXTS.items()}
    also = tuple(re.split(r"[|\r\n]", row.get("also", "")))
    days = _day(row, "first_day"), _day(row, "last_day")
    return checked(Answer(row["question"], texts, also, *days, desk=desk_of(row.get("transfer_to", "")), file=file))


def _day(row: Mapping[str, str], column: str) -> date | None:
    """A spreadsheet adds midnight to a date."""
    if not (cell := row.get(column)):
        return None
    try:
        return date.fromisoformat(re.sub(r"[T ]00:00(:00)?$", "", cell))
    except ValueError:
        raise InvalidError(f"write {column} as year-month-day, such as 2027-03-31, and not {cell[:40]!r}") from None
