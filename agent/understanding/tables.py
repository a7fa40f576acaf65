"""Tables made from a library's data are kept on disk, since loading the library takes longer than a turn."""

import functools
import hashlib
import inspect
import json
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import ParamSpec, TypeVar

from agent.errors import WaylineError
from agent.files import write_output
from agent.speech.models import cache_folder

Given = ParamSpec("Given")
Table = TypeVar("Table")


def kept_on_disk(library: str) -> Callable[[Callable[Given, Table]], Callable[Given, Table]]:
    """For a function that gives JSON's types. It is run again when the library or its own module has changed."""

    def decorate(make: Callable[Given, Table]) -> Callable[Given, Table]:
        @functools.wraps(make)
        def read(*given: Given.args, **named: Given.kwargs) -> Table:
            path = cache_folder() / "tables" / f"{library}-{_digest(repr((make.__name__, given, named)).encode())}.json"
            stamp = [version(library), _digest(Path(inspect.getfile(make)).read_bytes())]
            table: Table
            with suppress(OSError, ValueError):
                kept_stamp, table = json.loads(path.read_bytes())
                if kept_stamp == stamp:
                    return table
            table = make(*given, **named)
            with suppress(OSError, WaylineError):  # it only saves time
                path.parent.mkdir(parents=True, exist_ok=True)
                write_output(path, json.dumps([stamp, table]))
            return table

        return read

    return decorate


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
