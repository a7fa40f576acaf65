"""One thing that `wayline check` found."""

import fnmatch
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Self

from agent.kit.files import FileError

Known = Mapping[str, set[str] | None]
"""Each domain's prompt keys, or None if they could not be read."""


@dataclass(frozen=True)
class Problem:
    kind: str
    detail: str
    file: Path | None = None
    line: int | None = None

    @classmethod
    def of(cls, kind: str, error: FileError) -> Self:
        return cls(kind, error.cause, error.file, error.line)

    def __str__(self) -> str:
        if self.file is None:
            return f"{self.kind}: {self.detail}"
        file = self.file.relative_to(Path.cwd()) if self.file.is_relative_to(Path.cwd()) else self.file
        return f"{file}{f':{self.line}' if self.line else ''}: {self.kind}: {self.detail}"


def if_missing(full_key: str, known: Known, file: Path, line: int | None) -> Iterator[Problem]:
    domain, _, key = full_key.partition(".")
    keys = known.get(domain, set())
    if keys is not None and not fnmatch.filter(keys, key):
        near = get_close_matches(key, keys, 1, 0.8)
        yield Problem("missing prompt", full_key + (f" (there is {domain}.{near[0]})" if near else ""), file, line)
