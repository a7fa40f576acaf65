"""Reading logged sessions back."""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from agent.errors import WaylineError, explain
from agent.turnlog.records import FILE_NAME, FORMAT, End, Header, TurnRecord

SAMPLES = "synthetic-samples"


@dataclass(frozen=True)
class Session:
    folder: Path
    header: Header
    turns: tuple[TurnRecord, ...]
    end: End | None
    """None if the process died during the call."""

    @property
    def warning(self) -> str | None:
        if self.end:
            return None
        return f"{self.folder}: the log was cut off, or the call is still going on; its whole turns were read"

    def audio_of(self, record: TurnRecord) -> Path | None:
        """None if the turn had no audio, or if its file is gone. A log names no file outside its own folder."""
        path = self.folder / Path(record.input.audio or "").name
        return path if path.is_file() else None


class EmptyLog(WaylineError):
    """The process died before the first line was whole, so no turn is lost."""


def session_folders(logs: Path) -> Iterator[Path]:
    """In order of name, which is that of time. The shipped samples count only until there are calls beside them."""
    folder = None
    for folder in _walk(logs):
        yield folder
    if folder is None:
        yield from _walk(logs / SAMPLES)


def _walk(top: Path) -> Iterator[Path]:
    for folder, inner, files in os.walk(top):
        inner[:] = sorted(name for name in inner if name != SAMPLES)
        if FILE_NAME in files:
            yield Path(folder)


def read_session(folder: Path) -> Session:
    """A last line that a crash cut short is left out: only whole turns are returned."""
    path = folder / FILE_NAME
    header, turns, end = None, [], None
    try:
        lines = path.read_bytes().rstrip().split(b"\n")
    except OSError as error:
        raise WaylineError(f"{path}: {explain(error)}") from error
    for number, line in enumerate(lines, 1):
        try:
            fields = _fields(line, is_last=number == len(lines))
            if fields is None:
                continue
            if header is None:
                if fields["format"] > FORMAT:
                    raise WaylineError(f"{path} is in log format {fields['format']}; this Wayline reads up to {FORMAT}")
                header = Header.model_validate(fields)
            elif fields["kind"] == "end":
                end = End.model_validate(fields)
            else:
                turns.append(TurnRecord.model_validate(fields))
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            raise WaylineError(f"{path}, line {number}: not a log record ({explain(error)})") from error
    if header is None:
        raise EmptyLog(f"{path} holds no session")
    return Session(folder, header, tuple(turns), end)


def _fields(line: bytes, is_last: bool) -> Any:
    try:
        return json.loads(line) if line.strip() else None
    except ValueError:
        if is_last:
            return None
        raise


class LogReader:
    """Reads sessions one at a time. A bad log is reported and counted, and costs none of the others."""

    def __init__(self, warn: Callable[[str], None] = lambda message: None) -> None:
        self.warn = warn
        self.refused = 0

    def read(self, folders: Iterable[Path]) -> Iterator[Session]:
        for folder in folders:
            try:
                session = read_session(folder)
            except WaylineError as error:
                self.refused += not isinstance(error, EmptyLog)
                self.warn(str(error))
            else:
                if session.warning:
                    self.warn(session.warning)
                yield session
