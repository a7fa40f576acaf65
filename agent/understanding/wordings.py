"""The words of declared questions: example sentences and prompts, in the YAML files beside the declarations."""

import functools
from collections.abc import Mapping
from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from agent.errors import WaylineError, explain

ENGINE = "meta"
"""Stands in a domain's place for what any caller may say: commands, emergencies, and talk that is not ours."""
OWN_FOLDER = Path(__file__).parent / "examples"


class Wording(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    examples: tuple[str, ...] = Field(min_length=1)
    """The first is the plainest. A local name is written as its slot's stand-in."""
    follows_up: bool = False
    """It is about the last answer, so its words say little about which domain is meant."""
    prompts: Mapping[str, Mapping[str, str | list[str]]] = {}
    """By language, then by key, as in a domain's prompts folder."""


Wordings = Mapping[str, Wording]


def read_file(file: Path) -> Wordings:
    try:
        entries = yaml.load(file.read_text(encoding="utf-8-sig"), yaml.CBaseLoader) or {}
        return TypeAdapter(dict[str, Wording]).validate_python(entries)
    except (yaml.YAMLError, ValidationError, UnicodeError) as error:
        raise WaylineError(f"{file}: {explain(error)}") from None


@functools.cache
def read_folder(folder: Path) -> Wordings:
    """A question's examples may be spread over several files."""
    found: dict[str, Wording] = {}
    for file in sorted(folder.glob("*.yaml")):
        for name, more in read_file(file).items():
            first = found.setdefault(name, more)
            if first is not more:
                found[name] = Wording(
                    examples=first.examples + more.examples,
                    follows_up=first.follows_up or more.follows_up,
                    prompts={
                        code: {**first.prompts.get(code, {}), **more.prompts.get(code, {})}
                        for code in (*first.prompts, *more.prompts)
                    },
                )
    return found
