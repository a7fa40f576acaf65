"""Deleting sessions for good. Only files that we write are touched, and no link is followed."""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path

from agent.turnlog.reader import SAMPLES, session_folders
from agent.turnlog.records import FILE_NAME, Header

_BESIDE_THE_LOG = re.compile(r"turn-\d{3,}\.flac|labels\.json((\.[0-9a-f]{8})?\.new)?")
_LONGEST_HEADER = 2**20


def our_sessions(logs: Path, *, last_written_before: float | None = None) -> Iterator[tuple[Path, Header]]:
    """Those whose log begins with a header of ours. The shipped samples are nobody's calls."""
    for folder in session_folders(logs):
        path = folder / FILE_NAME
        if SAMPLES in folder.parts or path.is_symlink() or not path.is_file():
            continue
        with contextlib.suppress(FileNotFoundError, ValueError):
            if last_written_before is None or path.stat().st_mtime < last_written_before:
                with path.open("rb") as file:
                    header = Header.model_validate_json(file.readline(_LONGEST_HEADER))
                if {"kind", "format"} <= header.model_fields_set:
                    yield folder, header


def erase(folder: Path, logs: Path) -> bool:
    """False if the folder stays, since something else is in it. The log goes last, so a second try finds the rest."""
    with contextlib.suppress(FileNotFoundError):  # another process is at it too
        for path in (*(each for each in folder.iterdir() if _BESIDE_THE_LOG.fullmatch(each.name)), folder / FILE_NAME):
            path.unlink(missing_ok=True)
        if any(folder.iterdir()):
            return False
        if folder != logs:
            folder.rmdir()
    return True
