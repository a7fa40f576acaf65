"""Reads a domain's grammar and prompts, and blames each mistake on a file and a line."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from agent.errors import WaylineError, explain
from agent.understanding.grammar import expand
from agent.understanding.words import Words, words_of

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
    return {name: entry_of(file, name, *placed) for name, placed in read_names(file).items()}


def read_names(file: Path) -> dict[str, tuple[int, yaml.Node]]:
    found = documents(file)
    if len(found) > 1:
        raise FileError(file, line_of(found[1]), "the file must be one list of names, with no --- in it.")
    return names_in(file, found[0]) if found else {}


def names_in(file: Path, node: yaml.Node) -> dict[str, tuple[int, yaml.Node]]:
    """Each name of a mapping, with its line and its value."""
    if not isinstance(node, yaml.MappingNode):
        raise FileError(file, line_of(node), "this must be a list of `name: ...` lines.")
    names: dict[str, tuple[int, yaml.Node]] = {}
    for key, value in node.value:
        if (name := _text(file, key)[1]) in names:
            raise FileError(file, line_of(key), f"{name} is on line {names[name][0]} already.")
        names[name] = line_of(key), value
    return names


def entry_of(file: Path, name: str, line: int, value: yaml.Node) -> Entry:
    is_list = isinstance(value, yaml.SequenceNode)
    if is_list and not value.value:
        raise FileError(file, line, f"{name} is an empty list.")
    return Entry(line, [_text(file, node) for node in (value.value if is_list else [value])], is_list)


def _text(file: Path, node: yaml.Node) -> tuple[int, str]:
    if not isinstance(node, yaml.ScalarNode):
        raise FileError(file, line_of(node), f"this is not text. {_QUOTE_IT}")
    return line_of(node) + (node.style in (">", "|")), node.value


def read_grammar(file: Path) -> dict[str, set[Words]]:
    """The phrases of each label. A question's label is `query.NAME`."""
    entries = read_entries(file)
    for error in grammar_errors(file, entries):
        raise error
    for label, entry in entries.items():
        if label not in ("cue", "filler") and not (label.startswith("query.") and label[6:].isidentifier()):
            raise FileError(file, entry.line, f"{label} is no label. Use cue, filler or query.NAME.")
    if "cue" not in entries or not any(label.startswith("query.") for label in entries):
        raise FileError(file, None, "a grammar needs a `cue` and at least one `query.NAME`.")
    return {
        label: {words_of(sentence) for _, template in entry.texts for sentence in expand(template) if sentence}
        for label, entry in entries.items()
    }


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
