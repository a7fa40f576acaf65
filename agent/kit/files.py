"""Reads a domain's grammar and prompts, and blames each mistake on a file and a line."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from agent.errors import WaylineError, explain
from agent.understanding.grammar import expand
from agent.understanding.words import words_of

_QUOTE_IT = "Put quotes round text that begins with {, [ or *, or has a colon in it."


class FileError(WaylineError):
    def __init__(self, file: Path, line: int | None, cause: str) -> None:
        super().__init__(f"{file}{f', line {line}' if line else ''}: {cause}")
        self.file, self.line, self.cause = file, line, cause


@dataclass(frozen=True)
class Entry:
    """A label and its templates, or a prompt and its wordings."""

    line: int
    texts: list[tuple[int, str]]
    """With the line that each starts on."""
    is_list: bool


def documents(file: Path) -> list[yaml.Node]:
    try:
        return list(yaml.compose_all(file.read_text(encoding="utf-8-sig"), yaml.CBaseLoader))
    except (OSError, ValueError) as error:
        raise FileError(file, None, explain(error)) from error
    except yaml.MarkedYAMLError as error:
        is_unclosed = "scanning" in (error.context or "") or "flow" in (error.context or "")
        mark = error.context_mark if is_unclosed else error.problem_mark
        raise FileError(file, mark.line + 1 if mark else None, f"not YAML: {error.problem}. {_QUOTE_IT}") from error
    except yaml.YAMLError as error:
        raise FileError(file, None, "it is not UTF-8 text; save it as UTF-8") from error


def read_entries(file: Path) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for number, document in enumerate(documents(file)):
        if number or not isinstance(document, yaml.MappingNode):
            raise FileError(file, line_of(document), "the file must be one list of `name: text` lines.")
        for key, value in document.value:
            is_list = isinstance(value, yaml.SequenceNode)
            nodes = value.value if is_list else [value]
            if odd := [node for node in (key, *nodes) if not isinstance(node, yaml.ScalarNode)]:
                raise FileError(file, line_of(odd[0]), f"this is not text. {_QUOTE_IT}")
            if key.value in entries:
                raise FileError(file, line_of(key), f"{key.value} is on line {entries[key.value].line} already.")
            if not nodes:
                raise FileError(file, line_of(key), f"{key.value} is an empty list.")
            texts = [(line_of(node) + (node.style in (">", "|")), node.value) for node in nodes]
            entries[key.value] = Entry(line_of(key), texts, is_list)
    return entries


def grammar_errors(file: Path, entries: dict[str, Entry]) -> Iterator[FileError]:
    for label, entry in entries.items():
        if not entry.is_list:
            yield FileError(file, entry.line, f"{label} must be a list: put each template on a line, after a dash.")
        for line, template in entry.texts:
            try:
                if any(sentence and not words_of(sentence) for sentence in expand(template)):
                    yield FileError(file, line, f"there are no words in {template!r}.")
            except ValueError:
                yield FileError(file, line, f"unbalanced brackets, or a | outside brackets, in {template!r}.")


def line_of(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1
