"""The user's own files: paths as they are typed, and outputs that never destroy what was there."""

import os
import secrets
import stat
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from agent.errors import WaylineError, explain


def user_path(path: Path | str) -> Path:
    """With ~ as a shell reads it. No shell sees a config file, or a service's variables."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path.expanduser raises for a name like ~$notes.csv)


UserPath = Annotated[Path, AfterValidator(user_path)]


def write_output(path: Path, content: str | bytes, *, private: bool = False) -> None:
    """Whole or not at all: on a full disk the old file stays. A new `private` file is for its owner's eyes only."""
    data = content.encode() if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file():  # a pipe or /dev/stdout cannot be replaced
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data, 0o600 if private else 0o666)
    except OSError as error:
        raise WaylineError(f"cannot write {path}: {explain(error)}") from error


def _replace(path: Path, data: bytes, mode: int) -> None:
    draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}.new")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if path.exists():
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
