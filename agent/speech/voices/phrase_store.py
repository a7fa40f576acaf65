"""Spoken phrases on disk, shared by the processes of one user and kept between runs."""

import contextlib
import hashlib
import math
import os
import re
import uuid
import zlib
from pathlib import Path
from struct import Struct

from agent.speech.audio import Audio

HEADER = Struct("<II")  # the rate, and a checksum of the sound
# Pruning lists the whole folder, so it makes room for this share of the limit at a time.
SLACK = 0.1
# They may be part of a phone or card number, said back. Only the phrase counts, not a language's key before it.
_DIGITS = re.compile(r"\d(?:[ ,，]*\d){2}[^\0]*$")


class PhraseStore:
    """One file for each phrase. The least recently used go first. A disk that fails only makes the voice slower."""

    def __init__(self, folder: Path, voice: str, most_bytes: int) -> None:
        self._folder, self._voice, self._most_bytes = folder, voice, most_bytes
        self._room_bytes = 0

    def get(self, phrase: str, is_fixed: bool = False) -> Audio | None:
        path = self._path(phrase, is_fixed)
        try:
            stored = path.read_bytes() if self._most_bytes else b""
        except OSError:
            return None
        if len(stored) <= HEADER.size:
            return None
        with contextlib.suppress(OSError):
            os.utime(path)
        (rate_hz, checksum), pcm = HEADER.unpack_from(stored), stored[HEADER.size :]
        return Audio(pcm, rate_hz) if zlib.crc32(pcm, rate_hz) == checksum else None

    def put(self, phrase: str, audio: Audio, is_fixed: bool = False) -> bool:
        """Whether it was kept. The file appears by one rename, so no reader sees part of it.

        A phrase `is_fixed` if it is the same for every caller, and so holds nothing of theirs.
        """
        stored = HEADER.pack(audio.rate_hz, zlib.crc32(audio.pcm, audio.rate_hz)) + audio.pcm
        if len(stored) > self._most_bytes or (not is_fixed and _DIGITS.search(phrase)):
            return False
        partial = self._folder / f"{uuid.uuid4().hex}.partial"
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            partial.touch(mode=0o600)
            partial.write_bytes(stored)
            partial.replace(self._path(phrase, is_fixed))
            self._room_bytes -= len(stored)
            if self._room_bytes < 0:
                self._prune()
        except OSError:
            with contextlib.suppress(OSError):
                partial.unlink()
            return False
        return True

    def _path(self, phrase: str, is_fixed: bool) -> Path:
        name = hashlib.sha256(ascii((self._voice, phrase)).encode()).hexdigest()
        return self._folder / (f"{name}.fixed.pcm" if is_fixed else f"{name}.pcm")

    def _prune(self) -> None:
        files = []
        for path in self._folder.iterdir():
            with contextlib.suppress(FileNotFoundError):  # another process is pruning too
                status = path.stat()
                files.append((status.st_mtime_ns, status.st_size, path))
        self._room_bytes = int(SLACK * self._most_bytes)
        left_bytes = self._most_bytes - self._room_bytes
        for _, size, path in sorted(files, reverse=True):
            if (left_bytes := left_bytes - size) < 0:
                path.unlink(missing_ok=True)


def forget_phrases(folder: Path, last_used_before: float = math.inf) -> int:
    """Any but a fixed phrase may say a caller's words or trip back. Returns how many went."""
    count = 0
    for path in folder.glob("*"):
        with contextlib.suppress(FileNotFoundError):
            if re.fullmatch(r"[0-9a-f]{32,}\.(pcm|partial)", path.name) and path.lstat().st_mtime < last_used_before:
                path.unlink()
                count += 1
    return count
