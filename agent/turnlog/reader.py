"""Reading logged sessions back."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from agent.errors import WaylineError, explain
from agent.turnlog.records import FILE_NAME, FORMAT, End, Header, TurnRecord


@dataclass(frozen=True)
class Session:
    folder: Path
    header: Header
    turns: tuple[TurnRecord, ...]
    end: End | None
    """None if the process died during the call."""


def session_folders(logs: Path) -> Iterator[Path]:
    return (path.parent for path in sorted(logs.rglob(FILE_NAME)))


def read_session(folder: Path) -> Session:
    """A last line that a crash cut short is left out: only whole turns are returned."""
    path = folder / FILE_NAME
    header, turns, end = None, [], None
    for number, line in enumerate(path.read_bytes().split(b"\n")[:-1], 1):
        try:
            fields = json.loads(line)
            if number == 1:
                if fields["format"] > FORMAT:
                    raise WaylineError(f"{path} is in log format {fields['format']}; this Wayline reads up to {FORMAT}")
                header = Header.model_validate(fields)
            elif fields["kind"] == "end":
                end = End.model_validate(fields)
            else:
                turns.append(TurnRecord.model_validate(fields))
        except (ValueError, KeyError, TypeError) as error:
            raise WaylineError(f"{path}, line {number}: not a log record ({explain(error)})") from error
    if header is None:
        raise WaylineError(f"{path} holds no session")
    return Session(folder, header, tuple(turns), end)
