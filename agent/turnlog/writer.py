"""Writing a session, each record on disk before the next begins."""

import contextlib
import errno
import io
import logging
import os
import secrets
import threading
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel

from agent.alarms import Alarms
from agent.errors import WaylineError, explain
from agent.speech.audio import Audio
from agent.turnlog.reader import Session
from agent.turnlog.records import FILE_NAME, Header, TurnRecord

log = logging.getLogger(__name__)

MOST_WAITING_BYTES = 64 * 2**20
_DISK_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EROFS)


class SessionWriter:
    """With a `backlog`, what a failing disk will not take waits in memory. Without one, that is an error."""

    def __init__(self, logs: Path, header: Header, backlog: "Backlog | None" = None) -> None:
        # The session's own name comes from outside, so it stays out of the path.
        self.folder = logs / f"{header.started:%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"
        self.unwritten = _line(header.model_copy(update={"identity": header.identity or self.folder.name}))
        self._backlog, self._lock = backlog, threading.RLock()
        self._has_folder = self._is_abandoned = False
        self._written_bytes = 0
        self._starts: list[int] = []
        """Where in the file each record after the header begins."""
        try:
            self.write_out()
        except OSError as error:
            if not (backlog and error.errno in _DISK_FAULTS):
                raise WaylineError(f"cannot log to {logs}: {explain(error)}. Choose a folder with --logs.") from error
            backlog.add(self, error)

    def append(self, record: BaseModel) -> None:
        with self._lock:
            self._add(record)
        self._flush()

    def replace_last(self, records: Sequence[TurnRecord]) -> None:
        """The old turns are cut off first, which needs no room on the disk. Audio that is no longer named goes."""
        with self._lock:
            start = self._starts[-len(records)]
            del self._starts[-len(records) :]
            self.unwritten = self.unwritten[: max(0, start - self._written_bytes)]
            self._written_bytes = min(start, self._written_bytes)
            for record in records:
                self._add(record)
            try:
                for record in records:
                    if not record.input.audio:
                        self._audio_path(record.turn or 0).unlink(missing_ok=True)
                with contextlib.suppress(FileNotFoundError):
                    os.truncate(self.folder / FILE_NAME, self._written_bytes)
            except OSError as error:
                log.error("Part of a caller's number could not be taken out of %s: %s", self.folder, explain(error))
        self._flush()

    def _add(self, record: BaseModel) -> None:
        self._starts.append(self._written_bytes + len(self.unwritten))
        self.unwritten += b"" if self._is_abandoned else _line(record)

    def _audio_path(self, turn: int) -> Path:
        return self.folder / f"turn-{turn:03}.flac"

    def _flush(self) -> None:
        try:
            self.write_out()
        except OSError as error:
            if not self._backlog:
                raise
            self._backlog.add(self, error)

    def save_audio(self, turn: int, audio: Audio) -> str:
        """Its file's name, or nothing if the disk would not take it."""
        import numpy as np
        import soundfile

        # Writing to a file itself, libsndfile hides why it failed, and may not notice at all.
        path, flac = self._audio_path(turn), io.BytesIO()
        soundfile.write(flac, np.frombuffer(audio.pcm, "<i2"), audio.rate_hz, subtype="PCM_16", format="FLAC")
        try:
            _write(path, flac.getvalue(), 0)
        except OSError as error:
            with contextlib.suppress(OSError):
                path.unlink()
            if not self._backlog:
                raise
            self._backlog.add(self, error)
            return ""
        return path.name

    def write_out(self) -> None:
        with self._lock:
            if not self.unwritten:
                return
            if not self._has_folder:
                self.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.folder.mkdir(mode=0o700)
                self._has_folder = True
            try:
                _write(self.folder / FILE_NAME, self.unwritten, self._written_bytes)
            except FileNotFoundError:
                if not self._backlog:
                    raise
                self.abandon()  # it was deleted in mid-call
            self._written_bytes += len(self.unwritten)
            self.unwritten = b""

    def abandon(self) -> None:
        """Nothing more is written, so the log reads as cut off and never has a gap."""
        with self._lock:
            self._is_abandoned, self.unwritten = True, b""


class Backlog:
    """The sessions whose records wait for room on the disk. Past a limit, the oldest are given up."""

    def __init__(self, alarms: Alarms) -> None:
        self._alarms, self._lock = alarms, threading.Lock()
        self._waiting: dict[SessionWriter, None] = {}

    def add(self, writer: SessionWriter, error: OSError) -> None:
        cause = f"cannot log to {writer.folder.parent}: {explain(error)}. Calls go on, and their audio is not kept."
        with self._lock:
            self._alarms.sound("logs", cause)
            self._waiting[writer] = None
            while sum(len(each.unwritten) for each in self._waiting) > MOST_WAITING_BYTES:
                oldest = next(iter(self._waiting))
                del self._waiting[oldest]
                oldest.abandon()

    def write_out(self) -> None:
        with self._lock:
            for writer in list(self._waiting):
                with contextlib.suppress(OSError):
                    writer.write_out()
                    del self._waiting[writer]
            if not self._waiting:
                self._alarms.clear("logs")


def write_session(session: Session) -> None:
    """A finished session, all at once, into a folder that must be new."""
    session.folder.parent.mkdir(parents=True, exist_ok=True)
    session.folder.mkdir(mode=0o700)
    records = [session.header, *session.turns, *([session.end] if session.end else [])]
    with open(session.folder / FILE_NAME, "wb", opener=_privately) as file:
        file.writelines(map(_line, records))


def _line(record: BaseModel) -> bytes:
    return record.model_dump_json().encode() + b"\n"


def _privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _write(path: Path, content: bytes, at: int) -> None:
    """Over whatever part of it an earlier try left."""
    with open(path, "r+b" if at else "wb", opener=_privately) as file:
        file.seek(at)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
