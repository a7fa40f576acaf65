"""What the larger cities, and those with airports, are called in other languages."""

import functools
from collections.abc import Mapping
from pathlib import Path

import yaml

from agent.speech.languages import ENGLISH

_NAMES = Path(__file__).with_suffix(".yaml")


@functools.cache
def city_names(language: str) -> Mapping[str, tuple[str, ...]]:
    """From the English name to the names in that language, the one to say first. Other cities keep their own."""
    if language == ENGLISH:
        return {}
    names = yaml.load(_NAMES.read_text(encoding="utf-8-sig"), yaml.CBaseLoader).get(language, {})
    return {english: tuple(name.strip() for name in said.split("/")) for english, said in names.items()}
