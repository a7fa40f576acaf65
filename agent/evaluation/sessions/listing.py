"""Finding logged calls, and the line that stands for each in a list."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from agent.errors import WaylineError
from agent.evaluation.labels import Labels, read_labels
from agent.evaluation.scores.calls import CallMeasures, measure_call
from agent.turnlog.reader import Session, session_folders


@dataclass(frozen=True)
class Summary:
    session: Session
    measures: CallMeasures

    @property
    def call(self) -> str:
        return self.session.folder.name

    @property
    def started(self) -> datetime:
        return self.session.header.started

    @property
    def line(self) -> str:
        """The kind of line, or for a call with none, the command that held it."""
        return self.session.header.line or self.session.header.script

    @property
    def domains(self) -> list[str]:
        return list(dict.fromkeys(record.domain for record in self.session.turns[1:] if record.domain))

    @property
    def opening(self) -> str:
        """The first thing that the caller said."""
        return next((record.heard for record in self.session.turns if record.nbest), "")


def summarize(session: Session) -> Summary:
    return Summary(session, measure_call(session))


def labels_or_warning(session: Session, warn: Callable[[str], None]) -> Labels | None:
    """A call whose labels cannot be read counts as one with none."""
    try:
        return read_labels(session)
    except WaylineError as error:
        warn(str(error))
        return None


@dataclass(frozen=True)
class Filter:
    """A call must meet every condition that is given. Days are those of the logged clock, and both ends count."""

    since: date | None = None
    until: date | None = None
    domain: str | None = None
    line: str | None = None
    ending: str | None = None
    answered: bool | None = None
    said: str | None = None
    """Words that the caller was heard to say, in any case."""

    def admits(self, summary: Summary) -> bool:
        words = " ".join((self.said or "").casefold().split())
        return (
            (self.since or date.min) <= summary.started.date() <= (self.until or date.max)
            and self.domain in (None, *summary.domains)
            and self.line in (None, summary.line)
            and self.ending in (None, summary.measures.ending)
            and self.answered in (None, summary.measures.completed)
            and (not words or any(words in record.heard.casefold() for record in summary.session.turns))
        )


def find_call(logs: Path, name: str) -> Path:
    """The one call whose folder has this name, or has it as a part of its name."""
    count, found = 0, logs
    for folder in session_folders(logs):
        if folder.name == name:
            return folder
        if name in folder.name:
            count, found = count + 1, folder
    if count == 1:
        return found
    if count:
        raise WaylineError(f"{count} calls in {logs} have {name!r} in their names. Give more of the name.")
    raise WaylineError(f"there is no folder {name!r}, and no call of that name in {logs}")
