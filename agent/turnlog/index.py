"""An SQLite index of the logged calls. It holds nothing that the logs do not, so it may be deleted at any time."""

import os
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import astuple, dataclass, fields
from datetime import date
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field, field_validator

from agent.errors import WaylineError, explain
from agent.turnlog import records
from agent.understanding.words import words_of

FILE_NAME = ".console-index-2.sqlite"
_EARLIER = ".console-index-1.sqlite"
PAGE, MOST_NEEDS = 50, 2000
_SCHEMA = """
CREATE TABLE IF NOT EXISTS calls (
    id INTEGER PRIMARY KEY, key UNIQUE, path, stamp, started, line, domains, ending,
    turns, turns_to_answer, repairs, wizard_turns, labelled, unlabelled, opening, is_self_served, gave_up, faults
);
CREATE INDEX IF NOT EXISTS calls_by_time ON calls (started);
CREATE INDEX IF NOT EXISTS calls_by_line ON calls (line);
CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5 (text);
CREATE TABLE IF NOT EXISTS unknown (call INTEGER, turn, said, domain, slot, meant);
CREATE INDEX IF NOT EXISTS unknown_by_call ON unknown (call);
CREATE TABLE IF NOT EXISTS unanswered (call INTEGER, turn, said, language);
CREATE INDEX IF NOT EXISTS unanswered_by_call ON unanswered (call);
"""
_IS_REAL = f"line != '{records.SIMULATED}'"
SHOWING = {
    "": "1",
    "answered": "turns_to_answer IS NOT NULL",
    "unanswered": "turns_to_answer IS NULL",
    "served with no person": "is_self_served",
    "we gave up": "gave_up",
    "fault": "faults",
    "repaired": "repairs",
    "unlabelled": "unlabelled",
    "labelled": "labelled",
    "wizard": "wizard_turns",
}


@dataclass(frozen=True)
class CallRow:
    key: str
    """The call's name in a URL."""
    path: str
    stamp: str
    """Changes whenever the log, its labels or the time zone do."""
    started: str
    line: str
    domains: str
    ending: str
    turns: int
    turns_to_answer: int | None
    repairs: int
    wizard_turns: int
    labelled: int
    unlabelled: int
    """Turns that lack a transcript if spoken, or a goal if not."""
    opening: str
    is_self_served: bool
    gave_up: bool
    """Whether or not it was then transferred."""
    faults: int


@dataclass(frozen=True)
class Indexed:
    row: CallRow
    words: str
    unknown: Sequence[tuple[int, str, str, str, str | None]]
    """Names that the data lacks: the turn, the words, their domain and slot, and the value that was meant."""
    unanswered: Sequence[tuple[int, str, str]]
    """The turn, its words and their language."""
    is_masked: bool = False


class Days(BaseModel):
    """In the data's time zone. Both ends count."""

    since: date | None = None
    until: date | None = None

    @property
    def bounds(self) -> list[str]:
        return [f"{self.since or date.min}", f"{self.until or date.max} 24"]


class CallSearch(Days):
    words: str = Field(default="", max_length=200)
    line: str = Field(default="", max_length=200)
    domain: str = Field(default="", max_length=200)
    ending: str = Field(default="", max_length=200)
    show: str = ""
    page: int = Field(default=1, ge=1, le=10**6)

    @field_validator("show")
    @classmethod
    def _is_offered(cls, show: str) -> str:
        if show not in SHOWING:
            raise ValueError(f"choose one of {', '.join(filter(None, SHOWING))}")
        return show


def _matching(words: str) -> str:
    """An FTS5 query for all of the words, in any order. A letter stays with its number, and the last may be a start."""
    terms = re.findall(r"\d+ [^\W\d]\b|\S+", " ".join(words_of(words))) or [""]
    return " ".join(f'"{term}"' for term in terms) + "*"


class DamagedIndex(WaylineError):
    """Its file has been deleted, so the next use starts afresh."""


class CallIndex:
    """Each use opens the file anew, so any thread or process may use it."""

    def __init__(self, logs: Path, zone: Callable[[], ZoneInfo | None] = lambda: None) -> None:
        """`zone` gives the data's time zone, which an import may change."""
        self.logs, self.zone, self._path = logs, zone, logs / FILE_NAME

    def put(self, calls: Iterable[Indexed], without: Iterable[str] = ()) -> None:
        calls, columns = list(calls), [field.name for field in fields(CallRow)]
        insert = f"INSERT INTO calls ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        masked, has_old_digits = {call.row.key for call in calls if call.is_masked}, False
        with self._open() as database:
            for key in (*without, *(call.row.key for call in calls)):
                for (old,) in database.execute("DELETE FROM calls WHERE key = ? RETURNING id", [key]).fetchall():
                    has_old_digits |= key in masked  # a number's first groups may have been indexed in mid-call
                    database.execute("DELETE FROM words WHERE rowid = ?", [old])
                    database.execute("DELETE FROM unknown WHERE call = ?", [old])
                    database.execute("DELETE FROM unanswered WHERE call = ?", [old])
            for call in calls:
                id = database.execute(insert, astuple(call.row)).lastrowid
                database.execute("INSERT INTO words (rowid, text) VALUES (?, ?)", [id, call.words])
                names, questions = ([(id, *each) for each in some] for some in (call.unknown, call.unanswered))
                database.executemany("INSERT INTO unanswered VALUES (?, ?, ?, ?)", questions)
                database.executemany("INSERT INTO unknown VALUES (?, ?, ?, ?, ?, ?)", names)
        if has_old_digits:
            self.compact()

    def compact(self) -> None:
        """Until this, the words of deleted calls linger in the search index."""
        self._rows("INSERT INTO words (words) VALUES ('optimize')")

    def drop_the_deleted(self) -> None:
        """If that cannot be done, as on a full disk, the whole index goes."""
        (self.logs / _EARLIER).unlink(missing_ok=True)
        try:
            rows = self._rows("SELECT key, path FROM calls") if self.exists else []
            if gone := [key for key, path in rows if not (self.logs / path / records.FILE_NAME).exists()]:
                self.put([], without=gone)
                self.compact()
        except WaylineError:
            for path in self.logs.glob(f"{FILE_NAME}*"):
                path.unlink(missing_ok=True)

    def stamps(self) -> dict[str, str]:
        try:
            return {row["key"]: row["stamp"] for row in self._rows("SELECT key, stamp FROM calls")}
        except DamagedIndex:
            return {}

    def folder(self, key: str) -> Path | None:
        return next((self.logs / row["path"] for row in self._rows("SELECT path FROM calls WHERE key = ?", key)), None)

    def find(self, search: CallSearch) -> tuple[int, list[sqlite3.Row]]:
        """How many calls match, and one page of them, the latest first."""
        conditions, values = [SHOWING[search.show]], []
        for condition, given in (
            ("started BETWEEN ? AND ?", (search.since or search.until) and search.bounds),
            ("+line = ?", search.line and [search.line]),
            ("ending = ?", search.ending and [search.ending]),
            ("instr(', ' || domains || ', ', ?)", search.domain and [f", {search.domain}, "]),
            # The plus keeps SQLite on the index by time, so that a common word needs no sorting.
            (
                "+id IN (SELECT rowid FROM words WHERE words MATCH ?)",
                search.words.strip() and [_matching(search.words)],
            ),
        ):
            if given:
                conditions.append(condition)
                values += given
        matching = f"FROM calls WHERE {' AND '.join(conditions)}"
        ((count,),) = self._rows(f"SELECT count(*) {matching}", *values)
        ordered = f"SELECT * {matching} ORDER BY started DESC, id DESC LIMIT {PAGE} OFFSET ?"
        return count, self._rows(ordered, *values, (search.page - 1) * PAGE)

    def lines(self) -> list[str]:
        return [row["line"] for row in self._rows("SELECT DISTINCT line FROM calls ORDER BY line")]

    def next_unlabelled(self, key: str) -> str | None:
        """Down the list from that call, and then from the top again."""
        query = """SELECT key FROM calls WHERE unlabelled AND key != ?1 {} ORDER BY started DESC, id DESC LIMIT 1"""
        below = "AND (started, id) < (SELECT started, id FROM calls WHERE key = ?1)"
        return next((row["key"] for part in (below, "") for row in self._rows(query.format(part), key)), None)

    def by_day(self, days: Days) -> list[sqlite3.Row]:
        query = f"""
            SELECT substr(started, 1, 10) AS day, count(*) AS calls, count(turns_to_answer) AS answered,
                total(turns_to_answer) AS turns_to_answer, sum(turns) AS turns, sum(repairs) AS repairs,
                sum(wizard_turns > 0) AS taken_over, sum(is_self_served) AS self_served
            FROM calls WHERE started BETWEEN ? AND ? AND {_IS_REAL} GROUP BY day ORDER BY day DESC"""
        return self._rows(query, *days.bounds)

    def folders(self, days: Days) -> list[Path]:
        query = "SELECT path FROM calls WHERE started BETWEEN ? AND ? ORDER BY started"
        return [self.logs / row["path"] for row in self._rows(query, *days.bounds)]

    def unknown_names(self) -> list[sqlite3.Row]:
        return self._latest("unknown")

    def unanswered(self) -> list[sqlite3.Row]:
        return self._latest("unanswered")

    def _latest(self, table: str) -> list[sqlite3.Row]:
        """Of real calls, the latest first, each with its call's key and start."""
        return self._rows(f"""
            SELECT {table}.*, key, started FROM {table} JOIN calls ON calls.id = call
            WHERE {_IS_REAL} ORDER BY started DESC, call DESC LIMIT {MOST_NEEDS}""")

    def _rows(self, query: str, *values: Any) -> list[sqlite3.Row]:
        with self._open() as database:
            return database.execute(query, values).fetchall()

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            self.logs.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self._path.exists():  # it holds callers' words, so it is as private as their logs
                (self.logs / _EARLIER).unlink(missing_ok=True)
                os.close(os.open(self._path, os.O_CREAT, 0o600))
            with closing(sqlite3.connect(self._path, timeout=30)) as database, database:
                database.row_factory = sqlite3.Row
                database.executescript(f"PRAGMA synchronous = OFF; PRAGMA secure_delete = ON; {_SCHEMA}")
                yield database
        except (OSError, sqlite3.OperationalError) as error:
            raise WaylineError(f"The index {self._path} cannot be used: {explain(error)}.") from error
        except sqlite3.DatabaseError as error:
            if type(error) is not sqlite3.DatabaseError:
                raise
            self._path.unlink(missing_ok=True)
            raise DamagedIndex("The index of calls was damaged. Reload this page to build it again.") from error

    @property
    def exists(self) -> bool:
        return self._path.exists()
