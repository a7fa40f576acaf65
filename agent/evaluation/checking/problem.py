"""One thing that `wayline check` found."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from agent.kit.files import FileError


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
