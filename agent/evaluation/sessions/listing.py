"""Finding logged calls, and the line that stands for each in a list."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from agent.errors import WaylineError
from agent.evaluation.labels import Labels, read_labels
from agent.evaluation.scores.calls import CallMeasures, measure_call
from agent.turnlog.reader import Session, session_folders
from agent.turnlog.records import FILE_NAME, Header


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
    """Words that the caller was heard to say, in any case, order or turn."""

    def admits(self, summary: Summary) -> bool:
        heard = " ".join(record.heard for record in summary.session.turns).casefold()
        return (
            (self.since or date.min) <= summary.started.date() <= (self.until or date.max)
            and self.domain in (None, *summary.domains)
            and self.line in (None, summary.line)
            and self.ending in (None, summary.measures.ending)
            and self.answered in (None, summary.measures.completed)
            and all(word in heard for word in (self.said or "").casefold().split())
        )


def by_session_name(folders: Iterable[Path]) -> dict[str, list[Path]]:
    """By the names that `batch` or the line gave them."""
    found = defaultdict(list)
    for folder in folders:
        with suppress(OSError, ValueError), (folder / FILE_NAME).open("rb") as log:
            found[Header.model_validate_json(log.readline()).session].append(folder)
    return found


def find_call(logs: Path, name: str) -> Path:
    """The one call whose folder has this name, or else whose session has, or else whose folder has it as a part."""
    folders = list(session_folders(logs))
    found = [folder for folder in folders if folder.name == name] or by_session_name(folders).get(name)
    if found and len(found) > 1:
        raise WaylineError(f"{len(found)} calls in {logs} are named {name!r}. Give a folder, such as {found[-1]}.")
    found = found or [folder for folder in folders if name in folder.name]
    if len(found) == 1:
        return found[0]
    if found:
        raise WaylineError(f"{len(found)} calls in {logs} have {name!r} in their names. Give more of the name.")
    raise WaylineError(f"there is no folder {name!r}, and no call of that name in {logs}")
