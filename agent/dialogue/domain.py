"""What the engine needs from a domain, and how it finds them."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, Protocol, Self

from sqlalchemy import Engine

from agent.dialogue.heard import Heard
from agent.dialogue.keypad import Keypad
from agent.dialogue.state import Message, Topic
from agent.dialogue.turn import Turn
from agent.speech.hypothesis import Priming
from agent.understanding.acts import Act, Parse
from db.imports import Imports


@dataclass(frozen=True)
class Context:
    """What a parser may know besides the words."""

    now: datetime
    """Aware, or naive and local to the domain's data."""
    topic: Topic
    typed: bool = False
    active: str | None = None
    """The domain that had the last turn, which is what "it" refers to."""
    half_heard: tuple[Act, ...] = ()
    """When the same audio is to be heard again: the values that the first hearing suggested."""


@dataclass(frozen=True)
class Finding:
    """One line of `wayline doctor`. `remedy` is set when something needs mending."""

    subject: str
    detail: str
    remedy: str = ""


class Domain(Protocol):
    name: str
    prompts: Path
    """A folder with one YAML file for each language, and one more for its keypad wordings."""
    version: str
    """Changes whenever the domain's data does."""

    @property
    def prompt_values(self) -> Mapping[str, Any]:
        """Facts from the data that any of its prompts may use, such as example names."""

    @classmethod
    def open(cls, engine: Engine) -> Self | None:
        """The domain over this database, or None if it holds no data for it."""

    def is_current(self, imports: Imports) -> bool:
        """Whether it still stands for a database that holds these imports. If not, it is opened again."""

    def can_resume(self, topic: Topic) -> bool:
        """Whether a topic that was begun before an import may go on with this data."""

    def parse(self, text: str, context: Context) -> Parse: ...

    def prime(self, context: Context) -> Priming: ...

    def take_turn(self, turn: Turn) -> None:
        """Fill in the turn's messages, question and answer."""

    def keypad(self, topic: Topic) -> Keypad:
        """What keys mean after the topic's question, besides yes, no and a choice."""

    def cut_short(self, topic: Topic, before: Topic, heard: Heard) -> Topic:
        """The topic without what it remembers of the part of the reply that was never heard."""

    def notices(self, now: datetime) -> list[Message]:
        """What a caller should hear with the greeting."""

    def findings(self, now: datetime) -> list[Finding]:
        """What an operator should know about the data."""


Domains = Mapping[str, Domain]


def open_domains(engine: Engine, kept: Domains | None = None) -> Domains:
    """Every installed domain that has data in this database. Those in `kept` are not opened again."""
    points = sorted(entry_points(group="wayline.domains"), key=lambda point: point.name)
    opened = ((kept or {}).get(point.name) or point.load().open(engine) for point in points)
    return {domain.name: domain for domain in opened if domain is not None}
