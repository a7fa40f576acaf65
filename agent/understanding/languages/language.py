"""The languages that Wayline has been taught. Each is a YAML file here, and a module of spoken forms."""

import functools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

import yaml

from agent.understanding.chart import Piece
from agent.understanding.words import Words

_FOLDER = Path(__file__).parent


class SpokenForms(Protocol):
    def tokens(self, text: str) -> Words:
        """One spelling, with numbers as digits."""

    def sound(self, token: str) -> str:
        """The same for tokens that a recognizer or a poor speller confuses."""

    def pieces(self, tokens: Words) -> Iterable[Piece]:
        """Dates, times and amounts. Each value is the English for it."""


@dataclass(frozen=True)
class LanguageFacts:
    code: str
    name: str
    """In itself."""
    locale: str
    requests: tuple[str, ...]
    """Templates of how a language is asked for in this one, with * for its name."""
    names: Mapping[str, list[str]]
    """What this language calls each language, by code."""
    own_requests: tuple[str, ...] = ()
    """Templates that ask for this language without naming it: "no hablo inglés"."""

    @property
    def forms(self) -> SpokenForms:
        return cast(SpokenForms, import_module(f"agent.understanding.languages.forms.{self.code}"))


@functools.cache
def known_codes() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.yaml")))


@functools.cache
def language(code: str) -> LanguageFacts:
    facts = yaml.load((_FOLDER / f"{code}.yaml").read_text(encoding="utf-8-sig"), yaml.CBaseLoader)
    requests, own_requests = tuple(facts["requests"]), tuple(facts.get("own_requests", ()))
    return LanguageFacts(code, facts["name"], facts["locale"], requests, facts["names"], own_requests)
