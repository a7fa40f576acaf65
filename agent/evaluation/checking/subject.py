"""A domain as the checks see it: its class, its folder and its prompt files."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from agent.evaluation.checking.problem import Problem
from agent.kit.domain import TableDomain
from agent.kit.files import Entry, FileError, read_entries
from agent.kit.wording import DEFAULTS

MAIN_FILE = "en.yaml"


@dataclass
class Subject:
    name: str
    folder: Path
    prompts: Path
    table_domain: type[TableDomain] | None = None
    files: dict[Path, Mapping[str, Entry]] = field(default_factory=dict)
    """The prompt files that could be read, in every language."""
    unreadable: list[Problem] = field(default_factory=list)

    def __post_init__(self) -> None:
        needed = [MAIN_FILE] if self.table_domain else [MAIN_FILE, "en-keypad.yaml"]
        for file in sorted({*self.prompts.glob("*.yaml"), *(self.prompts / name for name in needed)}):
            try:
                self.files[file] = read_entries(file)
            except FileError as error:
                self.unreadable.append(Problem.of("broken file", error))

    def keys(self) -> set[str] | None:
        """Of the prompts that it has in English, with those that it inherits. None if that cannot be known."""
        if (own := self.files.get(self.prompts / MAIN_FILE)) is None:
            return None
        if not self.table_domain:
            return set(own)
        return {*own, *read_entries(DEFAULTS / MAIN_FILE), *(f"ask_{key}" for key in self.table_domain.keys)}


def subject_of(name: str, kind: Any) -> Subject:
    folder = Path(inspect.getfile(kind)).parent
    table_domain = kind if issubclass(kind, TableDomain) else None
    return Subject(name, folder, getattr(kind, "prompts", folder / "prompts"), table_domain)
