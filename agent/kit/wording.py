"""A table domain's prompts: its own, over the kit's."""

import functools
from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, TemplateSyntaxError, nodes

from agent.dialogue.generation import prompts_beside
from agent.kit.files import FileError, read_entries
from agent.kit.table import label_of
from agent.understanding.wordings import read_folder

DEFAULTS = Path(__file__).parent / "prompts"


class Prompts:
    def __init__(self, folder: Path, keys: Sequence[str], day: str) -> None:
        self._folder, self._keys, self._day = folder, keys, day
        self.merged = functools.cache(self._merged)

    def _merged(self, file_name: str) -> dict[str, list[str]]:
        """A single wording replaces only the kit's first, so a caller who is struggling still gets simpler ones."""
        merged: dict[str, list[str]] = {}
        for file in filter(Path.is_file, (DEFAULTS / file_name, self._folder / file_name)):
            entries = read_entries(file)
            for key in sorted(entries, key=lambda key: key != "ask"):
                texts = [text for _, text in entries[key].texts]
                merged[key] = texts if entries[key].is_list else [*texts, *merged.get(key, [])[1:]]
                if key == "ask":
                    merged |= {f"ask_{column}": merged[key] for column in self._keys}
        for column in self._keys if "unknown" in merged else ():
            unknown = f'{{{{ prompt(domain ~ ".unknown", column={column!r}, is_day={column == self._day}) }}}}'
            merged[f"unknown_{label_of(column)}"] = [unknown]
        return merged | prompts_beside(read_folder(self._folder.parent / "questions"), file_name)

    def variables(self, key: str) -> set[str]:
        """The values that a prompt speaks of."""
        try:
            return {name for text in self.merged("en.yaml").get(key, ()) for name in variables_in(text)}
        except TemplateSyntaxError as error:
            file = self._folder / "en.yaml"
            raise FileError(file, read_entries(file)[key].line, f"{key}: {error.message}") from error


@functools.cache
def variables_in(template: str) -> set[str]:
    names = list(Environment().parse(template).find_all(nodes.Name))
    return {name.name for name in names} - {name.name for name in names if name.ctx != "load"}
