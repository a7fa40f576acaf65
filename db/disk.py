"""Room on a disk. SQLite needs a little even to read or delete, so some is set aside beside each database."""

import contextlib
import os
import shutil
from pathlib import Path

from sqlalchemy import URL

RESERVE_NAME, RESERVE_BYTES = ".wayline-reserve", 2**20
_LOW_SHARE, _AMPLE_BYTES = 0.1, 5 * 2**30


def database_folder(url: URL) -> Path | None:
    """None unless the database is a file."""
    is_file = url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:")
    return Path(url.database or "").expanduser().absolute().parent if is_file else None


def free_bytes(folder: Path) -> int:
    return _usage(folder)[0]


def is_full(folder: Path) -> bool:
    return free_bytes(folder) < RESERVE_BYTES / 2


def is_low(folder: Path) -> bool:
    free, total = _usage(folder)
    return free < min(_LOW_SHARE * total, _AMPLE_BYTES)


def keep_reserve(folder: Path) -> None:
    path = folder / RESERVE_NAME
    with contextlib.suppress(OSError):
        if not path.exists() and free_bytes(folder) > 4 * RESERVE_BYTES:
            path.touch(mode=0o600)
            path.write_bytes(os.urandom(RESERVE_BYTES))  # zeros take no room on a disk that compresses


def use_reserve_if_full(folder: Path) -> None:
    with contextlib.suppress(OSError):
        if is_full(folder):
            (folder / RESERVE_NAME).unlink()


def _usage(folder: Path) -> tuple[int, int]:
    """Free and total bytes, where the folder is or will be."""
    folder = folder.absolute()
    usage = shutil.disk_usage(next(each for each in (folder, *folder.parents) if os.access(each, os.F_OK)))
    return usage.free, usage.total
