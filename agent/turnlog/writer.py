"""Writing a session, each record on disk before the next begins."""

import os
import tempfile
from pathlib import Path

from pydantic import BaseModel

from agent.errors import WaylineError, explain
from agent.speech.audio import Audio, write_audio
from agent.turnlog.reader import Session
from agent.turnlog.records import FILE_NAME, Header


class SessionWriter:
    def __init__(self, logs: Path, header: Header) -> None:
        try:
            logs.mkdir(parents=True, exist_ok=True)
            # The session's own name comes from outside, so it stays out of the path.
            self.folder = Path(tempfile.mkdtemp(prefix=f"{header.started:%Y%m%d-%H%M%S}-", dir=logs))
        except OSError as error:
            raise WaylineError(f"cannot log to {logs}: {explain(error)}. Choose a folder with --logs.") from error
        self.append(header.model_copy(update={"identity": header.identity or self.folder.name}))

    def append(self, record: BaseModel) -> None:
        with (self.folder / FILE_NAME).open("ab") as file:
            file.write(record.model_dump_json().encode() + b"\n")
            file.flush()
            os.fsync(file.fileno())

    def save_audio(self, turn: int, audio: Audio) -> str:
        path = self.folder / f"turn-{turn:03}.flac"
        write_audio(audio, path)
        with path.open("rb+") as file:
            os.fsync(file.fileno())
        return path.name


def write_session(session: Session) -> None:
    """A finished session, all at once, into a folder that must be new."""
    session.folder.parent.mkdir(parents=True, exist_ok=True)
    session.folder.mkdir(mode=0o700)
    records = [session.header, *session.turns, *([session.end] if session.end else [])]
    (session.folder / FILE_NAME).write_bytes(b"".join(each.model_dump_json().encode() + b"\n" for each in records))
