"""What the engine needs from a domain, and how it finds them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from types import MappingProxyType
from typing import Any, Protocol, Self, runtime_checkable

from pydantic import BaseModel, TypeAdapter, ValidationError
from sqlalchemy import Engine

from agent.dialogue.heard import Heard
from agent.dialogue.keypad import Keypad
from agent.dialogue.turn import Turn
from agent.discourse.state import Message, Topic
from agent.errors import WaylineError, explain
from agent.installed import installed, load
from agent.understanding.domain import DomainParser
from db.answers import Answer
from db.imports import Imports


@dataclass(frozen=True)
class Finding:
    """One line of `wayline doctor`. `remedy` is set when something needs mending."""

    subject: str
    detail: str
    remedy: str = ""


class Domain(DomainParser, Protocol):
    version: str
    """Changes whenever the domain's data does."""
    rank: int = 100
    """Its place in menus. Of two domains that fit a sentence equally well, the one with the lower rank has it."""
    prompt_values: Mapping[str, Any] = MappingProxyType({})
    """Facts from the data that any of its prompts may use, such as example names."""
    values_by_phone: Mapping[str, Any] = MappingProxyType({})
    """On a phone line these replace its prompts' values, so that nobody is told to ring the number that they rang."""
    outlives_imports: bool = False
    """It can go on answering from replaced data, or else raises StaleNetworkError, while the new is loaded."""

    @classmethod
    def open(cls, engine: Engine) -> Self | None:
        """The domain over this database, or None if it holds no data for it.

        One that has settings names their pydantic model as `Settings`, and takes them as a second argument.
        """

    def is_current(self, imports: Imports) -> bool:
        """Whether it still stands for a database that holds these imports. If not, it is opened again."""

    def can_resume(self, topic: Topic) -> bool:
        """Whether a topic that was begun before an import may go on with this data."""
        return not topic.belief.slots

    def take_turn(self, turn: Turn) -> None:
        """Fill in the turn's messages, question and answer."""

    def keypad(self, topic: Topic) -> Keypad:
        """What keys mean after the topic's question, besides yes, no and a choice."""
        return Keypad()

    def cut_short(self, topic: Topic, before: Topic, heard: Heard) -> Topic:
        """The topic without what it remembers of the part of the reply that was never heard."""
        return topic

    def contact(self, topic: Topic) -> dict[str, Any]:
        """Values for its `contact` prompt, where whom to call depends on the topic."""
        return {}

    def notices(self, now: datetime) -> list[Message]:
        """What a caller should hear with the greeting."""
        return []

    def findings(self, now: datetime) -> list[Finding]:
        """What an operator should know about the data."""
        return []

    def warm_up(self, now: datetime) -> None:
        """Build what the first turn would: at the start, and before reloaded data takes over from the old."""

    def keep_fresh(self) -> None:
        """Called every few seconds while a service runs, to start fetching outside data. It must not wait."""


Domains = Mapping[str, Domain]


@runtime_checkable
class BuildsOnOthers(Protocol):
    """A domain that works through other domains, so that its sentences hold their words too."""

    def beside(self, others: Domains) -> Domain | None:
        """The domain over these, or None if they give it nothing to do. Called again after every import."""


@dataclass(frozen=True)
class PlaceName:
    name: str
    namesakes: tuple[str, ...]
    """The far-apart places that share it."""
    why_unsayable: str


@runtime_checkable
class KnowsPlaces(Protocol):
    """A domain that `wayline places` reports on."""

    def place_names(self) -> Iterable[PlaceName]: ...

    def explain_place(self, phrase: str, is_spoken: bool) -> list[str]: ...


@runtime_checkable
class FrontDesk(Protocol):
    """The domain that speaks for the agency. It is asked for "person" and for each of its `matters`, as a query."""

    name: str
    matters: Collection[str]

    def welcome(self) -> Message: ...

    def with_answers(self, answers: Sequence[Answer]) -> Domain:
        """A copy that has these in place of the stored ones, to try a draft on."""

    def is_staffed(self, now: datetime) -> bool:
        """Whether the person that calls are transferred to is there."""


DomainSettings = Mapping[str, Mapping[str, Any]]


def open_domains(engine: Engine, kept: Domains | None = None, settings: DomainSettings | None = None) -> Domains:
    """Every installed domain that has data in this database. Those in `kept` are not opened again."""
    points, settings = installed(), settings or {}
    if unknown := sorted(settings.keys() - points.keys()):
        raise WaylineError(f"domains.{unknown[0]}: no such domain. There are {', '.join(sorted(points))}.")
    opened = ((kept or {}).get(name) or _open(name, engine, dict(settings.get(name, {}))) for name in points)
    found = {domain.name: domain for domain in sorted(filter(None, opened), key=lambda each: (each.rank, each.name))}
    others = {name: domain for name, domain in found.items() if not isinstance(domain, BuildsOnOthers)}
    joined = (domain.beside(others) if isinstance(domain, BuildsOnOthers) else domain for domain in found.values())
    return {domain.name: domain for domain in joined if domain}


class _NoSettings(BaseModel, extra="forbid"):
    pass


def _open(name: str, engine: Engine, table: dict[str, Any]) -> Domain | None:
    try:
        if not TypeAdapter(bool).validate_python(table.pop("enabled", True)):
            return None
        kind = load(name)
        settings = getattr(kind, "Settings", _NoSettings).model_validate(table)
    except ValidationError as error:
        raise WaylineError(f"domains.{name}: {explain(error)}") from None
    domain: Domain | None = kind.open(engine, settings) if hasattr(kind, "Settings") else kind.open(engine)
    return domain
