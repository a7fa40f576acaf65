"""A domain as the checks see it: its class, its folder, its prompts and the words of its questions."""

import inspect
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from agent.evaluation.checking.problem import Problem
from agent.kit.domain import TableDomain
from agent.kit.files import Entry, FileError, entry_of, names_in, read_entries, read_names
from agent.kit.wording import DEFAULTS
from agent.speech.languages import ENGLISH
from agent.understanding.wordings import Wording

MAIN_FILE = "en.yaml"
KEYPAD = "-keypad"


@dataclass(frozen=True)
class Sheet:
    """The prompts of one file, or of one question, in one language."""

    file: Path
    language: str
    """Such as "es", or "es-keypad"."""
    entries: Mapping[str, Entry]


@dataclass
class Subject:
    name: str
    folder: Path
    prompts: Path
    table_domain: type[TableDomain] | None = None
    package: str = ""
    sheets: list[Sheet] = field(default_factory=list)
    """Those that could be read."""
    examples: dict[str, tuple[Path, int]] = field(default_factory=dict)
    """Where each question's examples are."""
    unreadable: list[Problem] = field(default_factory=list)

    def __post_init__(self) -> None:
        needed = [MAIN_FILE] if self.table_domain else [MAIN_FILE, f"{ENGLISH}{KEYPAD}.yaml"]
        for file in sorted({*self.prompts.glob("*.yaml"), *(self.prompts / name for name in needed)}):
            with self._noting_errors():
                self.sheets.append(Sheet(file, file.stem, read_entries(file)))
        for file in sorted((self.folder / "questions").glob("*.yaml")):
            with self._noting_errors():
                for name, (line, node) in read_names(file).items():
                    self.examples.setdefault(name, (file, line))
                    self.sheets += _beside(file, name, line, node)

    @contextmanager
    def _noting_errors(self) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self.unreadable.append(Problem.of("broken file", error))

    def keys_in(self, language: str) -> set[str]:
        return {key for sheet in self.sheets if sheet.language == language for key in sheet.entries}

    def keys(self) -> set[str] | None:
        """Of the prompts that it has in English, with those that it inherits. None if that cannot be known."""
        if self.unreadable:
            return None
        if not self.table_domain:
            return self.keys_in(ENGLISH)
        inherited = {*read_entries(DEFAULTS / MAIN_FILE), *(f"ask_{key}" for key in self.table_domain.keys)}
        return self.keys_in(ENGLISH) | inherited


def _beside(file: Path, question: str, line: int, node: yaml.Node) -> Iterator[Sheet]:
    """A question's prompts, once its other words are seen to be sound."""
    fields = names_in(file, node)
    for name, (at, value) in fields.items():
        if name not in Wording.model_fields:
            raise FileError(file, at, f"{name} is no part of a question. Use {', '.join(Wording.model_fields)}.")
        if name == "follows_up" and str(value.value).lower() not in ("true", "false", "yes", "no"):
            raise FileError(file, at, "follows_up must be true or false.")
    if "examples" not in fields or not entry_of(file, "examples", *fields["examples"]).is_list:
        raise FileError(file, line, f"{question} has no examples. List them under `examples:`, each after a dash.")
    for language, (_, prompts) in names_in(file, fields["prompts"][1]).items() if "prompts" in fields else ():
        entries = {key: entry_of(file, key, *placed) for key, placed in names_in(file, prompts).items()}
        yield Sheet(file, language, entries)


def subject_of(name: str, kind: Any) -> Subject:
    folder = Path(inspect.getfile(kind)).parent
    table_domain = kind if issubclass(kind, TableDomain) else None
    package = kind.__module__.rpartition(".")[0]
    return Subject(name, folder, getattr(kind, "prompts", folder / "prompts"), table_domain, package)
