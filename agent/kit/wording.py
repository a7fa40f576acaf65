"""A table domain's prompts: its own, over the kit's."""

import functools
from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, TemplateSyntaxError, nodes

from agent.dialogue.generation import prompts_beside
from agent.kit.files import FileError, read_entries
from agent.understanding.wordings import read_folder

DEFAULTS = Path(__file__).parent / "prompts"


class Prompts:
    def __init__(self, folder: Path, keys: Sequence[str]) -> None:
        self._folder, self._keys = folder, keys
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
