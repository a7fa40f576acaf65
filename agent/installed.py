"""Domains from other packages: loading one by name, and telling when one is at fault."""

import functools
import sys
import traceback
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any

from agent.errors import WaylineError

GROUP = "wayline.domains"


def installed() -> dict[str, EntryPoint]:
    folders = (Path(each) for each in sys.path)
    return dict(_found(tuple((folder, folder.stat().st_mtime_ns) for folder in folders if folder.exists())))


@functools.lru_cache(maxsize=1)
def _found(_state_of_the_path: object) -> dict[str, EntryPoint]:
    """Looking reads a file of every package, so it is done again only when one may have come or gone."""
    return {point.name: point for point in entry_points(group=GROUP)}


def load(name: str) -> Any:
    if not (point := installed().get(name)):
        raise WaylineError(
            f"no domain is named {name}. There are {', '.join(sorted(installed()))}. One of your own must first be "
            f"installed: {sys.executable} -m pip install --no-build-isolation ./{name}"
        )
    try:
        kind = point.load()
    except Exception as error:
        raise WaylineError(_message(point, error)) from error
    if not isinstance(kind, type):
        raise WaylineError(f"the {name} domain cannot be used: {point.value} is not a class.")
    if getattr(kind, "name", name) != name:
        raise WaylineError(f'the {name} domain cannot be used: {point.value} must have name = "{name}".')
    return kind


def blame(error: Exception) -> str | None:
    """A plain message, if the error came from a domain that is not one of ours."""
    for name, point in installed().items():
        if point.module.startswith("domains."):
            continue
        try:
            load(name)
        except WaylineError as failure:
            return str(failure)
        if _place(point, error):
            return _message(point, error)
    return None


def _message(point: EntryPoint, error: Exception) -> str:
    package = point.dist.name if point.dist else point.module
    cause = error.msg if isinstance(error, SyntaxError) else error
    return (
        f"the {point.name} domain cannot be used: {_place(point, error)}{type(error).__name__}: {cause}. "
        f"Mend it, or uninstall {package}."
    )


def _place(point: EntryPoint, error: Exception) -> str:
    """The last line of the domain's own code that the error passed through."""
    if isinstance(error, SyntaxError) and error.filename:
        return f"{error.filename}, line {error.lineno}: "
    package = point.module.partition(".")[0]
    lines = [
        f"{Path(frame.f_code.co_filename)}, line {line}: "
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] == package
    ]
    return lines[-1] if lines else ""
