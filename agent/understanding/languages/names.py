"""What the names in a domain's data are in another language."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol, TypeVar, runtime_checkable

from agent.speech.languages import ENGLISH
from agent.understanding.domain import DomainParser

Some = TypeVar("Some", bound=DomainParser)


@dataclass(frozen=True)
class Names:
    heard: Mapping[str, str] = field(default_factory=dict)
    """From a name in that language to one that the domain's parser reads."""
    said: Callable[[str], str] = lambda name: name
    """Given every text among a message's values. What is not a name must come back as it was."""


@runtime_checkable
class HasNames(Protocol):
    def names_in(self, language: str) -> Names: ...


def names_of(domain: DomainParser, language: str) -> Names:
    return domain.names_in(language) if isinstance(domain, HasNames) else Names()


def speaks(domain: DomainParser, language: str) -> bool:
    return (domain.prompts / f"{language}.yaml").is_file()


def speaking(domains: Mapping[str, Some], language: str) -> Mapping[str, Some]:
    """The domains that speak the language. If none of the line's subjects does, they all answer in English."""
    able = {name: each for name, each in domains.items() if language == ENGLISH or speaks(each, language)}
    return able if any(each.is_in_menus for each in able.values()) else dict(domains)
